"""What an author gets from a lab-quiz, and how their mistakes stop the build."""

import html
import json
import re

import pytest

from lab_site.errors import BuildError
from tests.support.sources import convert

CHOICE = "Which?\n\n- [x] Yes\n- [ ] No\n  Think again.\n\nBecause."


@pytest.fixture
def render(tmp_path, runtime):
    return lambda body, options="": convert(
        f"```lab-quiz id=q {options}\n{body}\n```", tmp_path / "docs", runtime
    )


def test_the_answer_and_all_feedback_are_inside_a_closed_disclosure(render):
    form, disclosure = render(CHOICE).split("<details")
    assert form.count('type="radio"') == 2
    assert "Think again" not in form and "Because" not in form
    assert "Think again" in disclosure and "Because" in disclosure
    assert "open" not in disclosure.partition(">")[0]


def test_a_numeric_question_hides_its_options_and_ships_their_values(render):
    body = "How much?\n\n- [ ] 12.5%\n  Too few.\n- [x] 3/8\n\nBecause."
    form = render(body, "type=number").split("<details")[0]
    marking = json.loads(html.unescape(re.search(r'data-marking="(.*?)"', form)[1]))
    assert (marking["right"], marking["wrong"]) == (0.375, [["12.5%", 0.125]])
    assert "3/8" not in form


def test_an_option_may_hold_code_and_quotes(render):
    page = render(CHOICE.replace("Yes", '`a < b` or "c"'))
    assert 'value="`a &lt; b` or &quot;c&quot;"' in page
    assert "<span><code>a &lt; b</code>" in page


@pytest.mark.parametrize(
    ("old", "new", "options", "line", "message"),
    [
        ("Which?", "", "", 1, "starts with its question"),
        ("[x] Yes", "[ ] Yes", "", 1, "no right answer"),
        ("[ ] No", "[x] No", "", 5, "second right answer"),
        ("- [ ] No\n  Think again.", "", "", 1, "at least two options"),
        ("Because.", "", "", 1, "its explanation"),
        ("No", "Yes", "", 5, "repeats an earlier one"),
        ("  Think again.", "", "", 5, "Say why this is wrong"),
        ("  Think again.", "Think again.\n- [ ] Maybe", "", 7, "Keep the options together"),
        ("Yes", "1/0", "type=number", 4, "Cannot read '1/0' as a number"),
        ("Yes\n- [ ] No", "1/2\n- [ ] 50%", "type=number", 5, "repeats an earlier one"),
        ("", "", "type=essay", 1, "must be one of: one, several, number"),
    ],
)
def test_a_faulty_question_names_its_line(render, old, new, options, line, message):
    with pytest.raises(BuildError, match=rf"docs/page\.md:{line}: .*{re.escape(message)}"):
        render(CHOICE.replace(old, new), options)
