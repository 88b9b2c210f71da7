"""The main journey, once for each engine. `make test-browsers` runs Firefox and WebKit."""

import time
from contextlib import suppress

import psutil
import pytest

from tests.support.drivers import PlaywrightDriver, selenium_driver

OTHERS = [pytest.param(name, marks=pytest.mark.other_browsers) for name in ("firefox", "webkit")]
# Each is one line, since the editor indents new lines by itself.
ARITHMETIC = "import numpy as np; print('sum', np.linalg.inv(np.eye(2) / 21).sum())"
UNFORESEEN_IMPORT = "print(__import__('calendar').month_name[3])"
ENDLESS = "while True: pass"
ANSWER = "def total_cost(a, b, c, d): return a * c + b * d"


@pytest.fixture(params=["chromium", *OTHERS])
def driver(request):
    if request.param == "chromium":
        yield PlaywrightDriver(request.getfixturevalue("page"))
    else:
        with selenium_driver(request.param) as driver:
            yield driver


def drag(driver, selector, start, end):
    """Drags across an element, between two shares of its width."""
    box = driver.centre_on(selector)
    y = round(box["y"] + box["height"] / 2)
    driver.drag(*[(round(box["x"] + share * box["width"]), y) for share in (start, end)])


def press(driver, cell, action, code=None):
    driver.centre_on(cell)
    if code:
        driver.wait_for(f"{cell} .cm-content")
        driver.click(f"{cell} .cm-line")
        driver.retype(code)
    driver.click(f"{cell} [data-action={action}]")


def python_starts(driver):
    marks = driver.evaluate("() => performance.getEntriesByType('mark').map((mark) => mark.name)")
    return {mark for mark in marks if mark.endswith(("-restored", "-booted"))}


def processor_seconds():
    """What this process's browser has used so far."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def comes_to_rest():
    """A page cannot see a worker that it has ended, so only the processor shows that it is gone."""
    for _ in range(60):
        before = processor_seconds()
        time.sleep(0.5)
        if 0 <= processor_seconds() - before < 0.05:
            return True
    return False


@pytest.mark.usefixtures("needs_plotting")
def test_drag_edit_run_plot_stop_check_and_reload(driver, server):
    driver.goto(f"{server.url}simulator/")
    driver.wait_for("#simulator:defined")
    drag(driver, "#simulator [data-drag]", 0.5, 0.7)
    driver.wait_for("#simulator [data-piece=tp]", "199")
    drag(driver, "#simulator [name=quality]", 0.5, 0.005)  # to 0, which only Python can draw
    driver.wait_for("#simulator[data-state=done] [data-piece=auc]", "0.506")

    cell, output = "#numpy-example", "#numpy-example[data-state=done] [data-origin=live]"
    press(driver, cell, "run", ARITHMETIC)
    driver.wait_for(output, "sum 42.0")

    press(driver, "#simulator-curves", "run")
    figure = "#simulator-curves[data-state=done] [data-origin=live] img"
    driver.wait_for(figure)
    decode = "selector => createImageBitmap(document.querySelector(selector)).then((i) => i.width)"
    assert driver.evaluate(decode, figure) > 300

    press(driver, cell, "run", ENDLESS)
    driver.wait_for(f"{cell} .lab-status", "Running")
    press(driver, cell, "stop")
    driver.wait_for(f"{cell} .lab-output", "Stopped.")
    press(driver, cell, "run", UNFORESEEN_IMPORT)
    driver.wait_for(output, "March")
    assert comes_to_rest(), "the stopped loop is still running"
    assert python_starts(driver) == {"lab-cells-restored", "lab-widgets-restored"}

    driver.reload()
    driver.wait_for(f"{cell} .lab-code", UNFORESEEN_IMPORT)
    driver.wait_for("#simulator[data-state=done] [data-piece=auc]", "0.506")

    driver.goto(f"{server.url}guided/")
    driver.wait_for("#predict-cost:defined")
    driver.click("#predict-cost input")
    press(driver, "#total_cost", "check", ANSWER.replace("c, d", "d, c"))
    driver.wait_for("#total_cost[data-state=failed]", "costs have changed places")
    press(driver, "#total_cost", "check", ANSWER)
    driver.wait_for("#total_cost[data-state=passed]")
    assert python_starts(driver) == {"lab-cells-restored", "lab-checks-restored"}
    driver.reload()
    driver.wait_for("#total_cost[data-state=passed] .lab-code", ANSWER)
