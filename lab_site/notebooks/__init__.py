"""Turns each lesson page into a Jupyter notebook that needs no other file."""

import textwrap
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lab_site.blocks.model import Page
from lab_site.notebooks import first_cell, prose
from lab_site.notebooks.forms import Code, Draft, form_of

CODE_MARK = "\0"  # stands for a code cell while the text around it is converted
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def write(pages: list[Page], site_url: str | None, folder: Path) -> None:
    """Write the notebooks of rendered pages, where their links expect them under `folder`."""
    for page in pages:
        if page.notebook:
            file = folder / page.notebook
            file.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(_notebook(page, site_url), file)


def _notebook(page: Page, site_url: str | None) -> nbformat.NotebookNode:
    """It holds no output, so it gives no answer away."""
    draft, lines, code = Draft(page), [], []
    for part in page.parts:
        if isinstance(part, str):
            lines.append(part)
            continue
        block, indent = part
        for piece in form_of(block, draft):
            code += [str(piece)] if isinstance(piece, Code) else []
            text = CODE_MARK if isinstance(piece, Code) else piece
            lines += ["", *textwrap.indent(text, indent).splitlines(), ""]

    texts = prose.for_jupyter(lines, page.path, site_url).split(CODE_MARK)
    cells: list[nbformat.NotebookNode] = []
    for text, source in zip(texts, [*code, None], strict=True):
        cells += map(new_markdown_cell, prose.sections(text))
        cells += [] if source is None else [new_code_cell(source)]
    if code:
        after_title = int(cells[0].cell_type == "markdown")
        cells[after_title:after_title] = first_cell.cells(draft)
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # not random, so that a new build gives the same file
    notebook: nbformat.NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return notebook
