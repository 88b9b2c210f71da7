"""Opens an Excel workbook, and finds the sheet that holds the table."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from lab_py.scores.choices import Choices, FileProblem, counted
from lab_py.scores.limits import check_rows, check_size
from lab_py.scores.numbers import is_number
from lab_py.scores.table import Batch, Layout, Row, Table, find_layout, sample_rows

BATCH_ROWS = 10_000


def open_workbook(data: bytes, choices: Choices) -> Table:
    """The table on the sheet that the user named, or on the only sheet that has one."""
    sheets = _sheets(data)
    layouts = {}
    for name, sheet in sheets.items():
        with suppress(FileProblem):
            layouts[name] = _layout(sheet)
    name = next(iter(sheets))
    if len(sheets) > 1:
        tables = [name for name, layout in layouts.items() if _has_numbers(layout)]
        choices.offer(
            "sheet",
            {name: counted(sheet.height, "row") for name, sheet in sheets.items()},
            tables[0] if len(tables) == 1 else None,
            "Which sheet has the labels and scores?",
        )
        name = choices.settled("sheet")
    sheet = sheets[name]
    layout = layouts.get(name) or _layout(sheet)  # a sheet with no layout now says why
    check_rows(sheet.height - 1)
    return Table(layout, lambda label, score: _batches(sheet, layout, label, score))


def _sheets(data: bytes) -> dict[str, CalamineSheet]:
    try:
        if data.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            check_size(sum(part.file_size for part in parts), "Unpacked, the workbook")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            about.name: book.get_sheet_by_name(about.name, load_merged_cells=False)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, UnicodeError) as error:
        raise FileProblem(
            f"This cannot be opened as a workbook ({error}). It may be damaged, locked with a "
            "password, or another kind of archive. Save it as CSV or as a plain .xlsx."
        ) from None
    if filled := {name: sheet for name, sheet in sheets.items() if sheet.start is not None}:
        return filled
    raise FileProblem("The workbook is empty.")


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[Any]]]:
    return enumerate(sheet.iter_rows(preserve_errors=True), start=1)


def _layout(sheet: CalamineSheet) -> Layout:
    rows = (Row(line, [_text(cell) for cell in cells]) for line, cells in _rows(sheet))
    return find_layout(sample_rows(rows))


def _has_numbers(layout: Layout) -> bool:
    return sum(any(map(is_number, row.cells)) for row in layout.sample) > len(layout.sample) / 2


def _batches(sheet: CalamineSheet, layout: Layout, label: int, score: int) -> Iterator[Batch]:
    rows = islice(_rows(sheet), layout.sample[0].line - 1, None)
    while block := list(islice(rows, BATCH_ROWS)):
        filled = [(line, cells) for line, cells in block if cells.count("") < len(cells)]
        yield Batch(
            [line for line, _ in filled],
            [_text(cells[label]) for _, cells in filled],
            [_text(cells[score]) for _, cells in filled],
            [],
            block[-1][0] / (sheet.total_height + 1),
        )


def _text(cell: Any) -> str:
    """A cell as Excel would show it at full precision."""
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(getattr(cell, "value", cell))  # an error cell has a value such as #DIV/0!
