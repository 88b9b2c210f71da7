"""A widget's controls. Each draws itself, and reads its value from the text that the page sends."""

from dataclasses import dataclass
from decimal import Decimal

from lab_py.page.markup import Html, tag


@dataclass(frozen=True)
class Slider:
    """A number on a grid from `low` to `high`. It is an int if `low` and `step` are."""

    name: str
    label: str
    low: float
    high: float
    step: float
    value: float
    unit: str = ""

    @property
    def decimals(self) -> int:
        return max(0, -int(Decimal(str(self.step)).as_tuple().exponent))

    def read(self, text: str) -> float:
        steps = round((min(max(float(text), self.low), self.high) - self.low) / self.step)
        return round(self.low + steps * self.step, self.decimals)

    def write(self, value: float) -> str:
        return f"{value:.12g}"

    def all_values(self) -> list[float]:
        count = round((self.high - self.low) / self.step) + 1
        return [self.read(str(self.low + index * self.step)) for index in range(count)]

    def html(self, widget_id: str, value: float) -> Html:
        own_id = f"{widget_id}-{self.name}"
        limits = {"min": self.write(self.low), "max": self.write(self.high), "step": self.step}
        echo = {"data_echo": self.name, "data_decimals": self.decimals, "data_unit": self.unit}
        return tag(
            "div",
            tag("label", self.label, for_=own_id),
            tag("b", f"{value:.{self.decimals}f}{self.unit}", aria_hidden="true", **echo),
            _input("range", self.name, self.write(value), id=own_id, **limits),
            cls="lab-slider",
            data_control=self.name,
        )


@dataclass(frozen=True)
class Choice:
    """One of a few options, given as value: label. A row of buttons, or a menu."""

    name: str
    label: str
    options: dict[str, str]
    value: str
    menu: bool = False

    def read(self, text: str) -> str:
        return text if text in self.options else self.value

    def write(self, value: str) -> str:
        return value

    def all_values(self) -> list[str]:
        return list(self.options)

    def html(self, widget_id: str, value: str) -> Html:
        if self.menu:
            items = [
                tag("option", label, value=key, selected=key == value)
                for key, label in self.options.items()
            ]
            menu = tag("select", items, name=self.name, autocomplete="off")
            return _field(self.label, menu, self.name)
        buttons = [
            tag("label", _input("radio", self.name, key, checked=key == value), tag("span", label))
            for key, label in self.options.items()
        ]
        legend = tag("legend", self.label)
        return tag(
            "fieldset", legend, tag("div", buttons), cls="lab-choice", data_control=self.name
        )


@dataclass(frozen=True)
class Toggle:
    """On or off."""

    name: str
    label: str
    value: bool = False

    def read(self, text: str) -> bool:
        return text == "on"

    def write(self, value: bool) -> str:
        return "on" if value else "off"

    def all_values(self) -> list[bool]:
        return [False, True]

    def html(self, widget_id: str, value: bool) -> Html:
        box = _input("checkbox", self.name, "on", checked=value)
        return tag("label", box, tag("span", self.label), cls="lab-toggle", data_control=self.name)


@dataclass(frozen=True)
class Text:
    """A line of text. The widget makes sense of it, and says so when it cannot."""

    name: str
    label: str
    value: str = ""

    def read(self, text: str) -> str:
        return text

    def write(self, value: str) -> str:
        return value

    def all_values(self) -> list[str]:
        return [self.value]

    def html(self, widget_id: str, value: str) -> Html:
        return _field(self.label, _input("text", self.name, value), self.name)


Control = Slider | Choice | Toggle | Text


def _input(kind: str, name: str, value: str, **attributes: object) -> Html:
    # Without autocomplete="off", a browser restores old positions beside the opening numbers.
    return tag("input", type=kind, name=name, value=value, autocomplete="off", **attributes)


def _field(label: str, control: Html, name: str) -> Html:
    return tag("label", tag("span", label), control, cls="lab-field", data_control=name)
