"""The wines' ratings, and what calling some of them positive does to the balance of classes."""

import numpy as np

from lab_py.data import wine
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import percent
from lab_py.page.markup import Content, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.outcomes import figure

RATINGS = range(3, 9)
CHART = Chart(x=(2.5, 8.5), y=(0, 660))


def draw(cut: int) -> Pieces:
    ratings = wine.development().ratings
    heights = np.bincount(ratings).tolist()
    positives, total = sum(heights[cut:]), len(ratings)
    marks = []
    for rating in RATINGS:
        cls, height = "lab-positive" if rating >= cut else "lab-negative", heights[rating]
        marks += [
            CHART.rect(rating - 0.4, 0, rating + 0.4, height, cls),
            CHART.text(rating, height, height, dy=-9, cls=cls),
            CHART.text(rating, 0, rating, dy=11),
        ]
    edge, top = cut - 0.5, CHART.y[1]
    chart = frame(
        CHART.x_axis((), "Rating"),
        marks,
        CHART.rule(edge, 0, edge, top),
        CHART.text(edge, top, "negative", "end", -6, -8, "lab-negative"),
        CHART.text(edge, top, "positive", "start", 6, -8, "lab-positive"),
        label=", ".join(f"{heights[rating]} rows rated {rating}" for rating in RATINGS),
    )
    return {
        "chart": chart,
        "share": percent(positives / total),
        "positives": f"{positives:,} of {total:,} rows",
        "accuracy": percent(1 - positives / total),
        "negatives": f"{total - positives:,} of {total:,} right",
        "summary": f"{positives} of {total} rows are positive.",
    }


def layout(view: View) -> Content:
    side = (
        view.control("cut"),
        figure(view, "share", "Positive", view.piece("positives")),
        figure(view, "accuracy", "Accuracy of flagging nothing", view.piece("negatives")),
    )
    return tag("div", view.piece("chart", "div"), tag("div", side), cls="lab-study-aside")


WIDGET = Widget(
    controls=(Slider("cut", "Positive from rating", 4, 8, 1, wine.POSITIVE_RATING),),
    draw=draw,
    layout=layout,
    prebuilt=("cut",),
)
