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
from lab_site.errors import BuildError
from lab_site.runtime import ASSETS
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

ZENSICAL = "rendering_context"  # the preprocessor in which Zensical says which page this is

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
        parts = _split(lines, page)
        if all(isinstance(part, str) for part in parts):
            return lines
        if not current_page.get() and ZENSICAL in self.md.preprocessors:
            _require_assets(page.site)
        page.parts, page.inline = parts, self.md.htmlStash.store
        result = []
        for part in parts:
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
        if not page or "<lab-" not in text:
            return text
        return "\n".join([head.asset_tags(page), text, head.notebook_link(page)])


def find_page(md: Markdown) -> Page:
    """The page that `md` is converting."""
    if page := current_page.get():
        return page
    if ZENSICAL in md.preprocessors:
        context: Any = md.preprocessors[ZENSICAL]
        docs_dir = Path(context.config["root_dir"], context.config["docs_dir"])
        # Zensical reads even the addresses in raw HTML as relative to the Markdown file.
        return Page(Site(docs_dir), context.page.path, url=context.page.path)
    return Page(Site(Path("docs").resolve()), "index.md", "")


def _require_assets(site: Site) -> None:
    """With no plugin to add the runtime, a page would build and then find none."""
    if not all((site.docs_dir / name).exists() for name in site.runtime.public_files()):
        folder = site.docs_dir / ASSETS
        raise BuildError(f"{folder} is missing or out of date. Run `lab-site assets`.")


def _split(lines: list[str], page: Page) -> list[str | tuple[Block, str]]:
    source, numbers = page.site.docs_dir / page.path, None
    if source.is_file():
        in_file = source.read_text(encoding="utf-8-sig").expandtabs(4).split("\n")
        numbers = fences.line_numbers(lines, in_file)
    return list(fences.split(lines, f"{page.site.docs_dir.name}/{page.path}", numbers))


def makeExtension(**options: Any) -> LabBlocks:
    """Markdown's entry point."""
    return LabBlocks(**options)
