"""The Markdown extension: turns ```lab-... fences into the site's elements."""

import textwrap
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from lab_site.blocks import (
    cell,
    exercise,
    fences,
    head,
    progress,
    quiz,
    scores,
    step,
    study,
    widget,
    work,
)
from lab_site.blocks.model import Block, Page
from lab_site.site import Site

RENDERERS: dict[str, Callable[[Block, Page], str]] = {
    "lab-capstone": exercise.render_capstone,
    "lab-cell": cell.render,
    "lab-exercise": exercise.render,
    "lab-freeze": study.render_freeze,
    "lab-memo": study.render_memo,
    "lab-play": widget.render_play,
    "lab-progress": progress.render,
    "lab-step": step.render,
    "lab-quiz": quiz.render,
    "lab-scores": scores.render,
    "lab-widget": widget.render,
    "lab-work": work.render,
}

# The plugin sets this before each page.
current_page: ContextVar[Page | None] = ContextVar("current_page", default=None)


class LabBlocks(Extension):
    """List it as `lab_site.blocks` under `markdown_extensions`."""

    page: Page | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += RENDERERS
        # After snippets are included, and before other fences are taken.
        md.preprocessors.register(_Blocks(md, self), "lab_blocks", 27)
        md.postprocessors.register(_Assets(md, self), "lab_assets", 1)


class _Blocks(Preprocessor):
    def __init__(self, md: Markdown, extension: LabBlocks) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        self.extension.page = None
        if not any("lab-" in line for line in lines):
            return lines
        page = find_page(self.md)
        page.inline = self.md.htmlStash.store
        source = page.site.docs_dir / page.path
        file = f"{page.site.docs_dir.name}/{page.path}"
        result = []
        for part in fences.split(lines, file, _first_line(source, lines)):
            if isinstance(part, str):
                result.append(part)
                continue
            block, indent = part
            if block.kind not in RENDERERS:
                raise block.error(f"There is no block {block.kind}. Try: {', '.join(RENDERERS)}.")
            result += textwrap.indent(RENDERERS[block.kind](block, page), indent).split("\n")
            self.extension.page = page
        return result


class _Assets(Postprocessor):
    def __init__(self, md: Markdown, extension: LabBlocks) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, text: str) -> str:
        page = self.extension.page
        # Postprocessors also run on each heading, for the table of contents.
        return f"{head.asset_tags(page)}\n{text}" if page and "<lab-" in text else text


def find_page(md: Markdown) -> Page:
    """The page that `md` is converting."""
    if page := current_page.get():
        return page
    if "rendering_context" in md.preprocessors:  # Zensical
        context: Any = md.preprocessors["rendering_context"]
        docs_dir = Path(context.config["root_dir"], context.config["docs_dir"])
        return Page(Site(docs_dir), context.page.path, context.page.url)
    return Page(Site(Path("docs").resolve()), "index.md", "")


def _first_line(source: Path, lines: list[str]) -> int:
    """Where `lines` start in their file. Its front matter is removed before Markdown sees it."""
    if not source.is_file():
        return 1
    in_file = source.read_text(encoding="utf-8-sig").rstrip().count("\n")
    return max(1, 1 + in_file - "\n".join(lines).rstrip().count("\n"))


def makeExtension(**options: Any) -> LabBlocks:
    """Markdown's entry point."""
    return LabBlocks(**options)
