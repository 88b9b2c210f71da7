"""What the reader froze: the first choice, which never changes, and every run after it.

The page keeps the record among the reader's saved work. That can come from a file, so every field
is checked here.
"""

import datetime
from typing import Any, NamedTuple

from lab_py import study
from lab_py.page.study.tables import named
from lab_py.page.widgets.study import sandbox as study_sandbox

FIRST, REPRODUCTION, TUNED = "First frozen choice", "Reproduction", "Tuned on seen data"
SOURCES = {
    "reference": "the reference rule (highest validation balanced accuracy)",
    "sandbox": "the sandbox rule (least validation cost)",
}
REFERENCE_COSTS = (3, 1)  # the reference rule needs none, so these only put a price on its result
LATER_RUNS_KEPT = 50


class Run(NamedTuple):
    """One look at the final rows."""

    model: str
    threshold: float
    miss_cost: int
    false_alarm_cost: int
    source: str
    reason: str
    date: str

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


def read(record: Any) -> list[Run]:
    """The record's runs, oldest first. With no sound first run, nothing is frozen."""
    match record:
        case {"first": first, "later": list(later)} if run := _run(first):
            return [run, *filter(None, map(_run, later[-LATER_RUNS_KEPT:]))]
    return []


def freeze(
    record: Any, source: str, sandbox: dict[str, str], reason: str, date: str
) -> dict[str, Any]:
    """The record with one more run, or the `problem` that prevents it. No final row is read.

    `source` is "reference", "sandbox" (whose controls' values are given) or "again".
    """
    runs = read(record)
    if source == "again" and runs:
        run = runs[0]._replace(reason="", date=date)
    elif not reason.strip():
        return {"problem": "Write your reason first. One sentence is enough."}
    elif source == "sandbox":
        controls = study_sandbox.WIDGET.controls
        values: dict[str, Any] = {each.name: each.read(sandbox[each.name]) for each in controls}
        try:
            model, threshold, _ = study_sandbox.select(**values).winner
        except ValueError as error:
            return {"problem": f"The sandbox has no winner yet. {error}"}
        run = Run(model, threshold, values["miss"], values["alarm"], source, reason.strip(), date)
    else:
        model, threshold, _ = study.reference_selection().winner
        run = Run(model, threshold, *REFERENCE_COSTS, "reference", reason.strip(), date)
    first, *later = (each._asdict() for each in [*runs, run])
    return {"record": {"first": first, "later": later[-LATER_RUNS_KEPT:]}}


def _run(saved: Any) -> Run | None:
    try:
        run = Run(**saved)
        datetime.date.fromisoformat(run.date)
        is_sound = (
            run.model in study.MODELS
            and run.source in SOURCES
            and 0 <= run.threshold <= 1
            and all(cost in study_sandbox.COSTS for cost in run.costs)
            and isinstance(run.reason, str)
        )
    except (TypeError, ValueError):
        return None
    return run if is_sound else None
