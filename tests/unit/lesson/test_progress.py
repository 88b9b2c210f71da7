"""Progress counts whatever the linked Markdown holds."""

import html
import json
import re
import shutil

import pytest

from lab_site.errors import BuildError
from tests.support.sources import convert

LESSON = """\
# Lesson
```lab-quiz id=opening
```
## 1. First part
```python
# Not a heading
```
```lab-quiz id=first
```
### Deeper { #deep }
!!! note
    ```lab-exercise file=roc_auc.py
    ```
## Second part
````markdown
```lab-quiz id=only-an-example
```
````
```lab-step id=step
```
```lab-freeze id=study
```
## Nothing to do
"""


@pytest.fixture
def tallies(tmp_path, root, runtime):
    docs = tmp_path / "docs"
    (docs / "part").mkdir(parents=True)
    (docs / "part/lesson.md").write_text(LESSON)
    shutil.copy(root / "docs/exercises/roc_auc.py", docs / "part")

    def tallies(*lines):
        body = "\n".join(lines)
        page = convert(f"```lab-progress id=p\n{body}\n```", docs, runtime, "other/start.md")
        return [json.loads(html.unescape(x)) for x in re.findall(r'data-tasks="(.*?)"', page)]

    return tallies


def test_a_link_counts_its_page_or_its_section_and_nothing_twice(tallies):
    link = "[here](../part/lesson.md{})".format
    whole, first, both = tallies(
        f"- {link('')}",
        f"- {link('#1-first-part')} {link('#deep')}",
        f"- {link('#nothing-to-do')} and [elsewhere](https://example.org/a.md)",
        f"- {link('#deep')} {link('#second-part')}",
    )
    assert [task[1] for task in whole] == ["opening", "first", "roc_auc", "step", "study"]
    assert first == [["answer", "first", "passed"], ["pass", "roc_auc", None]]
    assert both[1:] == [["prediction", "step", "seen"], ["freeze", "study", None]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("- [a](gone.md)", "There is no page gone.md"),
        ("- [a](../part/lesson.md#not-a-heading)", "no heading with the anchor #not-a-heading"),
        ("Just words", "is a list"),
    ],
)
def test_a_faulty_item_names_its_line(tallies, line, message):
    with pytest.raises(BuildError, match=rf"start\.md:3: .*{message}"):
        tallies("- Fine", line)
