"""Where the cheapest threshold lands when the emails that chose it are drawn again."""

import numpy as np

from lab_py import decisions, uncertainty
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.simulator import EMAILS, simulate

RESAMPLES, BINS = 200, 40
CHART = Chart(y=(0, 120))
ARRIVAL = np.random.RandomState(0).permutation(EMAILS)  # the simulator lists its spam first


def draw(emails: int) -> Pieces:
    labels, scores = (column[ARRIVAL[:emails]] for column in simulate())
    rule = decisions.least_cost(miss_cost=3, false_alarm_cost=1)
    choice = decisions.recommend(labels, scores, rule)
    assert choice  # this rule has no limit to miss
    # Flagging nothing is an infinite threshold, which is drawn at the right edge.
    drawn = uncertainty.bootstrap_thresholds(labels, scores, rule, RESAMPLES).clip(max=1)
    low, high = uncertainty.percentile_interval(drawn)
    heights, edges = np.histogram(drawn, decisions.threshold_grid(BINS))
    bars = zip(edges, edges[1:], heights, strict=False)
    top, middle = CHART.y[1], f"{low:.2f} to {high:.2f}"
    return {
        "bars": join(
            CHART.rect(low, 0, high, top, "lab-band"),
            (
                CHART.rect(left, 0, right, height, "lab-bar")
                for left, right, height in bars
                if height
            ),
            CHART.rule(choice.threshold, 0, choice.threshold, top, "lab-truth"),
            CHART.text(choice.threshold, top, "chosen", "start", dx=5, dy=9),
        ),
        "chosen": decimal(choice.threshold),
        "middle": middle,
        "summary": f"The emails choose {choice.threshold:.3f}. 95% of resamples choose {middle}.",
    }


def layout(view: View) -> Content:
    chart = frame(
        CHART.x_axis((0, 0.25, 0.5, 0.75, 1), "Cheapest threshold"),
        CHART.y_axis((0, 50, 100), f"Resamples, of {RESAMPLES}"),
        view.piece("bars", "g"),
        label="A histogram of the thresholds that the resamples choose.",
    )
    cards = (
        outcomes.figure(view, "chosen", "Chosen threshold", "on the emails as they are"),
        outcomes.figure(view, "middle", "Middle 95%", "the shaded band"),
    )
    return tag(
        "div",
        tag("div", chart),
        tag("div", view.control("emails"), tag("div", cards, cls="lab-rates")),
        cls="lab-idea",
    )


WIDGET = Widget(
    controls=(Slider("emails", "Emails to choose on", 50, EMAILS, 50, 100),),
    draw=draw,
    layout=layout,
    prebuilt=("emails",),
)
