"""Reads the numbers that a user types, on the page or on the command line."""

import math

from lab_py.scores.choices import quoted
from lab_py.scores.numbers import parse, tidy


def number(text: str) -> float:
    """A finite number, with a decimal point or a decimal comma."""
    value = parse(text)
    if not math.isfinite(value):
        raise ValueError(f"{quoted(text)} is not a number." if text.strip() else "Type a number.")
    return value


def threshold(text: str) -> float:
    """A number, or inf to flag nothing."""
    return float(tidy(text)) if tidy(text) in ("inf", "-inf") else number(text)


def count(text: str) -> int:
    """A whole number, 0 or more."""
    value = number(text)
    if value < 0 or not value.is_integer():
        raise ValueError(f"{quoted(text)} is not a whole number of 0 or more.")
    return int(value)


def share(text: str) -> float:
    """A share from 0 to 1.

    Examples:
        >>> share("0.9"), share("57.7%")
        (0.9, 0.577)
    """
    value = number(text)
    if not 0 <= value <= 1:
        raise ValueError(f"{quoted(text)} is not a share from 0% to 100%, such as 0.9 or 90%.")
    return value
