"""Shows one state of a widget as a cell's output. The cell's arguments are its controls."""

from dataclasses import dataclass
from html import unescape
from numbers import Real

from lab_py.page import widgets
from lab_py.page.markup import Html, join, tag
from lab_py.page.notebook import carried
from lab_py.page.widgets.controls import Choice, Control, Slider, Text, Toggle

# What the site's theme would supply. The controls only show the state, so they take no input.
BASE_STYLE = """
html { font: 125%/1.5 system-ui, sans-serif; background: white; color: var(--lab-ink) }
* { box-sizing: border-box }
body { display: flow-root; max-width: 52rem; margin: 0; font-size: 0.75rem }
body lab-widget { margin: 0 }
small { font-size: 80% }
[data-control], [data-drag] { pointer-events: none }
.lab-handle span, [type="range"], .lab-button, .lab-challenges { display: none !important }
"""
FIT_THE_FRAME = """
for (const control of document.querySelectorAll("[data-control] *")) control.tabIndex = -1;
new ResizeObserver(() => { frameElement.height = document.body.offsetHeight + 2; })
  .observe(document.body);
"""

last_shown: dict[str, widgets.Texts] = {}
"""Each widget's latest settings, by its name."""


@dataclass(repr=False)
class Picture:
    """HTML in the site's styles, with a plain text for where HTML cannot be shown."""

    html: Html
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # A frame keeps the site's styles and the notebook's apart.
        document = join(
            Html("<!doctype html>"),
            tag("style", Html(carried.read(carried.STYLESHEET) + BASE_STYLE)),
            tag("body", self.html, tag("script", Html(FIT_THE_FRAME)), cls="md-typeset"),
        )
        size = {"width": "100%", "height": 480, "style": "border:0"}
        return tag("iframe", srcdoc=document, title=self.text, **size)


def show(name: str, /, **settings: object) -> Picture:
    """A widget with its controls at these settings. The others stay as they open."""
    widget = widgets.find(name)
    controls = {control.name: control for control in widget.controls}
    accepted = "; ".join(f"{key} is {_range(control)}" for key, control in controls.items())
    for key, value in settings.items():
        if key not in controls or not _accepts(controls[key], value):
            raise ValueError(f"Cannot set {key} to {value!r}. Here {accepted}.")
    texts = {key: _written(controls[key], value) for key, value in settings.items()}
    built = widgets.build(name, "picture", texts, with_patches=False)
    last_shown[name] = built["patches"]["opening"]
    picture = tag("lab-widget", Html(built["html"]), style=built["style"])
    advice = tag("p", tag("small", f"Edit the cell and run it again: {accepted}."))
    summary = unescape(built["patches"]["unplaced"].get("summary", name))
    return Picture(join(picture, advice if controls else None), summary)


def _range(control: Control) -> str:
    match control:
        case Slider():
            return f"{control.low:g} to {control.high:g}"
        case Choice():
            return " or ".join(f'"{option}"' for option in control.options)
    return "True or False" if isinstance(control, Toggle) else "text"


def _accepts(control: Control, value: object) -> bool:
    match control:
        case Slider():
            return isinstance(value, Real) and control.low <= float(value) <= control.high
        case Choice():
            return str(value) in control.options
    return isinstance(value, str if isinstance(control, Text) else bool)


def _written(control: Control, value: object) -> str:
    return control.write(bool(value)) if isinstance(control, Toggle) else str(value)
