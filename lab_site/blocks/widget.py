"""```lab-widget: an interactive picture. ```lab-play: a button that moves one."""

import json
from decimal import Decimal
from typing import Any

from lab_py.page.markup import Html, button, tag
from lab_site.blocks.model import Block, Page

HOLD_MS = 1400
GLIDE_MS = 3500


def render(block: Block, page: Page) -> str:
    """The widget in its opening state. The body may set controls, as name=value."""
    block.allow("id", "name", "remember")
    own_id = page.claim_id(block)
    built = build(block, page)
    patches = json.dumps(built["patches"], separators=(",", ":"))
    summary = Html(built["patches"]["unplaced"].get("summary", ""))
    element = tag(
        "lab-widget",
        tag("form", Html(built["html"])),  # a form keeps its radio buttons to itself
        tag("div", cls="lab-waiting"),
        tag("div", summary, cls="lab-summary lab-unseen", role="status"),
        id=own_id,
        style=built["style"] or None,
        data_state="idle",
        data_name=name_of(block),
        data_live=built["live"],
        data_remember=block.choice("remember", "nothing", "url", "store"),
        data_patches=patches,
        data_search_exclude=True,
    )
    return page.html(element)


def build(block: Block, page: Page) -> dict[str, Any]:
    """What `lab_py.page.widgets.build` makes of the block."""
    request = {"op": "widget.build", "name": name_of(block), "id": block.required("id")}
    built: dict[str, Any] = page.ask(
        block, request | {"values": _settings(block, block.body)}
    ).reply
    return built


def name_of(block: Block) -> str:
    """The module that has the block's widget."""
    return block.options.get("name", block.required("id")).replace("-", "_")


def render_play(block: Block, page: Page) -> str:
    """A button that walks a widget on the same page through the block's frames."""
    block.allow("widget", "label")
    play = {
        "data_for": played(block, page).options["id"],
        "data_play": json.dumps(frames_of(block)),
    }
    return page.html(tag("p", button(block.required("label"), "lab-play", **play)))


def played(block: Block, page: Page) -> Block:
    """The lab-widget that a lab-play moves."""
    target = block.required("widget")
    for other in page.blocks:
        if other.kind == "lab-widget" and other.options.get("id") == target:
            return other
    raise block.error(f"This plays {target!r}, but no widget on the page has that id.")


def frames_of(block: Block) -> list[dict[str, Any]]:
    """Each line of the body is a setting. One value in it may glide, as in share=30..2:1."""
    frames: list[dict[str, Any]] = []
    for number, line in enumerate(block.body.splitlines(), start=1):
        values = _settings(block, line, number)
        gliding = next((name for name, value in values.items() if ".." in value), None)
        if gliding:
            *passing, values[gliding] = _glide(block, values[gliding], number)
            frames += [
                {
                    "values": values | {gliding: step},
                    "hold": GLIDE_MS // len(passing),
                    "passing": n > 0,
                }
                for n, step in enumerate(passing)
            ]
        frames.append({"values": values, "hold": HOLD_MS})
    return frames


def _settings(block: Block, text: str, line: int = 1) -> dict[str, str]:
    if any("=" not in word for word in text.split()):
        raise block.error("Write each control's setting as name=value.", line)
    return dict(word.split("=", 1) for word in text.split())


def _glide(block: Block, text: str, line: int) -> list[str]:
    try:
        start, end, step = map(Decimal, text.replace("..", ":").split(":"))
        count = int(abs(end - start) / step)
        return [str(start + (end - start) * index / count) for index in range(count + 1)]
    except (ArithmeticError, ValueError):
        raise block.error(f"Write a glide as start..end:step. Cannot read {text}.", line) from None
