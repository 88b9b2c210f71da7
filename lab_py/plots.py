"""The lesson's charts in matplotlib. Each draws on `ax`, or a new figure, and returns the axes."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lab_py import decisions, metrics
from lab_py.colours import GUIDE, INK, NEGATIVE, POSITIVE
from lab_py.inputs import as_thresholds


def score_histogram(
    actual: ArrayLike, scores: ArrayLike, threshold: float | None = None, ax: Axes | None = None
) -> Axes:
    """The scores of positives above a line and of negatives below it.

    Examples:
        >>> score_histogram([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], threshold=0.5).get_xlabel()
        'Score'
    """
    positives, negatives = metrics.sorted_by_class(actual, scores)
    edges = np.histogram_bin_edges(np.concatenate([positives, negatives]), bins=40)
    ax = _axes(ax, "Score", "Cases")
    ax.stairs(np.histogram(positives, edges)[0], edges, fill=True, color=POSITIVE)
    ax.stairs(-np.histogram(negatives, edges)[0], edges, fill=True, color=NEGATIVE)
    ax.text(0.02, 0.98, "positives", color=POSITIVE, va="top", transform=ax.transAxes)
    ax.text(0.98, 0.02, "negatives", color=NEGATIVE, ha="right", transform=ax.transAxes)
    ax.yaxis.set_major_formatter(lambda count, _: f"{abs(count):g}")
    if threshold is not None:
        ax.axvline(threshold, color=INK)
    return ax


def roc(
    actual: ArrayLike, scores: ArrayLike, threshold: float | None = None, ax: Axes | None = None
) -> Axes:
    """The ROC curve and the chance diagonal, with a dot at `threshold`.

    Examples:
        >>> roc([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]).get_title()
        'ROC curve, area 0.750'
    """
    curve = metrics.roc_curve(actual, scores)
    ax = _axes(ax, "False positive rate", "Recall")
    ax.plot(curve.false_positive_rate, curve.recall, color=INK)
    ax.plot([0, 1], [0, 1], color=GUIDE, linestyle="--")
    ax.set_title(f"ROC curve, area {metrics.roc_auc(actual, scores):.3f}")
    if threshold is not None:
        counts = metrics.confusion_counts(actual, scores, threshold)
        _mark(ax, counts.false_positive_rate, counts.recall, threshold)
    return ax


def precision_recall(
    actual: ArrayLike, scores: ArrayLike, threshold: float | None = None, ax: Axes | None = None
) -> Axes:
    """The precision-recall curve in steps, with a dot at `threshold`.

    Examples:
        >>> precision_recall([1, 0, 0, 0], [0.5, 0.5, 0.5, 0.5]).get_title()
        'Average precision 0.250'
    """
    precision, recall, _ = metrics.precision_recall_curve(actual, scores)
    ax = _axes(ax, "Recall", "Precision")
    ax.step([0, *recall], [precision[0], *precision], where="pre", color=INK)
    ax.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.05))
    ax.set_title(f"Average precision {metrics.average_precision(actual, scores):.3f}")
    if threshold is not None:
        counts = metrics.confusion_counts(actual, scores, threshold)
        _mark(ax, counts.recall, counts.precision, threshold)
    return ax


def cost_curve(
    actual: ArrayLike,
    scores: ArrayLike,
    thresholds: ArrayLike,
    miss_cost: float,
    false_alarm_cost: float,
    ax: Axes | None = None,
) -> Axes:
    """The total cost at each candidate threshold, with a dot at the cheapest.

    Examples:
        >>> ax = cost_curve([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], [0.3, 0.5, 0.7], 3, 1)
        >>> ax.lines[0].get_ydata().tolist()
        [1.0, 4.0, 3.0]
    """
    candidates = np.sort(as_thresholds(thresholds))
    counts = metrics.counts_at(actual, scores, candidates)
    costs = decisions.total_cost(counts, miss_cost, false_alarm_cost)
    best = decisions.cheapest(candidates, costs)
    ax = _axes(ax, "Threshold", "Total cost")
    ax.plot(candidates, costs, color=INK, marker=".")
    _mark(ax, candidates[best], costs[best], candidates[best])
    return ax


def _axes(ax: Axes | None, x_label: str, y_label: str) -> Axes:
    if ax is None:
        _, ax = plt.subplots(figsize=(4.8, 3.6), layout="constrained")
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _mark(ax: Axes, x: float, y: float, threshold: float) -> None:
    ax.plot(x, y, "o", color=INK, markersize=8, markeredgecolor="white")
    # The label leans toward the middle, so that it stays inside the axes.
    leftward = x > np.mean(ax.get_xlim())
    downward = y > np.mean(ax.get_ylim())
    ax.annotate(
        f"threshold {threshold:g}",
        (x, y),
        xytext=(-8 if leftward else 8, -16 if downward else 10),
        textcoords="offset points",
        ha="right" if leftward else "left",
    )
