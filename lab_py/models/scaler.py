"""Puts every feature on the same scale."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats
from lab_py.models.base import Estimator
from lab_py.models.checks import as_table


@dataclass(eq=False)
class StandardScaler(Estimator):
    """Subtracts each column's training mean and divides by its training standard deviation.

    Attributes:
        mean_: Each column's mean in the training rows.
        scale_: Each column's standard deviation there, or 1 for a constant column.

    Examples:
        >>> scaler = StandardScaler().fit([[0], [2], [4], [6]])
        >>> scaler.transform([[3], [100]]).round(1).tolist()
        [[0.0], [43.4]]
        >>> scaler.mean_.tolist()
        [3.0]
    """

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Learn the means and scales. Labels play no part."""
        table = as_table(X)
        self.mean_: Floats = table.mean(axis=0)
        spread = table.std(axis=0)
        # Rounding leaves a column of 0.1s a tiny spread, and dividing by it would amplify noise.
        constant = spread <= len(table) * np.finfo(np.float64).eps * np.abs(self.mean_)
        self.scale_: Floats = np.where(constant, 1.0, spread)
        self.n_features_in_ = table.shape[1]
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Scale rows with what `fit` learned. Nothing is learned from them."""
        return (self._new_rows(X) - self.mean_) / self.scale_

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """`fit`, then `transform` the same rows. For training rows only."""
        return self.fit(X).transform(X)
