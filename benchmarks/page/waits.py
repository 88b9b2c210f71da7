"""Times Run, Stop, Check and loading a file, and weighs the page after many runs."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Locator, Page

from benchmarks.report import write_scores

ROUNDS = 5
PRESS = """(cell, actions) => new Promise((resolve, reject) => {
  const start = performance.now();
  for (const action of actions) cell.querySelector(`[data-action=${action}]`).click();
  cell.addEventListener("lab-state", () => {
    if (["done", "passed"].includes(cell.dataset.state)) resolve(performance.now() - start);
    if (["error", "failed"].includes(cell.dataset.state)) reject(new Error(cell.innerText));
  });
})"""


def rows(profile: BrowserContext) -> Iterator[list[str]]:
    page = profile.new_page()
    page.goto("simulator/")
    cell, plot = page.locator("#numpy-example"), page.locator("#simulator-curves")
    for title, each in ("Run the NumPy cell", cell), ("Draw a figure again", plot):
        yield _row(title, [_press(each, "run") for _ in range(ROUNDS + 1)][1:])
    yield _row("Stop an endless loop, and run again", [_stop(cell) for _ in range(ROUNDS)])

    page.goto("practice/")
    checks = [_check(exercise) for exercise in page.locator("lab-exercise").all()]
    yield _row("Check a right answer", checks)
    yield _row("The slowest of the ten", [max(checks)])

    page.goto("your-scores/")
    for size in (1_000, 1_000_000):
        with scores_file(size) as file:
            yield _row(f"Load {size:,} rows", [load_scores(page, file) for _ in range(ROUNDS)])


def memory(profile: BrowserContext) -> Iterator[list[str]]:
    for title, name in ("The NumPy cell", "#numpy-example"), ("A figure", "#simulator-curves"):
        with profile.new_page() as page:
            page.goto("simulator/")
            sizes = []
            for runs in (10, 200):
                for _ in range(runs):
                    _press(page.locator(name), "run")
                page.wait_for_timeout(3000)  # the widgets' Python has started by now
                sizes.append(f"{_largest_renderer() / 1e6:.0f} MB")
            yield [title, *sizes]


@contextmanager
def scores_file(size: int) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        write_scores(file := Path(folder, "scores.csv"), size)
        yield file


def load_scores(page: Page, file: Path) -> float:
    """Picks the file, and returns the milliseconds until its results show."""
    page.wait_for_timeout(1000)
    start = time.perf_counter()
    page.locator("[data-slot=first] [type=file]").set_input_files(file)
    page.wait_for_function("document.querySelector('lab-scores').dataset.state === 'done'")
    return 1000 * (time.perf_counter() - start)


def _press(cell: Locator, *actions: str) -> float:
    cell.locator("[data-action=run]:enabled").wait_for()
    return float(cell.evaluate(PRESS, actions))


def _type(cell: Locator, code: str) -> None:
    cell.scroll_into_view_if_needed()
    cell.locator(".cm-content").click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)


def _stop(cell: Locator) -> float:
    _type(cell, "while True: pass")
    cell.locator("[data-action=run]").click()
    cell.get_by_text("Running…").wait_for()
    _type(cell, "1 + 1")
    return _press(cell, "stop", "run")


def _check(exercise: Locator) -> float:
    _type(exercise, exercise.locator(".lab-solution pre code").text_content() or "")
    exercise.page.wait_for_timeout(3000)  # nobody writes an answer faster
    return _press(exercise, "check")


def _largest_renderer() -> int:
    """The bytes that only the page's process holds. Its workers are threads of it."""
    processes = psutil.Process().children(recursive=True)
    renderers = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
    return int(max(each.memory_full_info().uss for each in renderers))


def _row(title: str, times: list[float]) -> list[str]:
    return [title, f"{statistics.median(times):,.0f} ms"]
