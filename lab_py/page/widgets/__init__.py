"""Draws widgets for the build and for the page. A widget is the `WIDGET` of a module here."""

import functools
import itertools
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lab_py.page.markup import join
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import View, Widget

Texts = dict[str, str]


def build(name: str, id: str, values: Texts, with_patches: bool = True) -> dict[str, Any]:
    """The opening HTML, and the patches for every prebuilt state."""
    widget = find(name) if with_patches else replace(find(name), prebuilt=())
    controls: dict[str, Any] = {control.name: control for control in widget.controls}
    if unknown := values.keys() - controls.keys():
        raise ValueError(f"The widget {name} has no control named {unknown.pop()}.")
    opening = {key: control.write(control.value) for key, control in controls.items()} | values
    opening = {key: controls[key].write(controls[key].read(text)) for key, text in opening.items()}

    choices = [map(controls[key].write, controls[key].all_values()) for key in widget.prebuilt]
    states = {
        "|".join(chosen): _drawn(name, opening | dict(zip(widget.prebuilt, chosen, strict=True)))
        for chosen in itertools.product(*choices)
    }
    first = _drawn(name, opening)
    changing = [key for key in first if any(state[key] != first[key] for state in states.values())]
    texts = list(dict.fromkeys(state[key] for state in states.values() for key in changing))
    number = {text: index for index, text in enumerate(texts)}

    read = widget.read(opening)
    return {
        "html": join(widget.layout(View(id, controls, read, widget.draw(**read)))),
        "style": ";".join(f"{key}:{text}" for key, text in first.items() if key.startswith("--")),
        "values": read,
        "live": len(widget.prebuilt) < len(controls),
        "patches": {
            "opening": opening,
            "unplaced": {key: first[key] for key in ("summary", "earned") if key in first},
            "controls": widget.prebuilt,
            "pieces": changing,
            "texts": texts,
            "states": {key: [number[state[p]] for p in changing] for key, state in states.items()},
        },
    }


def update(name: str, values: Texts, since: Texts | None = None) -> Texts:
    """The pieces for `values`, less those that were the same for the earlier values `since`."""
    known = _drawn(name, since) if since else {}
    return {key: text for key, text in _drawn(name, values).items() if known.get(key) != text}


def rehearse(name: str, step: int) -> None:
    """Draw a state that nobody sees. A browser speeds up code only once it has run a few times.

    Sliders move along with `step`, and the other controls take their last setting.
    """
    values = {}
    for control in find(name).controls:
        settings: list[Any] = control.all_values()
        position = step % len(settings) if isinstance(control, Slider) else -1
        values[control.name] = control.write(settings[position])
    _drawn(name, values)


def find(name: str) -> Widget:
    """A module in this package, such as `study.sandbox`, or else one of the author's own."""
    is_ours = find_spec(f"{__name__}.{name.partition('.')[0]}") is not None
    widget: Widget = import_module(f"{__name__}.{name}" if is_ours else name).WIDGET
    return widget


def _drawn(name: str, values: Texts) -> Texts:
    return _draw_once(name, tuple(values.items()))


@functools.lru_cache(maxsize=32)
def _draw_once(name: str, values: tuple[tuple[str, str], ...]) -> Texts:
    widget = find(name)
    pieces = widget.draw(**widget.read(dict(values)))
    return {key: str(join(content)) for key, content in pieces.items()}
