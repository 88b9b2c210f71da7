"""Reads numbers as people and programs write them: 0.5, 0,5, 5e-1, 50%, (0.5) and 1,234.5."""

import math
import re
import unicodedata
from contextlib import suppress
from itertools import islice

import numpy as np

from lab_py.inputs import Floats
from lab_py.scores.choices import Choices, quoted

MISSING = frozenset(["", "na", "n/a", "nan", "null", "<na>", "#n/a", "\\n", "?", "."])

_MARKS = {"point": ".", "comma": ","}
_PATTERNS = {
    mark: re.compile(
        rf"([+-]?)([1-9][0-9]{{0,2}}(?:[{groups} '’][0-9]{{3}})+|[0-9]*)(?:[{mark}]([0-9]*))?"
        r"(?:e([+-]?[0-9]{1,4}))? ?(%?)"
    )
    for mark, groups in [(".", ","), (",", ".")]
}


def tidy(text: str) -> str:
    """A cell without what does not change its meaning: letter case, width and padding."""
    return unicodedata.normalize("NFKC", text).replace("\0", "").strip().casefold()


def parse(text: str, mark: str = ".") -> float:
    """The number in a cell, or NaN. `mark` settles those, like 1,234, that read two ways.

    Examples:
        >>> parse("12,5%"), parse("1,234"), parse("1,234", mark=","), parse("n/a")
        (0.125, 1234.0, 1.234, nan)
    """
    number = _parse_with(text, mark)
    return _parse_with(text, "," if mark == "." else ".") if math.isnan(number) else number


def is_number(text: str) -> bool:
    """Whether the cell holds a number, however it is written."""
    return not math.isnan(parse(text))


class NumberColumn:
    """Reads one column in batches. The first cells with a point or comma settle what those mean."""

    def __init__(self, choices: Choices, separator: str) -> None:
        self._choices = choices
        self._separator = separator
        self._mark: str | None = None

    def read(self, cells: list[str]) -> Floats:
        """One number for each cell, and NaN where there is none."""
        import msgspec  # here, so that a browser downloads it only when there is a file to read

        joined = "\n".join(cells)
        if self._mark is None and ("." in joined or "," in joined):
            self._mark = self._find_mark(cells)
        mark = self._mark or "."
        if "_" in joined or (mark == "," and "." in joined):  # float() would misread these
            return np.array([parse(cell, mark) for cell in cells])
        plain = cells
        if mark == "," or "%" in joined:
            # Moving the exponent is exact. Dividing by 100 would put 57.7% just off 0.577.
            respelled = joined.replace(mark, ".").replace(" %", "%").replace("%", "e-2")
            if respelled.count("\n") == len(cells) - 1 and not re.search(r"%\S", joined):
                plain = respelled.split("\n")
        with suppress(msgspec.ValidationError):  # as exact as float(), and five times as fast
            return np.array(msgspec.convert(plain, list[float], strict=False))
        numbers = []
        for simple, cell in zip(plain, cells, strict=True):
            try:
                numbers.append(float(simple))
            except ValueError:
                numbers.append(parse(cell, mark))
        return np.array(numbers)

    def _find_mark(self, cells: list[str]) -> str | None:
        marked = islice((cell for cell in cells if "." in cell or "," in cell), 200)
        readable = [cell for cell in marked if is_number(cell)]
        if not readable:
            return None
        fits = {
            name: sum(not math.isnan(_parse_with(cell, mark)) for cell in readable)
            for name, mark in _MARKS.items()
        }
        if fits["point"] != fits["comma"]:
            return _MARKS[max(fits, key=fits.__getitem__)]
        # Semicolons separate fields where commas are decimal. Only the usual pairing is plain.
        written = "comma" if "," in readable[0] else "point"
        usual = "comma" if self._separator == ";" else "point"
        never_groups = written == "point" and not any(cell.strip().isdigit() for cell in cells)
        self._choices.offer(
            "decimal",
            {name: f"reads as {parse(readable[0], mark):g}" for name, mark in _MARKS.items()},
            written if written == usual or never_groups else None,
            f"The score {quoted(readable[0])} can be read two ways. Which is the decimal mark?",
        )
        return _MARKS[self._choices.settled("decimal")]


def _parse_with(text: str, mark: str) -> float:
    match = len(text) < 400 and _PATTERNS[mark].fullmatch(_with_sign_first(tidy(text)))
    if not match:
        return math.nan
    sign, whole, fraction, exponent, percent = match.groups(default="")
    if not (whole or fraction):
        return math.nan
    digits = whole if whole.isdigit() else re.sub("[^0-9]", "", whole)
    return float(f"{sign}{digits}.{fraction}e{int(exponent or 0) - (2 if percent else 0)}")


def _with_sign_first(text: str) -> str:
    """Accounts write -5 as (5), and some exports write it as 5-."""
    text = text.replace("−", "-")
    if text.startswith("(") and text.endswith(")"):
        return "-" + text[1:-1]
    return "-" + text[:-1] if text.endswith("-") else text
