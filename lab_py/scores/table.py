"""A table as the reader sees it, and how its header is found among titles and notes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lab_py.scores.choices import FileProblem, printable
from lab_py.scores.limits import MAX_COLUMNS
from lab_py.scores.numbers import MISSING, is_number, tidy

SAMPLE_ROWS = 200
SAMPLE_CELLS = 20_000  # a very wide table is judged on fewer rows

LABEL_NAMES = re.compile(
    "(y|true|actual)?(label|target|actual|truth)s?|y(true|test|val)|groundtruth|obs(erved)?"
    "|(true|actual)class"
)
SCORE_NAMES = re.compile("(y|model)?(pred|predicted)?(score|prob|proba|probability)s?")
# Not enough to pick a column by, but enough to settle a doubt.
SCORE_HINTS = re.compile(r"score|prob|pred|risk|conf|^p\d?$")


class Row(NamedTuple):
    """A row that is not blank, and the line that it starts on, counted from 1."""

    line: int
    cells: list[str]


class Batch(NamedTuple):
    """The label and score cells of some rows."""

    lines: Sequence[int]
    labels: list[str]
    scores: list[str]
    crowded: list[int]
    """Lines with more cells than the table has columns. They are not among the rest."""
    done: float
    """The share of the file that has been read."""


class Layout(NamedTuple):
    """The columns' names, the first rows of data, and what a user should know about the rest."""

    names: list[str]
    sample: list[Row]
    notes: list[str]
    whole: bool
    """Whether the sample is all of the data."""

    def column(self, position: int) -> list[str]:
        """One column of the sample."""
        return [cell_at(row.cells, position) for row in self.sample]


@dataclass
class Table:
    """An opened file. `batches` takes the positions of the label and score columns."""

    layout: Layout
    batches: Callable[[int, int], Iterator[Batch]]
    separator: str = ""


def cell_at(cells: Sequence[str], position: int) -> str:
    """A cell of a row. Those past its end are empty."""
    return cells[position] if position < len(cells) else ""


def name_key(name: str) -> str:
    """A column's name without its case, spaces and underscores."""
    return re.sub(r"[\s_]", "", tidy(name))


def sample_rows(rows: Iterator[Row]) -> list[Row]:
    """The first rows that are not blank, without their trailing empty cells."""
    sample: list[Row] = []
    cells_seen = 0
    for line, cells in rows:
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise FileProblem(f"Line {line} has more than {MAX_COLUMNS:,} columns, the limit.")
        if cells:
            sample.append(Row(line, cells))
            cells_seen += len(cells)
        if _is_enough(len(sample), cells_seen):
            break
    return sample


def _is_enough(rows: int, cells: int) -> bool:
    return rows == SAMPLE_ROWS or (cells > SAMPLE_CELLS and rows >= 10)


def find_layout(rows: list[Row]) -> Layout:
    """Split the first rows into whatever stands above the table, its header and its data."""
    if not rows:
        raise FileProblem("The file is empty.")
    if all(len(row.cells) < 2 for row in rows):
        raise FileProblem(
            "The file has only one column. It needs two, a label and a score, "
            "separated by commas, semicolons or tabs."
        )
    header, start = _find_header(rows)
    sample = rows[start:]
    if not sample:
        raise FileProblem("The file has a header but no rows of data.")
    notes = []
    if above := rows[: start - bool(header)]:
        first, last = above[0].line, above[-1].line
        lines = f"line {first}" if first == last else f"lines {first} to {last}"
        notes.append(f"Skipped {lines}, above the table.")
    if not header:
        notes.append(f"No header was found, so line {sample[0].line} is read as data.")
    whole = not _is_enough(len(rows), sum(len(row.cells) for row in rows))
    return Layout(_names(header, sample), sample, notes, whole)


def _find_header(rows: list[Row]) -> tuple[list[str], int]:
    """The header's cells, if there is one, and the position of the first row of data."""
    width = max(len(row.cells) for row in rows)
    habits = [_Habit([cell_at(row.cells, at) for row in rows]) for at in range(width)]
    best, header_at = (False, 0), None
    for position, (_, cells) in enumerate(rows):
        filled = [(habit, cell) for habit, cell in zip(habits, cells, strict=False) if cell.strip()]
        named = any(
            LABEL_NAMES.fullmatch(name_key(cell)) or SCORE_NAMES.fullmatch(name_key(cell))
            for habit, cell in filled
            if not habit.vouches_for(cell)
        )
        numbered = len(cells) > 2 and cells == ["", *map(str, range(len(cells) - 1))]  # by pandas
        vouched = any(habit.vouches_for(cell) for habit, cell in filled)
        misfits = sum(not habit.allows(cell) for habit, cell in filled)
        if (numbered and position == 0) or (len(cells) > 1 and misfits and (named or not vouched)):
            merit = named, len(filled)
            if (
                header_at is None
                or merit > best
                or (merit == best and _is_title(rows[header_at : position + 1]))
            ):
                best, header_at = merit, position
        elif len(filled) > 1 and not misfits:
            break
    if header_at is None and any(habit.numeric for habit in habits):
        return [], _without_header(rows, habits)
    header_at = header_at or 0
    return rows[header_at].cells, header_at + 1


def _is_title(rows: list[Row]) -> bool:
    """Whether the first row is a title and the last the header, when either could be the header.

    In doubt it is not, because the last is then listed as left out, and so nothing goes unseen.
    """
    first, last = rows[0], rows[-1]
    above, below = (
        any(SCORE_HINTS.search(name_key(cell)) for cell in row.cells) for row in (first, last)
    )
    set_apart = last.line - first.line >= len(rows)  # by a blank line
    caption = first.cells[0].strip().endswith(":") or any(map(is_number, first.cells))
    return set_apart or caption or (below and not above)


class _Habit:
    """What the cells of one column are like."""

    def __init__(self, cells: list[str]) -> None:
        known = [text for cell in cells if (text := tidy(cell)) not in MISSING]
        late = known[len(known) // 2 :][-20:]  # well clear of any title
        self.numeric = sum(map(is_number, late)) > len(late) / 2
        self._times = Counter(known)
        self._has_classes = len(self._times) <= len(known) / 2

    def vouches_for(self, cell: str) -> bool:
        """Whether the cell is clearly data. A column of probabilities may be named 0 or 1."""
        if self.numeric and cell not in ("0", "1"):
            return is_number(cell)
        return self._times[tidy(cell)] > (1 if self.numeric else 2)

    def allows(self, cell: str) -> bool:
        """Whether the cell could be data."""
        if tidy(cell) in MISSING:
            return True
        if self.numeric:
            return is_number(cell)
        return not self._has_classes or self._times[tidy(cell)] > 1


def _without_header(rows: list[Row], habits: list[_Habit]) -> int:
    """The first row with anything like data in it."""
    for position, row in enumerate(rows):
        if len(row.cells) > 1 or habits[0].vouches_for(row.cells[0]):
            return position
    return 0


def _names(header: list[str], sample: list[Row]) -> list[str]:
    widths = Counter(len(row.cells) for row in sample)
    usual = widths.most_common(1)[0][0]
    header = [printable(name).strip() for name in header]
    if header and header[0] == "#" and len(header) == usual + 1:  # numpy.savetxt, with spaces
        header = header[1:]
    elif header:
        header[0] = header[0].removeprefix("# ")
    first_cells = {row.cells[0] for row in sample}
    if header and header[0] and usual == len(header) + 1 and len(first_cells) == len(sample):
        header = ["", *header]  # R's write.table gives its row names no heading
    names = [cell_at(header, at) for at in range(len(header) or usual)]
    times = Counter(names)
    return [
        name if name and times[name] == 1 else f"{name} (column {at})" if name else f"column {at}"
        for at, name in enumerate(names, start=1)
    ]
