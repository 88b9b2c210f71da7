"""An edit makes the author, and a returning reader, wait only for what it changed."""

from lab_site.door import Door
from lab_site.runtime import tools
from tests.support.sites import build_site

PAGE = """
# A lesson

{text}

```lab-cell id=first
import mine
mine.ANSWER
```

```lab-cell id=second
{code}
```
"""


def build(folder, text="Some words.", code="2 + 2", module="ANSWER = 42"):
    files = {"docs/index.md": PAGE.format(text=text, code=code), "docs/python/mine.py": module}
    site = build_site(folder, files, strict=False)  # it may warn that there is no matplotlib
    return {path.name for path in (site / "lab-assets").glob("*.zst")}


def test_each_edit_redoes_only_its_own_work(tmp_path, monkeypatch):
    first = build(tmp_path)
    programs, requests = [], []
    run, call = tools.run, Door.call
    monkeypatch.setattr(tools, "run", lambda *a, **k: programs.append(a) or run(*a, **k))
    monkeypatch.setattr(Door, "call", lambda door, ask: requests.append(ask) or call(door, ask))

    assert build(tmp_path, text="Other words.") == first
    assert (programs, requests) == ([], [])

    new_code = f"len({tmp_path.as_posix()!r})"  # no earlier test run has its answer
    assert build(tmp_path, code=new_code) == first
    assert not programs
    assert [ask["code"].strip() for ask in requests if ask["op"] == "cell.run"] == [new_code]

    changed = build(tmp_path, module="ANSWER = 43") - first
    assert changed
    assert all(name.startswith("lesson") for name in changed)
