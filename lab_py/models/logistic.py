"""Logistic regression: a weighted sum of the features, bent into a probability."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats
from lab_py.models.base import Classifier
from lab_py.models.checks import as_table, distinct_values, refuse_many_classes, require_count


@dataclass(eq=False, kw_only=True)
class LogisticRegression(Classifier):
    """Finds the weights with the least log loss plus an L2 penalty, `sum(weight**2) / (2 * C)`.

    Attributes:
        coef_: One weight for each feature, in a table of one row.
        intercept_: The sum when every feature is 0, in an array of one. It is not penalised.

    Examples:
        >>> model = LogisticRegression().fit([[0], [1], [2], [3]], [0, 0, 1, 1])
        >>> model.predict_proba([[0], [1.5], [3]])[:, 1].round(2).tolist()
        [0.19, 0.5, 0.81]
    """

    C: float = 1.0
    """A smaller C pulls the weights harder towards 0."""
    tol: float = 1e-10
    """Fitting ends when a step promises to remove less than this share of the loss."""
    max_iter: int = 200
    """The most steps to take. Running out is an error, never a half-fitted model."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn the weights."""
        if not 0 < self.C < np.inf:
            raise ValueError(f"C is {self.C}. Give a finite number above 0.")
        require_count(self.max_iter, "max_iter")
        table = as_table(X)
        classes, labels = distinct_values(y, "y", len(table))
        refuse_many_classes(classes)
        if len(classes) == 1:
            raise ValueError(f"y has only one class, {classes[0]}. Fitting needs cases of two.")

        # Centring only moves the intercept, and keeps the arithmetic accurate far from 0.
        centre = table.mean(axis=0)
        columns = np.vstack([np.ones(len(table)), (table - centre).T])
        weights = self._minimise_loss(np.ascontiguousarray(columns) * (2.0 * labels - 1))
        self.coef_: Floats = weights[np.newaxis, 1:]
        self.intercept_: Floats = weights[0] - self.coef_ @ centre
        self.classes_, self.n_features_in_ = classes, table.shape[1]
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each row's weighted sum, before the S-curve."""
        sums: Floats = self._new_rows(X) @ self.coef_[0] + self.intercept_[0]
        return sums

    def predict_proba(self, X: ArrayLike) -> Floats:
        """One row for each case, one column for each of `classes_`."""
        sums = self.decision_function(X)
        return np.column_stack([sigmoid(-sums), sigmoid(sums)])

    def _minimise_loss(self, signed: Floats) -> Floats:
        """Newton's method. Negatives arrive negated, so `weights @ signed` should be large."""
        penalty = np.full(len(signed), 1 / self.C)
        penalty[0] = 0

        def loss(weights: Floats) -> float:
            margins = weights @ signed
            # This is -log(sigmoid(margins)), in a form that cannot overflow.
            surprise = np.log1p(np.exp(-np.abs(margins))) - np.minimum(margins, 0)
            return float(surprise.sum() + penalty @ weights**2 / 2)

        weights = np.zeros(len(signed))
        current = loss(weights)
        for _ in range(self.max_iter):
            doubt = sigmoid(-weights @ signed)  # the probability given to the wrong class
            slope = penalty * weights - signed @ doubt
            curvature = (signed * (doubt * (1 - doubt))) @ signed.T + np.diag(penalty)
            step = _solve(curvature, slope)
            if slope @ step <= self.tol * current:
                return weights - step
            while (after := loss(weights - step)) > current:  # overshot
                step /= 2
            weights, current = weights - step, after
        raise ValueError(
            f"The fit did not converge in {self.max_iter} steps. Raise max_iter or lower C."
        )


def sigmoid(sums: Floats) -> Floats:
    """The S-curve, which turns any number into one between 0 and 1."""
    with np.errstate(over="ignore"):  # 1 / infinity is 0, which is the answer we want
        probabilities: Floats = 1 / (1 + np.exp(-sums))
    return probabilities


def _solve(curvature: Floats, slope: Floats) -> Floats:
    # Rescaling copes with features of very different sizes, least squares with repeated ones.
    size = np.sqrt(curvature.diagonal())
    step: Floats = np.linalg.lstsq(curvature / np.outer(size, size), slope / size)[0] / size
    return step
