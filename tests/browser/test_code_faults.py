"""Whatever a reader's code does, the next run works and their code is still there."""

from playwright.sync_api import expect

from tests.support.pages import editor, piece, press, run, slide, write_code

ENDS_BADLY = {
    "import sys\nsys.exit(1)": ("done", "called exit()"),
    "import os\nos._exit(1)": ("error", "stopped abruptly"),
    "def f(): f()\nf()": ("error", "keeps calling itself"),
    "import sys\nsys.setrecursionlimit(10**8)\nf = lambda: list(map(lambda _: f(), [1]))\nf()": (
        "error",
        "stack",
    ),
    "import numpy as np\nkept = []\nwhile True: kept.append(np.empty(10**8))": (
        "error",
        "memory",
    ),
}
NEVER_ENDS = [
    "import time\ntime.sleep(3600)",
    "import itertools\nsum(itertools.repeat(0))",
    "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
]


def open_cell(page):
    page.goto("simulator/")
    return page.locator("#numpy-example")


def test_code_that_ends_python_or_exhausts_it(page, problems):
    cell = open_cell(page)
    for code, (state, message) in ENDS_BADLY.items():
        expect(run(cell, code, state)).to_contain_text(message)
        expect(editor(cell)).to_contain_text(code.splitlines()[-1])
        expect(run(cell, "6 * 7")).to_have_text("42")
    problems.clear()  # Pyodide logs its own death


def test_code_that_never_ends_is_stopped(page):
    cell = open_cell(page)
    for code in NEVER_ENDS:
        expect(run(cell, f"print('begun')\n{code}", "running")).to_have_text("begun")
        press(cell, "Stop")
        expect(cell).to_have_attribute("data-state", "idle")
    output = run(cell, "while True: print('again')", "running")
    expect(output).to_contain_text("The rest of the output is hidden")
    assert output.text_content().count("again") == 2000
    press(cell, "Stop")
    expect(run(cell, "6 * 7")).to_have_text("42")


def test_five_hundred_figures(page, needs_plotting):
    code = "import matplotlib.pyplot as plt\nfor n in range(500): plt.figure(figsize=(1, 1))"
    output = run(open_cell(page), code)
    expect(output).to_contain_text("The other figures are hidden")
    assert output.locator("img").count() == 20


def test_overwritten_libraries_reach_neither_widgets_nor_other_cells(page):
    cell = open_cell(page)
    other = page.locator("#simulator-in-python")
    built = other.locator(".lab-output").text_content()
    for vandal, state in ("np.exp = np.sin", "done"), ("simulator._noise()[:] = 0", "error"):
        run(cell, f"import numpy as np\nfrom lab_py import simulator\n{vandal}", state)
        expect(run(other)).to_have_attribute("data-origin", "live")
        assert other.locator(".lab-output").text_content() == built
    slide(page.locator("#simulator"), "Share of spam", 2)
    expect(piece(page.locator("#simulator"), "fp")).to_have_text("102")


def test_many_runs_before_python_is_ready_then_the_back_button(page):
    held = []
    page.context.route("**/worker-*.js", lambda route: held.append(route))
    cells = [open_cell(page), page.locator("#simulator-in-python")]
    for number, cell in enumerate(cells):
        write_code(cell, f"print('cell', {number})")
    for cell in cells * 4:
        press(cell, "Run")
        expect(cell).to_contain_text("Waiting for Python")
    page.context.route("**/worker-*.js", lambda route: route.continue_())
    held.pop().continue_()
    for number, cell in enumerate(cells):
        expect(cell).to_have_attribute("data-state", "done")
        expect(cell.locator(".lab-output")).to_have_text(f"cell {number}")

    run(cells[0], "while True: pass", "running")
    page.goto("glossary/")
    page.go_back()
    expect(editor(cells[0])).to_have_text("while True: pass")
    expect(run(cells[1])).to_have_text("cell 1")
