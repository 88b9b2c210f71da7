"""A deep tree suits its training rows. Validation rows tell another story."""

import functools

from lab_py import study
from lab_py.data import wine
from lab_py.metrics import confusion_counts
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import percent
from lab_py.page.markup import Content, join, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson import wines
from lab_py.page.widgets.lesson.parts import prebuilt
from lab_py.page.widgets.lesson.tree import THRESHOLD
from lab_py.page.widgets.outcomes import figure

DEPTHS = range(1, 13)
CHART = Chart(x=(DEPTHS[0], DEPTHS[-1]), y=(0.5, 1))
ROWS = {"training": wine.training(), "validation": wine.validation()}


@functools.cache
def balanced_accuracy(depth: int, partition: str) -> float:
    """How the tree of this depth does on the training or the validation rows."""
    rows = ROWS[partition]
    scores = study.positive_scores(wines.tree(depth), rows.features)
    return float(confusion_counts(rows.labels, scores, THRESHOLD).balanced_accuracy)


def draw(depth: int) -> Pieces:
    """The lines go only as far as the reader has, so a prediction can come first."""
    so_far = range(1, depth + 1)
    pieces: dict[str, Content] = {"leaves": wines.tree(depth).get_n_leaves()}
    for name in ROWS:
        results = [balanced_accuracy(each, name) for each in so_far]
        anchor, dx = ("start", 10) if depth < len(DEPTHS) / 2 else ("end", -8)
        dy = -16 if name == "training" else 0 if anchor == "start" else 13
        pieces[name] = percent(results[-1])
        pieces[f"{name}-line"] = join(
            CHART.line(list(so_far), results),
            CHART.marker(depth, results[-1]),
            CHART.text(depth, results[-1], name, anchor, dx, dy),
        )
    said = ", ".join(f"{pieces[name]} on {name} rows" for name in ROWS)
    return pieces | {"summary": f"Depth {depth}: balanced accuracy {said}."}


def layout(view: View) -> Content:
    chart = frame(
        CHART.x_axis(DEPTHS, "Tree depth"),
        CHART.y_axis((0.5, 0.75, 1), "Balanced accuracy", ".0%"),
        [view.piece(f"{name}-line", "g", cls=f"lab-on-{name}") for name in ROWS],
        label="Balanced accuracy against depth, on training rows and on validation rows.",
        cls="lab-percent-chart lab-draggable",
        data_drag="depth",
    )
    cards = (
        figure(view, "leaves", "Leaves", "in this tree"),
        figure(view, "training", "Training", "wines it learned from"),
        figure(view, "validation", "Validation", "wines it never saw"),
    )
    return chart, view.control("depth"), tag("div", cards, cls="lab-cards")


WIDGET = prebuilt(draw, layout, Slider("depth", "Tree depth", DEPTHS[0], DEPTHS[-1], 1, 3))
