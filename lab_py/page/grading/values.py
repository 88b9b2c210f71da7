"""Compares and shows answers by what they hold, whichever container or number type holds it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from numbers import Number
from textwrap import indent
from typing import Any, SupportsFloat

import numpy as np

LONGEST_TEXT = 1500


@dataclass(frozen=True, repr=False)
class Opaque:
    """Stands in for any other object, so that its own `==` has no say in the grade."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: Any) -> Any:
    """A copy made only of Python's numbers, text, None, lists, tuples, sets and dicts."""
    if type(value) in (int, float, bool, str) or value is None:
        return value
    if isinstance(value, np.ndarray | np.generic):
        held = value.tolist()
        return held if value.dtype.kind in "biufU" and value.itemsize <= 8 else _plain_other(held)
    return _plain_other(value)


def _plain_other(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, list | range):
        return list(map(plain, value))
    if isinstance(value, set | frozenset):
        return set(map(plain, value))
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Number) and isinstance(value, SupportsFloat):
        return float(value)
    return Opaque(f"<a {type(value).__name__}>" if isinstance(value, Iterator) else repr(value))


def same(first: Any, second: Any, tolerance: float = 0) -> bool:
    """Whether two plain values agree. A list may match a tuple, and NaN matches NaN."""
    if first == second:
        return True
    if _is_number(first) and _is_number(second):
        if max(abs(first), abs(second)) > 1e300:  # an integer may be too large for a float
            return False
        both_undefined = math.isnan(first) and math.isnan(second)
        return both_undefined or math.isclose(first, second, abs_tol=tolerance)
    if _is_sequence(first) and _is_sequence(second):
        return len(first) == len(second) and all(
            same(one, other, tolerance) for one, other in zip(first, second, strict=True)
        )
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(
            same(first[key], second[key], tolerance) for key in first
        )
    return False


def same_form(answer: Any, model: Any) -> bool:
    """Whether `answer` is the same sort of thing as `model`. A tuple fixes the number of parts."""
    if _is_number(model):
        return _is_number(answer)
    if not _is_sequence(model):
        return type(answer) is type(model)
    if not _is_sequence(answer):
        return False
    if isinstance(model, tuple):
        return len(answer) == len(model) and all(map(same_form, answer, model))
    return not model or all(same_form(item, model[0]) for item in answer)


def rounded(value: Any, digits: int) -> Any:
    """A plain value with every float in it rounded."""
    if _is_sequence(value):
        return type(value)(rounded(item, digits) for item in value)
    return round(value, digits) if isinstance(value, float) else value


def size(value: Any) -> int:
    """How many single values a reader has to look at."""
    if isinstance(value, np.ndarray):
        return value.size
    if isinstance(value, dict):
        return sum(map(size, value.values()))
    return sum(map(size, value)) if _is_sequence(value) else 1


def show_answer(value: Any) -> str:
    """A plain value, without digits too small to matter."""
    try:
        return shortened(repr(rounded(value, 7)))
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "an enormous number"


def show_arguments(arguments: Mapping[str, Any]) -> str:
    """Assignments that the reader can paste into the editor to try the case."""
    return shortened("\n".join(f"{name} = {_as_code(value)}" for name, value in arguments.items()))


def shortened(text: str) -> str:
    """Text cut to a length that fits in feedback."""
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + " …"


def _as_code(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()})"
    if isinstance(value, tuple) and len(value) > 1:
        return f"({', '.join(map(_as_code, value))})"
    if isinstance(value, dict) and any(isinstance(item, dict) for item in value.values()):
        lines = "".join(f"{key!r}: {_as_code(item)},\n" for key, item in value.items())
        return f"{{\n{indent(lines, '  ')}}}"
    return repr(value)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple)
