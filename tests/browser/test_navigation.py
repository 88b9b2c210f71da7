"""Moving from page to page keeps one Python running, and everything else still works."""

import re

from playwright.sync_api import expect

from tests.support.pages import check, piece, press, run, slide, solution

STARTS = "performance.getEntriesByName('lab-cells-restored').length"


def arrive(page, path):
    page.goto(path, wait_until="networkidle")  # instant navigation begins with the sitemap


def follow(page, name):
    menu = page.locator(".md-nav--primary")
    menu.get_by_role("link", name=name, exact=True).click()
    expect(menu.locator("a.md-nav__link--active").first).to_have_text(name)


def test_one_python_serves_the_whole_route(page):
    arrive(page, "")
    for name in ("Foundation", "Explanation", "Simulator", "Wine study", "Beyond"):
        follow(page, name)
        expect(run(page.locator("lab-cell").first)).to_have_attribute("data-origin", "live")
        expect(page.locator("lab-widget").first).to_have_css("border-top-style", "solid")
    follow(page, "Practice")
    exercise = page.locator("#confusion_counts")
    check(exercise, solution(exercise))
    follow(page, "Start")
    expect(page.locator("#route")).to_contain_text("1 of 10")
    assert page.evaluate(STARTS) == 1


def test_going_back_restores_the_simulator_and_forgets_a_loaded_file(page):
    arrive(page, "simulator/")
    simulator, tool = page.locator("#simulator"), page.locator("#your-scores")
    slide(simulator, "Share of spam", 2)
    expect(page).to_have_url(re.compile("share=2"))
    follow(page, "Your scores")
    press(tool, "Load the wine sample")
    expect(tool).to_have_attribute("data-state", "done")
    holder = next(worker for worker in page.workers if worker.evaluate("name") == "widgets")
    with holder.expect_event("close"):
        page.go_back()
    expect(piece(simulator, "fp")).to_have_text("102")
    assert page.evaluate(STARTS) == 1


def test_a_page_from_a_newer_build_is_loaded_afresh(page, server, site):
    arrive(page, "foundation/")
    page.evaluate("window.isFirstDocument = true")
    html = (site / "simulator/index.html").read_text("utf-8")
    newer = html.replace("&quot;manifest&quot;:{", "&quot;manifest&quot;:{&quot;new&quot;:{},")
    server.intercept = lambda handler: (
        handler.path.endswith("/simulator/") and handler.reply(newer.encode(), kind="text/html")
    )
    follow(page, "Simulator")
    page.wait_for_function("!window.isFirstDocument")
    expect(run(page.locator("#numpy-example"))).to_contain_text("AUC 0.917")


def test_search_answers_on_a_page_with_cells(page, server):
    page.goto("simulator/")
    page.get_by_role("textbox", name="Search").focus()
    expect(page.locator(".md-search-result__meta")).to_have_text("Type to start searching")
    page.keyboard.insert_text("calibration")
    page.keyboard.press("End")
    expect(page.locator(".md-search-result__list")).to_contain_text("What practice adds")
    assert [path for path in server.requests if "/later-search" in path]
