"""How much the reader takes on."""

import math

from lab_py.scores.choices import FileProblem

MAX_BYTES = 200_000_000
MAX_ROWS = 5_000_000
MAX_COLUMNS = 16_384  # as many as Excel has
MAX_LABELS = 1_000
SIZE_ADVICE = (
    f"The limit is {MAX_BYTES / 1e6:g} MB. "
    "Keep only the label and score columns, or take a random sample of the rows."
)


def check_size(size: int, what: str = "The file") -> None:
    """Refuse a file that is too large, before any of it is read."""
    if size > MAX_BYTES:
        raise FileProblem(f"{what} is {math.ceil(size / 1e6):,} MB. {SIZE_ADVICE}")


def check_rows(rows: int) -> None:
    """Refuse a table that is too long, before its rows are read."""
    if rows > MAX_ROWS:
        raise FileProblem(
            f"The table has {rows:,} lines, and the limit is {MAX_ROWS // 1_000_000} million rows. "
            "Take a random sample of the rows."
        )
