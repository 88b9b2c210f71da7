"""Which uses of a term get its definition."""

import re

import pytest

from lab_site.errors import BuildError
from lab_site.glossary import read_terms
from tests.support.sources import convert

GLOSSARY = """\
Accuracy { #accuracy .hover }
:   The share "right".
    A second line.

Balanced accuracy { #balanced .hover }
:   The mean of two.

False alarm, false positive { #alarm .hover }
:   A flagged negative.

Score { #score }
:   An everyday word.
"""
QUIZ = "```lab-quiz id=q\nWhat is accuracy?\n\n- [x] A\n- [ ] B\n  No.\n\nIt is accuracy.\n```"


@pytest.fixture
def render(tmp_path, runtime):
    (tmp_path / "glossary.md").write_text(GLOSSARY)
    return lambda markdown, path="page.md", **options: convert(
        markdown, tmp_path, runtime, path, **{"lab_site.glossary": options}
    )


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("Accuracy, then accuracy, then a score.", "[Accuracy], then accuracy, then a score."),
        ("Balanced accuracy is not accuracy.", "[Balanced accuracy] is not [accuracy]."),
        ("*Two* false alarms, a false positive.", "Two [false alarms], a false positive."),
        ("Inaccuracy, `accuracy`, [accuracy](a.md).", "Inaccuracy, accuracy, accuracy."),
        ("# Accuracy\n\n- accuracy", "Accuracy [accuracy]"),
        ("**Accuracy** is accuracy.\n\n## On\n\naccuracy", "Accuracy is accuracy. On [accuracy]"),
    ],
)
def test_only_the_first_plain_use_is_linked(render, markdown, expected):
    marked = re.sub(r'<a class="lab-term".*?>(.*?)</a>', r"[\1]", render(markdown))
    assert " ".join(re.sub(r"<.*?>", "", marked).split()) == expected


def test_the_link_holds_the_definition_and_is_relative(render):
    page = render("accuracy", "part/page.md")
    assert 'href="../glossary.md#accuracy" title="The share &quot;right&quot;."' in page


def test_questions_and_skipped_pages_are_left_alone(render):
    inside, after = render(f"{QUIZ}\n\nNow accuracy.").split("</lab-quiz>")
    assert "lab-term" not in inside and "lab-term" in after
    assert "lab-term" not in render("accuracy", "manual/a.md", skip=["manual/*"])
    assert "lab-term" not in render("accuracy", "glossary.md")


def test_a_missing_glossary_is_named(render):
    with pytest.raises(BuildError, match=r"Cannot read the glossary terms\.md"):
        render("accuracy", file="terms.md")


def test_every_marked_entry_of_the_real_glossary_is_read(root):
    glossary = (root / "docs/glossary.md").read_text("utf-8")
    assert len(set(read_terms(glossary).values())) == glossary.count(".hover") > 20
