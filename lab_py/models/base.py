"""What the models have in common."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab_py.inputs import Floats
from lab_py.models.checks import as_table, distinct_values


class NotFittedError(ValueError, AttributeError):
    """A model was used before `fit`."""


class Estimator:
    """Anything that learns from training rows and is then used on new ones."""

    n_features_in_: int

    def _new_rows(self, X: ArrayLike) -> Floats:
        fitted_columns, table = self.n_features_in_, as_table(X)
        if table.shape[1] != fitted_columns:
            raise ValueError(
                f"X has {table.shape[1]} columns, but this {type(self).__name__} was fitted on "
                f"{fitted_columns}. Pass the same features in the same order."
            )
        return table

    if not TYPE_CHECKING:  # a type checker would take this to mean that every attribute exists

        def __getattr__(self, name: str) -> NoReturn:
            model = type(self).__name__
            is_learned = name.endswith("_") and not name.startswith("_")
            if is_learned and "n_features_in_" not in vars(self):
                raise NotFittedError(f"This {model} is not fitted yet. Call fit first.")
            raise AttributeError(f"{model} has no attribute {name!r}", name=name, obj=self)


class Classifier(Estimator, ABC):
    """A model that gives each class a probability."""

    classes_: NDArray[Any]
    """The labels seen in training, sorted. `predict_proba` has one column for each."""

    @abstractmethod
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn from training rows, forgetting any earlier fit."""

    @abstractmethod
    def predict_proba(self, X: ArrayLike) -> Floats:
        """One row for each case, one column for each of `classes_`."""

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The most probable class of each case: decisions, not scores.

        As in scikit-learn, an exact tie goes to the first class.
        """
        decisions: NDArray[Any] = self.classes_[self.predict_proba(X).argmax(axis=1)]
        return decisions

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The accuracy of `predict`. (The name is scikit-learn's.)"""
        decisions = self.predict(X)
        classes, positions = distinct_values(y, "y", len(decisions))
        return float(np.mean(decisions == classes[positions]))
