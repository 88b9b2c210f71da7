"""The notebooks that the built site offers, run on a Jupyter kernel."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from lab_py import study
from lab_site.blocks import fences
from lab_site.blocks.model import WORK, Block, Page
from lab_site.notebooks import forms, prose
from tests.support.notebooks import executed, printed

DOCS = Path(__file__).parents[3] / "docs"
LESSONS = [
    file.relative_to(DOCS).with_suffix("").as_posix()
    for file in DOCS.rglob("*.md")
    for part in fences.split(file.read_text("utf-8").splitlines(), file.name)
    if not isinstance(part, str) and part[0].kind in WORK
]
TESTED_APART = {"practice", "simulator", "study", "your-scores"}


def downloaded(site, name):
    page = site / name.removesuffix("index") / "index.html"
    (address,) = re.findall(r'href="([^"]+\.ipynb)"', page.read_text("utf-8"))
    notebook = nbformat.read(page.parent / address, nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    assert not printed(notebook)
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert not re.search(r"```lab-|^ *(!!!|\?\?\?) |\{ *#|\.md[)#]|pip install", text, re.M)
    return notebook


def add(notebook, *sources):
    cells = list(map(new_code_cell, sources))
    notebook.cells += cells
    return cells


def starting(notebook, start):
    return [cell for cell in notebook.cells if cell.source.startswith(start)]


@pytest.mark.parametrize("name", sorted({*LESSONS} - TESTED_APART))
def test_run_all_reaches_the_end(name, site, tmp_path):
    notebook = downloaded(site, name)
    page = (DOCS / f"{name}.md").read_text("utf-8")
    runnable = len(re.findall(r"```lab-(?:cell|exercise|widget)\b(?!.*run=reader)", page))
    assert sum(cell.cell_type == "code" for cell in notebook.cells) >= runnable
    if runnable:
        assert printed(executed(notebook, tmp_path))


def test_the_simulator_draws_plots_and_refuses_a_setting_out_of_range(site, tmp_path):
    notebook = downloaded(site, "simulator")
    mistake = "try: lab.show('simulator', share=0.02)\nexcept ValueError as error: print(error)"
    moved, refused = add(notebook, "lab.show('simulator', threshold=0.7)", mistake)
    executed(notebook, tmp_path)
    assert "199 spam caught, 12 good mail flagged" in printed(moved)
    assert "&lt;svg" in moved.outputs[0].data["text/html"]
    assert "share is 1 to 50" in printed(refused)
    assert "17 spam caught, 102 good mail flagged" in printed(notebook)  # where an experiment ends
    assert "AUC 0.917" in printed(notebook)
    assert "image/png" in json.dumps(notebook.cells[2:])


def test_starters_fail_solutions_pass_and_the_capstone_waits_for_them(site, tmp_path):
    notebook = downloaded(site, "practice")
    starters, (capstone,) = starting(notebook, "%%check"), starting(notebook, "%%uses")
    text = "\n".join(cell.source for cell in notebook.cells)
    solutions = re.findall(r"Solution</summary>\s*```python\n(.*?)```", text, re.S)
    heads = [cell.source.splitlines()[0] for cell in starters]
    solved = add(notebook, *map("\n".join, zip(heads, solutions, strict=True)))
    unlocked, plain = add(
        notebook, capstone.source, "def roc_auc(actual, scores): return 0.5\nlab.check(roc_auc)"
    )
    executed(notebook, tmp_path)
    assert len(starters) >= 10
    assert all("Not yet." in printed(cell) for cell in [*starters, plain])
    assert all("Passed." in printed(cell) for cell in solved)
    blank = next(n for n, line in enumerate(starters[0].source.splitlines(), 1) if "___" in line)
    assert f"on line {blank}." in printed(starters[0])
    assert "once you have passed" in printed(capstone)
    assert re.search(r"yours +0.30 +20 +16 +14 +188", printed(unlocked))


def test_the_study_shows_no_final_result_until_a_choice_is_frozen(site, tmp_path):
    notebook = downloaded(site, "study")
    as_downloaded = list(notebook.cells)
    (memo,) = starting(notebook, "lab.memo")
    watch = "from lab_py.data import wine\nfinal, looks = wine._final, []\n"
    watch += "wine._final = lambda: looks.append(1) or final()"
    notebook.cells.insert(
        notebook.cells.index(starting(notebook, "# @title")[0]) + 1, new_code_cell(watch)
    )
    untouched, first, second, written = add(
        notebook,
        "import os; len(looks), os.listdir()",
        "lab.freeze('reference', reason='It won.')",
        "lab.show('study.sandbox', model='tree'); lab.freeze('sandbox', reason='Curious.')",
        memo.source.replace('""', '"My own words."'),
    )
    executed(notebook, tmp_path)
    final = study.run_reference().final
    telltale = re.compile(rf"\b{final.tp}\D{{1,30}}{final.fp}\b|{final.balanced_accuracy:.4f}")
    assert printed(untouched) == "(0, [])"
    assert not any(
        telltale.search(printed(cell) + cell.source[:9999]) for cell in as_downloaded[3:]
    )
    assert printed(first).startswith("First frozen choice")
    assert telltale.search(printed(first))
    assert printed(second).startswith("Tuned on seen data")
    assert "It won." in printed(written)
    assert "My own words." in printed(written)


def test_a_file_of_scores_reaches_the_report_and_the_cell(site, tmp_path):
    (tmp_path / "mine.csv").write_text("label,score\n" + "1,0.9\n0,0.2\n0,0.1\n0,0.3\n" * 5)
    notebook = downloaded(site, "your-scores")
    (own_cell,) = [cell for cell in notebook.cells if "= loaded_arrays()" in cell.source]
    report, again = add(notebook, "lab.report('mine.csv', miss_cost=3)", own_cell.source)
    executed(notebook, tmp_path)
    assert "238 rows" in printed(own_cell)
    assert "mine.csv" in printed(report)
    assert "The top 25% holds 5 of the 5 positives." in printed(again)


def test_a_block_with_no_notebook_form_links_to_the_page():
    block = Block("lab-later", {"id": "new"}, "", "docs/unit/one.md", 1)
    lines = forms.form_of(block, forms.Draft(Page(None, "unit/one.md", "")))
    assert "(http://127.0.0.1/c/unit/one/#new)" in prose.for_jupyter(
        lines, "unit/one.md", "http://127.0.0.1/c"
    )


def test_prose_is_converted_and_code_is_left_alone():
    code = ["```python", "# not a heading", "calls[0](x)  # { #kept }", "```"]
    lines = ["## Title { #id }", "[Home](../index.md) `[a](b.md)`", '??? note "1 < 2"', "    In."]
    text = prose.for_jupyter([*lines, *code, "## Next"], "unit/one.md", None)
    assert prose.sections(text) == [
        "## Title\nHome `[a](b.md)`\n<details><summary>1 &lt; 2</summary>\n\nIn.\n\n</details>\n\n"
        + "\n".join(code),
        "## Next",
    ]
