"""Every case as a dot: positives above a line, negatives below, cut by a threshold to drag.

The dots depend only on the scores. A move of the threshold changes just the variable `--cut`.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from lab_py import decisions, metrics
from lab_py.page import charts
from lab_py.page.markup import Html, tag
from lab_py.page.widgets.kit import View
from lab_py.page.widgets.outcomes import Words

COLUMNS = 100  # one for each threshold step, so the threshold never splits a column
TICKS = ("0", "0.25", "score 0.5", "0.75", "1")


def dot_pieces(actual: ArrayLike, scores: ArrayLike, rows: int = 20) -> dict[str, Html]:
    """The dots for scores from 0 to 1. A column taller than `rows` squeezes them all together."""
    edges = decisions.threshold_grid(COLUMNS)
    stacks = [np.histogram(part, edges)[0] for part in metrics.sorted_by_class(actual, scores)]
    gap = charts.GRID / 2 / (max(rows, *map(np.max, stacks)) + 1)
    return {
        "positive-dots": _stacks(stacks[0].tolist(), -gap, "lab-positive"),
        "negative-dots": _stacks(stacks[1].tolist(), gap, "lab-negative"),
    }


def dot_plot(
    view: View, words: Words, control: str = "threshold", ticks: Sequence[str] = TICKS
) -> Html:
    """Shows `dot_pieces`, `outcomes.count_pieces` and the piece `--cut`, which is the threshold."""
    classes = {"tp": "positive", "fn": "positive", "fp": "negative", "tn": "negative"}
    quarters = [
        tag(
            "div",
            view.piece(f"{kind}-dots", "svg"),
            tag("span", view.piece(part, "b"), " ", getattr(words, part)),
            data_part=part,
        )
        for part, kind in classes.items()
    ]
    handle = tag("div", tag("span", "drag me"), cls="lab-handle")
    return tag(
        "div",
        tag("div", quarters, handle, cls="lab-dot-area", data_drag=control),
        tag("div", [tag("span", tick) for tick in ticks], cls="lab-dot-ticks"),
        cls="lab-dot-plot",
        role="img",
        aria_label=f"Scores from {ticks[0]} to {ticks[-1]}, with {words.positive} above a line "
        f"and {words.negative} below it. "
        f"Everything from the threshold rightward is {words.flagged}.",
    )


def _stacks(heights: list[int], gap: float, cls: str) -> Html:
    width, first = charts.GRID // COLUMNS, charts.GRID / 2 + 0.8 * gap
    columns = [
        f"M{column * width + width // 2} {first:.0f}h.01" + f"m0 {gap:.1f}h.01" * (height - 1)
        for column, height in enumerate(heights)
        if height
    ]
    return charts.path("".join(columns), f"lab-dots {cls}")
