"""Sorts the cells of a label column into classes, and finds the positive one."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lab_py.scores.choices import Choices, FileProblem, counted, quoted
from lab_py.scores.limits import MAX_LABELS
from lab_py.scores.numbers import MISSING, is_number, parse, tidy

# Excel writes TRUE and FALSE in the language that it runs in.
YES = frozenset("1 true t yes y positive pos + wahr ja vrai oui verdadero sí sim vero".split())  # noqa: SIM905
NO = frozenset("0 -1 false f no n negative neg - falsch nein faux non falso não".split())  # noqa: SIM905
NONE = "none"  # how Python writes a missing value, but it can also be a class, as in none or mild
FOOTERS = frozenset(["total", "totals", "grand total", "sum", "mean", "average"])

Codes = NDArray[np.int16]


def class_key(cell: str) -> str | None:
    """What a label means, whatever its spelling. None for a missing label.

    Examples:
        >>> class_key(" Spam"), class_key("1.0"), class_key("NA")
        ('spam', '1', None)
    """
    text = tidy(cell)
    if text in MISSING or (text.startswith("#") and text.endswith(("!", "?"))):  # as in #REF!
        return None
    number = parse(text)
    return text.removesuffix(".") if math.isnan(number) else repr(number + 0.0).removesuffix(".0")


class LabelColumn(dict[str, int]):
    """Gives each spelling a small number, so that a million labels take two megabytes."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, cell: str) -> int:
        if len(self) == MAX_LABELS:
            raise FileProblem(
                f"The column {quoted(self.name)} has more than {MAX_LABELS:,} different values, "
                "so it does not hold classes. Choose the column with each row's true class."
            )
        self[cell] = len(self)
        return self[cell]

    def read(self, cells: list[str]) -> Codes:
        """The number of each cell's spelling."""
        return np.fromiter(map(self.__getitem__, cells), np.int16, len(cells))


@dataclass
class LabelClass:
    """One class: its commonest spelling, the codes of all its spellings, and its rows."""

    name: str
    codes: list[int]
    rows: int


def find_classes(column: LabelColumn, codes: Codes) -> dict[str, LabelClass]:
    """The classes among `codes` by their key, largest first. Other spellings are unreadable."""
    rows = np.bincount(codes, minlength=len(column)).tolist()
    spellings = sorted(
        (cell for cell in column if rows[column[cell]]), key=lambda c: -rows[column[c]]
    )
    keys = {cell: key for cell in spellings if (key := class_key(cell)) is not None}
    keys = {cell: key for cell, key in keys.items() if key not in FOOTERS or rows[column[cell]] > 1}
    last = list(column)[codes[-1]]
    if _is_total(last, keys, {cell: rows[column[cell]] for cell in keys}):
        del keys[last]
    if {key for key in keys.values() if is_number(key)} in ({"0", "1"}, {"-1", "1"}):
        # A stray word among zeros and ones is a slip, not a third class.
        keys = {cell: key for cell, key in keys.items() if key in (YES | NO) - {"+", "-"}}
    if _says_yes_or_no(set(keys.values()) - {NONE}):
        keys = {cell: "yes" if key in YES else "no" for cell, key in keys.items() if key != NONE}
    classes: dict[str, LabelClass] = {}
    for cell, key in keys.items():
        found = classes.setdefault(key, LabelClass(cell.strip(), [], 0))
        found.codes.append(column[cell])
        found.rows += rows[column[cell]]
    return dict(sorted(classes.items(), key=lambda item: -item[1].rows))


def positive_class(name: str, classes: dict[str, LabelClass], choices: Choices) -> LabelClass:
    """The class that the user named, or the one that says yes. Anything else is a question."""
    if not classes:
        raise FileProblem(f"The column {quoted(name)} has no label on any row that has a score.")
    by_name = {found.name: found for found in classes.values()}
    if len(classes) == 1:
        raise FileProblem(
            f"The column {quoted(name)} has only one class, {quoted(next(iter(by_name)))}. "
            "Judging a threshold takes both positive and negative rows."
        )
    question = "Which class is positive?"
    if len(classes) > 2:
        question = (
            f"The column {quoted(name)} has {len(classes)} classes, and a threshold separates two. "
            f"{question} The rest will count as negative."
        )
    yes_or_no = classes.keys() == {"yes", "no"}
    choices.offer(
        "positive",
        {found.name: counted(found.rows, "row") for found in classes.values()},
        classes["yes"].name if yes_or_no else None,
        question,
        key=_yes_or_no_key if yes_or_no else class_key,
    )
    return by_name[choices.settled("positive")]


def _is_total(last: str, keys: dict[str, str], rows: dict[str, int]) -> bool:
    """Whether the last label is the sum or the mean of a long column of zeros and ones."""
    others = {key for cell, key in keys.items() if cell != last}
    above = sum(rows.values()) - 1
    if rows.get(last) != 1 or others != {"0", "1"} or keys[last] in others or above < 10:
        return False
    ones = sum(rows[cell] for cell, key in keys.items() if key == "1")
    return parse(last) == ones or math.isclose(parse(last), ones / above, abs_tol=0.005)


def _says_yes_or_no(keys: set[str]) -> bool:
    # T, F and N also abbreviate other things, and -1, 0, 1 are three classes.
    initials = keys & {"t", "f", "y", "n"}
    return (
        keys <= YES | NO
        and bool(keys & YES and keys & NO)
        and not {"0", "-1"} <= keys
        and (initials <= {"t", "f"} or initials <= {"y", "n"})
        and (len(keys) == 2 or not keys & {"+", "-"})
    )


def _yes_or_no_key(cell: str) -> str | None:
    key = class_key(cell)
    return "yes" if key in YES else "no" if key in NO else key
