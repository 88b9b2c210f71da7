"""Accuracy beside balanced accuracy, as the width that each class is given."""

import math
from dataclasses import replace

from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Toggle
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.easy_negatives import ADDED, counts_with
from lab_py.page.widgets.lesson.parts import CLASSES, prebuilt
from lab_py.page.widgets.lesson.records import THRESHOLD


def draw(added: int, nothing: bool) -> Pieces:
    counts = counts_with(added, math.inf if nothing else THRESHOLD)
    positives, negatives = counts.tp + counts.fn, counts.tn + counts.fp
    accuracy, balanced = percent(counts.accuracy), percent(counts.balanced_accuracy)
    return {
        "--positive-share": f"{positives / sum(counts):.4f}",
        "--positive-right": f"{counts.recall:.4f}",
        "--negative-right": f"{counts.specificity:.4f}",
        "accuracy": accuracy,
        "balanced": balanced,
        "accuracy-sum": f"({counts.tp} + {counts.tn}) ÷ ({positives} + {negatives})",
        "balanced-sum": f"({counts.tp}/{positives} + {counts.tn}/{negatives}) ÷ 2",
        "summary": f"Accuracy {accuracy}, balanced accuracy {balanced}.",
    }


def layout(view: View) -> Content:
    def bar(title: str, piece: str, positive_width: str, note: str) -> Html:
        classes = [
            tag("span", tag("i", style=f"--x:var(--{name}-right)"), cls=f"lab-{name}")
            for name in reversed(CLASSES)
        ]
        working = view.piece(f"{piece}-sum"), " = ", view.piece(piece, "b")
        return tag(
            "div",
            tag("div", tag("span", tag("b", title), f": {note}"), tag("span", working)),
            tag("div", classes, cls="lab-say", style=f"--split:{positive_width}"),
            cls="lab-balance",
        )

    sides = (
        tag("span", "positives", cls="lab-positive"),
        tag("span", "filled = decided rightly"),
        tag("span", "negatives", cls="lab-negative"),
    )
    return (
        bar("Accuracy", "accuracy", "var(--positive-share)", "each record has an equal say"),
        bar("Balanced accuracy", "balanced", "0.5", "each class has an equal say"),
        tag("div", sides, cls="lab-sides"),
        tag("div", view.control("added"), view.control("nothing"), cls="lab-controls"),
    )


WIDGET = prebuilt(draw, layout, replace(ADDED, value=3), Toggle("nothing", "Flag nothing"))
