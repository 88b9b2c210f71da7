"""The wine study's page: the figures in its prose, its cells, the record, report and memo."""

import itertools
import re

import pytest

from lab_py import study
from lab_py.data import wine
from lab_py.decisions import total_cost
from lab_py.page import handle
from lab_py.page.study.record import FIRST, REPRODUCTION, TUNED, read
from lab_py.page.widgets.study import depth, leak, ratings, sandbox, wins
from lab_site.blocks import fences

OPENING = {"model": "logistic", "depth": "2", "miss": "3", "alarm": "1", "candidates": ".3 .5 .7"}
SKLEARN = {
    "DecisionTreeClassifier": "tree",
    "export_text": "tree",
    "GroupShuffleSplit": "model_selection",
    "LogisticRegression": "linear_model",
    "make_pipeline": "pipeline",
    "StandardScaler": "preprocessing",
}


@pytest.fixture(scope="module")
def text(root):
    return (root / "docs/study.md").read_text("utf-8")


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def ask_to_freeze(record, source, reason="Because.", **controls):
    request = {"record": record, "source": source, "reason": reason, "date": "2027-01-31"}
    return handle({"op": "study.freeze", "controls": OPENING | controls, **request})


def frozen(record, source, **details):
    return [*record, ask_to_freeze(record, source, **details)["run"] | {"time": len(record) + 1}]


def report(record, just_run=True):
    return handle({"op": "study.report", "record": record, "just_run": just_run})


def test_figures_about_the_data(text):
    shown = ratings.draw(7)
    assert round(100 / float(shown["share"][:-1])) == 7
    assert f"right {float(shown['accuracy'][:-1]):.0f}% of the time" in text
    assert f"the same score: {study.validation_scores(study.BASELINE)[0]:.3f}," in text
    assert f"hold just {wine.sizes()['validation'].positives} positives" in text
    assert len(set(wine.training().groups[:6])) == 5

    nodes = study.fit(study.TREES[2]).tree_
    leaves = nodes.value[nodes.children_left == -1, 0, 1]
    assert "leaves score {:.2f}, {:.2f}, {:.2f} and {:.2f}.".format(*leaves) in text


def test_figures_about_the_leak(text):
    assert f"from {leak._mean('grouped'):.2f} to {leak._mean('ungrouped'):.2f}." in text
    assert float(leak.draw(2)["gap"]) < 0
    assert float(leak.draw(19)["gap"]) > 2 * float(leak.draw(19)["mean-gap"])


def test_figures_about_depth_and_wins(text):
    training, validation = zip(*map(depth._areas, study.TREES.values()), strict=True)
    assert list(training) == sorted(training)
    assert f"peaks at depth {validation.index(max(validation)) + 1} " in text
    most = re.match(r"Wins out of 100\. Logistic regression: (\d+);", wins.draw("3:1")["summary"])
    assert f"At 3:1 it wins {most[1]} times" in text


def test_the_three_sandbox_experiments():
    more = "0.1 0.2 0.3 0.5 0.7"
    assert sandbox.select("logistic", 2, 10, 1, more).winner.threshold < 0.3
    for candidates, levels in itertools.product((more, "0.3 0.5 0.7"), study.TREES):
        logistic, tree = (
            total_cost(sandbox.select(model, levels, 3, 1, candidates).winner.counts, 3, 1)
            for model in ("logistic", "tree")
        )
        assert logistic < tree
        for model in "logistic", "tree":
            assert sandbox.select(model, levels, 1, 5, candidates).winner.model == study.BASELINE


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("", "no candidates"),
        ("0,3", "“3” is not a threshold"),
        ("nan", "“nan” is not"),
        ("-0.1", "“-0.1” is not"),
        ("<b>", "“&lt;b&gt;” is not"),
        (" ".join(str(k / 100) for k in range(22)), "holds 21"),
    ],
)
def test_bad_candidates_are_named_and_cannot_be_frozen(typed, problem):
    values = OPENING | {"candidates": typed}
    pieces = handle({"op": "widget.update", "name": "study.sandbox", "values": values})
    assert problem in pieces["problem"]
    assert pieces["table"] == ""
    assert "no winner" in ask_to_freeze([], "sandbox", candidates=typed)["problem"]


def test_the_sandbox_draws_at_its_extremes():
    ends = itertools.product(("logistic", "tree"), (1, 12), (1, 10), (1, 10), ("0", "1"))
    for values in ends:
        heights = re.findall(r'<circle [^>]*cy="([^"]+)%"', sandbox.draw(*values)["chart"])
        assert len(heights) == 2
        assert all(0 <= float(height) <= 100 for height in heights)


@pytest.mark.parametrize("page", ["study.md", "explanation.md"])
def test_the_cells_move_to_scikit_learn_by_changing_imports(root, page, capsys):
    def from_sklearn(statement):
        names = re.findall(r"\w+", statement[1])
        return "\n".join(f"from sklearn.{SKLEARN[name]} import {name}" for name in names)

    def printed(code):
        exec(code, {})
        return capsys.readouterr().out

    def program(cell):
        needed = re.findall(r"[\w-]+", cell.options.get("needs", ""))
        return "\n".join([*(program(cells[name]) for name in needed), cell.body])

    parts = fences.split((root / "docs" / page).read_text("utf-8").splitlines(), page)
    blocks = [part[0] for part in parts if not isinstance(part, str)]
    cells = {block.options["id"]: block for block in blocks if block.kind == "lab-cell"}
    programs = [code for code in map(program, cells.values()) if "lab_py.models" in code]
    assert programs
    for code in programs:
        ours = code.replace("2, 4, 8, 12", "1, 2")  # deeper trees tie
        theirs = re.sub(r"from lab_py.models import (\([^)]+\)|.+)", from_sklearn, ours)
        assert "lab_py.models" not in theirs
        assert printed(theirs) == printed(ours) != ""


def test_nothing_before_the_report_reads_a_final_row(monkeypatch):
    monkeypatch.delattr(wine, "_final")
    assert sandbox.draw("tree", 11, 2, 2, "0.4")["table"]
    assert "reason" in ask_to_freeze([], "reference", reason=" \n")["problem"]
    assert len(frozen(frozen([], "reference"), "sandbox")) == 2
    assert report([]) is None
    assert handle({"op": "study.memo", "record": []}) is None
    with pytest.raises(ValueError, match="Freeze a choice"):
        handle({"op": "study.memo_text", "record": [], "words": {}})


def test_later_runs_are_labelled_and_the_earliest_stays_first():
    record = frozen([], "reference")
    record = frozen(record, "sandbox")  # the same choice, by the other rule
    record = frozen(record, "sandbox", model="tree")
    record = frozen(record, "sandbox", miss="4")  # the same choice, at a kinder price
    record = frozen(record, "again", reason="")
    runs = read([*reversed(record), record[0]])
    labels = [run.label(runs[0]) for run in runs]
    assert labels == [FIRST, REPRODUCTION, TUNED, TUNED, REPRODUCTION]
    assert report(record[:1])["summary"].startswith(FIRST)
    assert report(record[:1], just_run=False)["summary"].startswith(REPRODUCTION)
    assert report(record[:3], just_run=False)["summary"].startswith(TUNED)


def test_an_unsound_run_is_left_out():
    (run,) = frozen([], "reference")
    faults = {"model": [], "threshold": 2, "miss_cost": "3", "source": 1, "date": "x", "time": None}
    unsound = [True, "text", [], {}, *(run | {field: value} for field, value in faults.items())]
    assert report(unsound) is None
    assert len(read([*unsound, run | {"added_later": 1}])) == 1


def test_the_report_has_the_reference_the_baseline_and_a_choice_that_differs():
    def titles(record):
        return re.findall(r'lab-study-card" [^>]*aria-label="([^"]+)"', report(record)["report"])

    own = frozen([], "sandbox", model="tree")
    assert titles(frozen([], "reference")) == ["The reference, and your choice", "The baseline"]
    assert titles(own) == ["The reference", "Your first choice", "The baseline"]
    assert titles(frozen(own, "sandbox", model="tree", depth="3"))[2] == TUNED

    shown = words(report(own)["report"])
    lessons = ["83.5%", "88.1%", "costs 87, against 60", "3.4 points", "0.473 to 0.801"]
    for expected in [*lessons, "0.7575", "only 23 distinct", "TP 19, FP 30 and FN 10"]:
        assert expected in shown


def test_the_memo_holds_the_facts_and_the_readers_words_as_typed():
    typed = "<img src=x> & *so*\n\n    " + "naïve " * 30 + "end"
    record = frozen(frozen([], "reference", reason=typed), "sandbox", model="tree")
    memo = handle({"op": "study.memo_text", "record": record, "words": {"limits": typed}})
    assert memo.count(typed) == 2
    for fact in (
        "rating is 7 or more",
        "training 1,118 rows (154 positive), validation 238 rows (34 positive), final 243",
        "Logistic regression at threshold 0.3",
        "19 found (TP), 30 false alarms (FP), 10 missed (FN), 184 rightly left (TN)",
        "this choice costs 60, and flagging nothing costs 87",
        f"{TUNED}, 2027-01-31: Tree, depth 2",
    ):
        assert fact in memo

    on_page = handle({"op": "study.memo", "record": record})["facts"] + report(record)["record"]
    assert on_page.count("&lt;img") == 2
