"""Every question on the site, answered wrongly in each foreseen way and then rightly."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages import press
from tests.support.sources import questions_in

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {file.stem: found for file in sorted(DOCS.glob("*.md")) if (found := questions_in(file))}
WITHOUT_PYTHON = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


@pytest.fixture
def page(new_profile):
    """Marking must not wait for Python, so this reader never gets any."""
    profile = new_profile()
    profile.add_init_script(WITHOUT_PYTHON)
    return profile.new_page()


def answer(quiz, *texts):
    """Gives an answer from the keyboard, and returns the state and the feedback."""
    expect(quiz.locator("form button")).to_be_enabled()
    if quiz.locator("[data-marking]").count():
        quiz.locator("input").fill(texts[0])
    else:
        boxes = quiz.locator("input")
        for n, (text, checked, kind) in enumerate(
            boxes.evaluate_all("all => all.map(box => [box.value, box.checked, box.type])")
        ):
            if checked != (text in texts) and (kind == "checkbox" or not checked):
                boxes.nth(n).press("Space")
    quiz.locator("form button").press("Enter")
    return quiz.evaluate("q => [q.dataset.state, q.querySelector('.lab-output').textContent]")


def letters(text):
    """Without Markdown's marks, so that a source and its rendering can be compared."""
    return re.sub(r"[\W_]", "", re.sub(r"\]\(.*?\)", "", text))


@pytest.mark.parametrize("name", PAGES)
def test_each_question_wrongly_then_rightly(page, server, name):
    page.goto(f"{name}/")
    expect(page.locator("lab-quiz")).to_have_count(len(PAGES[name]))
    for quiz_id, question in PAGES[name].items():
        quiz = page.locator(f"#{quiz_id}")
        right = [option.text for option in question.right]
        for option in question.wrong:
            state, feedback = answer(quiz, option.text)
            assert state == "failed", (quiz_id, option.text)
            assert letters(feedback) == letters(f"Not yet {option.feedback}")
        if len(right) > 1:
            state, feedback = answer(quiz, *right[1:])
            assert state == "failed" and letters(question.right[0].feedback) in letters(feedback)
        assert quiz.locator("details").get_attribute("open") is None
        assert answer(quiz, *right)[0] == "passed", quiz_id
        assert letters(question.explanation) in letters(quiz.locator("details").inner_text())

    page.reload()
    expect(page.locator("lab-quiz[data-state=passed]")).to_have_count(len(PAGES[name]))
    assert not [path for path in server.requests if path.endswith(".zst")]


def test_the_ways_to_type_a_number(page):
    page.goto("explanation/")
    quiz = page.locator("#precision-from-counts")
    for text in "19/49", " 38 / 98 ", "0.39", ".388", "0,39", "39%", "38,8 %", "0.387755":
        assert answer(quiz, text)[0] == "passed", text
    for text, state, advice in [
        ("0.66", "failed", "That is recall"),
        ("0.38", "failed", "last digit"),
        ("39/100", "failed", "work it out again"),
        ("0.4", "idle", "at least 2 decimals"),
        ("39", "idle", "add the % sign"),
        ("1/0", "idle", "Type one number"),
        ("<b>half</b>", "idle", "Type one number"),
        ("", "idle", "Type one number"),
    ]:
        found, feedback = answer(quiz, text)
        assert found == state and advice in feedback, text


def test_answers_count_on_the_start_page_only_once_right(page):
    start = page.context.new_page()
    start.goto("")
    by_page = start.locator("#route li", has_text="Explanation")
    by_outcome = start.locator("#outcomes li", has_text="M06.1")
    total = len(PAGES["explanation"])

    page.goto("explanation/")
    quiz = page.locator("#on-the-threshold")
    assert answer(quiz) == ["idle", " Choose an answer."]
    quiz.get_by_text("Answer and explanation").click()
    expect(quiz.get_by_text("A score on the threshold is flagged")).to_be_visible()
    quiz.get_by_label("True negative").check()
    press(quiz, "Check")
    start.reload()
    expect(by_page).to_contain_text(f"0 of {total} done")

    answer(quiz, "False positive")
    answer(quiz, "True negative")  # trying another option afterwards takes nothing away
    start.bring_to_front()
    expect(by_page).to_contain_text(f"1 of {total} done")
    expect(by_outcome).to_contain_text(re.compile(r"\D1 of \d+ done"))
    expect(start.locator("#outcomes li", has_text="M06.3")).to_contain_text("0 of")
