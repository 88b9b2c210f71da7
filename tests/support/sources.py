"""Reads and renders the site's Markdown without building the site."""

from markdown import Markdown

from lab_site import blocks
from lab_site.blocks import fences, questions
from lab_site.blocks.model import Page
from lab_site.site import Site


def convert(markdown, docs, runtime, path="page.md", **more_extensions):
    """The HTML for one page of the folder `docs`. More extensions come with their options."""
    site = Site(docs)
    site.runtime = runtime
    token = blocks.current_page.set(Page(site, path, f"{path.removesuffix('.md')}/"))
    extensions = ["lab_site.blocks", "fenced_code", *more_extensions]
    try:
        return Markdown(extensions=extensions, extension_configs=more_extensions).convert(markdown)
    finally:
        blocks.current_page.reset(token)


def blocks_in(file, kind):
    parts = fences.split(file.read_text("utf-8").splitlines(), file.name)
    return [part[0] for part in parts if not isinstance(part, str) and part[0].kind == kind]


def questions_in(file):
    return {block.options["id"]: questions.parse(block) for block in blocks_in(file, "lab-quiz")}
