"""One reader finishes the course by keyboard alone, then carries the work to another browser."""

import json

from playwright.sync_api import expect

from tests.support import built
from tests.support.audits import hold_python_back, violations
from tests.support.keyboard import activate, step_to, tab_to, tick, type_into
from tests.support.pages import solution
from tests.support.work import choose_file, export, stored

WINNING_SETTINGS = [
    {"Share of spam": 5},
    {"Share of spam": 2, "Threshold": 0.95},
    {"Threshold": 0.5, "Model quality": 3.5, "Share of spam": 30},
]
REASON = "A miss costs three times as much."


def answer_question(quiz):
    for box in quiz.locator("[data-right]").all():
        tick(box)
    for field in quiz.locator("[data-marking]").all():
        type_into(field, f"{json.loads(field.get_attribute('data-marking'))['right']:.6f}")
    activate(quiz, "Check")
    expect(quiz).to_have_attribute("data-state", "passed")


def predict(step):
    tick(step.get_by_role("radio").first)


def run_cell(cell):
    activate(cell, "Run")
    expect(cell).to_have_attribute("data-state", "done")


def pass_exercise(exercise):
    tab_to(exercise.get_by_role("button", name="Run", exact=True))  # through the code, waking it
    type_into(exercise.locator(".cm-content"), solution(exercise))
    activate(exercise, "Check")
    expect(exercise).to_have_attribute("data-state", "passed")


def earn_challenges(simulator):
    for settings in WINNING_SETTINGS:
        for label, value in settings.items():
            step_to(simulator.get_by_label(label, exact=True), value)
        expect(simulator).to_have_attribute("data-state", "done")


def freeze(form):
    type_into(form.locator("textarea"), REASON)
    activate(form, "Freeze and see the result")
    expect(form.get_by_role("heading", name="On record")).to_be_focused()


def write_memo(memo):
    for box in memo.locator("textarea").all():
        type_into(box, REASON)
    with memo.page.expect_download():
        activate(memo, "Download the memo")


def analyse_scores(tool):
    activate(tool, "Load the wine sample")
    expect(tool).to_have_attribute("data-state", "done")
    with tool.page.expect_download():
        activate(tool, "Download the report")


TASKS = {
    "lab-quiz": answer_question,
    "lab-step": predict,
    "lab-step lab-cell, lab-capstone": run_cell,
    "lab-exercise": pass_exercise,
    "lab-widget:has([data-challenge])": earn_challenges,
    "lab-freeze": freeze,
    "lab-memo": write_memo,
    "lab-scores": analyse_scores,
}
SAVING_ELEMENTS = ["lab-quiz", "lab-step", "lab-exercise", "lab-freeze"]
UNFINISHED = """
    :is(lab-quiz, lab-exercise):not([data-state=passed]), lab-step:not([data-seen]),
    [data-challenge]:not([data-earned]), [data-once-frozen][hidden]
"""


def follow_menu(page, path):
    link = page.locator(f".md-nav--primary a[href$='/{path}']").first
    link.press("Enter")
    expect(link).to_contain_class("md-nav__link--active")
    page.wait_for_function("!document.querySelector(':not(:defined)')")


def test_finish_by_keyboard_export_and_restore_in_a_new_profile(site, new_profile, tmp_path):
    page, done = new_profile(reduced_motion="reduce").new_page(), set()
    paths = built.pages(site, *SAVING_ELEMENTS, "lab-scores")
    page.goto("", wait_until="networkidle")  # instant navigation begins with the sitemap
    for path in paths:  # a first look, so that each page later arrives with its elements defined
        follow_menu(page, path)
    for path in paths:
        follow_menu(page, path)
        for task in page.locator(", ".join(TASKS)).all():
            kind = task.evaluate("(task, kinds) => kinds.find(k => task.matches(k))", [*TASKS])
            page.wait_for_function("task => task.matches(':defined')", arg=task.element_handle())
            TASKS[kind](task)
            if kind not in done:
                assert not violations(task)  # a finished task shows what a fresh page does not
            done.add(kind)
        tab_to(page.locator(".md-footer a").first)
        expect(page.locator(UNFINISHED)).to_have_count(0)
    assert done == TASKS.keys()

    page.goto("your-work/")
    work = export(page, tmp_path / "work.json", press=activate)
    assert ("freeze", "study") in work

    elsewhere = hold_python_back(new_profile()).new_page()
    elsewhere.goto("practice/")
    expect(elsewhere.locator(UNFINISHED)).to_have_count(10)
    elsewhere.goto("your-work/")
    choose_file(elsewhere, tmp_path / "work.json", press=activate)
    expect(elsewhere.locator("lab-work")).to_contain_text(f"Imported {len(work)} items")
    assert stored(elsewhere) == stored(page)
    for path in built.pages(site, *SAVING_ELEMENTS):
        elsewhere.goto(path)
        expect(elsewhere.locator(UNFINISHED)).to_have_count(0)
    elsewhere.goto("study/")
    expect(elsewhere.locator("#study [data-piece=record]")).to_contain_text(REASON)
    expect(elsewhere.locator("lab-memo textarea").last).to_have_value(REASON)
