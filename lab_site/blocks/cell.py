"""```lab-cell: editable code, with the output that it gave at build time."""

import itertools
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from lab_py.page.cells.imports import imported_modules
from lab_py.page.markup import Content, Html, button, join, tag
from lab_site.blocks.model import Block, Page

Event = dict[str, Any]


def render(block: Block, page: Page) -> str:
    """The cell's HTML."""
    block.allow("id", "needs", "run")
    name, needs = page.claim_id(block), needed_cells(block, page)
    page.cells[name], page.runs_code = (block.body, needs), True
    events = run(block, page, needs) if block.choice("run", "build", "reader") == "build" else []
    attributes = {"id": name, "data_state": "idle", "data_needs": " ".join(needs) or None}
    return page.html(tag("lab-cell", workbench(block.body, events), cls="lab-cell", **attributes))


def needed_cells(block: Block, page: Page) -> list[str]:
    """The cells that must run first, with those that they need, in the page's order."""
    needed = set()
    for name in block.options.get("needs", "").replace(",", " ").split():
        if name not in page.cells or name == block.options["id"]:
            raise block.error(f"This needs {name!r}, but no earlier cell on the page has that id.")
        needed |= {name, *page.cells[name][1]}
    return [name for name in page.cells if name in needed]


def run(
    block: Block, page: Page, needs: list[str], uses: dict[str, str] | None = None
) -> list[Event]:
    """Run the block's code and return its output. If it raises, the build fails."""
    earlier = {name: page.cells[name][0] for name in needs}
    plots = "matplotlib" in imported_modules("\n".join([*earlier.values(), block.body]))
    door = page.site.local_python if plots and not page.site.runtime.can_plot else None
    request = {"op": "cell.run", "code": block.body, "needs": earlier, "uses": uses}
    answer = page.ask(block, request, door)
    if not answer.reply["ok"]:
        error = next(event["text"] for event in answer.events if event["kind"] == "error")
        advice = "" if uses else "If it is meant to, add the option run=reader."
        raise block.error(f"This cell raises an error. {advice}\n{error}", answer.reply["line"])
    return answer.events


def workbench(code: str, events: list[Event], more_buttons: Content = None) -> Html:
    """Code, buttons and output: the inside of a cell or an exercise."""
    coloured = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    listing = tag("pre", tag("code", Html(coloured), tabindex=0))
    buttons = [
        button("Run", "lab-primary", data_action="run", disabled=True, title="Ctrl+Enter"),
        more_buttons,
        button("Stop", data_action="stop", disabled=True),
        tag("span", cls="lab-status", role="status"),
        button("Reset", "lab-quiet", data_action="reset", disabled=True),
        button("Copy", "lab-quiet", data_action="copy", disabled=True),
    ]
    return join(
        tag("div", listing, cls="lab-code highlight no-copy no-select"),
        tag("div", buttons, cls="lab-toolbar", data_search_exclude=True),
        tag(
            "div", _output(events), cls="lab-output", data_origin="build", data_search_exclude=True
        ),
    )


def _output(events: list[Event]) -> list[Html]:
    """As web/elements/output.ts shows live output."""
    shown = []
    for kind, group in itertools.groupby(events, key=lambda event: event["kind"]):
        if kind == "figure":
            shown += [_figure(event) for event in group]
        else:
            # HTML drops a newline that comes straight after <pre>, so it gets a spare one.
            text = "".join(event["text"] for event in group)
            shown.append(tag("pre", "\n", text, cls=f"lab-out-{kind}", tabindex=0))
    return shown


def _figure(event: Event) -> Html:
    size = {"width": event["width"], "height": event["height"]}
    source = f"data:image/png;base64,{event['png']}"
    return tag("img", cls="lab-out-figure", src=source, alt=event["text"], **size)
