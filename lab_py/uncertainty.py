"""How far a figure might move on another sample of the same size.

Every interval here takes the rows to be independent. Repeated or related rows make it too narrow.
"""

import math
from collections.abc import Callable, Iterator
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lab_py.decisions import Rule, best_of
from lab_py.inputs import Flags, Floats, labelled_scores
from lab_py.metrics import Counts, Tally, sweep

MAX_RESAMPLES = 100_000


class Interval(NamedTuple):
    """The two ends of an interval. Both are NaN when there is too little data to have one."""

    low: float
    high: float


def wilson_interval(successes: int, total: int, confidence: float = 0.95) -> Interval:
    """Wilson's interval for the rate `successes / total`. It never leaves 0 to 1.

    Examples:
        >>> [round(end, 3) for end in wilson_interval(19, 29)]
        [0.473, 0.801]
        >>> wilson_interval(0, 0)
        Interval(low=nan, high=nan)
    """
    if not 0 <= successes <= total:
        raise ValueError(
            f"{successes} out of {total} is not a rate. Pass the part, then the whole."
        )
    z = _standard_errors(confidence)
    if total == 0:
        return Interval(math.nan, math.nan)
    centre = (successes + z**2 / 2) / (total + z**2)
    reach = z * math.sqrt(successes * (1 - successes / total) + z**2 / 4) / (total + z**2)
    return Interval(
        0.0 if successes == 0 else float(centre - reach),
        1.0 if successes == total else float(centre + reach),
    )


def delong_interval(actual: ArrayLike, scores: ArrayLike, confidence: float = 0.95) -> Interval:
    """DeLong's interval for the area under the ROC curve, kept within 0 to 1.

    It needs two cases of each class. When the classes do not overlap at all it has no width,
    which says that the method has nothing to go on, not that the area is certain.

    Examples:
        >>> actual, scores = [0, 0, 1, 0, 1, 0, 1, 1], [1, 2, 3, 4, 5, 6, 7, 8]
        >>> [round(end, 3) for end in delong_interval(actual, scores)]
        [0.481, 1.0]
    """
    return delong_of_sweep(sweep(actual, scores)[1], confidence)


def delong_of_sweep(counts: Counts[Tally], confidence: float = 0.95) -> Interval:
    """`delong_interval` from the counts of a `sweep`."""
    z = _standard_errors(confidence)
    if min(counts.tp[-1], counts.fp[-1]) < 2:
        return Interval(math.nan, math.nan)
    # The area is the mean share of negatives that a positive beats, and equally the mean share
    # of positives that beat a negative. Each mean is uncertain, and their variances add.
    auc, from_positives = _mean_and_its_variance(counts.specificity, np.diff(counts.tp))
    _, from_negatives = _mean_and_its_variance(counts.recall, np.diff(counts.fp))
    reach = z * math.sqrt(from_positives + from_negatives)
    return Interval(max(auc - reach, 0.0), min(auc + reach, 1.0))


def bootstrap_thresholds(
    actual: ArrayLike,
    scores: ArrayLike,
    rule: Rule,
    resamples: int = 200,
    seed: int = 0,
    on_progress: Callable[[float], None] | None = None,
) -> Floats:
    """The threshold that `rule` picks on each of many samples drawn from the rows with replacement.

    Infinity means that flagging nothing won, and NaN that no threshold met the rule's limit.
    `on_progress` is told the share done after each resample.

    Examples:
        >>> from lab_py.decisions import least_cost
        >>> actual, scores = [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]
        >>> sorted(set(bootstrap_thresholds(actual, scores, least_cost(3, 1)).tolist()))
        [0.4, 0.8, inf]
    """
    if not 1 <= resamples <= MAX_RESAMPLES:
        raise ValueError(f"{resamples} resamples were asked for. Ask for 1 to {MAX_RESAMPLES:,}.")
    thresholds = resampled_thresholds(actual, scores, rule, seed)
    chosen = np.empty(resamples)
    for done in range(resamples):
        chosen[done] = next(thresholds)
        if on_progress:
            on_progress((done + 1) / resamples)
    return chosen


def resampled_thresholds(
    actual: ArrayLike, scores: ArrayLike, rule: Rule, seed: int = 0
) -> Iterator[float]:
    """`bootstrap_thresholds` one resample at a time, without end."""
    positive, scores = labelled_scores(actual, scores)
    order = np.lexsort((positive, -scores))  # so that sorting the row numbers sorts a resample
    positive, scores = positive[order], scores[order]
    random = np.random.default_rng(seed)
    while True:
        drawn = random.integers(len(scores), size=len(scores), dtype=np.int32)
        drawn.sort()
        choice = best_of(*_sweep_falling(positive.take(drawn), scores.take(drawn)), rule)
        yield choice.threshold if choice else math.nan


def percentile_interval(values: ArrayLike, confidence: float = 0.95) -> Interval:
    """The range of the middle 95% (or other share) of the values, leaving out NaN.

    Both ends are values that occurred, so infinite thresholds do no harm.

    Examples:
        >>> percentile_interval(range(1, 101), confidence=0.9)
        Interval(low=5.0, high=96.0)
    """
    _standard_errors(confidence)
    known = np.asarray(values, dtype=np.float64)
    known = known[~np.isnan(known)]
    if len(known) == 0:
        return Interval(math.nan, math.nan)
    tail = (1 - confidence) / 2
    low = np.quantile(known, tail, method="lower")
    return Interval(float(low), float(np.quantile(known, 1 - tail, method="higher")))


def _sweep_falling(positive: Flags, scores: Floats) -> tuple[Floats, Counts[Tally]]:
    """`metrics.sweep` for rows that already run from the highest score to the lowest."""
    last_of_tie = np.flatnonzero(np.append(scores[1:] != scores[:-1], True))
    tp = np.append(0, positive.cumsum(dtype=np.int64).take(last_of_tie))
    fp = np.append(0, last_of_tie + 1) - tp
    return np.append(np.inf, scores.take(last_of_tie)), Counts(tp, fp, tp[-1] - tp, fp[-1] - fp)


def _mean_and_its_variance(rate: Floats, cases: Tally) -> tuple[float, float]:
    placement = (rate[1:] + rate[:-1]) / 2  # midway across a step, so a tie counts half
    total = int(cases.sum())
    mean = float((placement * cases).sum()) / total
    return mean, float(((placement - mean) ** 2 * cases).sum()) / (total - 1) / total


def _standard_errors(confidence: float) -> float:
    if not 0 < confidence < 1:
        raise ValueError(f"confidence is {confidence}. Give a share between 0 and 1, such as 0.95.")
    return NormalDist().inv_cdf((1 + confidence) / 2)
