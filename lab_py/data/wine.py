"""1,599 red wines: eleven laboratory measurements and a tasting rating for each.

From the UCI Wine Quality data set (Cortez, Cerdeira, Almeida, Matos and Reis, 2009; CC BY 4.0).
Rows with identical measurements form a group, and a group never spans two partitions.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab_py.inputs import Floats

FOLDER = Path(__file__).parent
FEATURE_NAMES = (
    "fixed acidity",
    "volatile acidity",
    "citric acid",
    "residual sugar",
    "chlorides",
    "free sulfur dioxide",
    "total sulfur dioxide",
    "density",
    "pH",
    "sulphates",
    "alcohol",
)
POSITIVE_RATING = 7
"""A wine is positive when its rating is at least this."""
PARTITIONS = ("training", "validation", "final")


@dataclass(frozen=True, eq=False)
class Wines:
    """Some rows of the wine file. Index it like an array to get fewer.

    Examples:
        >>> wines = training()
        >>> len(wines), len(wines[wines.labels == 1])
        (1118, 154)
    """

    features: Floats
    """One row for each wine, one column for each of `FEATURE_NAMES`."""
    ratings: NDArray[np.int64]
    """The tasters' rating, on a scale from 0 to 10."""
    groups: NDArray[np.int64]
    """The same number for rows whose measurements are identical."""
    row_numbers: NDArray[np.int64]
    """Where each row is in the file, counting from 0 after the header."""

    @property
    def labels(self) -> NDArray[np.int64]:
        """1 where the rating is 7 or more, otherwise 0."""
        return (self.ratings >= POSITIVE_RATING).astype(np.int64)

    def __len__(self) -> int:
        return len(self.ratings)

    def __getitem__(self, rows: slice | list[int] | NDArray[Any]) -> "Wines":
        return Wines(
            self.features[rows], self.ratings[rows], self.groups[rows], self.row_numbers[rows]
        )


class Size(NamedTuple):
    """How much a partition holds."""

    rows: int
    positives: int
    distinct: int
    distinct_positives: int


def training() -> Wines:
    """The rows that models learn from.

    Examples:
        >>> training().features.shape
        (1118, 11)
    """
    return _rows_of("training")


def validation() -> Wines:
    """The rows that models and thresholds are compared on.

    Examples:
        >>> len(validation()), int(validation().labels.sum())
        (238, 34)
    """
    return _rows_of("validation")


def development() -> Wines:
    """Training and validation rows together: all that may be looked at before a choice is frozen.

    Examples:
        >>> len(development())
        1356
    """
    return _rows_of("training", "validation")


def sizes() -> dict[str, Size]:
    """The size of each partition. It says nothing about any one row.

    Examples:
        >>> sizes()["validation"][:2]
        (238, 34)
    """
    return {name: _size(_rows_of(name)) for name in PARTITIONS}


def _size(wines: Wines) -> Size:
    positives = wines[wines.labels == 1]
    return Size(len(wines), len(positives), len(set(wines.groups)), len(set(positives.groups)))


def _final() -> Wines:
    """Only `study.final_counts` reads these, and it returns counts, not rows."""
    return _rows_of("final")


def _rows_of(*partitions: str) -> Wines:
    wines, partition_of_row = _read(FOLDER)
    return wines[np.flatnonzero([name in partitions for name in partition_of_row])]


@cache
def _read(folder: Path) -> tuple[Wines, list[str]]:
    lines = (folder / "winequality-red.csv").read_text("utf-8").splitlines()
    table = np.loadtxt(lines[1:], delimiter=";")
    features, ratings = table[:, :-1], table[:, -1].astype(np.int64)
    numbers: dict[bytes, int] = {}
    groups = [numbers.setdefault(row.tobytes(), len(numbers)) for row in features]
    wines = Wines(
        features, ratings, np.array(groups, dtype=np.int64), np.arange(len(table), dtype=np.int64)
    )
    return wines, (folder / "winequality-red-partitions.txt").read_text("utf-8").split()
