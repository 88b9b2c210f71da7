"""```lab-exercise: a function to write. ```lab-capstone: a cell that uses those that passed."""

import posixpath
from dataclasses import replace
from typing import Any

from lab_py.page.markup import Html, button, tag
from lab_site.blocks import cell
from lab_site.blocks.model import Block, Page
from lab_site.errors import BuildError


def render(block: Block, page: Page) -> str:
    """The editor, hints and solution of the exercise in `file`, once it has proved sound."""
    block.allow("file")
    if block.body:
        raise block.error("A lab-exercise has no body. Write the task above it.", 1)
    source, parts = prepare(block, page)
    name = page.claim_id(replace(block, options={"id": parts["name"]}))
    page.solutions[name], page.runs_code = parts["solution"], True

    check = button("Check", "lab-primary", data_action="check", disabled=True)
    title = tag("div", tag("code", name), tag("span", "Passed", cls="lab-badge"), cls="lab-title")
    links = [page.around(link, "div", data_see=link) for link in parts["links"]]
    solution = f"```python\n{parts['solution']}\n```\n\n{parts['why']}"
    locked = tag("p", "The solution opens after your first Check.", cls="lab-locked")
    support = _hints(parts["hints"], page) + _disclosure("Solution", solution, "lab-solution", page)
    return page.around(
        page.html(title + cell.workbench(parts["starter"], [], check))
        + page.around(support + page.html(locked), "div", cls="lab-help", data_search_exclude=True)
        # As Markdown, so that MkDocs checks each link and works out its address.
        + page.around("".join(links), "div", hidden=True, data_search_exclude=True),
        "lab-exercise",
        id=name,
        cls="lab-cell",
        data_state="idle",
        data_source=source,
    )


def prepare(block: Block, page: Page) -> tuple[str, dict[str, Any]]:
    """The text of the block's exercise, and its parts."""
    path, source = read_source(block, page)
    parts: dict[str, Any] = page.ask(block, {"op": "exercise.prepare", "source": source}).reply
    if "problem" in parts:
        raise BuildError(f"{page.site.docs_dir.name}/{path}:{parts['line']}: {parts['problem']}")
    return source, parts


def read_source(block: Block, page: Page) -> tuple[str, str]:
    """The path of the block's file within the docs folder, and its text."""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), block.required("file")))
    try:
        return path, (page.site.docs_dir / path).read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise block.error(f"Cannot read the exercise {path}: {error}") from None


def render_capstone(block: Block, page: Page) -> str:
    """A cell that is given the reader's own functions. The build runs it with the solutions."""
    block.allow("id", "uses")
    name, uses = page.claim_id(block), block.required("uses").replace(",", " ").split()
    for missing in set(uses) - page.solutions.keys():
        raise block.error(f"This uses {missing!r}, but no earlier exercise on the page is that.")
    events = cell.run(block, page, [], {used: page.solutions[used] for used in uses})
    links = [
        tag("a", tag("code", used), tag("span", cls="lab-unseen"), href=f"#{used}") for used in uses
    ]
    title = tag("div", "Runs your", links, cls="lab-title lab-uses")
    inside = Html(title + cell.workbench(block.body, events))
    return page.html(tag("lab-capstone", inside, id=name, cls="lab-cell", data_state="idle"))


def _hints(hints: list[str], page: Page) -> str:
    """Each hint holds the next, so they open one at a time, with or without JavaScript."""
    later = ""
    for number, hint in reversed(list(enumerate(hints, start=1))):
        later = _disclosure(f"Hint {number} of {len(hints)}", hint + later, "lab-hint", page)
    return later


def _disclosure(summary: str, markdown: str, cls: str, page: Page) -> str:
    return page.around(page.html(tag("summary", summary)) + markdown, "details", cls=cls)
