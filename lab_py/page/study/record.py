"""What the reader froze: the first choice, which never changes, and every run after it.

The record is a list of runs from the reader's saved work. That can come from a file, so every
field is checked here.
"""

import datetime
from typing import Any, NamedTuple

from lab_py import study
from lab_py.page.study.tables import named
from lab_py.page.widgets.study import sandbox

FIRST, REPRODUCTION, TUNED = "First frozen choice", "Reproduction", "Tuned on seen data"
SOURCES = {
    "reference": "the reference rule (highest validation balanced accuracy)",
    "sandbox": "the sandbox rule (least validation cost)",
}
REFERENCE_COSTS = (3, 1)  # the reference rule needs none, so these only put a price on its result


class Run(NamedTuple):
    """One look at the final rows."""

    model: str
    threshold: float
    miss_cost: int
    false_alarm_cost: int
    source: str
    reason: str
    date: str
    """The reader's local date, such as 2027-01-31."""
    time: int = 0
    """Milliseconds since 1970, set as the page saves the run. It puts the runs in order."""

    @property
    def choice(self) -> tuple[str, float]:
        return self.model, self.threshold

    @property
    def costs(self) -> tuple[int, int]:
        return self.miss_cost, self.false_alarm_cost

    @property
    def name(self) -> str:
        return named(*self.choice)

    def label(self, first: "Run") -> str:
        """What this run is worth as evidence. New costs count as a change too."""
        if self is first:
            return FIRST
        return REPRODUCTION if (self.choice, self.costs) == (first.choice, first.costs) else TUNED


def read(record: list[Any]) -> list[Run]:
    """The record's sound runs, each once, oldest first. With none, nothing is frozen."""
    return sorted(dict.fromkeys(filter(None, map(_run, record))), key=lambda run: run.time)


def new_run(
    record: list[Any], source: str, controls: dict[str, str], reason: str, date: str
) -> dict[str, Any]:
    """The `run` to add to the record, or the `problem` that prevents it. No final row is read.

    `source` is "reference", "sandbox" (whose `controls` are given) or "again".
    """
    runs, reason = read(record), reason.strip()
    if source == "again" and runs:
        run = runs[0]._replace(reason="", date=date)
    elif not reason:
        return {"problem": "Write your reason first. One sentence is enough."}
    elif source == "sandbox":
        values = sandbox.WIDGET.read(controls)
        try:
            model, threshold, _ = sandbox.select(**values).winner
        except ValueError as error:
            return {"problem": f"The sandbox has no winner yet. {error}"}
        run = Run(model, threshold, values["miss"], values["alarm"], source, reason, date)
    else:
        model, threshold, _ = study.reference_selection().winner
        run = Run(model, threshold, *REFERENCE_COSTS, "reference", reason, date)
    return {"run": run._asdict()}


def _run(saved: Any) -> Run | None:
    try:
        run = Run(*(saved[field] for field in Run._fields))
        datetime.date.fromisoformat(run.date)
        is_sound = (
            run.model in study.MODELS
            and run.source in SOURCES
            and 0 <= run.threshold <= 1
            and all(cost in sandbox.COSTS for cost in run.costs)
            and isinstance(run.reason, str)
            and isinstance(run.time, int)
        )
    except (KeyError, TypeError, ValueError):
        return None
    return run if is_sound else None
