"""How often each model wins when the rows are dealt again."""

import functools
from collections import Counter

from lab_py import resplits, study
from lab_py.page.markup import Content, tag
from lab_py.page.study.tables import bar
from lab_py.page.widgets.controls import Choice
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.study.reveal import LATER, reveal_box

SPLITS = 100
COSTS = ("3:1", "10:1", "1:1", "1:5")


@functools.cache
def _contests() -> list[list[study.Candidate]]:
    models, thresholds = study.REFERENCE_MODELS, study.REFERENCE_THRESHOLDS
    return list(resplits.candidates_by_split(models, thresholds, SPLITS))


def draw(costs: str) -> Pieces:
    miss, alarm = map(int, costs.split(":"))
    wins = Counter(study.least_cost(contest, miss, alarm).model for contest in _contests())
    rows = [
        (tag("dt", model), tag("dd", tag("div", bar(wins[model] / SPLITS, wins[model]), cls=LATER)))
        for model in study.REFERENCE_MODELS
    ]
    spoken = "; ".join(f"{model}: {count}" for model, count in wins.most_common())
    return {"wins": rows, "summary": f"Wins out of {SPLITS}. {spoken}."}


def layout(view: View) -> Content:
    title = tag("div", f"Least cost: wins in {SPLITS} grouped resplits", cls="lab-heading")
    bars = view.piece("wins", "dl", cls="lab-study-wins")
    side = view.control("costs"), reveal_box("Show the wins")
    return tag("div", tag("div", title, bars), tag("div", side), cls="lab-study-aside")


WIDGET = Widget(
    controls=(
        Choice("costs", "Cost of a miss : a false alarm", {key: key for key in COSTS}, COSTS[0]),
    ),
    draw=draw,
    layout=layout,
    prebuilt=("costs",),
)
