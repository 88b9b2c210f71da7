"""Exporting and importing saved work, as a reader does."""

import json

from playwright.sync_api import expect

from tests.support.pages import press


def export(page, path, within="lab-work", press=press):
    """Presses Export, saves the download as `path`, and returns its items by kind and id."""
    with page.expect_download() as download:
        press(page.locator(within), "Export")
    download.value.save_as(path)
    items = json.loads(path.read_text("utf-8"))["items"]
    return {(item["kind"], item["id"]): item["value"] for item in items}


def choose_file(page, path, press=press):
    with page.expect_file_chooser() as chooser:
        press(page.locator("lab-work"), "Import")
    chooser.value.set_files(path)


def restore(page, path):
    page.goto("your-work/")
    choose_file(page, path)
    expect(page.locator("lab-work")).to_contain_text("Imported")


def stored(page):
    """This origin's saved items, without what the theme keeps."""
    entries = page.evaluate("({...localStorage})")
    return {key: value for key, value in entries.items() if "__palette" not in key}
