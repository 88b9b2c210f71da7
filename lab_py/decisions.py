"""Choosing a threshold by what its mistakes cost."""

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats, as_cost, as_thresholds
from lab_py.metrics import Count, Counts, Rate, counts_at

# Three false alarms at 0.1 and one miss at 0.3 differ in the last binary digit. That is a tie.
ROUNDING = 4 * np.finfo(np.float64).eps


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
