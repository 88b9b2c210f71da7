"""The training wines by rating, under a definition of positive that the reader moves."""

import numpy as np

from lab_py.data import wine
from lab_py.page.charts import Chart
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import CLASSES, handle, prebuilt
from lab_py.page.widgets.outcomes import figure

RATINGS = wine.training().ratings
LOWEST, HIGHEST = int(RATINGS.min()), int(RATINGS.max())
ACROSS, ROWS = 16, 30  # dots in a full column
COLUMN = Chart(x=(-1.5, ACROSS + 0.5), y=(-1, ROWS))


def draw(least: int) -> Pieces:
    positives = int(np.count_nonzero(least <= RATINGS))
    share = percent(positives / len(RATINGS))
    return {
        **{
            f"--rated-{rating}": f"var(--lab-{CLASSES[rating >= least]})"
            for rating in range(LOWEST, HIGHEST + 1)
        },
        "--cut": f"{(least - LOWEST) / (HIGHEST + 1 - LOWEST):.4f}",
        "least": least,
        "positives": f"{positives:,}",
        "negatives": f"{len(RATINGS) - positives:,}",
        "share": share,
        "summary": f"{positives} of {len(RATINGS)} wines are positive: {share}.",
    }


def layout(view: View) -> Content:
    sizes = {n: int(np.count_nonzero(n == RATINGS)) for n in range(LOWEST, HIGHEST + 1)}
    sides = (
        tag("span", "← negative", cls="lab-negative"),
        tag("span", "positive →", cls="lab-positive"),
    )
    columns = [_column(rating, size) for rating, size in sizes.items()]
    names = [
        tag("span", tag("b", f"Rated {n}"), tag("span", size, tag("span", " wines")))
        for n, size in sizes.items()
    ]
    picture = tag(
        "div",
        tag("div", sides, cls="lab-sides"),
        tag("div", columns, handle(), cls="lab-ratings lab-draggable", data_drag="least"),
        tag("div", names, cls="lab-rating-names"),
        cls="lab-inset",
        role="img",
        aria_label="Wines by rating. "
        + ", ".join(f"{size} are rated {n}" for n, size in sizes.items()),
    )
    cards = (
        figure(view, "negatives", "Negatives", ("rated under ", view.piece("least"))),
        figure(view, "positives", "Positives", ("rated ", view.piece("least"), " or more")),
        figure(view, "share", "Share", f"of {len(RATINGS):,} wines"),
    )
    return picture, view.control("least"), tag("div", cards, cls="lab-cards")


def _column(rating: int, size: int) -> Html:
    row, place = np.divmod(np.arange(size), ACROSS)
    return tag("div", COLUMN.dots(place, row), style=f"--lab-colour:var(--rated-{rating})")


WIDGET = prebuilt(
    draw,
    layout,
    Slider("least", "Lowest positive rating", LOWEST, HIGHEST + 1, 1, wine.POSITIVE_RATING),
)
