import json

from playwright.sync_api import expect

from tests.support.pages import editor, piece, press, run, slide, write_code

FOUR_LINES = """\
threshold 0.3: TP 6 FP 3 FN 0 TN 3, precision 0.67, recall 1.00, accuracy 0.75
threshold 0.5: TP 5 FP 1 FN 1 TN 5, precision 0.83, recall 0.83, accuracy 0.83
threshold 0.75: TP 3 FP 0 FN 3 TN 6, precision 1.00, recall 0.50, accuracy 0.75
AUC 0.917
"""


def open_cell(page):
    page.goto("simulator/")
    return page.locator("#numpy-example")


def test_edit_run_reload_reset_and_copy(new_profile, server):
    page = new_profile(permissions=["clipboard-read", "clipboard-write"]).new_page()
    cell = open_cell(page)
    starter = cell.locator(".lab-code code").text_content().rstrip()
    height = cell.bounding_box()["height"]
    output = run(cell)
    expect(output).to_have_attribute("data-origin", "live")
    assert output.text_content() == FOUR_LINES
    expect(editor(cell)).to_be_visible()
    assert abs(cell.bounding_box()["height"] - height) < 1

    edited = starter.replace("0.55, 0.40", "0.65, 0.62")
    write_code(cell, edited)
    expect(output).to_have_attribute("data-stale", "")
    page.keyboard.press("Shift+Enter")
    expect(output).to_contain_text("threshold 0.5: TP 6 FP 1 FN 0 TN 5")
    expect(output).to_contain_text("AUC 1.000")
    expect(output).not_to_have_attribute("data-stale", "")
    saved = page.evaluate("localStorage['lab:/a-course/:edit:numpy-example']")
    assert json.loads(saved) == {"version": 1, "value": {"code": edited, "starter": starter}}

    page.reload()
    expect(editor(cell)).to_contain_text("0.65, 0.62")
    expect(output).to_have_attribute("data-stale", "")
    press(cell, "Reset")
    expect(editor(cell)).to_contain_text("0.55, 0.40")
    press(cell, "Undo reset")
    press(cell, "Copy")
    expect(cell.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == edited
    assert not [path for path in server.requests if "plots" in path or "matplotlib" in path]


def test_the_editor_completes_marks_errors_and_lets_tab_go(page):
    cell = open_cell(page)
    output = run(cell, "import numpy as np\na = np.ones(2)\na > 0 and a < 1", "error")
    expect(cell.locator(".lab-error-line")).to_have_text("a > 0 and a < 1")
    expect(output).to_contain_text("use &, | and ~")
    expect(run(cell, "import pandas", "error")).to_contain_text("cannot install")
    expect(run(cell, "input()", "error")).to_contain_text("no keyboard")
    expect(run(cell, "print('<img src=x>')\n'<b>'")).to_have_text("<img src=x>\n'<b>'")
    assert output.locator("img, b").count() == 0

    write_code(cell, "import numpy as np\n")
    page.keyboard.type("np.count_nonz")
    expect(cell.get_by_role("option", name="count_nonzero")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run")).to_be_focused()


def test_an_endless_loop_freezes_nothing_and_stops(page):
    cell = open_cell(page)
    output = run(cell, "print('before')\nwhile True: pass", "running")
    expect(output).to_have_text("before")
    simulator = page.locator("#simulator")
    slide(simulator, "Share of spam", 2)
    expect(piece(simulator, "fp")).to_have_text("102")
    press(cell, "Stop")
    expect(cell).to_have_attribute("data-state", "idle")
    expect(run(cell, "6 * 7")).to_have_text("42")


def test_a_live_figure_follows_the_cell_that_it_needs(page, needs_plotting):
    open_cell(page)
    cell = page.locator("#simulator-curves")
    assert "area 0.968" in cell.locator("img").get_attribute("alt")
    edit = "from lab_py.simulator import simulate\nemails = simulate(0, 0.3)"
    write_code(page.locator("#simulator-in-python"), edit)
    figure = run(cell).locator("img")
    assert "area 0.506" in figure.get_attribute("alt")
    assert figure.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500


def test_every_cells_live_text_is_its_built_text(page, site, runtime):
    compared = 0
    for file in sorted(site.rglob("index.html")):
        if "<lab-cell" not in file.read_text():
            continue
        page.goto(file.relative_to(site).as_posix())
        for cell in page.locator("lab-cell:not(lab-step *):has(.lab-output:not(:empty))").all():
            output = cell.locator(".lab-output")
            built, figures = output.text_content(), output.locator("img").count()
            if figures and not runtime.can_plot:
                continue
            cell.evaluate("cell => customElements.whenDefined('lab-cell').then(() => cell.run())")
            assert output.get_attribute("data-origin") == "live"
            assert (output.text_content(), output.locator("img").count()) == (built, figures)
            compared += 1
    assert compared >= 2


def test_focus_reaches_code_whose_editor_has_not_come_yet(page):
    page.goto("simulator/", wait_until="networkidle")
    cell = page.locator("#simulator-curves")
    expect(cell.locator(".cm-content")).to_have_count(0)
    cell.get_by_role("button", name="Run").evaluate("run => run.focus({ preventScroll: true })")
    page.keyboard.press("Shift+Tab")
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(cell.locator(":focus")).to_have_count(0)
