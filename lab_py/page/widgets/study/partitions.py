"""The three partitions of the wines, and the job of each."""

from lab_py.data import wine
from lab_py.page.markup import Content, tag
from lab_py.page.widgets.kit import View, Widget

JOBS = {
    "training": "Models learn from these.",
    "validation": "You compare and choose on these.",
    "final": "Sealed until you freeze a choice.",
}


def layout(view: View) -> Content:
    sizes = wine.sizes()
    strip = [
        tag(
            "div",
            tag("i", cls="lab-positive", style=f"flex:{size.positives}"),
            tag("i", cls="lab-negative", style=f"flex:{size.rows - size.positives}"),
            style=f"flex:{size.rows}",
            data_part=name,
        )
        for name, size in sizes.items()
    ]
    cards = [
        tag(
            "div",
            tag("span", name.capitalize(), cls="lab-rate-name"),
            tag("span", tag("b", f"{size.rows:,}"), " rows", cls="lab-rate-value"),
            tag("span", f"{size.positives} positive", cls="lab-positive lab-study-text"),
            tag("small", JOBS[name]),
            cls="lab-rate",
            data_lights=name,
        )
        for name, size in sizes.items()
    ]
    rows, positives, distinct, _ = map(sum, zip(*sizes.values(), strict=True))
    whole = f"{rows:,} rows, {positives} of them positive; {distinct:,} distinct wines"
    return (
        tag("div", whole, cls="lab-heading"),
        tag("div", strip, cls="lab-study-strip"),
        tag("div", cards, cls="lab-rates lab-study-partitions"),
    )


WIDGET = Widget(controls=(), draw=dict, layout=layout)
