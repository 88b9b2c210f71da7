"""```lab-progress: a list whose items each count the tasks behind their links."""

import functools
import json
import posixpath
import re
from collections.abc import Callable
from dataclasses import replace

from lab_py.page.markup import Html, tag
from lab_site.blocks.model import Block, Page
from lab_site.blocks.tasks import Task, tasks_by_anchor

ITEM = re.compile(r"(?P<marker>-|\d+\.) +(?P<text>\S.*)")
LINK = re.compile(r"\]\((?P<file>[^():#\s]+\.md)(#(?P<anchor>[^()\s]+))?\)")


def render(block: Block, page: Page) -> str:
    """The list, with a tally at the end of each item that leads to something to do."""
    block.allow("id")
    name = page.claim_id(block)
    tasks_on = functools.cache(lambda path: tasks_by_anchor(replace(page, path=path)))
    items = []
    for number, line in enumerate(block.body.splitlines(), start=1):
        if not (item := ITEM.fullmatch(line)):
            raise block.error("A lab-progress is a list, with one line for each item.", number)
        try:
            tasks = _linked_tasks(item["text"], page.path, tasks_on)
        except LookupError as error:
            raise block.error(error.args[0], number) from None
        text = page.inline("<span>") + item["text"] + page.inline("</span>")
        items.append(f"{item['marker']} {text}{page.inline(_tally(tasks)) if tasks else ''}")
    return page.around("\n".join(items), "lab-progress", id=name, data_state="idle")


def _linked_tasks(
    text: str, here: str, tasks_on: Callable[[str], dict[str, list[Task]]]
) -> list[Task]:
    tasks: list[Task] = []
    for link in LINK.finditer(text):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(here), link["file"]))
        try:
            sections = tasks_on(path)
        except OSError:
            raise LookupError(f"There is no page {link['file']}.") from None
        if (anchor := link["anchor"] or "") not in sections:
            raise LookupError(f"{link['file']} has no heading with the anchor #{anchor}.")
        tasks += sections[anchor]
    return list(dict.fromkeys(tasks))


def _tally(tasks: list[Task]) -> Html:
    return tag(
        "span",
        tag("span", f"{len(tasks)} to do"),
        tag("progress", max=len(tasks), value=0, aria_hidden="true"),
        cls="lab-done",
        data_tasks=json.dumps(tasks, separators=(",", ":")),
    )
