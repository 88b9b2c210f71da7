"""The four counts, the rates made from them, and the curves they trace as the threshold moves.

`actual` holds each case's label, 1 for positive and 0 for negative. `scores` holds the model's
score for the same cases. Both may be lists, arrays or pandas Series.
"""

import math
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab_py.inputs import Floats, as_threshold, as_thresholds, labelled_scores

# NumPy's default integer has only 32 bits in a browser, so counts ask for 64.
Tally: TypeAlias = NDArray[np.int64]
Count = TypeVar("Count", int, Tally)
Rate: TypeAlias = Any  # a float for one threshold, an array of floats for many


class Counts(NamedTuple, Generic[Count]):
    """A confusion matrix. A rate with nothing in its denominator is NaN.

    Examples:
        >>> counts = Counts(tp=3, fp=1, fn=2, tn=4)
        >>> counts.precision, counts.recall
        (0.75, 0.6)
        >>> Counts(tp=0, fp=0, fn=2, tn=2).precision
        nan
    """

    tp: Count
    """True positives: positive, and flagged."""
    fp: Count
    """False positives, or false alarms: negative, but flagged."""
    fn: Count
    """False negatives, or misses: positive, but not flagged."""
    tn: Count
    """True negatives: negative, and not flagged."""

    @property
    def accuracy(self) -> Rate:
        """Of all cases, the share decided rightly."""
        return _share(self.tp + self.tn, self.tp + self.fp + self.fn + self.tn)

    @property
    def precision(self) -> Rate:
        """Of the flagged cases, the share that are positive."""
        return _share(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> Rate:
        """Of the positives, the share that are flagged."""
        return _share(self.tp, self.tp + self.fn)

    @property
    def false_positive_rate(self) -> Rate:
        """Of the negatives, the share that are flagged."""
        return _share(self.fp, self.fp + self.tn)

    @property
    def specificity(self) -> Rate:
        """Of the negatives, the share that are left alone."""
        return _share(self.tn, self.fp + self.tn)

    @property
    def balanced_accuracy(self) -> Rate:
        """The mean of recall and specificity, so each class has an equal say."""
        return (self.recall + self.specificity) / 2

    @property
    def f1(self) -> Rate:
        """The harmonic mean of precision and recall, written in counts."""
        return _share(2 * self.tp, 2 * self.tp + self.fp + self.fn)


class RocCurve(NamedTuple):
    """One point for each threshold, from flagging nothing to flagging everything."""

    false_positive_rate: Floats
    recall: Floats
    thresholds: Floats


class PrecisionRecallCurve(NamedTuple):
    """One point for each distinct score, from the highest to the lowest."""

    precision: Floats
    recall: Floats
    thresholds: Floats


def confusion_counts(actual: ArrayLike, scores: ArrayLike, threshold: float) -> Counts[int]:
    """Count the four outcomes of flagging every case with `score >= threshold`.

    Examples:
        >>> confusion_counts([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], 0.3)
        Counts(tp=2, fp=1, fn=0, tn=1)
    """
    positive, scores = labelled_scores(actual, scores)
    flagged = scores >= as_threshold(threshold)
    tp = int(np.count_nonzero(flagged & positive))
    fp = int(np.count_nonzero(flagged)) - tp
    fn = int(np.count_nonzero(positive)) - tp
    return Counts(tp, fp, fn, len(scores) - tp - fp - fn)


def counts_at(actual: ArrayLike, scores: ArrayLike, thresholds: ArrayLike) -> Counts[Tally]:
    """The four counts at many thresholds at once, as arrays in the order of `thresholds`.

    Examples:
        >>> counts_at([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], [0.3, 0.5, 0.7]).recall.tolist()
        [1.0, 0.5, 0.5]
    """
    positives, negatives = sorted_by_class(actual, scores)
    cuts = as_thresholds(thresholds).astype(positives.dtype)
    fn, tn = _count_below(positives, cuts), _count_below(negatives, cuts)
    return Counts(len(positives) - fn, len(negatives) - tn, fn, tn)


def sweep(actual: ArrayLike, scores: ArrayLike) -> tuple[Floats, Counts[Tally]]:
    """Every threshold that gives different decisions, highest first, and the counts at each.

    The first threshold is infinity, which flags nothing. The rest are the distinct scores,
    so tied scores always move together.

    Examples:
        >>> thresholds, counts = sweep([0, 1, 1], [0.5, 0.9, 0.5])
        >>> thresholds.tolist(), counts.tp.tolist(), counts.fp.tolist()
        ([inf, 0.9, 0.5], [0, 1, 2], [0, 0, 1])
    """
    positive, scores = labelled_scores(actual, scores)
    positives = np.sort(scores.compress(positive))
    ordered = np.concatenate([scores, [np.inf]], dtype=scores.dtype)
    ordered.sort()
    # Where a score first appears in sorted order is also how many cases lie below it.
    unflagged = np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1]]))
    thresholds = ordered[unflagged]
    positives_at = np.bincount(thresholds.searchsorted(positives), minlength=len(thresholds))
    tp = positives_at[::-1].cumsum(dtype=np.int64)
    fn = len(positives) - tp
    tn = unflagged[::-1] - fn
    return thresholds[::-1], Counts(tp, len(scores) - len(positives) - tn, fn, tn)


def roc_curve(actual: ArrayLike, scores: ArrayLike) -> RocCurve:
    """False positive rate and recall at every threshold, from (0, 0) to (1, 1).

    Examples:
        >>> curve = roc_curve([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8])
        >>> curve.false_positive_rate.tolist(), curve.recall.tolist()
        ([0.0, 0.0, 0.5, 0.5, 1.0], [0.0, 0.5, 0.5, 1.0, 1.0])
    """
    thresholds, counts = sweep(actual, scores)
    return RocCurve(counts.false_positive_rate, counts.recall, thresholds)


def precision_recall_curve(actual: ArrayLike, scores: ArrayLike) -> PrecisionRecallCurve:
    """Precision and recall at every threshold that flags something.

    Thresholds fall, as in `roc_curve`. (scikit-learn's version lists them rising.)

    Examples:
        >>> precision_recall_curve([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]).precision.round(2).tolist()
        [1.0, 0.5, 0.67, 0.5]
    """
    thresholds, counts = sweep(actual, scores)
    return PrecisionRecallCurve(counts.precision[1:], counts.recall[1:], thresholds[1:])


def roc_auc(actual: ArrayLike, scores: ArrayLike) -> float:
    """The area under the ROC curve: the share of (positive, negative) pairs in the right order.

    A tied pair counts half. With only one class there are no pairs, and the result is NaN.

    Examples:
        >>> roc_auc([0, 1, 1], [0.5, 0.9, 0.5])
        0.75
    """
    positives, negatives = sorted_by_class(actual, scores)
    beaten = negatives.searchsorted(positives, side="left").sum(dtype=np.int64)
    beaten_or_tied = negatives.searchsorted(positives, side="right").sum(dtype=np.int64)
    return float(_share(int(beaten + beaten_or_tied), 2 * len(positives) * len(negatives)))


def average_precision(actual: ArrayLike, scores: ArrayLike) -> float:
    """The precision at which each positive is first flagged, averaged over the positives.

    Nothing is interpolated between points. With no positives the result is NaN.

    Examples:
        >>> average_precision([1, 0, 0, 0], [0.5, 0.5, 0.5, 0.5])
        0.25
    """
    return average_precision_of_sweep(sweep(actual, scores)[1])


def average_precision_of_sweep(counts: Counts[Tally]) -> float:
    """`average_precision` from the counts of a `sweep`."""
    return float((np.diff(counts.recall) * counts.precision[1:]).sum())


def sorted_by_class(actual: ArrayLike, scores: ArrayLike) -> tuple[Floats, Floats]:
    """The positives' scores and the negatives' scores, each from lowest to highest.

    Examples:
        >>> [part.tolist() for part in sorted_by_class([1, 0, 1], [0.8, 0.2, 0.4])]
        [[0.4, 0.8], [0.2]]
    """
    positive, scores = labelled_scores(actual, scores)
    positives, negatives = scores.compress(positive), scores.compress(~positive)
    positives.sort()
    negatives.sort()
    return positives, negatives


def _count_below(sorted_scores: Floats, thresholds: Floats) -> Tally:
    return sorted_scores.searchsorted(thresholds, side="left").astype(np.int64)


def _share(part: Count, whole: Count) -> Rate:
    if isinstance(whole, np.ndarray):
        with np.errstate(invalid="ignore"):  # 0 / 0 is NaN, which is the answer we want
            return part / whole
    return part / whole if whole else math.nan
