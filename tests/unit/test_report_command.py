"""`lab-report`, against published answers and scikit-learn."""

import io
import json
import re
import shlex
import subprocess
import sys
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn import metrics

from lab_py.page import handle
from lab_py.report.command import main
from tests.support import scores as files
from tests.support.scores import PUBLISHED, Published, made_up

LABELS, SCORES, TEXT = made_up(400)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command in a folder that has scores.csv, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scores.csv").write_text(TEXT)

    def run(*arguments, status=0):
        try:
            ended = main([*map(str, arguments)])
        except SystemExit as stop:
            ended = stop.code
        printed = "".join(capsys.readouterr())
        assert ended == status, printed
        return json.loads(printed) if "--json" in arguments else printed

    return run


def counts(facts):
    return tuple(facts[name] for name in ("tp", "fp", "fn", "tn"))


def counted(labels, flagged):
    tn, fp, fn, tp = metrics.confusion_matrix(labels, flagged).ravel()
    return tp, fp, fn, tn


@pytest.mark.parametrize("file", PUBLISHED, ids=lambda file: file.score)
def test_public_files_give_their_published_answers(run, file):
    chosen = ["--label", file.label, "--score", file.score, "--positive", file.positive]
    facts = run(file.path, *chosen, "--threshold", 0.5, "--json")
    assert file.auc is None or facts["roc_auc"] == pytest.approx(file.auc, abs=1e-10)
    assert file.counts is None or counts(facts) == file.counts
    assert ("looks like decisions" in str(facts["warnings"])) == (file.score == "famhistory")


def test_a_public_file_of_four_classes_is_asked_about(run):
    path = Published("hpc_cv.csv", "obs", "M", "M", None, None).path
    assert re.search(r"4 classes.*--positive M ", run(path, "--score", "M", status=2), re.S)
    table, facts = pd.read_csv(path), run(path, "--positive", "M", "--json")
    assert facts["roc_auc"] == pytest.approx(metrics.roc_auc_score(table.obs == "M", table.M))


def test_the_figures_agree_with_scikit_learn_and_scipy(run):
    facts = run("scores.csv", "--miss-cost", 3, "--json")
    assert (facts["rows"], facts["positives"]) == (400, LABELS.sum())
    for name in ("roc_auc", "average_precision"):
        assert facts[name] == pytest.approx(getattr(metrics, f"{name}_score")(LABELS, SCORES))
    tp, fp, fn, _ = expected = counted(LABELS, facts["threshold"] <= SCORES)
    assert counts(facts) == expected
    costs = [3 * sum(LABELS & (at > SCORES)) + sum(~LABELS & (at <= SCORES)) for at in SCORES]
    assert facts["cost"] == 3 * fn + fp == min(costs)
    wilson = binomtest(tp, tp + fp).proportion_ci(method="wilson")
    assert facts["intervals"]["precision"] == pytest.approx(list(wilson))
    assert facts["flag_nothing"]["precision"] is None
    assert facts["flag_everything"]["cost"] == sum(~LABELS)


@pytest.mark.parametrize(
    "rule", ["--capacity 30", "--capacity 0", "--min-precision 60%", "--min-recall .9", "--best f1"]
)
def test_the_printed_threshold_reproduces_the_printed_counts(run, rule):
    printed = run("scores.csv", *rule.split())
    threshold = re.search(r"(?:score >=|\(threshold) ([\w.]+)", printed)[1]
    names = ("True positives", "False alarms", "Misses", "True negatives")
    shown = tuple(int(re.search(rf"{name} +(\d+)", printed)[1]) for name in names)
    assert shown == counted(LABELS, float(threshold) <= SCORES)
    assert shown == counts(run("scores.csv", "--threshold", threshold, "--json"))
    assert "rows that chose this threshold" in printed


def test_a_limit_that_no_threshold_meets_is_said(run, tmp_path):
    (tmp_path / "poor.csv").write_text("label,score\n0,0.9\n1,0.5\n0,0.1\n")
    printed = run("poor.csv", "--min-precision", 0.8, "--html", "poor.html", status=3)
    assert re.search(r"No threshold meets the limit.*rows is\s+50.0%", printed, re.S)
    assert run("poor.csv", "--min-precision", 0.8, "--json", status=3)["tp"] is None


def test_checks_are_answered_when_no_threshold_meets_the_limit(run, tmp_path):
    (tmp_path / "poor.csv").write_text("label,score\n0,0.9\n1,0.5\n0,0.1\n")
    asked = ["poor.csv", "--min-precision", 0.8, "--prevalence", 0.9, "--evaluate", "scores.csv"]
    printed = " ".join(run(*asked, status=3).split())
    assert "With 90% positive, your rule would say: flag when score >= 0.5." in printed
    assert "there is none to judge. scores.csv: 400 rows" in printed
    there = run(*asked, "--json", status=3)["at_prevalence"]
    assert (there["recommended_threshold"], there["tp"]) == (0.5, None)


def test_a_choice_left_open_by_the_second_file_is_asked_about(run, tmp_path):
    (tmp_path / "final.csv").write_text("label\tscore\n1\t1,234\n0\t987\n")
    asked = run("scores.csv", "--evaluate", "final.csv", status=2)
    assert re.search(r"final\.csv.*--decimal point", asked, re.S)
    facts = run("scores.csv", "--evaluate", "final.csv", "--decimal", "point", "--json")
    assert facts["second_file"]["roc_auc"] == 1


def test_the_three_checks(run, tmp_path):
    labels, scores, text = made_up(300, seed=1)
    (tmp_path / "final.csv").write_text(text)
    checks = ["scores.csv", "--evaluate", "final.csv", "--prevalence", "2%", "--bootstrap", 20]
    facts = run(*checks, "--json")
    assert facts["threshold"] == run("scores.csv", "--json")["threshold"]
    assert counts(facts["second_file"]) == counted(labels, scores >= facts["threshold"])
    caught, alarms = 0.02 * facts["recall"], 0.98 * facts["false_positive_rate"]
    assert facts["at_prevalence"]["precision"] == pytest.approx(caught / (caught + alarms))
    spread = facts["bootstrap"]["interval"]
    assert run(*checks, "--json")["bootstrap"]["interval"] == spread
    assert run(*checks, "--seed", 1, "--json")["bootstrap"]["interval"] != spread
    assert "they test nothing" not in run(*checks)
    assert "they test nothing" in run("scores.csv", "--evaluate", "scores.csv")


def test_every_line_of_the_threshold_table_is_right(run):
    run("scores.csv", "--miss-cost", 3, "--csv", "table.csv")
    table = pd.read_csv("table.csv", converters={"threshold": float})
    assert table.threshold.tolist() == [np.inf, *np.unique(SCORES)[::-1]]
    flagged = table.threshold.to_numpy()[:, None] <= SCORES
    assert table.tp.tolist() == (flagged & LABELS).sum(axis=1).tolist()
    assert table.fp.tolist() == (flagged & ~LABELS).sum(axis=1).tolist()
    assert table.cost.equals(3 * table.fn + table.fp)
    np.testing.assert_allclose(table.precision, table.tp / (table.tp + table.fp), rtol=1e-5)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_names_and_values_stay_text(run, tmp_path):
    (tmp_path / "a&lt;.csv").write_text(files.AWKWARD)
    offered = re.search(r"--positive '.*'", run("a&lt;.csv", status=2))[0]
    assert shlex.split(offered) == ["--positive", files.AWKWARD_CLASS]
    outputs = ["--html", "report.html", "--csv", "table.csv", "--evaluate", "a&lt;.csv"]
    run("a&lt;.csv", *shlex.split(offered), *outputs)
    report = Parsed((tmp_path / "report.html").read_text(encoding="utf-8"))
    awkward = files.AWKWARD_LABEL, files.AWKWARD_SCORE, files.AWKWARD_CLASS, "<b>bold</b>", "a&lt;"
    assert all(text in report.text for text in awkward)
    assert not report.tags & {"img", "script", "link"}
    assert not report.attributes & {"src", "href"}
    _, cells = (tmp_path / "table.csv").read_text().split("\ninf")
    assert re.fullmatch(r"[\d.,\n]+", cells)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("absent.csv", 1, "absent.csv: No such file"),
        ("scores.csv --score risk", 2, '"risk" is not in this file'),
        ("scores.csv --threshold nan", 2, "not a number"),
        ("scores.csv --miss-cost -1", 2, "cost of a miss"),
        ("scores.csv --min-recall 90", 2, "such as 0.9 or 90%"),
        ("scores.csv --prevalence 0", 2, "above 0%"),
        ("scores.csv --bootstrap 0", 2, "Ask for 1 to"),
        ("scores.csv --csv ./scores.csv", 2, "would overwrite"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(run, tmp_path, arguments, status, message):
    assert message in run(*arguments.split(), status=status)
    assert (tmp_path / "scores.csv").read_text() == TEXT


def test_the_process_reads_a_pipe_and_imports_only_what_it_needs(root):
    program = "import sys; from lab_py.report.command import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, "-", "--threshold", "-1e-05"]
    printed = subprocess.check_output(command, input=TEXT, text=True, cwd=root)
    assert "Standard input: 400 rows" in printed
    assert not {"python_calamine", "matplotlib", "pandas", "mkdocs"} & set(printed.split())


@pytest.mark.filterwarnings("error")
@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.floats(allow_nan=False, allow_infinity=False) | st.floats(0, 1), min_size=2, max_size=8
    ),
    st.sampled_from(["cost", "capacity", "precision", "recall", "f1", "balanced-accuracy"]),
)
def test_any_finite_scores_can_be_drawn(scores, rule):
    text = io.StringIO()
    pd.DataFrame({"label": np.arange(len(scores)) % 2, "score": scores}).to_csv(text, index=False)
    file = {"name": "any", "settings": {}, "data": text.getvalue().encode()}
    drawn = handle({"op": "scores.read", "id": "tool", **file})["results"]
    values = dict.fromkeys(["miss_cost", "false_alarm_cost", "capacity", "position"], "1")
    values |= {"rule": rule, "precision": "80%", "recall": "80%", "prevalence": "2%"}
    for leader in ("rule", "position"):
        pieces = handle({"op": "scores.view", "values": values | {"leader": leader}})["pieces"]
        assert not pieces["problem"]
        drawn += str(pieces)
    assert not re.search(r"\bnan\b|inf%", drawn)
