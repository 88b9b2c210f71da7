"""What an ungrouped split does to a fully grown tree's result, over many resplits."""

import functools
from collections import Counter

from lab_py import resplits
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.outcomes import figure
from lab_py.page.widgets.study.reveal import LATER, reveal_box

SPLITS = 100
CHART = Chart(x=(0.5, 0.9), y=(0, 36))
FLOORS = {"grouped": 19, "ungrouped": 1}
TITLES = {"grouped": "Grouped: copies stay together", "ungrouped": "Ungrouped: copies can part"}


@functools.cache
def _scores(kind: str) -> list[float]:
    scores = resplits.full_tree_balanced_accuracies(SPLITS, grouped=kind == "grouped")
    return [float(score) for score in scores]


@functools.cache
def _dots(kind: str) -> list[tuple[float, int]]:
    """Each split's place in a heap with one column for each hundredth."""
    heights: Counter[float] = Counter()
    places = []
    for score in _scores(kind):
        column = round(score, 2)
        places.append((column, FLOORS[kind] + heights[column]))
        heights[column] += 1
    return places


def _mean(kind: str) -> float:
    return sum(_scores(kind)) / SPLITS


def draw(split: int) -> Pieces:
    # Rounded first, so that the gap is the difference of the two numbers on show.
    grouped, ungrouped = (round(_scores(kind)[split - 1], 2) for kind in FLOORS)
    return {
        "markers": [CHART.marker(*_dots(kind)[split - 1], radius=6.5) for kind in FLOORS],
        "gap": f"{ungrouped - grouped:+z.2f}",
        "scores": f"{decimal(grouped, 2)} grouped, {decimal(ungrouped, 2)} ungrouped",
        "mean-gap": f"{_mean('ungrouped') - _mean('grouped'):+.2f}",
        "summary": f"{decimal(grouped, 2)} grouped, {decimal(ungrouped, 2)} ungrouped.",
    }


def layout(view: View) -> Content:
    marks, spoken = [], []
    for kind, floor in FLOORS.items():
        mean, scores = _mean(kind), _scores(kind)
        columns, heights = zip(*_dots(kind), strict=True)
        heap = (
            CHART.rule(mean, floor - 1, mean, floor + 13.5),
            CHART.text(mean, floor + 13, f"mean {decimal(mean, 2)}", "start", dx=5),
            CHART.dots(columns, heights, "lab-study-muted"),
        )
        marks += [
            CHART.rule(0.5, floor - 1, 0.9, floor - 1, "lab-study-floor"),
            CHART.text(0.5, floor + 15.4, TITLES[kind], "start", dx=5, cls="lab-study-title"),
            tag("g", heap, cls=LATER),
        ]
        spoken.append(f"{kind} from {min(scores):.2f} to {max(scores):.2f}, mean {mean:.2f}")
    chart = frame(
        CHART.x_axis((0.5, 0.6, 0.7, 0.8, 0.9), "Balanced accuracy on held-out rows"),
        marks,
        view.piece("markers", "g"),
        label=f"Balanced accuracy over {SPLITS} resplits: {'; '.join(spoken)}.",
        cls="lab-study-leak",
    )
    side = (
        view.control("split"),
        reveal_box(f"Show all {SPLITS} resplits"),
        figure(view, "gap", "Gap in this resplit", view.piece("scores")),
        tag("div", figure(view, "mean-gap", "Mean gap", "ungrouped minus grouped"), cls=LATER),
    )
    return tag("div", chart, tag("div", side), cls="lab-study-aside")


WIDGET = Widget(
    controls=(Slider("split", "Resplit number", 1, SPLITS, 1, 1),),
    draw=draw,
    layout=layout,
    prebuilt=("split",),
)
