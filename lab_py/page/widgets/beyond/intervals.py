"""Twenty tests of one filter, each with the Wilson interval for the recall that it measured."""

import numpy as np

from lab_py.page import charts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.uncertainty import wilson_interval

TRUE_RECALL, TESTS, MOST = 0.65, 20, 480
CHART = charts.Chart(y=(0, TESTS + 1))
# Whether the filter catches each spam email of each test.
CAUGHT = np.random.RandomState(1).random_sample((TESTS, MOST)) < TRUE_RECALL


def draw(positives: int) -> Pieces:
    caught = CAUGHT[:, :positives].sum(axis=1)
    low, high = np.array([wilson_interval(count, positives) for count in caught]).T
    covers = (low <= TRUE_RECALL) & (high >= TRUE_RECALL)
    rows, recalls = range(TESTS, 0, -1), caught / positives
    spread = f"{percent(recalls.min())} to {percent(recalls.max())}"
    return {
        "tests": join(
            (_bar(*bar) for bar in zip(low, high, rows, covers, strict=True)),
            CHART.dots(recalls, rows),
        ),
        "lowest": percent(recalls.min()),
        "highest": percent(recalls.max()),
        "width": f"{100 * np.mean(high - low):.0f} points",
        "covering": f"{covers.sum()} of {TESTS}",
        "summary": f"Recall runs from {spread}. {covers.sum()} of {TESTS} intervals hold 65%.",
    }


def _bar(low: float, high: float, row: int, covers: bool) -> Html:
    if covers:
        return CHART.rule(low, row, high, row, "lab-range")
    return join(
        CHART.rule(low, row, high, row, "lab-range lab-astray"),
        CHART.text(0, row, "too high" if low > TRUE_RECALL else "too low", "start", dx=4),
        CHART.rule(0.2, row, max(low, 0.2), row),
    )


def layout(view: View) -> Content:
    chart = charts.frame(
        CHART.x_axis((0, 0.25, 0.5, 0.75, 1), "Measured recall, one row for each test", ".0%"),
        CHART.rule(TRUE_RECALL, 0, TRUE_RECALL, TESTS + 1, "lab-truth"),
        CHART.text(TRUE_RECALL, TESTS + 1, f"true recall {TRUE_RECALL:.0%}", dy=-9),
        view.piece("tests", "g"),
        label="Twenty measured recalls with their intervals, scattered around the true recall.",
    )
    cards = (
        outcomes.figure(view, "lowest", "Unluckiest test", "its measured recall"),
        outcomes.figure(view, "highest", "Luckiest test", "its measured recall"),
        outcomes.figure(view, "width", "Interval width", "on average"),
        outcomes.figure(view, "covering", "Intervals", "hold the true recall"),
    )
    return tag(
        "div",
        tag("div", chart),
        tag("div", view.control("positives"), tag("div", cards, cls="lab-rates")),
        cls="lab-idea",
    )


WIDGET = Widget(
    controls=(Slider("positives", "Spam emails in each test", 15, MOST, 15, 30),),
    draw=draw,
    layout=layout,
    prebuilt=("positives",),
)
