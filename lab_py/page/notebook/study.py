"""The wine study's freeze and memo. A file beside the notebook keeps the record."""

import datetime
import json
import time
from pathlib import Path
from typing import Any

from lab_py.page.markup import Html, tag
from lab_py.page.notebook.pictures import Picture, last_shown
from lab_py.page.study import memo as study_memo
from lab_py.page.study import record, report

RECORD = Path("wine-study-record.json")
SANDBOX = "study.sandbox"


def freeze(winner: str, reason: str) -> Picture | None:
    """Record the winner of the "reference" rule or the "sandbox", then show the final report."""
    if winner not in record.SOURCES:
        raise ValueError(f'The winner is {winner!r}, but must be "reference" or "sandbox".')
    if winner == "sandbox" and SANDBOX not in last_shown:
        raise ValueError("Run the sandbox's cell first, with the settings that you want.")
    runs, today = _saved(), datetime.date.today().isoformat()
    answer = record.new_run(runs, winner, last_shown.get(SANDBOX, {}), reason, today)
    if "problem" in answer:
        print(answer["problem"])
        return None
    runs.append(answer["run"] | {"time": time.time_ns() // 1_000_000})
    RECORD.write_text(json.dumps(runs, indent=1), encoding="utf-8")
    pieces = report.draw(runs, just_run=True)
    assert pieces  # there is a run now
    shown = tag("h3", "On record"), Html(pieces["record"]), Html(pieces["report"])
    return Picture(tag("lab-freeze", shown, cls="lab-study"), pieces["summary"])


def memo(words: dict[str, str]) -> None:
    """Print the memo: the facts from the record, then the reader's own words."""
    runs = _saved()
    print(study_memo.write(runs, words) if runs else "The memo opens once you freeze a choice.")


def _saved() -> list[Any]:
    return list(json.loads(RECORD.read_bytes())) if RECORD.exists() else []
