"""What an author gets from the exercise blocks, and how their mistakes stop the build."""

import re

import pytest

from lab_site.errors import BuildError
from tests.support.sources import convert

EXERCISE = "```lab-exercise file=flagged_share.py\n```\n"


@pytest.fixture(scope="module")
def manual(root):
    return (root / "docs/manual/exercises.md").read_text("utf-8")


@pytest.fixture
def render(tmp_path, runtime, manual):
    """Renders a page beside the manual's example file, with an optional change to that file."""

    def render(markdown, old="", new=""):
        docs = tmp_path / "docs"
        docs.mkdir(exist_ok=True)
        example = re.search(r"```python\n(.*?)```", manual, re.S)[1]
        (docs / "flagged_share.py").write_text(example.replace(old, new))
        return convert(markdown, docs, runtime)

    return render


def test_the_manuals_examples_build(render, manual):
    examples = re.findall(r"^(`{4,})markdown\n(.*?)^\1$", manual, re.S | re.M)
    html = render("\n".join(text for _, text in examples).replace("exercises/", ""))
    assert '<lab-exercise id="flagged_share"' in html
    assert '<a href="guided.md#1-decide">Deciding</a>' in html
    assert "0.666666" in html  # the capstone, run with the solution
    assert '<lab-step id="predict-tie">' in html
    assert not re.search(r"<p></?(div|details|summary|fieldset|legend|lab-)", html)


def test_a_solution_that_fails_its_own_checks_stops_the_build(render):
    right = "    return np.mean(scores >= threshold)"
    with pytest.raises(BuildError, match=r"^docs/flagged_share.py:15: The solution fails its own"):
        render(EXERCISE, right, f"    scores.sort()\n{right}")


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("```lab-exercise file=lost.py\n```", "page.md:1: Cannot read the exercise lost.py"),
        (EXERCISE * 2, "page.md:3: The id 'flagged_share' is already used"),
        ("```lab-exercise file=a.py\nThe task\n```", "page.md:2: A lab-exercise has no body"),
        ("```lab-capstone id=a uses=later\n1\n```", "page.md:1: This uses 'later'"),
        ("````lab-step id=a\nWhich?\n- A\n- B\n````", "page.md:1: A lab-step holds exactly one"),
        (f"````lab-step id=a\nWhich?\n- A\n{EXERCISE}````", "page.md:1: .* different predictions"),
        ("````lab-step id=a\nWhich?\n- A\n- B\n```lab-cell id=b\n1 / 0\n```\n````", "page.md:6: "),
    ],
)
def test_a_mistake_in_a_block_is_reported_with_its_line(render, markdown, message):
    with pytest.raises(BuildError, match=message):
        render(markdown)
