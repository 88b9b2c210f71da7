"""Turns lists, arrays and pandas Series into checked arrays, or says what to fix."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]


def labelled_scores(actual: ArrayLike, scores: ArrayLike) -> tuple[Flags, Floats]:
    """One label (True for positive) and one score for each case."""
    positive, values = as_labels(actual), as_scores(scores)
    if len(positive) != len(values):
        raise ValueError(
            f"There are {len(positive)} labels but {len(values)} scores. "
            "Pass one label and one score for each case."
        )
    return positive, values


def as_labels(actual: ArrayLike) -> Flags:
    """True where the label is 1, False where it is 0."""
    labels = _column(np.asarray(actual), "labels")
    if labels.dtype == np.bool_:
        return labels
    advice = "Say which class is positive, as in `labels == 'spam'` or `labels == 1`."
    labels = _numbers(labels, "labels", advice)
    positive: Flags = labels == 1
    if np.count_nonzero(positive) != np.count_nonzero(labels):
        _refuse_nan(labels, "labels")
        stray = labels[~positive & (labels != 0)][0]
        raise ValueError(f"The labels must be 0 or 1, but one is {stray:g}. {advice}")
    return positive


def as_scores(scores: ArrayLike) -> Floats:
    """Finite scores, one for each case."""
    values = np.asarray(scores)
    if values.ndim == 2 and values.shape[1] == 2:
        raise ValueError(
            "The scores have two columns, like the output of predict_proba. Pass the column "
            "of the positive class: `probabilities[:, list(model.classes_).index(1)]`."
        )
    values = _floats(_column(values, "scores"), "scores")
    if not np.isfinite(values).all():
        _refuse_nan(values, "scores")
        raise ValueError("One of the scores is infinite. Replace it with a large finite number.")
    return values


def as_thresholds(thresholds: ArrayLike) -> Floats:
    """One or more thresholds. Infinity is allowed: it flags nothing."""
    values = _floats(_column(np.asarray(thresholds), "thresholds"), "thresholds")
    _refuse_nan(values, "thresholds")
    return values


def as_threshold(threshold: float) -> float:
    """A single threshold."""
    if np.ndim(threshold) != 0:
        raise ValueError("The threshold must be one number. For several, use `counts_at`.")
    return float(as_thresholds([threshold])[0])


def as_cost(cost: float, name: str) -> float:
    """The price of one kind of mistake."""
    if not 0 <= cost < math.inf:
        raise ValueError(
            f"{name} is {cost}. Give a finite cost of 0 or more; 0 makes that mistake free."
        )
    return float(cost)


def as_share(share: float, name: str) -> float:
    """A rate or a probability."""
    if not 0 <= share <= 1:
        raise ValueError(f"{name} is {share}. Give a share from 0 to 1, such as 0.9 for 90%.")
    return float(share)


def _column(values: NDArray[Any], name: str) -> NDArray[Any]:
    if values.ndim != 1:
        raise ValueError(
            f"The {name} have shape {values.shape}. Pass a flat list or a one-dimensional array."
        )
    if values.size == 0:
        raise ValueError(f"The {name} are empty. Pass at least one.")
    return values


def _numbers(values: NDArray[Any], name: str, advice: str) -> NDArray[Any]:
    if values.dtype.kind in "biuf":
        return values
    if values.dtype.kind != "O" or any(isinstance(value, str) for value in values):
        raise ValueError(f"The {name} must be numbers, not text or other objects. {advice}")
    try:
        return values.astype(np.float64)
    except TypeError:
        raise ValueError(
            f"Some of the {name} are missing or are not numbers. Drop those cases or fill them in."
        ) from None


def _floats(values: NDArray[Any], name: str) -> Floats:
    values = _numbers(values, name, "Convert them with float().")
    # float32 stays float32: widened, a score of 0.7 would fall just under the threshold 0.7.
    return values if values.dtype.kind == "f" else values.astype(np.float64)


def _refuse_nan(values: NDArray[Any], name: str) -> None:
    missing = np.isnan(values)
    if missing.any():
        raise ValueError(
            f"The {name} have a NaN (a missing value) at position {missing.argmax()}. "
            "Drop it or fill it in."
        )
