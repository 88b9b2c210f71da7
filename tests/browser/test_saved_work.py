"""The one store: tabs, changed starters, full storage, export, import and starting over."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages import check, editor, press, solution, write_code
from tests.support.work import choose_file, export, restore, stored

VERSION_1 = Path(__file__).with_name("fixtures") / "work-version-1.json"
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; size /= 2)
    try { for (;;) localStorage.setItem(`filler-${n++}`, "x".repeat(size)); } catch {}
}"""
BLOCK_STORAGE = """for (const name of ["getItem", "setItem", "removeItem"]) {
  const real = Storage.prototype[name];
  Storage.prototype[name] = function (key, ...rest) {
    if (key.startsWith("lab:")) throw new DOMException("Blocked", "SecurityError");
    return real.call(this, key, ...rest);
  };
}"""


def test_a_version_1_file_is_restored_and_none_of_its_code_runs(page):
    restore(page, VERSION_1)
    page.goto("guided/")
    expect(page.locator("#predict-decide .lab-predicted")).to_contain_text("Only D")
    page.goto("practice/")
    expect(page.locator("#precision_recall")).to_have_attribute("data-state", "passed")

    # This one was edited from an older starter, and prints as soon as it is run.
    exercise = page.locator("#roc_auc")
    expect(editor(exercise)).to_contain_text("print('my draft')")
    check(page.locator("#precision_recall"))  # Python is up by now
    expect(exercise).to_have_attribute("data-state", "idle")
    expect(exercise.locator(".lab-output")).to_be_empty()

    notice = exercise.locator(".lab-new-version")
    press(notice, "Use the new version")
    expect(editor(exercise)).to_contain_text("negatives = ___")
    expect(notice).to_have_count(0)
    press(exercise, "Undo reset")
    expect(editor(exercise)).to_contain_text("print('my draft')")

    other = page.locator("#trace_tree")
    press(other, "Keep mine")
    page.reload()
    expect(editor(other)).to_contain_text("# half done")
    expect(page.locator(".lab-new-version")).to_have_count(0)


def test_a_damaged_or_newer_file_is_refused_with_nothing_changed(page, tmp_path):
    restore(page, VERSION_1)
    before, text = stored(page), VERSION_1.read_text("utf-8")
    fresh = {"kind": "challenge", "id": "new", "value": True}

    def with_items(*items, **changes):
        return json.dumps(json.loads(text) | {"items": [fresh, *items]} | changes)

    huge = {"kind": "edit", "id": "roc_auc", "value": {"code": "x" * 6_000_000}}
    file = tmp_path / "work.json"
    for contents, words in [
        (text[:200], "cannot be read as JSON"),
        ("null", "not saved work"),
        (with_items(version=2), "newer version"),
        (with_items(items=None), "list of items is missing"),
        (with_items(None), "item 2 is incomplete"),
        (with_items(fresh, {"kind": "edit", "id": "a", "value": {"code": 5}}), "item 3"),
        (with_items(huge | {"id": "another"}), "blocked or full"),
        (" " * 20_000_001, "too large"),
    ]:
        file.write_text(contents)
        choose_file(page, file)
        expect(page.locator(".lab-result")).to_contain_text(words)
        assert stored(page) == before

    file.write_text(with_items(huge | {"value": {"code": "# theirs"}}))
    choose_file(page, file)
    expect(page.locator("dialog")).to_contain_text("would replace 1 item")
    page.keyboard.press("Escape")
    expect(page.locator(".lab-result")).to_have_text("Nothing was changed.")
    assert stored(page) == before
    choose_file(page, file)
    press(page, "Replace")
    expect(page.locator(".lab-result")).to_contain_text("Imported 2 items")
    merged = export(page, file)
    assert merged["edit", "roc_auc"] == {"code": "# theirs"}
    assert ("pass", "precision_recall") in merged


def test_two_tabs_keep_each_others_work_until_start_over(page, tmp_path):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("practice/")
    write_code(page.locator("#roc_auc"), "# first tab")
    write_code(other.locator("#trace_tree"), "# second tab")
    expect(editor(other.locator("#roc_auc"))).to_have_text("# first tab")
    editor(other.locator("#roc_auc")).click()
    other.keyboard.press("End")
    other.keyboard.insert_text(", continued")
    expect(editor(page.locator("#roc_auc"))).to_have_text("# first tab, continued")

    page.goto("your-work/")
    edits = export(page, tmp_path / "work.json")
    assert [edit["code"] for edit in edits.values()] == ["# first tab, continued", "# second tab"]

    neighbours = {"lab:/a-course/2/:edit:roc_auc": "1", "lab:/:edit:roc_auc": "2", "other": "3"}
    page.evaluate("entries => { Object.assign(localStorage, entries) }", neighbours)
    before = stored(page)
    press(page, "Start over")
    press(page, "Cancel")
    assert stored(page) == before
    press(page, "Start over")
    press(page, "Erase my work")
    expect(editor(other.locator("#roc_auc"))).to_contain_text("negatives = ___")
    expect(page.locator(".lab-result")).to_contain_text("erased")
    assert stored(page) == neighbours


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_the_page_works_says_so_and_offers_an_export(page, tmp_path, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    page.goto("practice/")
    if trouble == "full":
        page.evaluate(FILL_STORAGE)
    exercise = page.locator("#precision_recall")
    check(exercise, solution(exercise))
    expect(page.locator(".lab-notices")).to_contain_text("cannot save your work")
    saved = export(page, tmp_path / "work.json", within=".lab-notices")
    assert saved["pass", "precision_recall"]["code"] == solution(exercise)
