"""The start, foundation and explanation pages, and the pages around them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.audits import hold_python_back
from tests.support.pages import editor, piece, run, slide
from tests.support.sources import blocks_in, questions_in
from tests.support.work import restore


def shown(widget, names):
    return " | ".join(piece(widget, name).text_content() for name in names.split())


def choose(widget, group, option):
    widget.get_by_role("group", name=group).get_by_label(option, exact=True).check()


def drag_to(widget, share):
    area = widget.locator("[data-drag]").first
    box = area.bounding_box()
    area.click(position={"x": box["width"] * share, "y": box["height"] / 2})


def test_the_start_page_fits_one_screen_and_loads_no_python(page, server, root):
    page.goto("")
    widget = page.locator("#first-threshold")
    expect(page.locator("#route")).to_have_attribute("data-state", "done")
    drag_to(widget, 0.7)
    assert shown(widget, "tp fp fn tn") == "199 | 12 | 101 | 688"
    box = page.locator(".lab-start").bounding_box()
    assert box["y"] + box["height"] <= 720
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if path.endswith(".zst")]

    restore(page, root / "tests/browser/fixtures/work-version-1.json")
    page.goto("simulator/")
    expect(page.locator("#simulator [data-earned-count]")).to_have_text("0")
    for label, value in ("Threshold", 0.95), ("Share of spam", 2):
        slide(page.locator("#simulator"), label, value)
    page.goto("")
    for name, done in {"Foundation": 0, "Simulator": 1, "Guided": 1, "Practice": 1}.items():
        tally = page.locator("#route li", has=page.get_by_role("link", name=name))
        expect(tally.locator(".lab-done")).to_have_text(re.compile(rf"^{done} of \d+ done$"))


def test_the_pictures_of_counting(page):
    page.goto("")
    page.get_by_role("link", name="Begin").click()
    expect(run(page.locator("#foundation-count"))).to_contain_text("flagged: 3")
    fraction = page.locator("#lesson-denominators")
    choose(fraction, "Out of", "flagged emails")
    assert shown(fraction, "total share") == "5 | 80.0%"
    expect(fraction.locator("[data-counted] .lab-token")).to_have_count(5)

    page.get_by_role("link", name="Next: Explanation").click()
    expect(run(page.locator("#lesson-contest"))).to_contain_text("winner: Logistic at 0.3")
    ratings = page.locator("#lesson-ratings")
    drag_to(ratings, 0.5)
    assert shown(ratings, "least positives share") == "6 | 593 | 53.0%"
    colours = ratings.locator("path").evaluate_all("a => a.map(p => getComputedStyle(p).stroke)")
    assert colours[0] == colours[2] != colours[3] == colours[5]

    retraining = page.locator("#lesson-retraining")
    slide(retraining, "Threshold", 0.4)
    assert shown(retraining, "score-229 decision-229") == "0.42 | flagged"
    choose(retraining, "Train on", "150 wines")
    assert shown(retraining, "score-229 decision-229") == "0.13 | not flagged"

    placing = page.locator("#lesson-placing")
    for place, feedback in [
        ("A: positive, not flagged", "Not yet. The label picks the row"),
        ("B: positive, flagged", "Not yet. The score picks the column"),
        ("C: negative, not flagged", "Not yet. C is exactly on the threshold"),
        ("A: negative, not flagged", "Right. A is a true negative"),
        ("B: positive, not flagged", "Right. B is a false negative"),
        ("C: negative, flagged", "Right. C is a false positive"),
    ]:
        placing.get_by_label(place).check()
        assert shown(placing, place[0]).startswith(feedback)
    assert shown(placing, "name-tp name-fp") == " | false positive (FP)"
    placing.get_by_label("D: not placed").press("ArrowRight")
    expect(placing.get_by_role("status")).to_have_text("4 of 4 are right.")

    easy = page.locator("#lesson-easy-negatives")
    slide(easy, "Easy negatives added", 3)
    assert (
        shown(easy, "accuracy-above accuracy-below precision-below recall") == "5 | 7 | 2 | 50.0%"
    )
    easy.get_by_role("group", name="Recall").focus()
    assert easy.locator(".lab-token:not([data-faded])").all_text_contents() == ["B", "D"]

    balance = page.locator("#lesson-balance")
    assert shown(balance, "accuracy balanced") == "71.4% | 65.0%"
    slide(balance, "Easy negatives added", 30)
    balance.get_by_label("Flag nothing").check()
    assert shown(balance, "accuracy balanced") == "94.1% | 50.0%"

    costs, totals = page.locator("#lesson-costs"), "cost-0 cost-1 cost-2 verdict"
    assert shown(costs, totals) == "1 | 4 | 3 | 0.3 wins, with a cost of 1."
    slide(costs, "Cost of a miss", 1)
    assert shown(costs, totals) == "1 | 2 | 1 | 0.3 and 0.7 tie at 1. The smaller, 0.3, wins."
    slide(costs, "Cost of a false alarm", 5)
    assert shown(costs, totals) == "5 | 6 | 1 | 0.7 wins, with a cost of 1."


def test_the_pictures_of_models_and_a_definition_on_a_phone(new_profile):
    page = new_profile(viewport={"width": 320, "height": 640}).new_page()
    page.goto("explanation/")
    leak = page.locator("#lesson-leak")
    slide(leak, "Value in the new row", 100)
    assert shown(leak, "sound-mean leaky-mean leaky-largest") == "3.0 | 22.4 | −0.42"

    columns = page.locator("#lesson-columns")
    choose(columns, "Negatives are labelled", "2")
    assert shown(columns, "verdict").startswith("Not yet.")
    assert columns.locator("td[data-read]").all_text_contents() == ["0.8", "0.6", "0.5", "0.2"]
    choose(columns, "Read", "by classes_")
    assert shown(columns, "verdict").startswith("Right. Class 1 is found in column 0")

    logistic = page.locator("#lesson-logistic")
    choose(logistic, "Wine", "45")
    parts = logistic.locator("tbody b").all_text_contents()
    assert sum(float(part.replace("−", "-")) for part in parts) == pytest.approx(0.62, abs=0.03)
    assert shown(logistic, "sum point") == "+0.62 | score 0.65"

    tree = page.locator("#lesson-tree")
    choose(tree, "Wine", "55")
    path = tree.locator("[aria-current] > div > b")
    assert path.all_text_contents() == ["alcohol ≤ 11.55?", "sulphates ≤ 0.685?", "0.27"]
    slide(tree, "Tree depth", 3)
    expect(tree.locator(".lab-leaf")).to_have_count(8)
    expect(path).to_have_count(4)

    depth = page.locator("#lesson-depth")
    drag_to(depth, 0.99)
    assert shown(depth, "training validation") == "99.0% | 59.1%"

    luck = page.locator("#lesson-luck")
    slide(luck, "Models tried", 100)
    assert shown(luck, "chosen fresh") == "60.0% | 48.3%"

    boundary = page.locator("#lesson-boundary")
    choose(boundary, "Choose", "validation")
    choose(boundary, "Report", "validation")
    assert "its luck would be counted" in shown(boundary, "report")
    choose(boundary, "Report", "final")
    expect(boundary.get_by_role("status")).to_have_text("3 of 3 are right.")
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    term = page.locator(".lab-term", has_text="precision")
    term.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Of the flagged cases")
    # The theme notes the scroll position 100 ms late, and would apply it to the next page.
    page.wait_for_function("Math.abs(history.state?.y - scrollY) < 1")
    term.click()
    expect(page.locator("dt:target")).to_have_text("Precision")


def check_in_print(page, source):
    page.emulate_media(media="print")
    questions = questions_in(source).values()
    notes = [each for question in questions for each in question.options if each.feedback]
    expect(page.locator("lab-quiz dd:visible")).to_have_count(len(notes))
    expect(page.locator("lab-cell .lab-output pre:visible")).to_have_count(
        len(blocks_in(source, "lab-cell"))
    )
    expect(page.locator(".lab-picture:visible")).to_have_count(len(blocks_in(source, "lab-widget")))
    expect(page.locator("lab-widget:not(:has([data-piece]:not(:empty)))")).to_have_count(0)


@pytest.mark.parametrize("name", ["index", "foundation", "explanation"])
def test_a_page_is_complete_without_javascript_and_in_print(new_profile, root, name):
    source = root / f"docs/{name}.md"
    page = new_profile(java_script_enabled=False).new_page()
    page.goto("" if name == "index" else f"{name}/")
    feedback = page.locator("lab-quiz dd:visible")
    expect(feedback).to_have_count(0)
    if questions_in(source):
        page.get_by_text("Answer and explanation").first.click()
        expect(feedback.first).to_be_visible()
    check_in_print(page, source)


def test_print_is_complete_and_has_no_buttons_when_javascript_is_on(page, root):
    source = root / "docs/explanation.md"
    hold_python_back(page.context)
    page.goto("explanation/")
    page.wait_for_function("!document.querySelector(':not(:defined)')")
    expect(editor(page.locator("lab-cell").first)).to_be_visible()
    expect(page.locator("lab-quiz dd:visible")).to_have_count(0)
    check_in_print(page, source)
    expect(page.locator(".lab-button:visible")).to_have_count(0)


def test_the_summary_prints_on_one_sheet_and_the_reference_shows_source(page):
    page.goto("summary/")
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
    page.goto("reference/models/")
    page.get_by_text("lab_py/models/logistic.py").first.click()
    expect(page.locator("details[open]")).to_contain_text("def _minimise_loss")
