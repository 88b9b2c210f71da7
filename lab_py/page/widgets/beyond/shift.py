"""All the mail as one rectangle. The share of spam moves; the filter's two rates do not."""

import numpy as np

from lab_py import decisions, metrics
from lab_py.page.charts import frame
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.curves import SQUARE
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.page.widgets.simulator import WORDS
from lab_py.simulator import simulate

# Six times the simulator's opening counts: on 6,000 emails, every whole percent gives whole emails.
MEASURED = metrics.Counts(*(6 * count for count in metrics.confusion_counts(*simulate(), 0.5)))


def expected(share: int) -> metrics.Counts[int]:
    """The counts to expect if `share` percent of the mail is spam."""
    counts = decisions.at_prevalence(MEASURED, share / 100)
    return metrics.Counts(*(round(float(count)) for count in counts))


def draw(share: int) -> Pieces:
    counts = expected(share)
    return {
        **outcomes.count_pieces(counts, WORDS),
        "--cut": share / 100,
        "marker": SQUARE.marker(share / 100, counts.precision),
        "summary": outcomes.spoken(counts, WORDS),
    }


def _mosaic(view: View) -> Html:
    heights = {"tp": MEASURED.recall, "fp": MEASURED.false_positive_rate}
    heights |= {"fn": 1 - heights["tp"], "tn": 1 - heights["fp"]}
    areas = [
        tag("div", data_part=part, style=f"height:{height:.2%}") for part, height in heights.items()
    ]

    def labels(*parts: str) -> Html:
        counts = [
            tag("span", view.piece(part, "b"), " ", getattr(WORDS, part), data_part=part)
            for part in parts
        ]
        return tag("div", counts, cls="lab-mosaic-labels")

    handle = tag("div", tag("span", "drag me"), cls="lab-handle")
    return tag(
        "div",
        labels("fn", "tn"),
        tag("div", areas, handle, cls="lab-mosaic", data_drag="share"),
        labels("tp", "fp"),
        role="img",
        aria_label="All the mail as a rectangle, with spam on the left and good mail on the "
        "right. Most of the spam's height is flagged, and a tenth of the good mail's.",
    )


def layout(view: View) -> Content:
    shares = np.arange(101)
    curve = frame(
        SQUARE.x_axis((0, 0.5, 1), "Share of spam", ".0%"),
        SQUARE.y_axis((0, 0.5, 1), "Precision"),
        SQUARE.line(shares / 100, [expected(share).precision for share in shares.tolist()]),
        view.piece("marker", "g"),
        label="Precision against the share of spam. It falls steeply once spam is rare.",
    )
    rates = [outcomes.rate(view, name, WORDS) for name in ("recall", "false_positive_rate")]
    return tag(
        "div",
        tag("div", _mosaic(view), view.control("share")),
        tag("div", rates, outcomes.rate(view, "precision", WORDS), curve, cls="lab-rates"),
        cls="lab-idea",
    )


WIDGET = Widget(
    controls=(Slider("share", "Share of spam", 0, 100, 1, 30, unit="%"),),
    draw=draw,
    layout=layout,
    prebuilt=("share",),
)
