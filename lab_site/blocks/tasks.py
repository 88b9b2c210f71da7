"""Finds what there is to do on a page, by reading its Markdown source."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown.extensions.toc import slugify

from lab_site.blocks import exercise, fences, widget
from lab_site.blocks.model import Block, Page

HEADING = re.compile(r"(?P<level>#+) +(?P<title>.*?) *(\{:? *#(?P<anchor>[\w-]+)[^}]*\})? *")
CHALLENGE = re.compile(r'data-challenge="([^"]+)"')
# For each block that is one task: the kind of its saved item, and the field that marks it done.
SAVED_AS = {
    "lab-freeze": ("freeze", None),
    "lab-quiz": ("answer", "passed"),
    "lab-step": ("prediction", "seen"),
}


class Task(NamedTuple):
    """It is done when this item is saved, and its `field`, if it names one, is true."""

    kind: str
    id: str
    field: str | None = None


def tasks_by_anchor(page: Page) -> dict[str, list[Task]]:
    """The tasks under each heading, subsections included. The anchor "" has the whole page's."""
    lines = (page.site.docs_dir / page.path).read_text("utf-8-sig").splitlines()
    found: dict[str, list[Task]] = {"": []}
    open_sections = [(0, "")]
    for part in fences.split(lines, f"{page.site.docs_dir.name}/{page.path}", keep_code=False):
        if not isinstance(part, str):
            for task in _tasks_in(part[0], page):
                for _, anchor in open_sections:
                    found[anchor].append(task)
        elif heading := HEADING.fullmatch(part):
            level, anchor = (
                len(heading["level"]),
                heading["anchor"] or slugify(heading["title"], "-"),
            )
            open_sections = [each for each in open_sections if each[0] < level]
            if anchor not in found:  # a repeated heading does not get the same anchor
                open_sections.append((level, anchor))
                found[anchor] = []
    return found


def _tasks_in(block: Block, page: Page) -> Iterator[Task]:
    if block.kind in SAVED_AS:
        kind, field = SAVED_AS[block.kind]
        yield Task(kind, block.required("id"), field)
    elif block.kind == "lab-exercise":
        yield Task("pass", exercise.prepare(block, page)[1]["name"])
    elif block.kind == "lab-widget":
        for name in CHALLENGE.findall(widget.build(block, page)["html"]):
            yield Task("challenge", name)
