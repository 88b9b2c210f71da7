"""Each exercise on the site, against answers written apart from its file."""

from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from lab_py.page.grading import check, check_code
from lab_py.page.grading.authoring import prepare
from lab_py.page.grading.checking import worked_out

FOLDER = Path(__file__).parents[3] / "docs" / "exercises"
SOURCES = {file.stem: file.read_text("utf-8") for file in sorted(FOLDER.rglob("*.py"))}

# Written in another style than each solution: loops for NumPy, other containers, other ideas.
RIGHT = {
    "confusion_counts": """
        def confusion_counts(y, s, t):
            tp = fp = fn = tn = 0
            for label, score in zip(y, s):
                if score >= t:
                    tp, fp = tp + label, fp + 1 - label
                else:
                    fn, tn = fn + label, tn + 1 - label
            return [tp, fp, fn, tn]
    """,
    "precision_recall": """
        import numpy as np
        def share(part, whole):
            return np.float32(part) / whole
        def precision_recall(tp, fp, fn):
            return np.array([share(tp, tp + fp), share(tp, tp + fn)])
    """,
    "choose_threshold": """
        def choose_threshold(actual, scores, thresholds, miss, alarm):
            best, least = None, float("inf")
            for t in sorted(thresholds.tolist()):
                cost = 0
                for y, s in zip(actual, scores):
                    cost += miss if y and not s >= t else alarm if s >= t and not y else 0
                if cost < least:
                    best, least = t, cost
            return best
    """,
    "roc_auc": """
        from fractions import Fraction
        def roc_auc(actual, scores):
            rows = list(zip(actual, scores))
            pairs = [(p, n) for a, p in rows for b, n in rows if a > b]
            points = sum(2 if p > n else 1 if p == n else 0 for p, n in pairs)
            return Fraction(points, 2 * len(pairs))
    """,
    "fit_classifier": """
        import numpy as np
        from lab_py.models import LogisticRegression
        def fit_classifier(X, y, new):
            seen = X
            def scale(rows):
                return (rows - seen.mean(0)) / np.where(seen.std(0) == 0, 1, seen.std(0))
            model = LogisticRegression().fit(scale(X), y)
            return model.predict_proba(scale(new))[:, 1].tolist()
    """,
    "positive_scores": """
        def positive_scores(model, rows):
            return [dict(zip(model.classes_, row))[1] for row in model.predict_proba(rows)]
    """,
    "trace_tree": """
        def trace_tree(tree, row):
            if "left" not in tree:
                return tree["score"]
            return trace_tree(tree["right" if row[tree["feature"]] > tree["cut"] else "left"], row)
    """,
    "grouped_split": """
        import numpy as np
        def grouped_split(groups, share, seed):
            held = []
            for name in np.random.default_rng(seed).permutation(np.unique(groups)):
                if len(held) < share * len(groups):
                    held += [row for row, group in enumerate(groups) if group == name]
            return [row for row in range(len(groups)) if row not in held], held
    """,
    "honest_report": """
        from lab_py import decisions, metrics
        def honest_report(validation, final, thresholds):
            t = decisions.choose_threshold(*validation, thresholds, 3, 1)
            return [t, list(metrics.confusion_counts(*final, t))]
    """,
    "usable_rows": """
        def usable_rows(hosts, days, today, held):
            return [today - day >= 2 and host not in held for host, day in zip(hosts, days)]
    """,
    "count_mistakes": """
        def count_mistakes(actual, scores, threshold):
            pairs = list(zip(actual, scores >= threshold))
            return pairs.count((1, False)), pairs.count((0, True))
    """,
    "total_cost": """
        import numpy as np
        def total_cost(misses, alarms, miss, alarm):
            return np.dot([misses, alarms], [miss, alarm])
    """,
    "cost_of_each": """
        def cost_of_each(actual, scores, thresholds, miss, alarm):
            flagged = scores >= thresholds[:, None]
            return (~flagged @ actual) * miss + (flagged @ (1 - actual)) * alarm
    """,
    "cheapest": """
        def cheapest(thresholds, costs):
            return min(zip(costs, thresholds))[1]
    """,
}

# One slip in the answer above, and words from the message that it must get.
SLIPS = [
    ("confusion_counts", "score >= t", "score > t", "equal to the threshold counts as positive"),
    ("confusion_counts", "[tp, fp, fn, tn]", "tp, fn, fp, tn", "FP and FN have changed"),
    ("confusion_counts", "score >= t", "score >= 0.5", "always decides at 0.5"),
    ("confusion_counts", "[tp, fp, fn, tn]", "tn, fp, fn, tp", "scikit-learn's order"),
    ("confusion_counts", "score >= t", "score < t", "flags the low scores"),
    ("precision_recall", "(tp, fp, fn)", "(tp, fn, fp)", "denominators have changed"),
    ("precision_recall", "np.float32(part)", "part", "divides by zero"),
    ("precision_recall", "/ whole", "/ whole if whole else 0", "is not 0"),
    ("precision_recall", "/ whole", "/ whole if whole else 1.0", "is not 1"),
    ("precision_recall", "/ whole", "/ (whole + 1e-12)", "is not 0"),
    ("precision_recall", "tp + fp)", "tp + fp) if tp + fp else 0", "is not 0"),
    ("precision_recall", "tp + fp)", "tp + fp) if tp + fp else 1", "is not 1"),
    ("choose_threshold", "miss, alarm)", "alarm, miss)", "costs have changed places"),
    ("choose_threshold", "sorted(thresholds.tolist())", "thresholds", "listed first"),
    ("choose_threshold", "sorted(thresholds.tolist())", "thresholds[::-1]", "listed last"),
    ("choose_threshold", "cost < least", "cost <= least", "takes the largest"),
    ("choose_threshold", "thresholds.tolist()", "scores", "not one of the candidates"),
    ("choose_threshold", "return best", "return least", "not one of the candidates"),
    ("choose_threshold", "s >= t", "s > t", "equal to the threshold"),
    ("roc_auc", "1 if p == n", "0 if p == n", "tied pair as wrong"),
    ("roc_auc", "p > n", "p >= n", "tied pair as right"),
    ("roc_auc", "actual, scores))", "actual, scores >= 0.5))", "into decisions"),
    ("roc_auc", "actual, scores))", "actual, scores.round()))", "into decisions"),
    ("roc_auc", "a > b", "a < b", "classes are reversed"),
    ("fit_classifier", "seen = X", "seen = np.vstack([X, new])", "has seen the new rows"),
    ("fit_classifier", "return (rows -", "return rows # ", "reach the model unscaled"),
    ("fit_classifier", "scale(new)", "new", "new rows reach it unscaled"),
    ("fit_classifier", "_proba(scale(new))[:, 1]", "(scale(new))", "decisions, not scores"),
    ("fit_classifier", "[:, 1]", "[:, 0]", "probabilities of class 0"),
    ("fit_classifier", "[:, 1]", "", "a column for each class"),
    ("positive_scores", "dict(zip(model.classes_, row))[1]", "row[1]", "Column 1 is not always"),
    ("trace_tree", "] > tree", "] >= tree", "exactly on the cut goes left"),
    ("trace_tree", "] > tree", "] <= tree", "branches have changed places"),
    ("trace_tree", "] > tree", "] < tree", "branches have changed places"),
    ("grouped_split", "group == name]", "group == name][:1]", "rows on both sides"),
    ("grouped_split", "range(len(groups))", "range(1, len(groups))", "in neither part"),
    ("grouped_split", " if row not in held", "", "appears twice"),
    ("grouped_split", "share * len", "0.5 * len", "does not follow `share`"),
    ("grouped_split", "share * len", "(1 - share) * len", "does not follow `share`"),
    ("grouped_split", "rng(seed)", "rng()", "same seed gave two"),
    ("grouped_split", "rng(seed)", "rng(0)", "Every seed gives the same"),
    ("grouped_split", "held], held", "held], groups[held]", "row positions"),
    ("honest_report", "threshold(*validation", "threshold(*final", "tuned on the final rows"),
    ("honest_report", "counts(*final", "counts(*validation", "the validation counts"),
    ("usable_rows", " and host not in held", "", "held-out host are kept"),
    ("usable_rows", "today - day >= 2", "day <= today", "before they exist"),
    ("usable_rows", "today - day >= 2", "day < today", "One day too early"),
    ("usable_rows", ">= 2", "> 2", "One day too late"),
    ("usable_rows", " and host", " or host", "clears either test"),
    ("choose_threshold", "cost += ", "cost -= ", "costs the most"),
    ("choose_threshold", "miss, alarm)", "_, __, miss=3, alarm=1)", "always charges 3"),
    ("roc_auc", "2 * len(pairs)", "2 * len(rows)", "divides by the number of cases"),
    ("count_mistakes", "count((0, True))", "count((1, True))", "positives that were flagged"),
    ("total_cost", "[miss, alarm]", "[alarm, miss]", "costs have changed places"),
    ("cost_of_each", "scores >=", "scores >", "equal to the threshold"),
    ("cheapest", "[1]", "[0]", "That is the least cost"),
    # No exercise file foresees these.
    ("confusion_counts", "[tp, fp, fn, tn]", "tp, tn, fp, fn", "order `(tp, tn, fp, fn)`"),
    ("confusion_counts", "fp + 1 - label", "fp + 1", "`tp`, `fn` and `tn` right, so look at `fp`"),
    ("confusion_counts", "[tp, fp, fn, tn]", "{tp, fp, fn, tn}", "make a set"),
    ("confusion_counts", "[tp, fp, fn, tn]", "str([tp, fp, fn, tn])", "This is text"),
    ("precision_recall", "/ whole", "/ whole * 100", "percentages"),
    ("count_mistakes", "pairs.count((0, True))", "actual == 0", "`np.sum` counts the Trues"),
    ("choose_threshold", 'float("inf")', "0", "still holds `None`"),
    ("fit_classifier", "return model.predict", "return model #", "one score for each new row"),
    ("positive_scores", "dict(zip(model.classes_, row))[1]", "row[:1]", "This is a table"),
    ("grouped_split", "held], held", "held], np.where(np.isin(groups, held))", "inside a tuple"),
]


@cache
def prepared(name):
    return prepare(SOURCES[name])


@pytest.mark.parametrize("name", SOURCES)
def test_the_solution_passes_and_the_starter_fails(name):
    parts = prepared(name)
    assert parts.get("problem") is None  # so each mistake in the file gets its own message, too
    assert parts["name"] == name and parts["hints"] and parts["why"]
    assert check_code(parts["solution"], SOURCES[name]).passed
    assert not check_code(parts["starter"], SOURCES[name]).passed
    exercise, _ = worked_out(SOURCES[name])
    messages = [each.message for each in exercise.mistakes + exercise.rules]
    assert len(set(messages)) == len(messages) > 1


@pytest.mark.parametrize("name", SOURCES)
def test_a_differently_written_solution_passes(name):
    feedback = check_code(dedent(RIGHT[name]), SOURCES[name])
    assert feedback.passed, feedback


@pytest.mark.parametrize(("name", "right", "wrong", "words"), SLIPS)
def test_a_slip_gets_its_own_message(name, right, wrong, words):
    assert right in RIGHT[name]
    feedback = check_code(dedent(RIGHT[name]).replace(right, wrong), SOURCES[name])
    assert not feedback.passed
    assert words in feedback.message, feedback
    assert {"Input", "Expected"} <= feedback.evidence.keys()


def test_shuffling_the_rows_of_one_split_is_not_using_the_seed():
    code = dedent(RIGHT["grouped_split"]).replace("rng(seed)", "rng(0)")
    code = code.replace("held], held", "held], np.random.default_rng(seed).permutation(held)")
    assert "Every seed gives the same" in check_code(code, SOURCES["grouped_split"]).message


def test_the_leaky_starter_is_named_for_what_it_is():
    source = SOURCES["honest_report"]
    assert "pooled together" in check_code(prepared("honest_report")["starter"], source).message


@pytest.mark.parametrize("name", SOURCES)
def test_returning_the_examples_answer_fails(name):
    program, answers = prepared(name), []
    exercise, _ = worked_out(SOURCES[name])

    def recording(*arguments, **named):
        answers.append(exercise.solution(*arguments, **named))
        return answers[-1]

    exec(program["starter"].replace(f"def {name}(", "def unused("), {name: recording})
    feedback = check(lambda *_: answers[0], SOURCES[name])
    assert feedback.kind == "constant"


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("precision_recall", "tp + fn)", "tp + fn + fp)"),
        ("choose_threshold", "return best", "return thresholds[0]"),
        ("choose_threshold", "return best", "return min(thresholds)"),
        ("fit_classifier", "LogisticRegression()", "LogisticRegression(C=9)"),
    ],
)
def test_an_unforeseen_fault_is_not_given_another_faults_name(name, right, wrong):
    feedback = check_code(dedent(RIGHT[name]).replace(right, wrong), SOURCES[name])
    assert feedback.kind == "wrong", feedback


def test_a_crash_is_not_taken_for_a_mistake_that_crashes_on_another_key():
    code = dedent(RIGHT["trace_tree"]).replace('row[tree["feature"]]', 'row["feature"]')
    feedback = check_code(code, SOURCES["trace_tree"])
    assert feedback.kind == "error" and "no such key" in feedback.hint
