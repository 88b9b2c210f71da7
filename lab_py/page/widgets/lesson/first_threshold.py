"""The start page's picture: the simulator's opening emails, and a threshold to drag."""

from lab_py.metrics import confusion_counts
from lab_py.page.markup import Content, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.dot_plot import dot_pieces, dot_plot
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import prebuilt
from lab_py.page.widgets.simulator import THRESHOLD, WORDS
from lab_py.simulator import simulate

EMAILS = simulate()
DOTS = dot_pieces(*EMAILS)


def draw(threshold: float) -> Pieces:
    counts = confusion_counts(*EMAILS, threshold)
    pieces = outcomes.count_pieces(counts, WORDS)
    return {
        **DOTS,
        **{part: pieces[part] for part in counts._fields},
        "--cut": threshold,
        "summary": f"{counts.fn} {WORDS.fn}, {counts.fp} {WORDS.fp}.",
    }


def layout(view: View) -> Content:
    return tag("div", dot_plot(view, WORDS), view.control("threshold"), cls="lab-first-threshold")


WIDGET = prebuilt(draw, layout, THRESHOLD)
