"""Twelve ranked emails: average precision in steps, against the area under straight lines."""

import numpy as np

from lab_py import metrics
from lab_py.page.charts import frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.beyond.key import key
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.curves import SQUARE, TICKS
from lab_py.page.widgets.kit import Pieces, View, Widget

LABELS = np.array([1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0])  # from the highest score to the lowest


def draw(tied: int) -> Pieces:
    # How many emails are flagged along with each one. The fewer, the higher its score.
    depths = np.maximum(np.arange(1, len(LABELS) + 1), tied)
    curve = metrics.precision_recall_curve(LABELS, -depths)
    corners = np.append(0, curve.recall), np.append(1, curve.precision)
    steps = np.repeat(corners[0], 2)[1:-1], np.repeat(curve.precision, 2)
    average = decimal(metrics.average_precision(LABELS, -depths))
    straight = decimal(float(np.trapezoid(corners[1], corners[0])))
    return {
        "emails": [_email(label, depth, tied) for label, depth in zip(LABELS, depths, strict=True)],
        "curve": join(
            SQUARE.area(*steps, "lab-area lab-counted"),
            SQUARE.line(*steps),
            SQUARE.line(*corners, "lab-guide lab-shortcut"),
            SQUARE.dots(curve.recall, curve.precision),
        ),
        "average": average,
        "straight": straight,
        "summary": f"Average precision {average}. Area under straight lines {straight}.",
    }


def _email(label: int, depth: int, tied: int) -> Html:
    return tag(
        "span",
        tag("b", "●" if label else "○"),
        tag("small", f"{LABELS[:depth].sum()}/{depth}" if label else ""),
        cls="lab-positive" if label else "lab-negative",
        data_tied=bool(depth == tied > 1),
    )


def layout(view: View) -> Content:
    chart = frame(
        SQUARE.x_axis((0, 0.25, 0.5, 0.75, 1), "Recall"),
        SQUARE.y_axis(TICKS, "Precision"),
        view.piece("curve", "g"),
        label="The precision-recall points, joined by steps and by dashed straight lines.",
    )
    ranking = view.piece(
        "emails",
        "div",
        cls="lab-ranking",
        role="img",
        aria_label="Twelve emails, highest score first. The 1st, 3rd, 6th and 10th are spam.",
    )
    cards = (
        outcomes.figure(view, "average", "Average precision", "the shaded area, under the steps"),
        outcomes.figure(view, "straight", "Straight lines", "the area under the dashes"),
    )
    legend = key("highest score first")
    return tag(
        "div",
        tag("div", legend, ranking, view.control("tied"), tag("div", cards, cls="lab-rates")),
        tag("div", chart),
        cls="lab-idea lab-idea-even",
    )


WIDGET = Widget(
    controls=(Slider("tied", "Emails that share the top score", 1, len(LABELS), 1, 1),),
    draw=draw,
    layout=layout,
    prebuilt=("tied",),
)
