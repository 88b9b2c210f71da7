"""Random splits that keep related rows together."""

import math
from collections.abc import Iterator, Sized
from dataclasses import KW_ONLY, dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab_py.models.checks import distinct_values, require_count


@dataclass
class GroupShuffleSplit:
    """Holds out whole groups at random. The same seed gives the same splits as scikit-learn.

    Examples:
        >>> groups = ["a", "a", "b", "b", "c", "d"]
        >>> splitter = GroupShuffleSplit(n_splits=1, test_size=0.5, random_state=1)
        >>> [part.tolist() for part in next(splitter.split(range(6), groups=groups))]
        [[0, 1, 2, 3], [4, 5]]
    """

    n_splits: int = 5
    """How many splits to draw."""
    _: KW_ONLY
    test_size: float = 0.2
    """The share of groups (not of rows) to hold out, rounded up."""
    random_state: int | None = None
    """A seed, which makes the splits repeatable."""

    def split(
        self, X: Sized, y: ArrayLike | None = None, groups: ArrayLike | None = None
    ) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """For each split, the positions of the rows to train on and of the rows held out."""
        require_count(self.n_splits, "n_splits")
        if groups is None:
            raise ValueError("Say which group each row is in: split(X, groups=groups).")
        if not 0 < self.test_size < 1:
            raise ValueError(f"test_size is {self.test_size}. Give a share between 0 and 1.")
        names, group_of_row = distinct_values(groups, "groups", len(X))
        held_out = math.ceil(self.test_size * len(names))
        if held_out == len(names):
            raise ValueError(
                f"Holding out {held_out} of {len(names)} groups leaves none to train on. "
                "Lower test_size or use more groups."
            )
        random = np.random.RandomState(self.random_state)
        for _ in range(self.n_splits):
            place_of_group = random.permutation(len(names)).argsort()
            is_held_out = place_of_group[group_of_row] < held_out
            yield np.flatnonzero(~is_held_out), np.flatnonzero(is_held_out)
