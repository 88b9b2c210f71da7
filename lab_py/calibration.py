"""Whether scores can be read as probabilities: of the cases scored 0.7, are 70% positive?"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lab_py.decisions import threshold_grid
from lab_py.inputs import Flags, Floats, as_cost, as_scores, labelled_scores
from lab_py.metrics import Tally


class Reliability(NamedTuple):
    """The points of a reliability diagram, one for each bin that holds a case."""

    mean_score: Floats
    share_positive: Floats
    positives: Tally
    cases: Tally

    @property
    def calibration_error(self) -> float:
        """The mean gap between score and share of positives, each bin weighted by its cases."""
        return float(np.average(abs(self.mean_score - self.share_positive), weights=self.cases))


def reliability(actual: ArrayLike, scores: ArrayLike, bins: int = 10) -> Reliability:
    """Group scores into bins of equal width, and compare each bin's scores with its labels.

    A bin includes its lower edge, as a threshold does. The last one also includes 1.

    Examples:
        >>> diagram = reliability([0, 1, 1, 1], [0.25, 0.25, 0.5, 1.0], bins=2)
        >>> diagram.mean_score.tolist(), diagram.share_positive.tolist()
        ([0.25, 0.75], [0.5, 1.0])
        >>> diagram.calibration_error
        0.25
    """
    positive, scores = _labelled_probabilities(actual, scores)
    place = threshold_grid(bins)[1:-1].astype(scores.dtype).searchsorted(scores, side="right")
    cases = np.bincount(place, minlength=bins).astype(np.int64)
    used = cases > 0
    positives = np.bincount(place.compress(positive), minlength=bins).astype(np.int64)[used]
    totals = np.bincount(place, weights=scores, minlength=bins)[used]
    return Reliability(totals / cases[used], positives / cases[used], positives, cases[used])


def brier_score(actual: ArrayLike, scores: ArrayLike) -> float:
    """The mean squared gap between score and label. 0 is perfect; always saying 0.5 gives 0.25.

    Examples:
        >>> brier_score([0, 1], [0.5, 1.0])
        0.125
    """
    positive, scores = _labelled_probabilities(actual, scores)
    return float(np.mean((scores - positive) ** 2, dtype=np.float64))


def calibrated_threshold(miss_cost: float, false_alarm_cost: float) -> float:
    """The threshold with the least expected cost, if the scores are true probabilities.

    Examples:
        >>> calibrated_threshold(miss_cost=3, false_alarm_cost=1)
        0.25
    """
    both = as_cost(miss_cost, "miss_cost") + as_cost(false_alarm_cost, "false_alarm_cost")
    if both == 0:
        raise ValueError("Both costs are 0, so every threshold is as good as any other.")
    return false_alarm_cost / both


def shift_probabilities(scores: ArrayLike, from_prevalence: float, to_prevalence: float) -> Floats:
    """What scores calibrated at one share of positives mean at another.

    Examples:
        A model trained with balanced class weights says 0.5, where 10% of cases are positive:

        >>> shift_probabilities([0.5], from_prevalence=0.5, to_prevalence=0.1).round(3).tolist()
        [0.1]
    """
    if not (0 < from_prevalence < 1 and 0 < to_prevalence < 1):
        raise ValueError("Both prevalences must lie between 0 and 1, such as 0.1 for 10%.")
    values = _probabilities(as_scores(scores))
    for_positive = values * to_prevalence / from_prevalence
    for_negative = (1 - values) * (1 - to_prevalence) / (1 - from_prevalence)
    shifted: Floats = for_positive / (for_positive + for_negative)
    return shifted


def _labelled_probabilities(actual: ArrayLike, scores: ArrayLike) -> tuple[Flags, Floats]:
    positive, values = labelled_scores(actual, scores)
    return positive, _probabilities(values)


def _probabilities(scores: Floats) -> Floats:
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError(
            f"The scores run from {scores.min():g} to {scores.max():g}. "
            "Only scores from 0 to 1 can be read as probabilities."
        )
    return scores
