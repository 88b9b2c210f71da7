"""The sandbox: one model, two costs and some candidate thresholds, beside the baseline."""

import functools
import math
import re

import numpy as np

from lab_py import study
from lab_py.data import wine
from lab_py.decisions import total_cost
from lab_py.inputs import Floats
from lab_py.metrics import Counts, counts_at
from lab_py.page.charts import Chart, frame
from lab_py.page.markup import Content, Html, tag
from lab_py.page.study.tables import bar, candidates_table, named, priced, rule_line
from lab_py.page.widgets.controls import Choice, Slider, Text
from lab_py.page.widgets.kit import Pieces, View, Widget

COSTS = range(1, 11)
MOST_CANDIDATES = 21

_scores = functools.cache(study.validation_scores)
_validation = functools.cache(wine.validation)


def read_thresholds(text: str) -> list[float]:
    """The thresholds that the reader typed, in rising order.

    Examples:
        >>> read_thresholds("0.7, .3 0.70")
        [0.3, 0.7]
    """
    advice = "Type thresholds from 0 to 1 with a decimal point, such as 0.2, 0.35, 0.5."
    words = re.findall(r"[^\s,;]+", text)
    for word in words:
        if not re.fullmatch(r"\d+\.?\d*|\.\d+", word) or float(word) > 1:
            raise ValueError(f"“{word[:20]}” is not a threshold. {advice}")
    thresholds = sorted(set(map(float, words)))
    if not thresholds:
        raise ValueError(f"There are no candidates. {advice}")
    if len(thresholds) > MOST_CANDIDATES:
        raise ValueError(f"The table holds {MOST_CANDIDATES} candidates. For more, use a cell.")
    return thresholds


def select(model: str, depth: int, miss: int, alarm: int, candidates: str) -> study.Selection:
    """The sandbox's result for its controls' values."""
    name = study.TREES[depth] if model == "tree" else study.LOGISTIC
    scores = {each: _scores(each) for each in (study.BASELINE, name)}
    compared = study.compare(scores, _validation().labels, read_thresholds(candidates))
    return study.Selection(compared, study.least_cost(compared, miss, alarm))


def draw(model: str, depth: int, miss: int, alarm: int, candidates: str) -> Pieces:
    try:
        selection = select(model, depth, miss, alarm, candidates)
    except ValueError as error:
        nothing = dict.fromkeys(("working", "chart", "table"), "")
        return nothing | {"choice": "None yet", "problem": str(error), "summary": str(error)}

    def cost(counts: Counts[int]) -> int:
        return int(total_cost(counts, miss, alarm))

    winner = selection.winner
    dearest = max(cost(each.counts) for each in selection.candidates)
    baseline = min(cost(c.counts) for c in selection.candidates if c.model == study.BASELINE)
    working = (
        f"FN {winner.counts.fn} × {miss} + FP {winner.counts.fp} × {alarm} = "
        f"cost {cost(winner.counts)}. "
    )
    working += (
        f"The baseline’s best is {baseline}."
        if cost(winner.counts) < baseline
        else "No candidate beats the baseline."
    )
    choice = named(winner.model, winner.threshold)
    return {
        "choice": (tag("b", choice), f" ({priced(miss, alarm)})"),
        "working": working,
        "problem": "",
        "chart": _cost_curve(selection, miss, alarm),
        "table": candidates_table(
            selection, "Cost", lambda c: bar(cost(c) / dearest, cost(c)), fold_baseline=True
        ),
        "summary": f"Winner: {choice}. {working}",
    }


def _cost_curve(selection: study.Selection, miss: int, alarm: int) -> Html:
    name = selection.candidates[-1].model
    marked = [each for each in selection.candidates if each.model == name]
    # A cost can change only where the threshold passes a score.
    cuts = np.unique(np.r_[0, _scores(study.BASELINE), _scores(name), 1])

    def curve(model: str) -> Floats:
        counts = counts_at(_validation().labels, _scores(model), cuts)
        return np.asarray(total_cost(counts, miss, alarm))

    own, baseline = curve(name), curve(study.BASELINE)
    costs = [total_cost(each.counts, miss, alarm) for each in marked]
    # Flagging everything can cost so much that, drawn in full, it would flatten the rest.
    ticks = _ticks(max(1.6 * baseline.min(), *costs))
    chart = Chart(y=(0, ticks[-1]))
    winner = selection.winner.threshold, total_cost(selection.winner.counts, miss, alarm)
    level = (1, baseline[-1], "end") if baseline[-1] <= ticks[-1] else (0, baseline[0], "start")
    return frame(
        chart.x_axis((0, 0.25, 0.5, 0.75, 1), "Threshold"),
        chart.y_axis(ticks, "Total cost on validation rows"),
        tag(
            "g",
            chart.steps(cuts, baseline, "lab-guide"),
            chart.steps(cuts, own),
            cls="lab-study-clipped",
        ),
        chart.text(level[0], level[1], "baseline", level[2], dy=-9),
        [
            chart.marker(each.threshold, cost, "lab-marker lab-study-muted", 5)
            for each, cost in zip(marked, costs, strict=True)
        ],
        chart.marker(*winner, radius=7),
        chart.text(*winner, "wins", dy=16, cls="lab-study-accent"),
        label=f"Cost at every threshold for {name}, with a dot at each candidate. The curve is "
        f"lowest near {cuts[own.argmin()]:.2f}, where it costs {own.min():.0f}.",
    )


def _ticks(highest: float) -> list[int]:
    step = next(step for step in (10, 20, 50, 100, 200, 500) if highest <= 5 * step)
    return [step * index for index in range(math.ceil(highest / step) + 1)]


def layout(view: View) -> Content:
    depth = view.control("depth"), tag("span", "Only a tree has a depth.")
    controls = (
        view.control("model"),
        tag("div", depth, cls="lab-study-depth"),
        [view.control(name) for name in ("miss", "alarm", "candidates")],
    )
    verdict = "Winner: ", view.piece("choice"), view.piece("working", "div")
    return tag(
        "div",
        rule_line("Sandbox", "Least cost wins, at the costs that you set."),
        tag("div", controls, cls="lab-controls"),
        tag("div", verdict, view.piece("problem", "div"), cls="lab-study-verdict"),
        view.piece("chart", "div"),
        view.piece("table", "div"),
        cls="lab-study-sandbox",
    )


WIDGET = Widget(
    controls=(
        Choice("model", "Model", {"logistic": "Logistic", "tree": "Tree"}, "logistic"),
        Slider("depth", "Tree depth", min(study.TREES), max(study.TREES), 1, 2),
        Slider("miss", "Cost of a miss", COSTS[0], COSTS[-1], 1, 3),
        Slider("alarm", "Cost of a false alarm", COSTS[0], COSTS[-1], 1, 1),
        Text("candidates", "Candidate thresholds", "0.3, 0.5, 0.7"),
    ),
    draw=draw,
    layout=layout,
    prebuilt=("miss",),
)
