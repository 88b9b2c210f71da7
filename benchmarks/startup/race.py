"""A visit to one contender: from navigation to live output, pressing Run as soon as it works."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright

from benchmarks.hosting import Server
from tests.support.browsers import launch_options

WATCHER = """({ button, output, text }) => {
  if (window !== top) return;
  const press = setInterval(() => {
    const run = button && document.querySelector(button);
    if (!run?.onclick) return;
    clearInterval(press);
    run.scrollIntoView();  // a reader sees the cell, so its editor has to load too
    run.click();
  }, 10);
  window.finish = new Promise((resolve, reject) => {
    const isResult = (element) => element.textContent.includes(text);
    new MutationObserver(() => {
      if ([...document.querySelectorAll(output)].some(isResult)) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, characterData: true });
    setTimeout(reject, 120000, new Error("No output appeared."));
  });
}"""
FOLLOW = "link => { const now = performance.now(); link.click(); return now }"


@dataclass(frozen=True)
class Finish:
    """Press `button`, if any, then wait for an element `output` that has `text`. Both are CSS."""

    button: str
    output: str
    text: str = ""


@dataclass(frozen=True)
class Contender:
    site: Path
    page: str
    finish: Finish
    previous_page: str = ""
    """A page that links to this one. Without one, the next page is this one loaded again."""


class Result(NamedTuple):
    seconds: float
    megabytes: float


def visit(
    playwright: Playwright, profile: Path, server: Server, contender: Contender, loads: int
) -> Iterator[Result]:
    """Starts a browser, so that only its profile on disk can help, and loads the page in it."""
    with playwright.chromium.launch_persistent_context(profile, **launch_options()) as browser:
        page = browser.pages[0]
        page.add_init_script(f"({WATCHER})({json.dumps(asdict(contender.finish))})")
        page.wait_for_timeout(500)  # the browser is still starting
        for load in range(loads):
            server.bytes_sent = start = 0
            if load and contender.previous_page:
                page.goto(server.url + contender.previous_page)
                page.wait_for_timeout(2500)
                start = page.locator(f"a[href$='/{contender.page}']").first.evaluate(FOLLOW)
            else:
                page.goto(server.url + contender.page, wait_until="commit")
            yield Result((page.evaluate("finish") - start) / 1000, server.bytes_sent / 1e6)
            page.wait_for_timeout(2500)  # its caches are still being written
