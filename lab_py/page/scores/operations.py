"""What the page's element asks for. The loaded files live here, in the worker's memory only."""

import base64
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lab_py.analysis import Findings, Ranking, Stability, typed
from lab_py.analysis.findings import RESAMPLES, SEED
from lab_py.page.events import emit
from lab_py.page.markup import join
from lab_py.page.scores import arrays, layout
from lab_py.page.scores.document import document
from lab_py.page.scores.threshold_table import csv_parts
from lab_py.page.scores.workspace import Values, Workspace
from lab_py.scores import Choices, FileProblem, read_bytes
from lab_py.uncertainty import resampled_thresholds

SLICE_SECONDS = 0.05

Task = Iterator[tuple[str, float]]  # some text to download, and the share done


@dataclass
class _Held:
    workspace: Workspace | None = None
    choices: Choices = field(default_factory=Choices)
    tasks: dict[str, Task] = field(default_factory=dict)


_held = _Held()


def warm_up(readers: bool = False) -> None:
    """Import this module. With `readers`, for someone who is picking a file, also its libraries."""
    if readers:
        read_bytes(b"label,score\n1,0.9\n0,0.1\n", Choices())


def read(
    id: str, name: str, settings: dict[str, str], data: bytes | None = None
) -> dict[str, str | None]:
    """Read the first file, or the sample if there is no `data`. No `results` means a problem."""
    global _held
    _held = _Held(choices=Choices(settings))  # the last file's memory is freed first
    ranking, problem = _rank(name, arrays.sample_file() if data is None else data, _held.choices)
    _held.workspace = Workspace(ranking) if ranking else None
    return {
        "reading": layout.reading(name, _held.choices, ranking, problem),
        "results": _held.workspace.html(id) if _held.workspace else None,
    }


def read_second(name: str, settings: dict[str, str], frozen: str, data: bytes) -> dict[str, str]:
    """Read a file on which to judge the threshold `frozen`."""
    workspace = _workspace()
    workspace.second, workspace.frozen = None, typed.threshold(frozen)
    choices = Choices({**_held.choices.for_second_file().given, **settings})
    workspace.second, problem = _rank(name, data, choices)
    return {"reading": layout.reading(name, choices, workspace.second, problem, brief=True)}


def forget() -> dict[str, bool]:
    """The reader has left the page. Ask for a new interpreter, so that their rows leave memory."""
    return {"spoiled": True}


def view(values: Values) -> dict[str, Any]:
    """The pieces for the controls' values, or only a `problem` piece if one makes no sense."""
    try:
        controls, pieces = _workspace().pieces(values)
    except ValueError as problem:
        controls, pieces = {}, {"problem": str(problem)}
    return {"controls": controls, "pieces": {key: join(piece) for key, piece in pieces.items()}}


def begin(task: str, values: Values) -> None:
    """Prepare a long job. It runs in slices, so the page stays alive and may just stop asking."""
    jobs: dict[str, Callable[[Findings], Task]] = {
        "bootstrap": _bootstrap,
        "report": lambda findings: iter([(document(findings), 1)]),
        "table": csv_parts,
    }
    _held.tasks[task] = jobs[task](_workspace().findings(values))


def step(task: str) -> dict[str, Any]:
    """Run the next slice of a job."""
    deadline, texts = time.monotonic() + SLICE_SECONDS, []
    for text, done in _held.tasks[task]:
        texts.append(text)
        if time.monotonic() > deadline:
            return {"text": "".join(texts), "done": done, "finished": False}
    return {"text": "".join(texts), "done": 1, "finished": True}


def packed_arrays() -> str:
    """The first file's rows in base 64, on their way to the interpreter that runs cells."""
    ranking = _workspace().ranking
    return base64.b64encode(arrays.pack(ranking.name, ranking.rows)).decode()


def _bootstrap(findings: Findings) -> Task:
    rows, chosen = findings.ranking.rows, np.empty(RESAMPLES)
    thresholds = resampled_thresholds(rows.labels, rows.scores, findings.goal.rule(), SEED)
    for done in range(RESAMPLES):
        yield "", done / RESAMPLES
        chosen[done] = next(thresholds)
    _workspace().stabilities[findings.goal] = Stability(chosen, SEED)


def _workspace() -> Workspace:
    if _held.workspace is None:
        raise RuntimeError("No file is loaded.")
    return _held.workspace


def _rank(name: str, data: bytes, choices: Choices) -> tuple[Ranking | None, str]:
    try:
        rows = read_bytes(data, choices, lambda done: emit("progress", done=0.8 * done))
        return Ranking(name, rows), ""
    except FileProblem as problem:
        return None, str(problem)
    except MemoryError:
        return None, "This browser ran out of memory. Use fewer rows, or the lab-report command."
