"""What a widget is: controls, a function from their values to named pieces, and a layout."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Control

# A piece fills every element made by `View.piece` with its name. Three kinds of name are special:
# "--name" sets a CSS variable, "summary" is read aloud once a control comes to rest, and
# "earned" lists the ids of the challenges that this state meets, with spaces between.
Pieces = Mapping[str, Content]


@dataclass(frozen=True)
class View:
    """What a layout may place: the controls and the pieces of the opening state."""

    id: str
    controls: Mapping[str, Control]
    values: Mapping[str, Any]
    pieces: Pieces

    def control(self, name: str) -> Html:
        """A control with its label."""
        return self.controls[name].html(self.id, self.values[name])

    def piece(self, name: str, element: str = "span", /, **attributes: object) -> Html:
        """An element that follows a piece. Inside a chart, use the element "g"."""
        return tag(element, self.pieces[name], data_piece=name, **attributes)


@dataclass(frozen=True)
class Widget:
    """An interactive picture.

    Attributes:
        controls: What the reader can change.
        draw: Takes each control's value by name, and returns the same named pieces every time.
        layout: Arranges controls and pieces, once, at build time.
        prebuilt: Controls whose every combination is drawn at build time. They need no Python
            while the other controls stay as they opened.
    """

    controls: tuple[Control, ...]
    draw: Callable[..., Pieces]
    layout: Callable[[View], Content]
    prebuilt: tuple[str, ...] = ()

    def read(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Each control's value, from the text that the page sends."""
        return {control.name: control.read(texts[control.name]) for control in self.controls}
