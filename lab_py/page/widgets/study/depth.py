"""Training AUC against validation AUC, as a tree is allowed to grow deeper."""

import functools
from typing import NamedTuple

from lab_py import study
from lab_py.data import wine
from lab_py.metrics import roc_auc
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.outcomes import figure
from lab_py.page.widgets.study.reveal import LATER, reveal_box

DEPTHS = list(study.TREES)
CHART = Chart(x=(DEPTHS[0], DEPTHS[-1]), y=(0.5, 1))


class Areas(NamedTuple):
    training: float
    validation: float


@functools.cache
def _areas(name: str) -> Areas:
    model = study.fit(name)
    parts = wine.training(), wine.validation()
    return Areas(*(roc_auc(p.labels, study.positive_scores(model, p.features)) for p in parts))


def _lines(depths: list[int]) -> Content:
    training, validation = zip(*(_areas(study.TREES[depth]) for depth in depths), strict=True)
    return (
        CHART.line(depths, training, "lab-line lab-study-muted"),
        CHART.line(depths, validation, "lab-line lab-study-accent"),
    )


def draw(depth: int) -> Pieces:
    training, validation = _areas(study.TREES[depth])
    anchor, nudge = ("start", 9) if depth <= DEPTHS[-1] / 2 else ("end", -9)
    return {
        "markers": (
            CHART.rule(depth, 0.5, depth, 1),
            _lines(DEPTHS[:depth]),
            CHART.text(depth, training, "training", anchor, nudge, -11),
            CHART.text(depth, validation, "validation", anchor, nudge, 13, "lab-study-accent"),
            CHART.marker(depth, training, "lab-marker lab-study-muted"),
            CHART.marker(depth, validation),
        ),
        "training": decimal(training),
        "validation": decimal(validation),
        "summary": f"Training AUC {decimal(training)}, validation AUC {decimal(validation)}.",
    }


def layout(view: View) -> Content:
    training, validation = zip(*map(_areas, study.TREES.values()), strict=True)
    logistic, deepest = _areas(study.LOGISTIC).validation, DEPTHS[-1]
    best = DEPTHS[validation.index(max(validation))]
    chart = frame(
        CHART.x_axis(DEPTHS, "Tree depth"),
        CHART.y_axis((0.5, 0.6, 0.7, 0.8, 0.9, 1), "AUC"),
        CHART.rule(1, logistic, deepest, logistic),
        CHART.text(deepest, logistic, f"logistic, validation {decimal(logistic)}", "end", -4, 10),
        tag("g", _lines(DEPTHS), cls=LATER),
        view.piece("markers", "g"),
        label=f"Training AUC climbs to {decimal(training[-1])}. Validation AUC peaks at depth "
        f"{best} and ends at {decimal(validation[-1])}. Logistic regression has "
        f"{decimal(logistic)}.",
        cls="lab-study-tall",
        data_drag="depth",
    )
    side = (
        view.control("depth"),
        reveal_box("Show every depth"),
        figure(view, "training", "Training AUC", "on the rows it learned from"),
        figure(view, "validation", "Validation AUC", "on rows it has not seen"),
    )
    return tag("div", chart, tag("div", side), cls="lab-study-aside")


WIDGET = Widget(
    controls=(Slider("depth", "Tree depth", DEPTHS[0], DEPTHS[-1], 1, 1),),
    draw=draw,
    layout=layout,
    prebuilt=("depth",),
)
