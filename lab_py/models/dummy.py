"""The baseline that every model has to beat."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats
from lab_py.models.base import Classifier
from lab_py.models.checks import as_table, distinct_values


@dataclass(eq=False, kw_only=True)
class DummyClassifier(Classifier):
    """Ignores the features and gives every case the training prior: each class's share of rows.

    Examples:
        >>> baseline = DummyClassifier().fit([[1], [2], [3], [4]], [0, 0, 0, 1])
        >>> baseline.predict_proba([[4], [99]]).tolist()
        [[0.75, 0.25], [0.75, 0.25]]
    """

    strategy: str = "prior"
    """Only `"prior"`, which is also scikit-learn's default."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Count the classes."""
        if self.strategy != "prior":
            raise ValueError(f"strategy is {self.strategy!r}, but only 'prior' is supported.")
        table = as_table(X)
        self.classes_, labels = distinct_values(y, "y", len(table))
        self.class_prior_: Floats = np.bincount(labels) / len(labels)
        self.n_features_in_ = table.shape[1]
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The same probabilities for every row."""
        return np.tile(self.class_prior_, (len(self._new_rows(X)), 1))
