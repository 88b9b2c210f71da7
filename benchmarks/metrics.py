"""Times lab_py.metrics against scikit-learn, on this machine's Python."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from sklearn import metrics as theirs

from benchmarks.timing import best_times, print_table
from lab_py import metrics as ours

PAIRS: dict[str, tuple[Any, Any]] = {
    "roc_auc": (ours.roc_auc, theirs.roc_auc_score),
    "roc_curve": (ours.roc_curve, theirs.roc_curve),
    "confusion_counts": (
        partial(ours.confusion_counts, threshold=0.5),
        lambda actual, scores: theirs.confusion_matrix(actual, scores >= 0.5),
    ),
    "average_precision": (ours.average_precision, theirs.average_precision_score),
}
CASES = [(rows, tied) for rows in (1_000, 1_000_000) for tied in (False, True)]


def scored(rows: int, tied: bool) -> tuple[Any, Any]:
    """30% positives. Tied scores are rounded to two decimals."""
    random = np.random.default_rng(rows)
    actual = (random.random(rows) < 0.3).astype(np.int64)
    scores = 1 / (1 + np.exp(0.75 - 1.5 * actual - random.standard_normal(rows)))
    return actual, scores.round(2) if tied else scores


def ratios(pair: tuple[Any, Any]) -> Iterator[str]:
    for rows, tied in CASES:
        calls = [partial(function, *scored(rows, tied)) for function in pair]
        our_time, their_time = best_times(calls, rounds=200 if rows < 10_000 else 5)
        yield f"{their_time / our_time:.1f}"


def main() -> None:
    heads = [f"{rows:,} rows{', tied' * tied}" for rows, tied in CASES]
    print_table(
        ["Times as fast as scikit-learn", *heads],
        ([f"`{name}`", *ratios(pair)] for name, pair in PAIRS.items()),
    )
