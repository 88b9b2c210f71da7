"""A fenced block, and the page that it stands in."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from lab_py.page.markup import opening
from lab_site.door import Answer, Door, DoorError
from lab_site.errors import BuildError
from lab_site.runtime import ASSETS
from lab_site.site import Site

ID = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
WORK = {"lab-cell", "lab-exercise", "lab-quiz", "lab-step"}


@dataclass(frozen=True)
class Block:
    """A fence such as ```lab-cell id=first, with the text inside it."""

    kind: str
    options: dict[str, str]
    body: str
    file: str
    line: int

    def error(self, message: str, body_line: int | None = None) -> BuildError:
        """An error that names the file and line. Line 1 of the body follows the fence."""
        return BuildError(f"{self.file}:{self.line + (body_line or 0)}: {message}")

    def allow(self, *names: str) -> None:
        """Refuse any option but these."""
        for name in self.options.keys() - names:
            raise self.error(f"{self.kind} has no option `{name}`. It has: {', '.join(names)}.")

    def required(self, name: str) -> str:
        """An option that must be given."""
        if not self.options.get(name):
            raise self.error(f"{self.kind} needs the option `{name}`, as in {name}=example.")
        return self.options[name]

    def choice(self, name: str, *allowed: str) -> str:
        """An option with a few possible values. The first is the default."""
        value = self.options.get(name, allowed[0])
        if value not in allowed:
            raise self.error(f"`{name}` is {value!r}, but must be one of: {', '.join(allowed)}.")
        return value


@dataclass
class Page:
    """The page being rendered. A renderer returns Markdown made with `html` and `inline`."""

    site: Site
    path: str
    url: str
    inline: Callable[[str], str] = str
    """Protects HTML from Markdown, for use within a line."""
    cells: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    """The code of each cell so far, and the cells that it needs."""
    solutions: dict[str, str] = field(default_factory=dict)
    """The solution of each exercise so far."""
    runs_code: bool = False
    """Whether Python should start as the page opens."""
    parts: list[str | tuple[Block, str]] = field(default_factory=list)
    """Each ordinary line of the page, and each block with its indentation."""

    @property
    def blocks(self) -> list[Block]:
        return [part[0] for part in self.parts if not isinstance(part, str)]

    @property
    def notebook(self) -> str | None:
        """The path of the page's notebook in the site, if it has code or questions."""
        if not any(block.kind in WORK for block in self.blocks):
            return None
        return f"{ASSETS}/notebooks/{PurePosixPath(self.path).with_suffix('.ipynb')}"

    def html(self, html: str) -> str:
        """Protects HTML from Markdown. It may be just an opening tag, with Markdown to follow."""
        return f"\n\n{self.inline(html)}\n\n"

    def around(self, markdown: str, element: str, /, **attributes: object) -> str:
        """Markdown inside an element."""
        return self.html(opening(element, **attributes)) + markdown + self.html(f"</{element}>")

    def claim_id(self, block: Block) -> str:
        """The block's id. Saved work is kept under it, so it is unique in the whole site."""
        name = block.required("id")
        if not ID.fullmatch(name):
            raise block.error(f"The id {name!r} must be a letter, then letters, digits, - or _.")
        if name in self.site.ids:
            raise block.error(f"The id {name!r} is already used at {self.site.ids[name]}.")
        self.site.ids[name] = f"{block.file}:{block.line}"
        return name

    def ask(self, block: Block, request: dict[str, Any], door: Door | None = None) -> Answer:
        """Send a request to `lab_py.page` on the site's Pyodide. Answers are cached."""
        try:
            return (door or self.site.python).remembered(request)
        except DoorError as error:
            raise block.error(f"This {block.kind} could not be built. {error}") from None
