"""Moves every control of every widget, and times each move from input to paint."""

import math
from collections.abc import Iterator

import numpy as np
from playwright.sync_api import BrowserContext, Locator, Page

from benchmarks.hosting import our_site
from benchmarks.page.waits import load_scores, scores_file

FRAME_MS = 1000 / 60
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
# Like real input, a move begins a frame. A message posted in a frame arrives after its paint.
MOVE = """async (control, most) => {
  const owner = control.closest("lab-widget, lab-scores");
  const frame = () => new Promise(requestAnimationFrame);
  const paint = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  const fields = [...control.querySelectorAll("input:not([type=text]), option")];
  const field = control.querySelector("[name]");
  const steps = Math.round((field.max - field.min) / field.step);
  const count = Math.min(steps, most);
  const moves = field.type === "range"
    ? Array.from({ length: count + 1 }, (_, n) => () => {
        field.valueAsNumber = +field.min + Math.round((n * steps) / count) * field.step;
      })
    : fields.slice(0, most).map((each) => () => {
        each.selected = true;
        each.checked = each.type === "radio" || !each.checked;
      });
  const [opening, times] = [owner.values, []];
  control.scrollIntoView({ block: "center" });
  for (const move of moves) {
    await frame();
    const start = performance.now();
    move();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    while (owner.dataset.state === "running") await frame();
    await paint();
    times.push(performance.now() - start);
  }
  await owner.set?.(opening);
  return times;
}"""


def rows(profile: BrowserContext) -> Iterator[list[str]]:
    with profile.new_page() as page:
        page.add_init_script(SAVE_DATA)
        page.goto("simulator/", wait_until="networkidle")
        yield _row("Threshold, before Python loads", _move(page, "#simulator", "threshold"))

    with profile.new_page() as page:
        _open(page, "simulator/")
        yield _row("Model quality, first sweep", _move(page, "#simulator", "quality"))
        yield _row("Model quality, again", _move(page, "#simulator", "quality"))
        yield _row("Share of spam", _move(page, "#simulator", "share"))
        page.get_by_label("Model quality").fill("1.3")
        page.wait_for_timeout(1500)  # the hand goes from one slider to the other
        yield _row("Threshold, after those moved", _move(page, "#simulator", "threshold"))

        moved = dict(_every_control(page))
        yield _row("Sandbox: tree depth", moved.pop("study-sandbox depth"))
        every = [time for times in moved.values() for time in times]
        yield _row(f"All {len(moved)} other controls", every)
        for name in sorted(moved, key=lambda name: -np.percentile(moved[name], 95))[:3]:
            yield _row(f"Of those: `{name}`", moved[name])

        _open(page, "your-scores/")
        with scores_file(1_000_000) as file:
            load_scores(page, file)
        yield _row("Threshold on a million rows", _move(page, "lab-scores", "position"))


def _every_control(page: Page) -> Iterator[tuple[str, list[float]]]:
    for file in sorted(our_site().glob("*/index.html")):
        if file.parent.name == "simulator" or "<lab-widget" not in file.read_text("utf-8"):
            continue
        _open(page, f"{file.parent.name}/")
        if file.parent.name == "study":  # only a tree has a depth
            page.locator("#study-sandbox [value=tree]").evaluate("choice => choice.click()")
        for widget in page.locator("lab-widget").all():
            for control in widget.locator("[data-control]:visible").all():
                name = f"{widget.get_attribute('id')} {control.get_attribute('data-control')}"
                if times := _times(control, most=20):
                    yield name, times


def _open(page: Page, path: str) -> None:
    page.goto(path)
    page.wait_for_timeout(5000)  # Python starts while the reader reads


def _move(page: Page, owner: str, name: str) -> list[float]:
    return _times(page.locator(f"{owner} [data-control={name}]"), most=100)


def _times(control: Locator, most: int) -> list[float]:
    return list(control.evaluate(MOVE, most))


def _row(title: str, times: list[float]) -> list[str]:
    median, slow = np.percentile(times, [50, 95])
    return [title, f"{median:.0f} ms", f"{slow:.0f} ms", str(math.ceil(slow / FRAME_MS))]
