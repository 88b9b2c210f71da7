"""Ties preprocessing to a model, so that both are fitted on the same rows."""

from dataclasses import dataclass
from typing import Any, Self

from numpy.typing import ArrayLike

from lab_py.inputs import Floats
from lab_py.models.base import Classifier


@dataclass(eq=False)
class Pipeline(Classifier):
    """Named steps: any number of transformers, then one classifier. See `make_pipeline`."""

    steps: list[tuple[str, Any]]

    @property
    def named_steps(self) -> dict[str, Any]:
        """Each step under its name."""
        return dict(self.steps)

    def __getitem__(self, step: int | str) -> Any:
        return self.named_steps[step] if isinstance(step, str) else self.steps[step][1]

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit each step on what the step before it gives."""
        roles = ["fit_transform"] * (len(self.steps) - 1) + ["predict_proba"]
        if len(roles) != len(self.steps) or not all(
            hasattr(step, role) and not isinstance(step, type)
            for (_, step), role in zip(self.steps, roles, strict=True)
        ):
            raise TypeError(
                "A pipeline takes its transformers first and one classifier last, each with its "
                "brackets: make_pipeline(StandardScaler(), LogisticRegression())."
            )
        for _, transformer in self.steps[:-1]:
            X = transformer.fit_transform(X, y)
        self.classes_ = self[-1].fit(X, y).classes_
        self.n_features_in_ = self[0].n_features_in_
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The classifier's probabilities for the transformed rows."""
        probabilities: Floats = self[-1].predict_proba(self._transform(X))
        return probabilities

    def decision_function(self, X: ArrayLike) -> Floats:
        """The classifier's weighted sums for the transformed rows."""
        sums: Floats = self[-1].decision_function(self._transform(X))
        return sums

    def _transform(self, X: ArrayLike) -> ArrayLike:
        for _, transformer in self.steps[:-1]:
            X = transformer.transform(X)
        return X


def make_pipeline(*steps: Any) -> Pipeline:
    """A pipeline whose steps are named after their classes, in lower case.

    Examples:
        >>> from lab_py.models import LogisticRegression, StandardScaler
        >>> model = make_pipeline(StandardScaler(), LogisticRegression())
        >>> model.fit([[0], [2], [4], [6]], [0, 0, 1, 1]).predict([[100]]).tolist()
        [1]
        >>> model.named_steps["standardscaler"].mean_.tolist()
        [3.0]
    """
    kinds = [type(step).__name__.lower() for step in steps]
    names = [
        kind if kinds.count(kind) == 1 else f"{kind}-{kinds[: position + 1].count(kind)}"
        for position, kind in enumerate(kinds)
    ]
    return Pipeline(list(zip(names, steps, strict=True)))
