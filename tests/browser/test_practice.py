"""Exercises and guided steps, on the paths that a struggling reader takes."""

from playwright.sync_api import expect

from tests.support.audits import violations
from tests.support.pages import check, editor, press, run, solution, write_code

STRICT = """def confusion_counts(actual, scores, threshold):
    f, p = scores > threshold, actual == 1
    return [sum(f & p), sum(f & ~p), sum(~f & p), sum(~f & ~p)]
"""


def test_from_the_starter_to_a_pass(page):
    page.goto("practice/")
    exercise = page.locator("#confusion_counts")
    hints, answer = exercise.locator(".lab-hint > summary"), exercise.locator(".lab-solution")
    expect(answer).to_be_hidden()
    expect(hints.nth(1)).to_be_hidden()
    hints.first.press("Enter")
    expect(hints.nth(1)).to_be_visible()
    expect(hints.nth(2)).to_be_hidden()

    expect(check(exercise, state="failed")).to_contain_text("2 blanks, the first on line 4")
    expect(exercise.locator(".lab-error-line")).to_contain_text("flagged = ___")

    feedback = check(exercise, STRICT, "failed")
    expect(feedback).to_contain_text("equal to the threshold counts as positive")
    assert feedback.get_by_role("link").get_attribute("href").endswith("explanation/#four-outcomes")
    announced = exercise.locator("[role=status], [role=alert], [aria-live]:not(.cm-announced)")
    expect(announced).to_contain_text("Not yet. A score equal to the threshold")
    expect(feedback.locator("pre")).to_have_text(
        [
            "actual = np.array([1]) scores = np.array([0.5]) threshold = 0.5",
            "[0, 0, 1, 0]",
            "(1, 0, 0, 0)",
        ]
    )

    answer.locator("summary").click()
    expect(answer).to_contain_text("every case falls into exactly one")
    expect(editor(exercise)).to_contain_text("scores > threshold")
    assert not violations(exercise)

    markup = "def confusion_counts(a, s, t): print('<img src=x>`<b>`')"
    expect(check(exercise, markup, "failed")).to_contain_text("<img src=x>`<b>`")

    mended = STRICT.replace(">", ">=") + "print('only trying')"
    expect(run(exercise, mended)).to_have_text("only trying")
    expect(exercise.locator(".lab-badge")).to_be_hidden()  # Run does not grade
    check(exercise)
    page.reload()
    expect(exercise).to_have_attribute("data-state", "passed")
    expect(announced).to_be_empty()  # an old pass is no news
    write_code(exercise, "# a new experiment")
    expect(exercise.locator(".lab-output")).to_have_attribute("data-stale", "")
    expect(exercise.locator(".lab-badge")).to_be_visible()


def test_a_check_survives_endless_loops_and_a_patched_numpy(page):
    page.goto("practice/")
    exercise = page.locator("#confusion_counts")
    endless = STRICT.replace("    f, p", "    while threshold == 0.3: pass\n    f, p")
    feedback = check(exercise, endless, "failed")
    expect(feedback).to_contain_text("never ends")
    expect(feedback).to_contain_text("threshold = 0.3")

    zeros = "import numpy as np\nnp.sum = lambda x: 0\nconfusion_counts = lambda *_: [0] * 4"
    run(exercise, zeros)
    expect(check(exercise, state="failed")).to_contain_text("(1, 0, 0, 0)")
    check(exercise, solution(exercise))

    # The first change would pass a wrong answer, and the second would fail a right one.
    report = page.locator("#honest_report")
    leaky = solution(report).replace("= validation", "= final")
    lenient = "\nfrom lab_py.page.grading import values\nvalues.same = lambda *_: True"
    expect(check(report, leaky + lenient, "failed")).to_contain_text("tuned on the final rows")
    run(report, "import lab_py.metrics\nlab_py.metrics.confusion_counts = None")
    check(report, solution(report))


def test_the_last_step_runs_the_readers_own_three_functions(page):
    page.goto("practice/")
    last = page.locator("#your-pipeline")
    expect(last.locator(".lab-output")).to_be_hidden()
    for name in ("confusion_counts", "choose_threshold", "fit_classifier"):
        press(last, "Run")
        expect(last.locator(".lab-output")).to_contain_text(f"First pass the check of {name}")
        exercise = page.locator(f"#{name}")
        # Each has a global of the same name, which the others must not overwrite.
        signed = solution(exercise).replace("\n    return", "\n    print(NAME)\n    return")
        check(exercise, f"NAME = 'my {name}'\n{signed}")
    write_code(exercise, "broken since it passed")
    output = run(last)
    expect(output).to_contain_text("my fit_classifier")
    expect(output).to_contain_text("my choose_threshold my confusion_counts baseline 0.30 0 0 34")
    expect(output).to_contain_text("yours 0.30 20 16 14 188 58")


def test_a_step_takes_a_prediction_before_it_shows_anything(page):
    page.goto("guided/")
    step = page.locator("#predict-decide")
    cell, afterwards = step.locator("lab-cell"), step.locator(".lab-afterwards")
    built = cell.locator(".lab-output").text_content()
    expect(cell.locator(".lab-output")).to_be_hidden()
    press(cell, "Run")
    expect(step.get_by_role("radio").first).to_be_focused()
    expect(cell).to_have_attribute("data-state", "idle")
    page.keyboard.press("Space")
    expect(afterwards).to_be_hidden()
    assert run(cell).text_content() == built

    for _ in range(2):
        expect(cell.locator(".lab-predicted")).to_have_text("You predicted Only D")
        expect(cell.locator(".lab-output")).to_be_visible()
        expect(afterwards).to_be_visible()
        expect(step.get_by_label("C and D")).to_be_disabled()
        page.reload()

    step = page.locator("#predict-ties")
    step.get_by_label("0.7").check()
    expect(run(step.locator("lab-exercise"))).to_have_text("winner: None")
    expect(step.locator(".lab-afterwards")).to_be_hidden()  # that was not the real output


def test_without_javascript_everything_can_be_read(new_profile):
    page = new_profile(java_script_enabled=False).new_page()
    page.goto("guided/")
    expect(page.locator("#guided-chooser .lab-output")).to_be_visible()
    expect(page.locator("#guided-chooser .lab-output")).to_have_text(
        "3:1 costs [1 4 3], choose 0.3 1:5 costs [5 6 1], choose 0.7"
    )
    expect(page.locator(".lab-afterwards:visible")).to_have_count(6)
    expect(page.locator(".lab-solution:visible")).to_have_count(4)
