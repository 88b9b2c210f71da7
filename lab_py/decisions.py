"""Choosing a threshold: by what its mistakes cost, or by another rule."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats, as_cost, as_share, as_thresholds
from lab_py.metrics import Count, Counts, Rate, Tally, counts_at, sweep

# Three false alarms at 0.1 and one miss at 0.3 differ in the last binary digit. That is a tie.
# Counts at another prevalence have been rounded a few times more.
ROUNDING = 8 * np.finfo(np.float64).eps

# A rule gives each threshold's counts a penalty. The least wins, and NaN rules a threshold out.
Rule: TypeAlias = Callable[[Counts[Tally]], Floats]


class Choice(NamedTuple):
    """A threshold, and its counts on the rows that chose it. Infinity flags nothing."""

    threshold: float
    counts: Counts[int]


def threshold_grid(steps: int = 100) -> Floats:
    """Evenly spaced thresholds from 0 to 1.

    Each is one division. Adding up 0.1 three times would overshoot 0.3 and miss a score of 0.3.

    Examples:
        >>> threshold_grid(10).tolist()[:4]
        [0.0, 0.1, 0.2, 0.3]
    """
    if steps < 1:
        raise ValueError(f"steps is {steps}. A grid needs at least one step.")
    return np.arange(steps + 1) / steps


def total_cost(counts: Counts[Count], miss_cost: float, false_alarm_cost: float) -> Rate:
    """The cost of all misses plus the cost of all false alarms.

    Examples:
        >>> total_cost(Counts(tp=1, fp=1, fn=1, tn=1), miss_cost=3, false_alarm_cost=1)
        4.0
    """
    misses = counts.fn * as_cost(miss_cost, "miss_cost")
    false_alarms = counts.fp * as_cost(false_alarm_cost, "false_alarm_cost")
    return misses + false_alarms


def cheapest(thresholds: Floats, costs: Floats) -> int:
    """The position of the least cost. Equal costs go to the smallest threshold.

    Examples:
        >>> cheapest(np.array([0.7, 0.5, 0.3]), np.array([2.0, 2.0, 5.0]))
        1
    """
    least = costs.min()
    tied = np.flatnonzero(costs <= least + abs(least) * ROUNDING)
    return int(tied[thresholds[tied].argmin()])


def choose_threshold(
    actual: ArrayLike,
    scores: ArrayLike,
    thresholds: ArrayLike,
    miss_cost: float,
    false_alarm_cost: float,
) -> float:
    """The candidate with the least total cost. Ties go to the smallest, whatever the order.

    Examples:
        >>> actual, scores = [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]
        >>> choose_threshold(actual, scores, [0.3, 0.5, 0.7], miss_cost=3, false_alarm_cost=1)
        0.3
        >>> choose_threshold(actual, scores, [0.3, 0.5, 0.7], miss_cost=1, false_alarm_cost=5)
        0.7
    """
    candidates = as_thresholds(thresholds)
    costs = total_cost(counts_at(actual, scores, candidates), miss_cost, false_alarm_cost)
    return float(candidates[cheapest(candidates, costs)])


def recommend(actual: ArrayLike, scores: ArrayLike, rule: Rule) -> Choice | None:
    """The best of all thresholds under a rule, or None when none meets the rule's limit.

    Every distinct score is tried, and so is flagging nothing. Ties go to the smallest threshold.

    Examples:
        >>> actual, scores = [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]
        >>> recommend(actual, scores, least_cost(miss_cost=3, false_alarm_cost=1))
        Choice(threshold=0.4, counts=Counts(tp=2, fp=1, fn=0, tn=1))
    """
    return best_of(*sweep(actual, scores), rule)


def best_of(thresholds: Floats, counts: Counts[Tally], rule: Rule) -> Choice | None:
    """`recommend` for candidates that are already counted, such as a `sweep`."""
    penalties = rule(counts)
    ruled_out = np.isnan(penalties)
    if ruled_out.all():
        return None
    best = cheapest(thresholds, np.where(ruled_out, np.inf, penalties))
    return Choice(float(thresholds[best]), Counts(*(int(count[best]) for count in counts)))


def least_cost(miss_cost: float, false_alarm_cost: float) -> Rule:
    """The rule: pay the least for misses and false alarms together."""
    return lambda counts: total_cost(counts, miss_cost, false_alarm_cost)


def within_capacity(cases: int) -> Rule:
    """The rule: flag as many of the highest scores as can be reviewed, and no more.

    Tied scores are flagged together or not at all, so some capacity may go unused.

    Examples:
        >>> recommend([1, 0, 1, 0], [0.9, 0.6, 0.6, 0.1], within_capacity(2)).threshold
        0.9
    """
    if not cases >= 0:
        raise ValueError(f"The capacity is {cases}. Give a number of cases, 0 or more.")
    return lambda counts: np.where(_reaches(cases, counts.tp + counts.fp), counts.fn, np.nan)


def minimum_precision(precision: float) -> Rule:
    """The rule: with at least this precision, the fewest misses, then the fewest false alarms.

    Examples:
        >>> recommend([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], minimum_precision(0.6)).threshold
        0.4
        >>> print(recommend([1, 0], [0.2, 0.8], minimum_precision(0.6)))
        None
    """
    floor = as_share(precision, "The minimum precision")

    def penalty(counts: Counts[Tally]) -> Floats:
        misses = np.where(_reaches(counts.precision, floor), counts.fn, np.inf)
        return np.where(np.isfinite(misses) & (misses == misses.min()), counts.fp, np.nan)

    return penalty


def minimum_recall(recall: float) -> Rule:
    """The rule: with at least this recall, the highest precision.

    Examples:
        >>> recommend([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], minimum_recall(0.9)).threshold
        0.4
    """
    floor = as_share(recall, "The minimum recall")
    return lambda counts: np.where(_reaches(counts.recall, floor), -counts.precision, np.nan)


def best_f1() -> Rule:
    """The rule: the highest F1."""
    return lambda counts: -counts.f1


def best_balanced_accuracy() -> Rule:
    """The rule: the highest balanced accuracy."""
    return lambda counts: -counts.balanced_accuracy


def at_prevalence(counts: Counts[Count], prevalence: float) -> Counts[Rate]:
    """The counts to expect from as many cases if this share of them were positive.

    Recall and the false positive rate stay as they are. Precision, accuracy and cost move.

    Examples:
        >>> rare = at_prevalence(Counts(tp=90, fp=10, fn=10, tn=90), prevalence=0.01)
        >>> round(rare.recall, 3), round(rare.precision, 3)
        (0.9, 0.083)
    """
    share = as_share(prevalence, "The prevalence")
    # No float is subtracted from another: that would magnify their rounding, and split ties.
    positives, negatives = sum(counts) * share, sum(counts) * float(1 - Decimal(str(share)))
    missed = counts._replace(tp=counts.fn, fn=counts.tp).recall
    return Counts(
        positives * counts.recall,
        negatives * counts.false_positive_rate,
        positives * missed,
        negatives * counts.specificity,
    )


def _reaches(value: Rate, limit: Rate) -> Rate:
    """`value >= limit`, where rounding may have left an equal value just short."""
    return value >= limit * (1 - ROUNDING)
