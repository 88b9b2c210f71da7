"""The ROC and precision-recall curves, each with a marker that follows the threshold."""

from numpy.typing import ArrayLike

from lab_py import metrics
from lab_py.page.charts import Chart, frame
from lab_py.page.markup import Html, join, tag
from lab_py.page.widgets.kit import View

SQUARE = Chart()
TICKS = (0, 0.5, 1)


def curve_pieces(actual: ArrayLike, scores: ArrayLike) -> dict[str, Html]:
    """The two curves, which do not depend on the threshold."""
    return sweep_pieces(metrics.sweep(actual, scores)[1])


def sweep_pieces(counts: metrics.Counts[metrics.Tally]) -> dict[str, Html]:
    """`curve_pieces` from the counts of a sweep."""
    roc = counts.false_positive_rate, counts.recall
    share = counts.precision[-1]  # flagging everything, or flagging at random
    return {
        "roc": join(SQUARE.area(*roc), SQUARE.line(*roc)),
        "pr": join(
            SQUARE.rule(0, share, 1, share),
            SQUARE.text(0, share, "chance", "start", dx=5, dy=-8),
            SQUARE.steps(counts.recall[1:], counts.precision[1:]),
        ),
    }


def marker_pieces(counts: metrics.Counts[int]) -> dict[str, Html]:
    """Where one threshold lies on each curve."""
    return {
        "roc-marker": SQUARE.marker(counts.false_positive_rate, counts.recall),
        "pr-marker": SQUARE.marker(counts.recall, counts.precision),
    }


def roc_figure(view: View) -> Html:
    """The ROC curve over the chance diagonal."""
    chance = SQUARE.rule(0, 0, 1, 1), SQUARE.text(0.5, 0.5, "chance", "start", dx=6, dy=8)
    return _figure(view, "roc", "ROC curve", "False positive rate", "Recall", join(chance))


def precision_recall_figure(view: View) -> Html:
    """The precision-recall curve over the level that guessing gives."""
    return _figure(view, "pr", "Precision-recall curve", "Recall", "Precision", Html())


def _figure(view: View, piece: str, title: str, x: str, y: str, guide: Html) -> Html:
    chart = frame(
        SQUARE.x_axis(TICKS, x),
        SQUARE.y_axis(TICKS, y),
        view.piece(piece, "g"),
        guide,
        view.piece(f"{piece}-marker", "g"),
        label=f"{title}: {y.lower()} against {x.lower()}. A dot marks the rates at this threshold.",
    )
    return tag("div", tag("div", title, cls="lab-heading"), chart, cls="lab-curve")
