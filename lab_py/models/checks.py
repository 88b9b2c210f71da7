"""Checks what the models are given, or says what to fix."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab_py.inputs import Floats

LARGEST = float(np.finfo(np.float32).max)  # trees compare in 32 bits, and squares must not overflow


def as_table(X: ArrayLike) -> Floats:
    """Finite numbers, one row for each case and one column for each feature."""
    try:
        table = np.asarray(X, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"X must hold only numbers, in rows of equal length: {error}") from None
    if table.size == 0:
        raise ValueError("X is empty. Pass at least one row and one column.")
    if table.ndim != 2:
        raise ValueError(
            f"X has shape {table.shape}, but must be a table of rows and columns. "
            "Write [[1, 2, 3]] for one case, or [[1], [2], [3]] for one feature."
        )
    usable = np.abs(table) <= LARGEST
    if not usable.all():
        row, column = np.argwhere(~usable)[0]
        value = table[row, column]
        fault = "a NaN (a missing value)" if np.isnan(value) else f"{value:g}, which is too large,"
        raise ValueError(
            f"X has {fault} in row {row}, column {column}. Drop the row or replace the value."
        )
    return table


def distinct_values(
    values: ArrayLike, name: str, rows: int
) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The distinct labels or groups in sorted order, and each row's position among them."""
    column = np.asarray(values)
    if column.shape != (rows,):
        raise ValueError(
            f"X has {rows} rows but {name} has shape {column.shape}. "
            "Pass a flat list with one value for each row."
        )
    try:
        distinct, positions = np.unique(column, return_inverse=True)
    except TypeError:
        raise ValueError(f"{name} has missing values, or mixes text with numbers.") from None
    if (distinct != distinct).any():
        raise ValueError(f"{name} has a NaN (a missing value). Drop that row or fill it in.")
    return distinct, positions


def refuse_many_classes(classes: NDArray[Any]) -> None:
    """These models tell two classes apart."""
    if len(classes) > 2:
        raise ValueError(
            f"y has {len(classes)} classes, but this model tells two apart. "
            "Say which cases are positive, as in `ratings >= 7`."
        )


def require_count(value: object, name: str) -> None:
    """A setting that counts something."""
    if not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} is {value!r}. Give a whole number, 1 or more.")
