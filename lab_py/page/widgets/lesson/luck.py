"""The best of many coin-flipping models looks skilled, until it meets fresh rows."""

import numpy as np

from lab_py.data import wine
from lab_py.inputs import Floats
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import percent
from lab_py.page.markup import Content, join, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import prebuilt
from lab_py.page.widgets.outcomes import figure

MOST = 100
SEED = 0
CHART = Chart(x=(1, MOST), y=(0.35, 0.65))


def _guessers() -> Floats:
    """Each model's balanced accuracy on two sets of rows, both the size of the validation set."""
    rows, positives = wine.sizes()["validation"][:2]
    is_right = np.random.RandomState(SEED).random_sample((2, MOST, rows)) < 0.5
    both: Floats = is_right[..., :positives].mean(axis=2) + is_right[..., positives:].mean(axis=2)
    return both / 2


ON_VALIDATION, ON_FRESH = _guessers()


def draw(tried: int) -> Pieces:
    best = int(ON_VALIDATION[:tried].argmax())
    chosen, fresh = ON_VALIDATION[best], ON_FRESH[best]
    anchor, dx = ("start", 10) if best < MOST / 2 else ("end", -10)
    return {
        "--cut": f"{(tried - 1) / (MOST - 1):.3f}",
        "winner": join(
            CHART.rule(best + 1, chosen, best + 1, fresh),
            CHART.marker(best + 1, fresh, "lab-marker lab-hollow"),
            CHART.marker(best + 1, chosen),
            CHART.text(best + 1, chosen, "winner", anchor, dx),
            CHART.text(best + 1, fresh, "on fresh rows", anchor, dx),
        ),
        "chosen": percent(chosen),
        "fresh": percent(fresh),
        "summary": f"The best of {tried} has {percent(chosen)} on the rows that chose it, "
        f"and {percent(fresh)} on fresh rows.",
    }


def layout(view: View) -> Content:
    chart = frame(
        CHART.x_axis((1, 25, 50, 75, MOST), "Models, in the order tried"),
        CHART.y_axis((0.4, 0.5, 0.6), "Balanced accuracy on validation rows", ".0%"),
        tag("g", CHART.dots(np.arange(1, MOST + 1), ON_VALIDATION), cls="lab-tried"),
        view.piece("winner", "g", cls="lab-on-validation"),
        label="One dot for each coin-flipping model. They scatter around 50%.",
        cls="lab-percent-chart lab-draggable",
        data_drag="tried",
    )
    cards = (
        figure(view, "chosen", "The winner", "on the rows that chose it"),
        figure(view, "fresh", "The same model", "on fresh rows"),
    )
    return chart, view.control("tried"), tag("div", cards, cls="lab-cards")


WIDGET = prebuilt(draw, layout, Slider("tried", "Models tried", 1, MOST, 1, 15))
