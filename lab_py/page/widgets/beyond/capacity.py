"""A queue of emails, highest score first, and how far down it a reviewer gets."""

import functools

import numpy as np

from lab_py import decisions
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.beyond.key import key
from lab_py.page.widgets.controls import Slider, Toggle
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.simulator import WORDS
from lab_py.simulator import Emails, simulate

SHOWN, ROWS = 300, 10
DECIMALS = 4  # all that the scores have, so the threshold as shown gives the counts as shown
QUEUE = Chart(x=(0, SHOWN), y=(0, ROWS))


@functools.cache
def queue() -> Emails:
    """The emails of a day with 10% spam, from the highest score to the lowest."""
    labels, scores = simulate(spam_share=0.1)
    order = np.argsort(-scores)
    return Emails(labels[order], scores[order].round(DECIMALS))


def draw(capacity: int, rounded: bool) -> Pieces:
    labels, scores = queue()
    rule = decisions.within_capacity(capacity)
    choice = decisions.recommend(labels, scores.round(1) if rounded else scores, rule)
    assert choice  # flagging nothing fits any capacity
    flagged = choice.counts.tp + choice.counts.fp
    threshold = decimal(choice.threshold, 1 if rounded else DECIMALS) if flagged else "none"
    return {
        **outcomes.count_pieces(choice.counts, WORDS),
        "--cut": round(capacity / SHOWN, 4),
        "veil": _veil(flagged),
        "threshold": threshold,
        "unused": capacity - flagged,
        "summary": f"Threshold {threshold}. {outcomes.spoken(choice.counts, WORDS)}",
    }


def _veil(flagged: int) -> Html:
    """Fades every email that is not flagged."""
    columns, rest = divmod(flagged, ROWS)
    left = columns * ROWS
    if left == SHOWN:
        return Html()
    return join(
        QUEUE.rect(left, 0, left + ROWS, ROWS - rest, "lab-veil"),
        QUEUE.rect(left + ROWS, 0, SHOWN, ROWS, "lab-veil"),
    )


def layout(view: View) -> Content:
    columns, rows = np.divmod(np.arange(SHOWN), ROWS)
    xs, ys = (columns + 0.5) * ROWS, ROWS - 0.5 - rows
    spam = queue().labels[:SHOWN] == 1
    dots = frame(
        QUEUE.x_axis(range(0, SHOWN + 1, 50), "Place in the queue, highest score first"),
        QUEUE.dots(xs[spam], ys[spam], "lab-positive"),
        QUEUE.dots(xs[~spam], ys[~spam], "lab-negative"),
        QUEUE.dots(xs[~spam], ys[~spam], "lab-hollow"),
        view.piece("veil", "g"),
        label=f"The {SHOWN} highest scores in order. Spam fills the front of the queue and "
        "thins out further back.",
        data_drag="capacity",
    )
    handle = tag("div", tag("span", "drag me"), cls="lab-handle", aria_hidden="true")
    picture = key(), tag("div", dots, handle, cls="lab-queue")
    cards = (
        outcomes.figure(view, "threshold", "Threshold", "the lowest score reviewed"),
        outcomes.figure(view, "unused", "Unused reviews", "a tie is never split"),
        outcomes.rate(view, "precision", WORDS),
        outcomes.rate(view, "recall", WORDS),
    )
    return tag(
        "div",
        tag("div", picture, view.control("capacity")),
        tag("div", tag("div", cards, cls="lab-rates"), view.control("rounded")),
        cls="lab-idea",
    )


WIDGET = Widget(
    controls=(
        Slider("capacity", "Reviews a day", 0, SHOWN, ROWS, 50),
        Toggle("rounded", "Round scores to one decimal"),
    ),
    draw=draw,
    layout=layout,
    prebuilt=("capacity", "rounded"),
)
