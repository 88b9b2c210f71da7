"""One file's rows, sorted once so that any threshold can be looked up at once."""

import bisect
import hashlib
import math
import operator
from decimal import ROUND_FLOOR, Context, Decimal
from functools import cached_property

from lab_py import calibration, metrics, uncertainty
from lab_py.metrics import Counts
from lab_py.scores import ScoredRows
from lab_py.scores.choices import quoted

FEW = 30  # with fewer cases of a class than this, one case moves a rate by over three points


def threshold_text(threshold: float) -> str:
    """A threshold in just enough digits to read back as the same number.

    Examples:
        >>> threshold_text(0.1 + 0.2), threshold_text(700.0), threshold_text(math.inf)
        ('0.30000000000000004', '700', 'inf')
    """
    return repr(threshold + 0.0).removesuffix(".0")


class Ranking:
    """The figures that do not depend on a threshold, and the counts at any threshold."""

    def __init__(self, name: str, rows: ScoredRows) -> None:
        self.name, self.rows = name, rows
        self.thresholds, self.counts = metrics.sweep(rows.labels, rows.scores)
        self.size = len(rows.scores)
        self.positives = int(self.counts.tp[-1])
        self.negatives = self.size - self.positives
        self.lowest, self.highest = float(self.thresholds[-1]), float(self.thresholds[1])
        self.auc = metrics.roc_auc(rows.labels, rows.scores)
        self.auc_interval = uncertainty.delong_of_sweep(self.counts)
        self.average_precision = metrics.average_precision_of_sweep(self.counts)

    def position(self, threshold: float) -> int:
        """The place in the sweep that makes the same decisions as `threshold`."""
        return bisect.bisect_right(self.thresholds, -threshold, key=operator.neg) - 1

    def counts_at(self, threshold: float) -> Counts[int]:
        """The four counts for `score >= threshold`."""
        at = self.position(threshold)
        return Counts(*(int(count[at]) for count in self.counts))

    def rounded(self, score: float) -> float:
        """A short threshold that flags the same rows as `score` does.

        Four digits or so survive a trip through a spreadsheet. Seventeen do not.
        """
        exact = Decimal(repr(score))
        for digits in range(max(4, exact.adjusted() + 1), 17):
            shorter = float(Context(digits, ROUND_FLOOR).create_decimal(exact))
            if self.position(shorter) == self.position(score):
                return shorter
        return score

    @cached_property
    def highest_precision(self) -> float:
        """The best precision at any threshold that flags something."""
        return float(self.counts.precision[1:].max())

    @cached_property
    def reliability(self) -> calibration.Reliability | None:
        """The reliability diagram, if the scores could be probabilities."""
        if self.lowest < 0 or self.highest > 1:
            return None
        return calibration.reliability(self.rows.labels, self.rows.scores)

    @cached_property
    def brier_score(self) -> float:
        """The Brier score, or NaN if the scores cannot be probabilities."""
        if self.reliability is None:
            return math.nan
        return calibration.brier_score(self.rows.labels, self.rows.scores)

    @cached_property
    def warnings(self) -> list[str]:
        """What a reader should know before trusting the figures."""
        found = [*map(str, self.rows.left_out)]
        score, positive = quoted(self.rows.score_column), quoted(self.rows.positive_class)
        distinct = len(self.thresholds) - 1
        if distinct == 1:
            found.append(f"Every row has the same {score}, so no threshold can tell rows apart.")
        elif distinct == 2:
            found.append(
                f"{score} has only two values, so it looks like decisions, not scores. The counts "
                "are right, but the curves have one point and ROC AUC is just balanced accuracy. "
                "To choose a threshold, export the scores behind the decisions."
            )
        if self.auc_interval.high < 0.5:
            found.append(
                f"Rows of class {positive} tend to score lower than the rest. Check that it is the "
                f"positive class and that {score} is its score. Nothing has been flipped."
            )
        if self.auc == 1 and distinct > 2:
            found.append(
                "The scores separate the classes perfectly, so the interval for ROC AUC has no "
                "width. Check that the model was not trained on these rows."
            )
        if (fewest := min(self.positives, self.negatives)) < FEW:
            kind = "positive" if fewest == self.positives else "negative"
            found.append(
                f"Only {fewest} of the rows {'is' if fewest == 1 else 'are'} {kind}, "
                "so expect the figures to move on new rows."
            )
        return found

    def has_same_rows(self, other: "Ranking") -> bool:
        """Whether two files hold the same labels and scores, in any order."""
        return self.size == other.size and self._fingerprint == other._fingerprint

    @cached_property
    def _fingerprint(self) -> bytes:
        digest = hashlib.sha256()
        for column in (self.thresholds + 0.0, self.counts.tp, self.counts.fp):  # -0.0 becomes 0.0
            digest.update(column.tobytes())
        return digest.digest()
