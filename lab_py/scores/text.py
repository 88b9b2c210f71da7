"""Opens delimited text: CSV, TSV, or cells copied from a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import cast

import chardet
import numpy as np

from lab_py.scores.choices import Choices, FileProblem
from lab_py.scores.limits import MAX_BYTES, check_rows
from lab_py.scores.numbers import is_number
from lab_py.scores.table import Batch, Layout, Row, Table, cell_at, find_layout, sample_rows

SEPARATORS = "\t;,| "
# Unicode, and what Windows saves in each part of the world.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS += ["cp1252", "cp1250", "cp1251", "cp932", "cp949", "gb18030"]
OPENING_CHARACTERS = 1 << 20
BATCH_CHARACTERS = 1 << 18


def open_text(data: bytes, choices: Choices) -> Table:
    """Work out the encoding, the separator and the header from the start of the text."""
    encoding = choices.given.get("encoding") or chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS
    )["encoding"]  # fmt: skip
    if encoding is None:
        raise FileProblem("This is neither text nor an Excel workbook. Save it as CSV or .xlsx.")
    csv.field_size_limit(MAX_BYTES)  # a column may hold the whole text of each email

    def lines() -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")

    opening = lines().readlines(OPENING_CHARACTERS)
    if "".join(opening[:3]).lstrip().startswith(("{", "[{", "[[", "[\n", "<?xml", "<!", "<html")):
        raise FileProblem("This looks like JSON, XML or a web page. Save it as CSV or .xlsx.")
    separator = max(SEPARATORS, key=lambda candidate: _fitness(opening, candidate))
    layout = find_layout(sample_rows(_rows(lines(), separator)))
    above = layout.sample[0].line - 1
    check_rows((data.count(b"\n") or data.count(b"\r")) - above)

    def batches(label: int, score: int) -> Iterator[Batch]:
        return _Splitter(lines(), len(data), separator, layout, label, score).batches()

    return Table(layout, batches, separator)


def _fitness(opening: list[str], separator: str) -> tuple[int, ...]:
    """How well a separator splits a typical row. The right one sets the most numbers free."""
    rows = [cells for _, cells in islice(_rows(opening, separator), 60) if any(cells)]
    splits = sorted((len(cells) > 1, sum(map(is_number, cells[:100]))) for cells in rows)
    several, numbers = splits[len(splits) * 3 // 4] if splits else (False, 0)
    # With no numbers to go by, the right one splits the most rows.
    rows_split = 0 if several and numbers else sum(split for split, _ in splits)
    # Tabs hardly occur inside a cell, and spaces often do.
    return several and numbers > 0, rows_split, separator == "\t", separator != " ", numbers


def _rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield Row(line, cells)
        line = reader.line_num + 1


class _Splitter:
    """Cuts the label and score cells out of the lines of data."""

    def __init__(
        self,
        lines: io.TextIOWrapper,
        size: int,
        separator: str,
        layout: Layout,
        label: int,
        score: int,
    ) -> None:
        self._lines, self._size, self._separator = lines, size, separator
        self._label, self._score = label, score
        self._width = len(layout.names)
        self._line = layout.sample[0].line
        for _ in range(self._line - 1):
            lines.readline()

    def batches(self) -> Iterator[Batch]:
        while block := self._lines.readlines(BATCH_CHARACTERS):
            yield self._split_regular(block) or self._split_any(block)

    def _split_regular(self, block: list[str]) -> Batch | None:
        """Twice as fast as `_split_any`, for a block with one full row on every line."""
        ends_in_quotes = '"' in block[-1] and len(list(_rows([block[-1], ""], self._separator))) < 2
        if ends_in_quotes or self._separator == " " or not block[0].strip():
            return None
        if f'{self._separator} "' in block[0]:  # NumPy takes such a quote as part of the cell
            return None
        wanted = (self._label, self._score)
        columns = ",".join("O" if at in wanted else "U0" for at in range(self._width))
        with suppress(ValueError):
            rows = np.loadtxt(
                block, columns, delimiter=self._separator, quotechar='"', comments=None, ndmin=1
            )
            labels, scores = (rows[f"f{at}"].tolist() for at in wanted)
            if len(rows) == len(block) and "" not in labels and '"' not in "".join(labels + scores):
                self._line += len(block)
                lines = range(self._line - len(block), self._line)
                return Batch(lines, labels, scores, [], self._done())
        return None

    def _split_any(self, block: list[str]) -> Batch:
        # A quoted cell may run on past the end of the block.
        reader = csv.reader(
            chain(block, iter(self._lines.readline, "")),
            delimiter=self._separator,
            skipinitialspace=True,
            strict=True,
        )
        lines, labels, scores, crowded = [], [], [], []
        line, label, score, width = self._line, self._label, self._score, self._width
        try:
            for cells in reader:
                if len(cells) > width and "".join(cells[width:]).strip():
                    crowded.append(line)
                elif (cells and cells[0].strip()) or "".join(cells).strip():
                    lines.append(line)
                    labels.append(cell_at(cells, label))
                    scores.append(cell_at(cells, score))
                line = self._line + reader.line_num
                if reader.line_num >= len(block):
                    break
        except csv.Error:
            raise FileProblem(
                f"A quotation mark on line {line:,} is not closed at the end of its cell, "
                'so the rows after it cannot be told apart. Close it, or double it as "".'
            ) from None
        self._line = line
        return Batch(lines, labels, scores, crowded, self._done())

    def _done(self) -> float:
        return cast(io.BytesIO, self._lines.buffer).tell() / self._size
