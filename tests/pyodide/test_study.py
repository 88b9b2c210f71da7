"""The wine study's figures on the browser's Python, with its 32-bit integers."""

import json

import pytest

FIGURES = """
import json
from lab_py import resplits, study

reference = study.run_reference()
figures = {
    "table": [counts for _, _, counts in reference.candidates],
    "winner": reference.winner[:2],
    "final": [reference.final, reference.baseline],
    "leak": [resplits.full_tree_balanced_accuracies(4, grouped=g).tolist() for g in (True, False)],
    "contests": list(resplits.candidates_by_split(study.REFERENCE_MODELS, [0.3], 3)),
    "scores": study.validation_scores(study.LOGISTIC).tolist(),
}
print(json.dumps(figures))
"""


def test_the_study_gives_the_same_figures_as_on_this_machine(in_pyodide, capsys):
    exec(FIGURES, {})
    here, there = json.loads(capsys.readouterr().out), json.loads(in_pyodide(FIGURES))
    assert there["table"][3:6] == [[20, 16, 14, 188], [8, 8, 26, 196], [1, 1, 33, 203]]
    assert there["final"] == [[19, 30, 10, 184], [0, 0, 29, 214]]
    assert there.pop("scores") == pytest.approx(here.pop("scores"), abs=1e-9)
    assert there == here


def test_a_tree_finds_its_split_where_products_of_counts_pass_32_bits(in_pyodide):
    shown = in_pyodide("""
import numpy as np
from lab_py.models import DecisionTreeClassifier
x = np.arange(200_000)
tree = DecisionTreeClassifier(max_depth=1).fit(x[:, None], (x >= 120_000) ^ (x % 10 == 5))
print(tree.tree_.threshold[0], *tree.predict_proba([[0], [199_999]])[:, 1].round(3))
""")
    assert shown == "119999.5 0.1 0.9\n"
