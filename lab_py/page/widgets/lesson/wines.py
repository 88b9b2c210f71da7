"""Six real wines that the explanation keeps coming back to."""

import functools

from lab_py import study
from lab_py.data import wine
from lab_py.models import Classifier, DecisionTreeClassifier
from lab_py.page.widgets.controls import Choice

# Positions among the validation rows. Between them they reach every leaf of the depth-2 tree.
POSITIONS = [163, 55, 45, 229, 137, 0]
WINE = Choice("wine", "Wine", {str(at): str(at) for at in POSITIONS}, str(POSITIONS[0]))


def one_wine(position: str) -> wine.Wines:
    """The row that the control `WINE` names."""
    return wine.validation()[[int(position)]]


@functools.cache
def logistic(rows: int | None = None) -> Classifier:
    """The scaler and logistic regression, fitted on the first `rows` training rows, or on all."""
    return study.fit(study.LOGISTIC, wine.training()[:rows])


@functools.cache
def tree(depth: int) -> DecisionTreeClassifier:
    """A tree with no least size for a leaf, so that depth alone holds it back."""
    training = wine.training()
    return DecisionTreeClassifier(max_depth=depth).fit(training.features, training.labels)
