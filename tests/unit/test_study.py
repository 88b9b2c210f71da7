"""The wine study's figures, its two selection rules and its final boundary."""

import shutil

import numpy as np
import pytest

from lab_py import resplits, study
from lab_py.data import wine
from lab_py.decisions import threshold_grid, total_cost
from lab_py.metrics import Counts
from lab_py.models import DecisionTreeClassifier
from lab_py.study import BASELINE, LOGISTIC, TREES, Candidate


def test_validation_table():
    table = {}
    for model, _, counts in study.reference_selection().candidates:
        table.setdefault(model, []).append(counts)
    assert table[BASELINE] == [(0, 0, 34, 204)] * 3
    assert table[LOGISTIC] == [(20, 16, 14, 188), (8, 8, 26, 196), (1, 1, 33, 203)]
    assert table[TREES[2]] == [(7, 2, 27, 202), (7, 2, 27, 202), (0, 0, 34, 204)]
    assert len(table) == 5


def test_final_report():
    _, winner, final, baseline = study.run_reference()
    assert winner[:2] == (LOGISTIC, 0.3)
    assert final == (19, 30, 10, 184)
    assert final.balanced_accuracy == pytest.approx(0.7575, abs=5e-5)
    assert (total_cost(final, 3, 1), total_cost(baseline, 3, 1)) == (60, 87)


def test_fitted_models():
    logistic = study.fit(LOGISTIC).named_steps["logisticregression"]
    assert logistic.intercept_[0] == pytest.approx(-2.749, abs=5e-4)
    assert logistic.coef_[0, -1] == pytest.approx(0.8153, abs=5e-5)

    nodes = study.fit(TREES[2]).tree_
    splits = nodes.children_left != -1
    names = [wine.FEATURE_NAMES[column] for column in nodes.feature[splits]]
    assert names == ["alcohol", "volatile acidity", "sulphates"]
    assert nodes.threshold[splits] == pytest.approx([11.55, 0.3625, 0.685])
    rows = (nodes.value[:, 0].T * nodes.n_node_samples).T[~splits]
    assert rows.round().tolist() == [[109, 42], [767, 34], [60, 22], [28, 56]]


def test_least_cost_ties_go_to_the_smallest_threshold_then_the_first_model():
    three_alarms, one_miss = Counts(1, 3, 0, 0), Counts(0, 0, 1, 3)
    candidates = [
        Candidate("z", 0.6, one_miss),
        Candidate("z", 0.4, three_alarms),
        Candidate("a", 0.4, one_miss),
    ]
    assert study.least_cost(candidates, 0.3, 0.1) == candidates[1]


def test_balanced_accuracy_ties_go_by_name_then_threshold():
    # 0.1 + 0.7 and 0.3 + 0.5 differ as floats.
    lower, higher = Counts(1, 3, 9, 7), Counts(3, 5, 7, 5)
    assert lower.balanced_accuracy < higher.balanced_accuracy
    candidates = [
        Candidate("b", 0.1, higher),
        Candidate("a", 0.7, higher),
        Candidate("a", 0.5, lower),
    ]
    assert study.best_balanced_accuracy(candidates) == candidates[2]


def test_the_baseline_can_win_the_sandbox():
    result = study.sandbox({"Deep": DecisionTreeClassifier()}, [0.5], 1, 10)
    assert [each.model for each in result.candidates] == [BASELINE, "Deep"]
    assert result.winner.model == BASELINE


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="no model called 'forest'"):
        study.fit("forest")
    with pytest.raises(TypeError, match="Give each model a name"):
        study.sandbox([DecisionTreeClassifier()], [0.5], 3, 1)
    with pytest.raises(ValueError, match="none of them is 1"):
        study.positive_scores(DecisionTreeClassifier().fit([[0], [1]], ["a", "b"]), [[0]])


def test_ungrouped_splits_flatter_a_full_tree():
    grouped, ungrouped = (
        resplits.full_tree_balanced_accuracies(60, grouped=each).mean() for each in (True, False)
    )
    assert (grouped, ungrouped) == pytest.approx((0.67, 0.76), abs=0.02)


def every_selection():
    models = {name: make() for name, make in study.MODELS.items()}
    return [
        study.reference_selection(),
        study.run_reference().winner,
        [study.sandbox(models, threshold_grid(20), miss, 2) for miss in (1, 6, 20)],
        list(resplits.candidates_by_split(study.REFERENCE_MODELS, [0.3], 3)),
        resplits.full_tree_balanced_accuracies(3, grouped=False).tolist(),
    ]


def test_scrambling_the_final_labels_changes_no_selection(tmp_path, monkeypatch):
    before, final_before = every_selection(), study.run_reference().final

    folder = shutil.copytree(wine.FOLDER, tmp_path / "data")
    header, *lines = (folder / "winequality-red.csv").read_text().splitlines()
    final = wine._final()
    scrambled = np.random.RandomState(0).permutation(final.ratings)
    for row, rating in zip(final.row_numbers, scrambled, strict=True):
        lines[row] = f"{lines[row].rpartition(';')[0]};{rating}"
    (folder / "winequality-red.csv").write_text("\n".join([header, *lines]))
    monkeypatch.setattr(wine, "FOLDER", folder)

    assert study.run_reference().final != final_before
    assert every_selection() == before


def test_no_final_row_is_handed_out():
    offered = [wine.training(), wine.validation(), wine.development(), *next(resplits.resplit(1))]
    for wines in offered:
        assert not np.isin(wines.groups, wine._final().groups).any()
