"""Small models in plain NumPy, with scikit-learn's names and conventions.

`X` is a table with one row for each case and one column for each feature. `y` holds each case's
label. What `fit` learns is kept in attributes whose names end in an underscore. Code written for
these classes runs on scikit-learn once its imports are changed.
"""

from lab_py.models.base import Classifier, NotFittedError
from lab_py.models.dummy import DummyClassifier
from lab_py.models.explain import Step, contributions, export_text, trace
from lab_py.models.logistic import LogisticRegression
from lab_py.models.pipeline import Pipeline, make_pipeline
from lab_py.models.scaler import StandardScaler
from lab_py.models.splits import GroupShuffleSplit
from lab_py.models.tree import DecisionTreeClassifier

__all__ = [
    "Classifier",
    "DecisionTreeClassifier",
    "DummyClassifier",
    "GroupShuffleSplit",
    "LogisticRegression",
    "NotFittedError",
    "Pipeline",
    "StandardScaler",
    "Step",
    "contributions",
    "export_text",
    "make_pipeline",
    "trace",
]
