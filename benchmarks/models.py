"""Times fitting against scikit-learn, interleaved in one run: `python -m benchmarks.models`."""

import math
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn import dummy, linear_model, pipeline, preprocessing, tree
from threadpoolctl import threadpool_limits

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


def best_times(contenders: list[Any], features: Any, labels: Any) -> list[float]:
    """Each contender's fastest fit, in seconds."""
    best = [math.inf] * len(contenders)
    for _ in range(ROUNDS):
        for position, model in enumerate(contenders):
            start = time.perf_counter()
            model.fit(features, labels)
            best[position] = min(best[position], time.perf_counter() - start)
    return best


def main() -> None:
    wines = wine.training()
    rows = len(wines)
    print(f"| Model | Fit, {rows:,} rows | Times as fast | The same, 10× rows | Our growth |")
    print("|---|---|---|---|---|")
    for name, *contenders in pairs():
        ours, theirs = best_times(contenders, wines.features, wines.labels)
        small, _ = best_times(contenders, *enlarged(wines, 1))
        large, theirs_large = best_times(contenders, *enlarged(wines, 10))
        print(
            f"| {name} | {ours * 1000:.2f} ms | {theirs / ours:.1f} "
            f"| {theirs_large / large:.1f} | {large / small:.1f} |"
        )
    print(f"\nGrowth as n log n would be {10 * math.log(10 * rows) / math.log(rows):.1f}.")


if __name__ == "__main__":
    with threadpool_limits(1):  # as in a browser; on a busy machine, threads only add noise
        main()
