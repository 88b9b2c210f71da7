"""The figures in the prose of "What practice adds", worked out again."""

from fractions import Fraction

import numpy as np
import pytest

from lab_py import calibration, decisions, metrics
from lab_py.page.widgets.beyond import (
    average_precision,
    bootstrap,
    break_even,
    capacity,
    intervals,
    reliability,
    shift,
)
from lab_site.blocks import fences, questions


@pytest.fixture(scope="module")
def text(root):
    return (root / "docs/beyond.md").read_text("utf-8")


def test_capacity(text):
    none, one, two, three = (int(capacity.draw(n, False)["tp"]) for n in (0, 50, 100, 150))
    assert f"The first 50 reviews catch {one - none} spam emails." in text
    assert f"The next 50 add {two - one}, and the next only {three - two}." in text
    unused = capacity.draw(100, True)["unused"]
    assert f"it stops at {100 - unused} and leaves {unused} reviews unused" in text


def test_the_threshold_as_shown_gives_the_counts_as_shown():
    for reviews in range(10, 301, 10):
        shown = capacity.draw(reviews, False)
        counts = metrics.confusion_counts(*capacity.queue(), float(shown["threshold"]))
        assert (str(counts.tp), str(counts.fp)) == (shown["tp"], shown["fp"])
        assert counts.tp + counts.fp + shown["unused"] == reviews


def test_calibration(text):
    given, squared, calibrated = map(reliability.draw, ("given", "squared", "calibrated"))
    spam, emails = map(int, given["spam"].split(" of "))
    assert f"Only {spam} of those {emails} emails are spam, or {spam / emails:.0%}." in text
    assert given["auc"] == squared["auc"] == calibrated["auc"]
    assert f"AUC stays at {squared['auc']}" in text
    assert f"flags {squared['flagged']} emails where it flagged {given['flagged']}" in text
    assert float(calibrated["gap"]) < 0.03 < float(squared["gap"]) < float(given["gap"])

    given, calibrated = break_even.draw("given", 3), break_even.draw("calibrated", 3)
    assert (given["formula-cost"], given["best"], given["least-cost"]) == ("317", "0.48", "141")
    assert "0.25 costs 317, while 0.48 costs 141" in text
    assert f"costs {calibrated['formula-cost']}, against {calibrated['least-cost']} for" in text
    assert calibration.calibrated_threshold(5, 1) == pytest.approx(1 / 6)


def test_average_precision(text):
    ranked, tied = average_precision.draw(1), average_precision.draw(12)
    places = np.flatnonzero(average_precision.LABELS) + 1
    assert (
        "gives {}, {}, {} and {}.".format(*(f"{n + 1}/{at}" for n, at in enumerate(places))) in text
    )
    assert f"Their mean, {ranked['average']}, is" in text
    assert f"ends at {tied['average']}, the share of spam" in text
    assert f"gets {tied['straight']}, and beats the real one's {ranked['straight']}" in text


def test_uncertainty(text):
    few, more, most = map(intervals.draw, (30, 120, 480))
    assert f"anywhere from {few['lowest']} to {few['highest']}" in text
    widths = (each["width"].split()[0] for each in (few, more, most))
    assert "{} points at 30 emails, {} at 120 and {} at 480".format(*widths) in text
    assert f"the choices run from {bootstrap.draw(100)['middle']}" in text
    assert f"they still run from {bootstrap.draw(1000)['middle']}" in text


def test_shift(text):
    tested, rare = shift.draw(30), shift.draw(2)
    assert f"promised a precision of {tested['precision']}" in text
    assert f"recall is still {rare['recall']}" in text
    assert f"false positive rate is still {rare['false_positive_rate']}" in text
    assert f"catches {rare['tp']} spam emails and flags {rare['fp']} good ones" in text
    assert f"so precision is {rare['precision']}" in text
    assert calibration.shift_probabilities([0.5], 0.5, 0.1) == pytest.approx([0.1])


def test_the_answers_to_the_questions(text):
    blocks = [part[0] for part in fences.split(text.splitlines(), "") if not isinstance(part, str)]
    marked = {
        block.options["id"]: float(Fraction(questions.parse(block).right[0].text))
        for block in blocks
        if block.options.get("type") == "number"
    }
    rule = decisions.within_capacity(3)
    queue = decisions.recommend([1, 1, 1, 1, 0], [0.9, 0.7, 0.7, 0.7, 0.2], rule).counts
    elsewhere = decisions.at_prevalence(metrics.Counts(tp=8, fp=1, fn=2, tn=9), 50 / 1000)
    assert marked == pytest.approx(
        {
            "capacity-and-ties": queue.tp + queue.fp,
            "calibrated-threshold": calibration.calibrated_threshold(4, 1),
            "average-precision-of-a-tie": metrics.average_precision([1, 0, 0, 0], [0.5] * 4),
            "precision-elsewhere": elsewhere.precision,
        }
    )
