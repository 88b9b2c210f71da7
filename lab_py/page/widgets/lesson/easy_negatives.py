"""Records A to D with easy negatives added: which denominators grow?"""

from lab_py.metrics import Counts, confusion_counts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import prebuilt
from lab_py.page.widgets.lesson.records import LABELS, SCORES, THRESHOLD, score_line

EASY_SCORE = 0.1
ADDED = Slider("added", "Easy negatives added", 0, 30, 1, 0)
WORDS = outcomes.Words(
    tp="true positive", fp="false alarm", fn="miss", tn="true negative", cases="records"
)


def counts_with(added: int, threshold: float = THRESHOLD) -> Counts[int]:
    """The counts for A to D and `added` negatives that all score 0.1."""
    return confusion_counts(LABELS + (0,) * added, SCORES + (EASY_SCORE,) * added, threshold)


def draw(added: int) -> Pieces:
    counts = counts_with(added)
    return {
        **outcomes.count_pieces(counts, WORDS),
        "pile": [tag("i")] * added,
        "summary": f"Accuracy {percent(counts.accuracy)}, precision {percent(counts.precision)}, "
        f"recall {percent(counts.recall)}.",
    }


def layout(view: View) -> Content:
    pile = view.piece("pile", cls="lab-pile", style=f"--x:{EASY_SCORE}", data_part="tn")
    rates = [outcomes.rate(view, name, WORDS) for name in ("accuracy", "precision", "recall")]
    return (
        score_line(pile),
        view.control("added"),
        tag(
            "div",
            tag("div", rates, cls="lab-cards"),
            outcomes.matrix(view, WORDS),
            cls="lab-pair lab-wide-first",
        ),
    )


WIDGET = prebuilt(draw, layout, ADDED)
