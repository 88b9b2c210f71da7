"""From a file to two arrays, with an account of every row that did not make it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab_py.inputs import Flags, Floats
from lab_py.scores.choices import Choices, FileProblem, counted, quoted
from lab_py.scores.columns import choose_columns
from lab_py.scores.labels import NONE, LabelColumn, class_key, find_classes, positive_class
from lab_py.scores.limits import MAX_BYTES, check_size
from lab_py.scores.numbers import MISSING, NumberColumn, is_number, tidy
from lab_py.scores.table import Table

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
LINES_SHOWN = 10

Lines = NDArray[np.int32]


class LeftOut(NamedTuple):
    """The rows that were left out for one reason."""

    reason: str
    lines: Lines

    def __str__(self) -> str:
        shown = ", ".join(map(str, self.lines[:LINES_SHOWN].tolist()))
        more = len(self.lines) - LINES_SHOWN
        return (
            f"Left out {counted(len(self.lines), 'row')} with {self.reason}: "
            f"{'line' if len(self.lines) == 1 else 'lines'} {shown}"
            f"{f' and {more:,} more' if more > 0 else ''}."
        )


@dataclass(frozen=True)
class ScoredRows:
    """A file's usable rows, and how they were read."""

    labels: Flags
    """True for each row of the positive class."""
    scores: Floats
    label_column: str
    score_column: str
    positive_class: str
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()


def read_scores(path: str | os.PathLike[str], **settings: str | None) -> ScoredRows:
    """Read a file of labels and scores.

    Args:
        path: A CSV, TSV or Excel file.
        **settings: Any of `label`, `score`, `positive`, `sheet`, `decimal` and `encoding`.

    Raises:
        Question: A setting is not plain from the file, and was not given.
        FileProblem: The file cannot be used.
    """
    return read_bytes(file_bytes(Path(path)), Choices(settings))


def file_bytes(path: Path) -> bytes:
    """The contents of a file that is within the size limit."""
    check_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read(None if path.is_file() else MAX_BYTES + 1)  # a pipe has no size to check


def read_bytes(
    data: bytes, choices: Choices, on_progress: Callable[[float], None] | None = None
) -> ScoredRows:
    r"""`read_scores` for a file's contents. `on_progress` is told the share read so far.

    Examples:
        >>> rows = read_bytes(b"label;score\nyes;0,9\nno;0,2\nno;\n", Choices())
        >>> rows.labels.tolist(), rows.scores.tolist()
        ([True, False], [0.9, 0.2])
        >>> print(*rows.left_out)
        Left out 1 row with no score: line 4.
    """
    check_size(len(data))
    table = _open(data, choices)
    label_at, score_at = choose_columns(table.layout, choices)
    label_name, score_name = table.layout.names[label_at], table.layout.names[score_at]
    labels = LabelColumn(label_name)
    lines, codes, scores, left_out = _read_cells(
        table, label_at, score_at, labels, NumberColumn(choices, table.separator), on_progress
    )
    if len(scores) == 0:
        raise FileProblem(_why_no_scores(score_name, table.layout.column(score_at), left_out))

    classes = find_classes(labels, codes)
    positive = positive_class(label_name, classes, choices)
    in_a_class = {code for found in classes.values() for code in found.codes}
    strays = {cell: code for cell, code in labels.items() if code not in in_a_class}
    if strays:
        left_out += _unlabelled(strays, codes, lines)
        usable = np.isin(codes, list(in_a_class))
        codes, scores = codes[usable], scores[usable]
    notes = table.layout.notes
    if len(classes) > 2:
        notes.append(
            f"{quoted(label_name)} has {len(classes)} classes. {quoted(positive.name)} is "
            f"positive, and the other {len(classes) - 1} count as negative."
        )
    return ScoredRows(
        np.isin(codes, positive.codes),
        scores,
        label_name,
        score_name,
        positive.name,
        tuple(group for group in left_out if len(group.lines)),
        tuple(notes),
    )


def _open(data: bytes, choices: Choices) -> Table:
    # Each kind of file needs its own library, which a browser downloads only when it is imported.
    if data.startswith(WORKBOOK_SIGNATURES):
        from lab_py.scores.workbook import open_workbook

        return open_workbook(data, choices)
    from lab_py.scores.text import open_text

    return open_text(data, choices)


def _read_cells(
    table: Table,
    label_at: int,
    score_at: int,
    labels: LabelColumn,
    numbers: NumberColumn,
    on_progress: Callable[[float], None] | None,
) -> tuple[Lines, NDArray[np.int16], Floats, list[LeftOut]]:
    """The line, label code and score of every row that has a score, and the rows that do not."""
    kept: list[tuple[Lines, NDArray[np.int16], Floats]] = []
    missing, unreadable, crowded = [], [], []
    example = ""
    for batch in table.batches(label_at, score_at):
        lines, scores = _as_lines(batch.lines), numbers.read(batch.scores)
        finite = np.isfinite(scores)
        for at in np.flatnonzero(~finite).tolist():
            cell = batch.scores[at]
            if tidy(cell) in MISSING:
                missing.append(batch.lines[at])
            else:
                unreadable.append(batch.lines[at])
                example = example or cell
        crowded += batch.crowded
        kept.append((lines[finite], labels.read(batch.labels)[finite], scores[finite]))
        if on_progress:
            on_progress(batch.done)
    left_out = [
        LeftOut("no score", _as_lines(missing)),
        LeftOut(
            f"a score that is not a finite number, such as {quoted(example)}", _as_lines(unreadable)
        ),
        LeftOut("more cells than the table has columns", _as_lines(crowded)),
    ]
    lines, codes, scores = (np.concatenate(parts) for parts in zip(*kept, strict=True))
    return lines, codes, scores, left_out


def _as_lines(lines: Sequence[int]) -> Lines:
    if isinstance(lines, range):
        return np.arange(lines.start, lines.stop, dtype=np.int32)
    return np.array(lines, dtype=np.int32)


def _unlabelled(strays: dict[str, int], codes: NDArray[np.int16], lines: Lines) -> list[LeftOut]:
    unreadable = np.isin(
        codes, [code for cell, code in strays.items() if tidy(cell) not in MISSING | {NONE}]
    )
    missing = np.isin(codes, list(strays.values())) & ~unreadable
    first = codes[unreadable.argmax()]
    example = next((cell for cell, code in strays.items() if code == first), "")
    return [
        LeftOut("no label", lines[missing]),
        LeftOut(f"an unreadable label, such as {quoted(example)}", lines[unreadable]),
    ]


def _why_no_scores(name: str, cells: list[str], left_out: list[LeftOut]) -> str:
    words = {key: cell for cell in cells if (key := class_key(cell)) and not is_number(cell)}
    if 0 < len(words) <= max(2, len(cells) // 10):
        example = next(iter(words.values()))
        return (
            f"The column {quoted(name)} holds decisions such as {quoted(example)}, "
            "not scores. A threshold needs the number behind each decision: export the model's "
            "predict_proba or decision_function instead of predict."
        )
    reasons = " ".join(str(group) for group in left_out if len(group.lines))
    return f"No row has a usable score in the column {quoted(name)}. {reasons}"
