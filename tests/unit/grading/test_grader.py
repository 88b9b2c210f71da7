"""What the grader does for any exercise."""

import builtins
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest

from lab_py import metrics
from lab_py.models import LogisticRegression
from lab_py.page import handle
from lab_py.page.grading import check, check_code
from lab_py.page.grading.authoring import prepare

FOLDER = Path(__file__).parents[3] / "docs" / "exercises"

SOURCE = """\
import numpy as np
from lab_py.exercise import Exercise

UNUSED = 1

def total(values):
    return float(np.sum(values))

def mean(values):
    return total(values) / len(values)

exercise = Exercise(
    mean,
    starter="def mean(values): return ___",
    returns="one number",
    random_case=lambda random, size: {"values": [random.randint(1, 99) / 7 for _ in range(size)]},
)
exercise.case("Three values.", values=[3.0, 1.0, 8.0])

@exercise.mistake("That is the sum.", see="page.md#means")
def summed(values):
    return total(values)
"""


def grade(code):
    return check_code(dedent(code).strip(), SOURCE)


@pytest.mark.parametrize(
    "answer",
    [
        "values.mean()",
        "sum(values.tolist()) / len(values)",
        "np.float32(values.mean())",
        "np.longdouble(values.mean())",
        "np.array(values.mean())",
        "Decimal(values.mean())",
        "values.mean() + 1e-9",
    ],
)
def test_any_kind_of_number_passes(answer):
    code = f"import numpy as np\nfrom decimal import Decimal\nmean = lambda values: {answer}"
    assert grade(code).passed


@pytest.mark.parametrize(
    ("code", "kind", "words"),
    [
        ("def mean(values):\n  return ___ / ___", "blanks", "2 blanks, the first on line 2"),
        ("def mean(values):\n  'To do.'\n  ...", "blanks", "still empty"),
        ("def mean(values)\n  return 1", "syntax", "cannot read"),
        ("\0", "syntax", "cannot read"),
        ("", "missing", "`def mean(`"),
        ("def average(values): return values.mean()", "missing", "`def mean(`"),
        ("mean = 4", "missing", "`def mean(`"),
        ("def mean(): return 4", "signature", "`mean(values)`"),
        ("def mean(values): print(values.mean())", "printed", "returns nothing"),
        ("def mean(values): values.mean()", "no-return", "should return one number"),
        ("def mean(v):\n  if len(v) > 1: return v.mean()", "no-return", "On this input"),
        ("def mean(v):\n  v.sort()\n  return v.mean()", "changed-input", "changes `values`"),
        ("def mean(values): return 4.0", "constant", "same answer"),
        ("def mean(values): return str(values.mean())", "form", "one number"),
        ("def mean(values): return [values.mean()]", "form", "one number"),
        ("def mean(values): return round(values.mean(), 2)", "rounded", "rounded"),
        ("def mean(values): return values.mean() + 1e-4", "wrong", "wrong on 61 of 61"),
        ("def mean(values): return 10**5000 + len(values)", "wrong", "wrong on 61 of 61"),
        ("def mean(values): return sum(values)", "mistake", "That is the sum."),
        ("def mean(values): return mean(values)", "error", "stops with an error"),
        ("def mean(values): raise SystemExit", "error", "stops with an error"),
        ("def mean(values): return input()", "error", "stops with an error"),
        ("1 / 0\ndef mean(values): return values.mean()", "error", "outside your function"),
        ("def mean(values): return values.mean()\n1 / 0", "error", "outside your function"),
        ("def mean(values): print(1)\nmean(0) + 1", "printed", "returns nothing"),
    ],
)
def test_each_kind_of_trouble_has_its_own_message(code, kind, words):
    reply = handle({"op": "exercise.check", "code": code, "source": SOURCE})
    assert reply["kind"] == kind
    assert words in reply["message"]


def test_underscores_in_comments_and_text_are_not_blanks():
    assert grade("def mean(values):  # was ___\n  note = '___'\n  return values.mean()").passed


def test_an_object_that_claims_to_equal_everything_fails():
    code = """
        class Agreeable(float):
            def __eq__(self, other): return True
        def mean(values): return Agreeable(-len(values))
    """
    assert not grade(code).passed


def test_a_failure_shows_the_smallest_input_as_code_to_paste():
    feedback = grade("def mean(values): return values[:4].mean()")
    case = {"np": np}
    exec(feedback.evidence["Input"], case)
    assert len(case["values"]) == 5
    assert float(feedback.evidence["Came back"]) == pytest.approx(case["values"][:4].mean())
    assert float(feedback.evidence["Expected"]) == pytest.approx(case["values"].mean())


def test_an_error_has_the_readers_line_and_a_beginners_hint():
    feedback = grade("def mean(values):\n  if values > 0:\n    return values.mean()")
    assert feedback.line == 2
    assert "if values > 0" in feedback.error and "grading" not in feedback.error
    assert ".any()" in feedback.hint


def test_a_flood_of_printing_is_cut_short():
    feedback = grade("def mean(values):\n  for _ in range(100): print('x' * 1000)")
    assert len(repr(feedback)) < 2500


def test_the_page_hears_each_input_before_it_is_tried():
    heard = []
    handle({"op": "exercise.check", "code": "mean = max", "source": SOURCE}, heard.append)
    assert heard[1] == {"kind": "trying", "input": "values = np.array([3.0, 1.0, 8.0])"}


@pytest.mark.parametrize(
    "vandalism",
    [
        "np.sum = lambda *a, **k: 0",
        "del np.ndarray",
        "math.isclose = lambda *a, **k: True",
        "builtins.len = builtins.isinstance = builtins.all = lambda *a: 0",
        "values.same = lambda *a: True",
        "np.seterr(all='raise')",
    ],
)
@pytest.mark.parametrize("inside", [False, True])
def test_overwriting_a_library_does_not_change_the_grade(vandalism, inside):
    originals = np.sum, np.ndarray, builtins.len
    imports = "import builtins, math, numpy as np\nfrom lab_py.page.grading import values\n"
    harm = f"def harm():\n  try: {vandalism}\n  except AttributeError: pass\n"
    start = imports + harm + ("def mean(v):\n  harm()\n" if inside else "harm()\ndef mean(v):\n")
    assert grade(start + "  return sum(v.tolist()) / v.size").passed
    assert grade(start + "  return sum(v.tolist())").message == "That is the sum."
    assert (np.sum, np.ndarray, builtins.len) == originals


def test_the_readers_function_still_sees_what_they_overwrote():
    code = "import numpy as np\nnp.mean = np.max\ndef mean(values): return np.mean(values)"
    assert grade(code).kind == "wrong"


def test_overwriting_lab_py_does_not_change_the_expected_answer():
    source = (FOLDER / "fit_classifier.py").read_text("utf-8")
    harm = "\nLogisticRegression.predict_proba = lambda self, rows: rows[:, [0, 0]]"
    original = LogisticRegression.predict_proba
    assert not check_code(prepare(source)["solution"] + harm, source).passed
    assert LogisticRegression.predict_proba is original


def test_a_function_can_be_checked_in_plain_python():
    source = (FOLDER / "confusion_counts.py").read_text("utf-8")
    assert repr(check(metrics.confusion_counts, source)).startswith("Passed.")
    report = repr(check(lambda y, s, t: metrics.confusion_counts(y, s, 0.5), source))
    assert "always decides at 0.5" in report and "threshold = 0.3" in report


def test_the_solution_is_shown_with_just_what_it_needs():
    assert prepare(SOURCE)["solution"] == dedent("""\
        import numpy as np

        def total(values):
            return float(np.sum(values))

        def mean(values):
            return total(values) / len(values)""")


@pytest.mark.parametrize(
    ("old", "new", "words", "line"),
    [
        (
            "    return total(values) /",
            "    values.sort(); return total(values) /",
            "own checks",
            9,
        ),
        ("/ len(values)", "/ 0", "ZeroDivisionError", 10),
        ("return ___", "return values.mean()", "starter passes", 9),
        ("    return total(values)\n", "    return mean(values)\n", "`summed` never gets", 20),
        ("values=[3.0", "numbers=[3.0", "Three values.", 1),
        ("returns=", "return_s=", "return_s", 12),
        ("UNUSED = 1", "UNUSED = ", "SyntaxError", 4),
        ("exercise", "task", "ModuleNotFoundError", 2),
    ],
)
def test_an_unsound_exercise_is_reported_with_its_line(old, new, words, line):
    reply = handle({"op": "exercise.prepare", "source": SOURCE.replace(old, new)})
    assert words in reply["problem"]
    assert reply["line"] == line
