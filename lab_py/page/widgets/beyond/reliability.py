"""A reliability diagram, beside the figures that new scores in the same order do and don't move."""

import numpy as np

from lab_py import calibration, metrics
from lab_py.page.charts import frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.beyond.rescored import VERSION, rescored
from lab_py.page.widgets.curves import SQUARE, TICKS
from lab_py.page.widgets.kit import Pieces, View, Widget

LOW, HIGH = 0.3, 0.4  # the bin that the lesson asks about


def draw(version: str) -> Pieces:
    labels, scores = rescored(version)
    bins = calibration.reliability(labels, scores)
    points = bins.mean_score, bins.share_positive
    in_bin = labels[(scores >= LOW) & (scores < HIGH)]
    gap, flagged = decimal(bins.calibration_error), int(np.sum(scores >= 0.5))
    spam = f"{in_bin.sum()} of {len(in_bin)}"
    return {
        "bins": join(SQUARE.line(*points), SQUARE.dots(*points, "lab-positive")),
        "spam": spam,
        "gap": gap,
        "auc": decimal(metrics.roc_auc(labels, scores)),
        "flagged": flagged,
        "summary": f"{spam} emails scored {LOW} to {HIGH} are spam. Scores are {gap} from the "
        f"diagonal, on average. A threshold of 0.5 flags {flagged}.",
    }


def layout(view: View) -> Content:
    diagram = frame(
        SQUARE.x_axis((0, 0.25, 0.5, 0.75, 1), "Mean score in a bin"),
        SQUARE.y_axis(TICKS, "Share that is spam"),
        SQUARE.rect(LOW, 0, HIGH, 1, "lab-band"),
        SQUARE.rule(0, 0, 1, 1),
        SQUARE.text(0.29, 0.29, "calibrated", "end", dx=-2, dy=-8),
        view.piece("bins", "g"),
        label="Reliability diagram: the share of spam in each of ten bins of scores. "
        "Calibrated scores follow the diagonal.",
    )
    cards = (
        outcomes.figure(view, "spam", "Spam in the bin", f"scored {LOW} to {HIGH}"),
        outcomes.figure(view, "gap", "Off the diagonal", "on average"),
        outcomes.figure(view, "auc", "Area under ROC", "judges only the order"),
        outcomes.figure(view, "flagged", "Flagged at 0.50", "of 1,000 emails"),
    )
    return tag(
        "div",
        tag("div", diagram),
        tag("div", view.control("version"), tag("div", cards, cls="lab-rates")),
        cls="lab-idea",
    )


WIDGET = Widget(controls=(VERSION,), draw=draw, layout=layout, prebuilt=("version",))
