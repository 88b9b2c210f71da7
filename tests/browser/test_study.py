"""The wine study, from sandbox to memo."""

import html
import json
import re

from playwright.sync_api import expect

from lab_py import study
from lab_py.data import wine
from lab_py.metrics import roc_auc
from tests.support.audits import hold_python_back
from tests.support.pages import piece, press, run, slide
from tests.support.work import choose_file, export, restore

FINAL_RESULTS = re.compile(
    r"\b19\D{1,20}(30|10)\D|\b184\b|\b19\D{1,8}[24]9\b|83\.5%|88\.1%|38\.8%|65\.5%|0\.7575"
    r"|0\.473|\b23 distinct|\b(60\D{1,20}87|87\D{1,20}60)\b"
)
FIRST, REPRODUCTION, TUNED = "First frozen choice", "Reproduction", "Tuned on seen data"


def open_study(page):
    page.goto("study/")
    return page.locator("#study-sandbox"), page.locator("#study"), page.locator("#study-memo")


def table(widget):
    """Each row's TP/FP/FN/TN."""
    rows = widget.locator("tbody tr:has(td)").all()
    return ["/".join(row.locator("td").all_text_contents()[:4]) for row in rows]


def counts(freeze, title):
    card = freeze.get_by_role("group", name=title, exact=True)
    return "/".join(piece(card, name).text_content() for name in ("tp", "fp", "fn", "tn"))


def commit(freeze, option, reason):
    freeze.get_by_label(option).check()
    freeze.get_by_label("Your reason").fill(reason)
    press(freeze, "Freeze and see the result")


def expect_record(freeze, *labels):
    expect(piece(freeze, "record").locator(".lab-study-badge")).to_have_text(list(labels))


def verdict(freeze):
    return piece(freeze, "report").locator(".lab-study-badge")


def without_markup(source):
    """The text and every attribute that can hold words, without the charts' coordinates."""
    source = html.unescape(source)
    labels = re.findall(r'(?:aria-label|title)=\\?"([^"]*)"', source)
    patches = re.findall(r'"texts":\[(.*?)\],"states"', source)
    source = re.sub(r'"states":\{.*?\}', "", source)
    return " ".join(re.sub(r"<[^<>]+>", " ", part) for part in [source, *labels, *patches])


def test_the_built_page_and_its_search_entries_hold_no_final_results(site):
    built = without_markup((site / "study/index.html").read_text("utf-8"))
    index = json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]
    entries = " ".join(each["text"] for each in index if each["location"].startswith("study/"))
    assert "0.755" in built
    assert "Portuguese" in entries
    assert not FINAL_RESULTS.search(built)
    assert not FINAL_RESULTS.search(without_markup(entries))


def test_the_pictures_answer_their_controls_and_keep_predictions_back(page):
    hold_python_back(page.context)
    page.goto("study/")
    ratings, depth, wins = (
        page.locator(f"#study-{name}:defined") for name in ("ratings", "depth", "wins")
    )
    slide(ratings, "Positive from rating", 6)
    rated = wine.development().ratings
    expect(piece(ratings, "positives")).to_have_text(f"{sum(rated >= 6)} of {len(rated):,} rows")

    slide(depth, "Tree depth", 4)
    auc = roc_auc(wine.validation().labels, study.validation_scores(study.TREES[4]))
    expect(piece(depth, "validation")).to_have_text(f"{auc:.3f}")
    expect(depth.locator(".lab-study-later")).to_be_hidden()
    depth.get_by_label("Show every depth").check()
    expect(depth.locator(".lab-study-later")).to_be_visible()

    logistic = wins.locator("dt:text-is('Logistic regression') + dd .lab-study-later")
    expect(logistic).to_be_hidden()
    wins.get_by_label("Show the wins").check()
    expect(logistic).to_have_text("55")
    wins.get_by_label("1:5").check()
    expect(logistic).not_to_have_text("55")
    expect(logistic).to_be_visible()


def test_from_sandbox_to_memo_with_a_reload_after_the_freeze(page):
    sandbox, freeze, memo = open_study(page)
    heaps = page.locator("#study-leak").get_by_text("mean 0.67")
    expect(heaps).to_be_hidden()
    page.get_by_label("Show all 100 resplits").check()
    expect(heaps).to_be_visible()

    slide(
        sandbox, "Cost of a false alarm", 5
    )  # no such state is prebuilt, so Python fits the model
    assert table(sandbox) == ["0/0/34/204", "20/16/14/188", "8/8/26/196", "1/1/33/203"]
    expect(piece(sandbox, "choice")).to_contain_text("Training prior")
    sandbox.get_by_label("Tree", exact=True).check()
    slide(sandbox, "Cost of a false alarm", 1)
    assert table(sandbox) == ["0/0/34/204", "7/2/27/202", "7/2/27/202", "0/0/34/204"]
    assert len(table(page.locator("#study-reference"))) == 15

    expect(freeze.get_by_role("radio", name="Tree, depth 2 at threshold 0.3")).to_be_visible()
    commit(freeze, "My sandbox", "")
    expect(freeze).to_contain_text("Write your reason first")
    expect(memo.get_by_role("button")).to_have_count(0)
    expect(page.get_by_text("The final report in code")).to_be_hidden()
    assert not FINAL_RESULTS.search(without_markup(page.content()))

    commit(freeze, "My sandbox", "Easy to <b>explain</b>.")
    expect(verdict(freeze)).to_have_text(FIRST)
    expect(freeze.get_by_role("heading", name="On record")).to_be_focused()
    assert counts(freeze, "The reference") == "19/30/10/184"
    assert counts(freeze, "The baseline") == "0/0/29/214"
    own = counts(freeze, "Your first choice")
    assert FINAL_RESULTS.search(without_markup(page.content()))
    memo.get_by_label("Limits of the evidence").fill("Only 29 positives.")

    page.reload()
    expect(verdict(freeze)).to_have_text(REPRODUCTION)
    expect_record(freeze, FIRST)
    expect(piece(freeze, "record")).to_contain_text("Easy to <b>explain</b>.")
    expect(sandbox.get_by_label("Tree", exact=True)).to_be_checked()
    press(freeze, "Run my first choice again")
    expect_record(freeze, FIRST, REPRODUCTION)
    freeze.get_by_text("Change my choice").click()
    commit(freeze, "The reference rule", "It did better.")
    expect_record(freeze, FIRST, REPRODUCTION, TUNED)
    expect(verdict(freeze)).to_have_text(TUNED)
    assert counts(freeze, "Your first choice") == own

    expect(memo).to_contain_text("It did better.")
    with page.expect_download() as download:
        press(memo, "Download the memo")
    written = download.value.path().read_text("utf-8")
    assert "Choice\n------\nTree, depth 2 at threshold 0.3" in written
    assert "{} found (TP), {} false alarms".format(*own.split("/")) in written
    assert written.endswith("Only 29 positives.\n")
    memo.get_by_text("A model memo").click()
    expect(memo.get_by_text("finds 19 of the 29")).to_be_visible()

    page.get_by_text("The final report in code").click()
    expect(run(page.locator("#study-final-in-code"))).to_contain_text("tp=19, fp=30, fn=10, tn=184")
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_first_choice_outlasts_a_second_tab_and_an_import(new_profile, tmp_path):
    profile = new_profile()
    tab, other_tab = profile.new_page(), profile.new_page()
    # This tab hears nothing of the other, as when both buttons are pressed at once.
    other_tab.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    _, freeze, _ = open_study(tab)
    other_sandbox, other_freeze, _ = open_study(other_tab)
    other_sandbox.get_by_label("Tree", exact=True).check()
    commit(freeze, "The reference rule", "Planned.")
    expect_record(freeze, FIRST)
    commit(other_freeze, "My sandbox", "An afterthought.")
    for each in other_freeze, freeze:
        expect_record(each, FIRST, TUNED)

    other_tab.goto("your-work/")
    first = export(other_tab, tmp_path / "work.json")["freeze", "study"]
    assert (first["model"], first["reason"]) == ("Logistic regression", "Planned.")

    later = first | {"threshold": 0.7, "reason": "On my phone.", "time": first["time"] + 10**7}
    items = [{"kind": "freeze", "id": "study", "value": later}]
    work = {"format": "threshold-lab-work", "version": 1, "items": items}
    (tmp_path / "phone.json").write_text(json.dumps(work))
    choose_file(other_tab, tmp_path / "phone.json")
    press(other_tab, "Replace")
    expect_record(freeze, FIRST, TUNED, TUNED)
    expect(piece(freeze, "record").locator("q").first).to_have_text("Planned.")

    press(other_tab, "Start over")
    press(other_tab, "Erase my work")
    expect(freeze.get_by_role("button", name="Freeze and see the result")).to_be_visible()
    assert not FINAL_RESULTS.search(without_markup(tab.content()))
    restore(other_tab, tmp_path / "work.json")
    expect_record(freeze, FIRST, TUNED)
