import pytest

from lab_py.page import handle

ARRAYS = "import numpy as np\na = np.array([0.2, 0.8])\nb = np.array([0, 1])\n"


def run(code, **more):
    events = []
    reply = handle({"op": "cell.run", "code": code, **more}, events.append)
    shown = {}
    for event in events:
        shown[event["kind"]] = shown.get(event["kind"], "") + event["text"]
    return reply, shown


def test_shows_printed_text_and_the_last_value():
    reply, shown = run("print('a')\n1\n'b'")
    assert reply == {"ok": True, "line": None, "spoiled": False}
    assert shown == {"text": "a\n", "value": "'b'"}


def test_each_run_starts_afresh_but_for_the_cells_that_it_needs():
    run("left_over = 1")
    assert "NameError" in run("left_over")[1]["error"]
    assert run("x + 1", needs={"first": "x = 1\nprint('silent')"})[1] == {"value": "2"}


def test_an_error_shows_only_the_readers_frames():
    reply, shown = run("from lab_py import metrics\ndef f():\n    metrics.roc_auc([], [])\nf()")
    assert reply["line"] == 3
    assert shown["error"].splitlines()[:4] == [
        "Line 4",
        "    f()",
        "Line 3, in f",
        "    metrics.roc_auc([], [])",
    ]
    assert ".py" not in shown["error"]


def test_an_error_in_a_needed_cell_names_it_and_marks_no_line():
    reply, shown = run("1", needs={"setup": "\n1 / 0"})
    assert reply["line"] is None
    assert shown["error"].startswith("Line 2 of an earlier cell, setup")


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("(a > 0.5) and (b == 1)", "use &, | and ~"),
        ("a > 0.5 & b == 1", "in brackets"),
        ("b == 1 & b == 0", "in brackets"),
        ("a + np.ones(3)", "different shapes"),
        ("[0.2] >= 0.5", "np.array"),
        ("input()", "no keyboard"),
        ("import tensorflow_lite_extras", "cannot install"),
        ("  a", "same number of spaces"),
    ],
)
def test_usual_slips_get_a_hint(code, hint):
    reply, shown = run(ARRAYS + code)
    assert reply["line"] == 4
    assert hint in shown["hint"]


@pytest.mark.parametrize("code", ["for n in range(50_000): print(n)", "print('x' * 10**7)"])
def test_a_flood_is_cut(code):
    reply, shown = run(code)
    assert reply["ok"]
    assert 1000 < len(shown["text"]) <= 100_000
    assert shown["text"].count("\n") <= 2000
    assert shown["note"].count("hidden") == 1


def test_a_warning_names_its_line():
    assert run(ARRAYS + "a / b")[1]["warning"].startswith("Line 4: RuntimeWarning: divide by zero")


@pytest.mark.parametrize(
    ("code", "spoiled"),
    [
        ("if False: np.sum = max", True),
        ("if False: setattr(np, 'sum', max)", True),
        ("class A:\n    def f(self): self.x = 1", False),
    ],
)
def test_code_that_may_change_a_library_asks_for_a_new_interpreter(code, spoiled):
    assert run(code)[0]["spoiled"] is spoiled


def test_imports_are_foreseen():
    def foreseen(source):
        return handle({"op": "cell.imports", "source": source})

    assert "matplotlib" in foreseen("from lab_py import metrics, plots")
    assert "numpy.random" in foreseen("np.random.rand()")
    assert "matplotlib" not in foreseen("from lab_py import metrics  # no matplotlib plots")
    assert foreseen("import (") == []


def test_completion_follows_imports_in_unfinished_code():
    def names(owner):
        source = "import numpy as np\nfrom lab_py import decisions, metrics as m\nx = ("
        return handle({"op": "cell.complete", "source": source, "owner": owner})

    assert "argsort" in names("np")
    assert "inv" in names("np.linalg")
    assert "roc_auc" in names("m")
    assert "shape" in names("x")
