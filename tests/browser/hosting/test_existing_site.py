"""The blocks in a Material site that its author already has."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.notebooks import executed, printed
from tests.support.pages import piece, run, slide
from tests.support.sites import build_site

FILES = {
    "docs/index.md": "# Welcome\n\nNo blocks here. Start at [week one](weeks/one.md).",
    "docs/python/marks/__init__.py": """
        from pathlib import Path

        MARKS = [int(mark) for mark in Path(__file__).with_name("marks.txt").read_text().split()]
    """,
    "docs/python/marks/marks.txt": "40 55 70",
    "docs/python/marks/passing.py": """
        from lab_py.page.widgets.controls import Slider
        from lab_py.page.widgets.kit import Widget

        from marks import MARKS


        def draw(bar):
            passed = sum(mark >= bar for mark in MARKS)
            return {"passed": passed, "summary": f"{passed} pass."}


        WIDGET = Widget(
            controls=(Slider("bar", "Pass mark", 0, 100, 1, 50),),
            draw=draw,
            layout=lambda view: (view.control("bar"), view.piece("passed")),
        )
    """,
    "docs/weeks/one.md": """
        # Week one

        ```lab-cell id=total
        from marks import MARKS

        print(sum(MARKS))
        ```

        On to [week two](two.md).
    """,
    "docs/weeks/two.md": """
        # Week two

        ```lab-widget id=passing name=marks.passing
        ```

        ```lab-quiz id=how-many type=number
        How many pass at 55?

        - [x] 2

        A mark on the bar passes.
        ```
    """,
}


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.mark.parametrize("instant", [True, False], ids=["instant navigation", "page loads"])
def test_a_reader_walks_between_pages(instant, tmp_path, server, page, runtime):
    theme = {"name": "material", "font": False, "features": ["navigation.instant"] * instant}
    build_site(tmp_path, FILES, theme=theme, site_url=server.url, strict=runtime.can_plot)
    article = page.locator("article")

    page.goto("")
    page.evaluate("window.isSameDocument = true")
    page.wait_for_load_state("networkidle")  # instant navigation begins with the sitemap
    assert not [path for path in server.requests if "lab-assets" in path]

    article.get_by_role("link", name="week one").click()
    cell = page.locator("#total")
    expect(cell.locator(".lab-output")).to_have_text("165")
    expect(run(cell, "import marks\nmax(marks.MARKS)")).to_have_text("70")

    article.get_by_role("link", name="week two").click()
    widget, quiz = page.locator("#passing"), page.locator("#how-many")
    quiz.get_by_role("textbox").fill("2")
    quiz.get_by_role("button", name="Check").click()
    expect(quiz).to_have_attribute("data-state", "passed")
    slide(widget, "Pass mark", 70)
    expect(piece(widget, "passed")).to_have_text("1")
    expect(widget).to_have_css("border-top-style", "solid")
    with page.expect_download() as download:
        article.get_by_role("link", name="Jupyter notebook").click()
    assert download.value.suggested_filename == "two.ipynb"

    page.go_back()
    expect(cell.locator(".cm-content")).to_contain_text("max(marks.MARKS)")
    expect(run(cell, "import marks\nmin(marks.MARKS)")).to_have_text("40")
    assert page.evaluate("'isSameDocument' in window") == instant

    if instant:  # the notebook carries the author's module, data and widget
        notebook = executed(nbformat.read(download.value.path(), 4), tmp_path)
        assert "2 pass." in printed(notebook)
