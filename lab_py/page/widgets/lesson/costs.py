"""What each threshold costs on records A to D, with both costs on sliders."""

import itertools

import numpy as np

from lab_py import decisions
from lab_py.metrics import Counts, confusion_counts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import outcome_of, prebuilt, ticks
from lab_py.page.widgets.lesson.records import LABELS, RECORDS, SCORES

CANDIDATES = (0.3, 0.5, 0.7)
COUNTS = [confusion_counts(LABELS, SCORES, threshold) for threshold in CANDIDATES]
# The decisions stay the same from just above one score up to the next.
STRETCHES = list(itertools.pairwise((0, *SCORES, 1)))
LEAST_HEIGHT = 8  # in units of cost, so that small costs look small


def draw(miss: int, alarm: int) -> Pieces:
    costs = [int(decisions.total_cost(counts, miss, alarm)) for counts in COUNTS]
    winner = decisions.cheapest(np.array(CANDIDATES), np.array(costs))
    height = max(LEAST_HEIGHT, 2 * miss, 2 * alarm)
    pieces: dict[str, Content] = {"--fn": f"{miss / height:.3f}", "--fp": f"{alarm / height:.3f}"}
    for n, (counts, cost) in enumerate(zip(COUNTS, costs, strict=True)):
        total = tag("b", cost, cls="lab-pill" if n == winner else None)
        pieces[f"--cost-{n}"] = f"{cost / height:.3f}"
        pieces[f"cost-{n}"] = total
        pieces[f"sum-{n}"] = f"{counts.fn}×{miss} + {counts.fp}×{alarm} = "

    tied = [str(each) for each, cost in zip(CANDIDATES, costs, strict=True) if cost == min(costs)]
    verdict = f"{CANDIDATES[winner]} wins, with a cost of {costs[winner]}."
    if len(tied) > 1:
        verdict = f"{' and '.join(tied)} tie at {min(costs)}. The smaller, {tied[0]}, wins."
    return pieces | {"verdict": verdict, "summary": verdict}


def layout(view: View) -> Content:
    sliders = tag("div", view.control("miss"), view.control("alarm"), cls="lab-controls")
    verdict = view.piece("verdict", "div", cls="lab-conclusion")
    return sliders, _curve(view), _table(view), verdict


def _curve(view: View) -> Html:
    """Each mistake is a block as tall as its cost, so the skyline is the cost curve."""

    def stack(start: float, end: float) -> Html:
        made = [(outcome_of(label, score, end), name) for name, label, score in RECORDS]
        blocks = [
            tag("i", tag("span", name), data_part=part, style=f"--y:var(--{part})")
            for part, name in sorted(made, reverse=True)
            if part in ("fp", "fn")
        ]
        return tag("div", blocks, style=f"width:{end - start:.0%}")

    flags = [
        view.piece(f"cost-{n}", style=f"--x:{threshold};--y:var(--cost-{n})")
        for n, threshold in enumerate(CANDIDATES)
    ]
    sides = (
        tag("span", "false alarms", cls="lab-negative"),
        tag("span", "total cost"),
        tag("span", "misses", cls="lab-positive"),
    )
    return tag(
        "div",
        tag("div", sides, cls="lab-sides"),
        tag("div", itertools.starmap(stack, STRETCHES), flags, cls="lab-skyline"),
        ticks(*(f"{threshold:g}" for threshold in decisions.threshold_grid(10))),
        tag("div", "Threshold", cls="lab-axis-name"),
        cls="lab-inset",
        role="img",
        aria_label="Total cost against threshold. Low thresholds pay for false alarms, and high "
        "ones for misses. The table gives the three candidates.",
    )


def _table(view: View) -> Html:
    names = ("Threshold", *(part.upper() for part in Counts._fields), "Precision", "Cost")
    rows = [
        tag(
            "tr",
            tag("th", threshold, scope="row"),
            [tag("td", count) for count in counts],
            tag("td", percent(counts.precision)),
            tag("td", view.piece(f"sum-{n}", cls="lab-working"), view.piece(f"cost-{n}")),
        )
        for n, (threshold, counts) in enumerate(zip(CANDIDATES, COUNTS, strict=True))
    ]
    heads = tag("tr", [tag("th", name, scope="col") for name in names])
    return tag("table", tag("thead", heads), tag("tbody", rows), cls="lab-sheet lab-cost-sheet")


WIDGET = prebuilt(
    draw,
    layout,
    Slider("miss", "Cost of a miss", 1, 10, 1, 3),
    Slider("alarm", "Cost of a false alarm", 1, 10, 1, 1),
)
