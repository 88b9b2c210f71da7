"""Reads the numbers that a user types, on the page or on the command line."""

import math
from collections.abc import Callable

from lab_py.scores.choices import quoted
from lab_py.scores.numbers import parse, tidy

EITHER_MARK = ".,"


def number(text: str) -> float:
    """A finite number, with a decimal point or a decimal comma."""
    return _read(text, EITHER_MARK)


def threshold(text: str) -> float:
    """A number, or inf to flag nothing."""
    if tidy(text) in ("inf", "-inf"):
        return float(tidy(text))
    return _read(text, EITHER_MARK if "," in text else ".")  # a printed 1.234 must read back


def count(text: str) -> int:
    """A whole number, 0 or more."""
    marks = "." if "," in text else EITHER_MARK  # a printed 1,000 must read back
    return int(_read(text, marks, "a whole number of 0 or more", lambda n: n >= 0 and n % 1 == 0))


def share(text: str) -> float:
    """A share from 0 to 1.

    Examples:
        >>> share("0.9"), share("57.7%")
        (0.9, 0.577)
    """
    kind = "a share from 0% to 100%, such as 0.9 or 90%"
    return _read(text, EITHER_MARK, kind, lambda value: 0 <= value <= 1)


def _read(
    text: str, marks: str, kind: str = "", fits: Callable[[float], bool] = lambda _: True
) -> float:
    """The one reading of the text, with any of these decimal marks, that fits its purpose."""
    readings = {value for mark in marks if math.isfinite(value := parse(text, mark))}
    if not readings:
        raise ValueError(f"{quoted(text)} is not a number." if text.strip() else "Type a number.")
    fitting = sorted(filter(fits, readings), key=abs)
    if not fitting:
        raise ValueError(f"{quoted(text)} is not {kind}.")
    if len(fitting) > 1:
        small, large = fitting
        # With four decimals, the point cannot be taken for a thousands separator.
        fraction = f"{small:g}" if parse(f"{small:g}", ",") == small else f"{small:.4f}"
        raise ValueError(f"{quoted(text)} can be read two ways. Write {large:g} or {fraction}.")
    return fitting[0]
