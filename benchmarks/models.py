"""Times fitting against scikit-learn."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from sklearn import dummy, linear_model, pipeline, preprocessing, tree

from benchmarks.timing import best_times, print_table
from lab_py import models
from lab_py.data import wine

ROUNDS = 15


def pairs() -> Iterator[tuple[str, Any, Any]]:
    """Our model and scikit-learn's. Theirs keeps its default, looser, logistic tolerance."""
    yield "Training prior", models.DummyClassifier(), dummy.DummyClassifier()
    yield (
        "Scaler and logistic",
        models.make_pipeline(models.StandardScaler(), models.LogisticRegression()),
        pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.LogisticRegression()),
    )
    for depth, leaf in (2, 10), (4, 10), (8, 10), (None, 1):
        yield (
            f"Tree, depth {depth}" if depth else "Tree, fully grown",
            models.DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf),
            tree.DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf),
        )


def enlarged(wines: wine.Wines, times: int) -> tuple[Any, Any]:
    """Noisy copies of the rows. Exact copies would give a tree no more work to do."""
    features = np.tile(wines.features, (times, 1))
    noise = np.random.RandomState(0).standard_normal(features.shape) * features.std(axis=0)
    return features + noise / 4, np.tile(wines.labels, times)


def fitting_times(contenders: list[Any], features: Any, labels: Any) -> list[float]:
    return best_times([partial(model.fit, features, labels) for model in contenders], ROUNDS)


def row(name: str, contenders: list[Any], wines: wine.Wines) -> list[str]:
    ours, theirs = fitting_times(contenders, wines.features, wines.labels)
    small, _ = fitting_times(contenders, *enlarged(wines, 1))
    large, theirs_large = fitting_times(contenders, *enlarged(wines, 10))
    ratios = theirs / ours, theirs_large / large, large / small
    return [name, f"{ours * 1000:.2f} ms", *(f"{ratio:.1f}" for ratio in ratios)]


def main() -> None:
    wines = wine.training()
    rows = len(wines)
    print_table(
        ["Model", f"Fit, {rows:,} rows", "Times as fast", "The same, 10× rows", "Our growth"],
        (row(name, contenders, wines) for name, *contenders in pairs()),
    )
    print(f"\nGrowth as n log n would be {10 * math.log(10 * rows) / math.log(rows):.1f}.")
