"""Two scalers: one fitted on training rows, and one that a new row has leaked into."""

from lab_py.models import StandardScaler
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import prebuilt, signed, ticks

TRAINING = [0, 2, 4, 6]
END = 100
TITLES = {"sound": "Fitted on the training rows", "leaky": "Fitted with the new row stacked in"}


def draw(new: int) -> Pieces:
    pieces: dict[str, Content] = {"--new": new / END}
    for name, values in {"sound": TRAINING, "leaky": [*TRAINING, new]}.items():
        scaler = StandardScaler().fit([[value] for value in values])
        mean, largest = scaler.mean_.item(), scaler.transform([[max(TRAINING)]]).item()
        pieces[f"--{name}"], pieces[f"{name}-mean"] = f"{mean / END:.3f}", f"{mean:.1f}"
        pieces[f"{name}-scale"] = f"{scaler.scale_.item():.1f}"
        pieces[f"{name}-largest"] = signed(largest)
    said = [f"{title}, the mean is {pieces[f'{name}-mean']}." for name, title in TITLES.items()]
    return pieces | {"summary": " ".join(said)}


def layout(view: View) -> Content:
    def scaler(name: str) -> Html:
        marks = (
            [tag("i", style=f"--x:{value / END}") for value in TRAINING],
            tag("span", "mean", cls="lab-mean", style=f"--x:var(--{name})"),
            tag("span", "new", cls="lab-new-row", style="--x:var(--new)"),
        )
        facts = (
            tag("span", "mean ", view.piece(f"{name}-mean", "b")),
            tag("span", "scale ", view.piece(f"{name}-scale", "b")),
            tag("span", f"{max(TRAINING)} becomes ", view.piece(f"{name}-largest", "b")),
        )
        line = tag("div", marks, cls="lab-value-line lab-draggable", data_drag="new")
        return tag(
            "div",
            tag("div", tag("span", TITLES[name], cls="lab-heading"), tag("div", facts)),
            tag("div", line, ticks(*range(0, END + 1, 20)), cls="lab-inset", aria_hidden="true"),
            cls="lab-scaler",
        )

    return map(scaler, TITLES), view.control("new")


WIDGET = prebuilt(draw, layout, Slider("new", "Value in the new row", 0, END, 2, 20))
