"""A report's sections as HTML, for the page and for the file to download."""

from collections.abc import Iterable

from lab_py.page.markup import Html, join, tag
from lab_py.page.scores.sections import Grid, Section


def table(grid: Grid) -> Html:
    """A table whose first row and column are headings."""
    (corner, *heads), *body = grid
    head = [tag("th", text, scope="col") if text else tag("td") for text in (corner, *heads)]
    rows = [
        tag("tr", tag("th", name, scope="row"), [tag("td", cell) for cell in cells])
        for name, *cells in body
    ]
    return tag("table", tag("thead", tag("tr", head)), tag("tbody", rows), cls="lab-figures")


def paragraphs(sentences: Iterable[str], cls: str | None = None) -> Html:
    """A paragraph for each sentence."""
    return join(tag("p", sentence, cls=cls) for sentence in sentences)


def body(section: Section | None) -> Html:
    """A section without its title."""
    if section is None:
        return Html()
    warnings = paragraphs(section.warnings, "lab-warning")
    return join(
        paragraphs(section.sentences), warnings, table(section.grid) if section.grid else None
    )
