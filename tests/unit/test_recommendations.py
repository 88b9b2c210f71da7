"""Each rule against an exhaustive search in exact fractions."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lab_py import decisions
from lab_py.analysis import Goal, Ranking, Shift, recommended_threshold, threshold_text
from lab_py.metrics import Counts, confusion_counts
from lab_py.scores import ScoredRows

FLOATS = st.floats(allow_nan=False, allow_infinity=False)
TIED = st.integers(0, 6).map(lambda tenth: tenth / 10)


def precision(c):
    return Fraction(c.tp, c.tp + c.fp) if c.tp + c.fp else -1


def recall(c):
    return Fraction(c.tp, c.tp + c.fn)


# Each goal, whether some counts are allowed, and what to make largest.
GOALS = [
    (Goal("cost", 0, 0.3, 0.1), lambda c: True, lambda c: -3 * c.fn - c.fp),
    (Goal("cost", 0, 1, 5), lambda c: True, lambda c: -c.fn - 5 * c.fp),
    (Goal("capacity", 3), lambda c: c.tp + c.fp <= 3, lambda c: c.tp),
    (Goal("precision", 0.6), lambda c: precision(c) >= Fraction(3, 5), lambda c: (c.tp, -c.fp)),
    (Goal("recall", 0.7), lambda c: recall(c) >= Fraction(7, 10), precision),
    (Goal("f1"), lambda c: True, lambda c: Fraction(2 * c.tp, 2 * c.tp + c.fp + c.fn)),
    (Goal("balanced-accuracy"), lambda c: True, lambda c: recall(c) + Fraction(c.tn, c.tn + c.fp)),
]


def ranked(labels, scores):
    return Ranking(
        "rows", ScoredRows(np.array(labels, bool), np.array(scores, float), "y", "s", "1")
    )


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), TIED | FLOATS), max_size=20), TIED, TIED)
def test_the_printed_threshold_gives_the_best_counts(rows, one, other):
    labels, scores = zip(*rows, (True, one), (False, other), strict=True)
    rising = [confusion_counts(labels, scores, at) for at in sorted({*scores, math.inf})]
    for goal, allowed, merit in GOALS:
        best = max(filter(allowed, rising), key=merit, default=None)
        threshold = recommended_threshold(ranked(labels, scores), goal)
        if best is None:
            assert threshold is None
        else:
            assert confusion_counts(labels, scores, float(threshold_text(threshold))) == best


def reweighted(c, prevalence):
    positive = prevalence * sum(c) / (c.tp + c.fn)
    negative = (1 - prevalence) * sum(c) / (c.fp + c.tn)
    return Counts(c.tp * positive, c.fp * negative, c.fn * positive, c.tn * negative)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), TIED), max_size=20), TIED, TIED)
def test_so_does_the_threshold_for_another_prevalence(rows, one, other):
    labels, scores = zip(*rows, (True, one), (False, other), strict=True)
    ranking = ranked(labels, scores)
    rising = [confusion_counts(labels, scores, at) for at in sorted({*scores, math.inf})]
    low = (Goal("precision", 0.01), lambda c: precision(c) * 100 >= 1, lambda c: (c.tp, -c.fp))
    for share in map(Fraction, ("0.01", "0.25", "0.6", "0.97")):
        there = {reweighted(counts, share): counts for counts in rising}
        for goal, allowed, merit in [*GOALS, low]:
            best = there.get(max(filter(allowed, there), key=merit, default=None))
            threshold = Shift.of(ranking, goal, float(share)).recommended
            assert best == (None if threshold is None else ranking.counts_at(threshold))


@pytest.mark.parametrize("goal", [Goal("recall", 0.95), Goal("precision", 0.6)], ids=str)
def test_a_rate_exactly_on_the_limit_meets_it_at_any_prevalence(goal):
    for percent in range(1, 60):
        # At this prevalence, the top score has a recall of 95% and a precision of 60% exactly.
        alarms, negatives = 19 * percent, 30 * (100 - percent)
        labels = [1] * 95 + [0] * alarms + [1] * 5 + [0] * (negatives - alarms)
        scores = [0.9] * (95 + alarms) + [0.1] * (5 + negatives - alarms)
        assert Shift.of(ranked(labels, scores), goal, percent / 100).recommended == 0.9


def test_a_threshold_is_only_as_long_as_it_must_be():
    ranking = ranked([1, 0, 1, 0], [0.876543219, 0.2, 0.1234567891, 0.1234561])
    assert [ranking.rounded(score) for score in (0.876543219, 0.1234567891)] == [0.8765, 0.1234567]


def test_another_prevalence_is_like_repeating_the_negatives():
    labels, scores = [1, 0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.6, 0.3, 0.1]
    more = labels + [0] * 6, scores + [0.8, 0.3, 0.1] * 2
    shifted = decisions.at_prevalence(confusion_counts(labels, scores, 0.5), 0.25)
    assert shifted.precision == pytest.approx(confusion_counts(*more, 0.5).precision)
    assert recommended_threshold(ranked(labels, scores), Goal()) == 0.6
    assert Shift.of(ranked(labels, scores), Goal(), 0.25).recommended == 0.9
    assert recommended_threshold(ranked(*more), Goal()) == 0.9


def test_the_hint_about_the_positive_class_needs_the_whole_interval_under_half():
    reversed_scores = ranked([1, 0] * 40, [0.1, 0.6, 0.5, 0.4, 0.2, 0.7, 0.3, 0.9] * 10)
    merely_poor = ranked([1, 0] * 3, [0.1, 0.6, 0.5, 0.4, 0.65, 0.7])
    assert max(reversed_scores.auc, merely_poor.auc) < 0.5
    assert "Nothing has been flipped" in str(reversed_scores.warnings)
    assert "flipped" not in str(merely_poor.warnings)
