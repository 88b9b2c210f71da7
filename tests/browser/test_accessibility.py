"""Every built page, for readers who use a screen reader, a narrow screen or a finger."""

import pytest
from playwright.sync_api import expect

from tests.support import built
from tests.support.audits import hold_python_back, sideways_overflow, violations
from tests.support.pages import press

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
# A drawing must be named or hidden. axe-core leaves an <svg> with no role alone.
UNNAMED_CHARTS = """() => [...document.querySelectorAll(".md-content svg")]
  .filter((chart) => !chart.closest("[aria-hidden=true], [role=img][aria-label], a, button"))
  .map((chart) => chart.outerHTML.slice(0, 120))"""
RECORD_ANNOUNCEMENTS = """() => {
  window.announced = [];
  new MutationObserver((changes) => {
    const live = "[aria-live]:not([aria-live=off]), [role=status], [role=alert], output";
    const regions = changes.map(({ target }) => (target.closest ? target : target.parentElement));
    for (const region of new Set(regions.map((element) => element?.closest(live))))
      if (region?.textContent.trim()) announced.push(region.textContent);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def new_page(new_profile):
    return lambda **options: hold_python_back(new_profile(**options)).new_page()


def test_no_page_breaks_wcag_or_has_a_chart_without_words(site, new_page):
    page, found = new_page(reduced_motion="reduce"), []
    for path in built.pages(site):
        page.goto(path)
        found += violations(page.locator("html"))
        found += [f"{path}: no text for {chart}" for chart in page.evaluate(UNNAMED_CHARTS)]
    assert not found, "\n".join(found)


def test_no_page_scrolls_sideways_at_320_pixels(site, new_page):
    page, found = new_page(viewport=PHONE["viewport"]), []
    for path in built.pages(site):
        page.goto(path)
        found += sideways_overflow(page)
    assert not found, "\n".join(found)


def swipe(page, area, right, down):
    """Moves a finger from near the middle of `area`, and gives how far the page scrolled."""
    area.evaluate("area => area.scrollIntoView({ block: 'center' })")
    box, before = area.bounding_box(), page.evaluate("scrollY")
    x, y = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
    screen = page.context.new_cdp_session(page)
    for step in range(7):
        finger = {"x": x + right * min(step, 5) / 5, "y": y + down * min(step, 5) / 5}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    page.wait_for_timeout(100)  # a finger that lifts while moving would fling the page
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("scrollY") - before


def check_swipes(page, area, slider, name):
    opening = slider.get_attribute("min")
    slider.fill(opening)
    assert swipe(page, area, right=8, down=-90) > 40, f"cannot scroll past {name}"
    assert slider.input_value() == opening, f"scrolling moves {name}"
    assert swipe(page, area, right=100, down=-25) == 0, f"dragging {name} scrolls"
    expect(slider).not_to_have_value(opening)


def announced_for(page, widget, slider, values):
    """What a screen reader hears when the slider passes through the values, ten a second."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate(RECORD_ANNOUNCEMENTS)
    for value in values:
        slider.fill(str(value))
        expect(widget).to_have_attribute("data-state", "done")
        page.clock.run_for(100)
    page.clock.run_for(5000)
    return [text for text in page.evaluate("announced") if "Python" not in text]


def test_a_finger_either_scrolls_or_drags(site, new_page):
    page, tried = new_page(**PHONE), 0
    for path in built.pages(site, "lab-widget"):
        page.goto(path)
        for area in page.locator("lab-widget:defined [data-drag]:visible").all():
            name = area.get_attribute("data-drag")
            slider = area.locator("xpath=ancestor::lab-widget").locator(f"[name={name}]")
            check_swipes(page, area, slider, f"{name} on {path}")
            tried += 1
    assert tried


def test_a_drag_is_announced_once_when_it_comes_to_rest(new_page):
    page = new_page()
    page.clock.install()
    page.goto("simulator/")
    simulator = page.locator("#simulator:defined")
    threshold = simulator.get_by_label("Threshold", exact=True)
    threshold.wait_for()
    [announcement] = announced_for(page, simulator, threshold, [k / 100 for k in range(51, 71)])
    assert "199" in announcement


def test_the_plot_of_your_scores_answers_a_finger_and_is_announced_once(new_page):
    page = new_page(**PHONE)
    page.clock.install()
    page.goto("your-scores/")
    tool = page.locator("#your-scores:defined")
    press(tool, "Load the wine sample")
    expect(tool).to_have_attribute("data-state", "done")
    slider = tool.locator("[name=position]")
    check_swipes(page, tool.locator("[data-drag]"), slider, "the threshold")
    expect(tool).to_have_attribute("data-state", "done")
    [announcement] = announced_for(page, tool, slider, range(11, 21))
    assert f">= {tool.get_by_label('Exact threshold').input_value()}." in announcement
