"""Times what a reader waits for once a page is open, in Chromium."""

from playwright.sync_api import sync_playwright

from benchmarks.hosting import our_site, serving
from benchmarks.page import controls, waits
from benchmarks.timing import print_table
from tests.support.browsers import launch_options


def main() -> None:
    with serving(our_site()) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for heads, rows in (
            (["From input to paint", "Median", "95th percentile", "Frames"], controls.rows),
            (["From a press to its result", "Median"], waits.rows),
            (["The page's memory", "After 10 runs", "After 200 more"], waits.memory),
        ):
            with browser.new_context(base_url=server.url) as profile:
                profile.set_default_timeout(120_000)
                print_table(heads, rows(profile))
            print()
