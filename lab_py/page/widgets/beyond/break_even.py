"""What the threshold from the break-even formula costs, against the cheapest in hindsight."""

from lab_py import calibration, decisions, metrics
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.beyond.rescored import VERSION, rescored
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View, Widget

COSTS = Chart(y=(0, 800))


def draw(version: str, miss: int) -> Pieces:
    labels, scores = rescored(version)
    grid = decisions.threshold_grid()
    costs = decisions.total_cost(metrics.counts_at(labels, scores, grid), miss, 1)
    best = decisions.cheapest(grid, costs)
    formula = calibration.calibrated_threshold(miss, 1)
    paid = decisions.total_cost(metrics.confusion_counts(labels, scores, formula), miss, 1)
    return {
        "costs": join(
            tag("svg", COSTS.line(grid, costs), cls="lab-cropped"),
            COSTS.rule(formula, 0, formula, COSTS.y[1]),
            COSTS.text(formula, COSTS.y[1], "formula", "start", dx=4, dy=9),
            COSTS.marker(formula, paid, "lab-ring", radius=7),
            COSTS.marker(grid[best], costs[best]),
            COSTS.text(grid[best], costs[best], "least", "start", dx=7, dy=11),
        ),
        "formula": f"1/{miss + 1}",
        "formula-cost": f"{paid:g}",
        "best": decimal(grid[best], 2),
        "least-cost": f"{costs[best]:g}",
        "summary": f"The formula's threshold, 1/{miss + 1}, costs {paid:g}. "
        f"The cheapest, {grid[best]:.2f}, costs {costs[best]:g}.",
    }


def layout(view: View) -> Content:
    chart = frame(
        COSTS.x_axis((0, 0.25, 0.5, 0.75, 1), "Threshold"),
        COSTS.y_axis((0, 400, 800), "Total cost"),
        view.piece("costs", "g"),
        label="Total cost at each threshold, with the formula's choice and the cheapest marked.",
    )
    at_formula, at_best = (("at threshold ", view.piece(name)) for name in ("formula", "best"))
    cards = (
        outcomes.figure(view, "formula-cost", "Cost by formula", at_formula),
        outcomes.figure(view, "least-cost", "Least cost", at_best),
    )
    controls = view.control("version"), view.control("miss")
    return tag(
        "div",
        tag("div", chart),
        tag("div", controls, tag("div", cards, cls="lab-rates")),
        cls="lab-idea",
    )


WIDGET = Widget(
    controls=(VERSION, Slider("miss", "Cost of a miss, in false alarms", 1, 9, 1, 3)),
    draw=draw,
    layout=layout,
    prebuilt=("version", "miss"),
)
