"""Shows how a fitted model reaches a score. These work on scikit-learn's models too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lab_py.inputs import Floats
from lab_py.models.growing import LEAF
from lab_py.models.pipeline import Pipeline
from lab_py.models.tree import DecisionTreeClassifier


class Step(NamedTuple):
    """One question on a row's way through a tree."""

    node: int
    feature: int
    value: float
    threshold: float
    goes_left: bool
    next_node: int


def trace(tree: DecisionTreeClassifier, row: ArrayLike) -> list[Step]:
    """The questions that one row is asked. The last step's `next_node` is its leaf.

    Examples:
        >>> tree = DecisionTreeClassifier().fit([[1], [2], [3]], [0, 0, 1])
        >>> trace(tree, [7])
        [Step(node=0, feature=0, value=7.0, threshold=2.5, goes_left=False, next_node=2)]
    """
    values, nodes = np.asarray(row), tree.tree_
    if values.ndim != 1:
        raise ValueError(f"The row has shape {values.shape}. Pass one flat row, such as X[0].")
    leaf = tree.apply(values[np.newaxis])[0]
    steps, node = [], 0
    while node != leaf:
        # Nodes are numbered left side first, so the leaf's number tells which side it is on.
        goes_left = bool(leaf < nodes.children_right[node])
        child = int(nodes.children_left[node] if goes_left else nodes.children_right[node])
        feature, threshold = int(nodes.feature[node]), float(nodes.threshold[node])
        steps.append(Step(node, feature, float(values[feature]), threshold, goes_left, child))
        node = child
    return steps


def export_text(
    tree: DecisionTreeClassifier,
    *,
    feature_names: Sequence[str] | None = None,
    decimals: int = 2,
    show_weights: bool = False,
) -> str:
    """A tree's rules, ready to print. `show_weights` adds each leaf's training rows by class.

    Examples:
        >>> tree = DecisionTreeClassifier().fit([[9], [10], [12]], [0, 0, 1])
        >>> print(export_text(tree, feature_names=["alcohol"]), end="")
        |--- alcohol <= 11.00
        |   |--- class: 0
        |--- alcohol >  11.00
        |   |--- class: 1
    """
    nodes, columns = tree.tree_, tree.n_features_in_
    names = [f"feature_{i}" for i in range(columns)] if feature_names is None else [*feature_names]
    if len(names) != columns:
        raise ValueError(f"There are {len(names)} feature names for {columns} columns.")
    lines = []
    waiting = [(0, 0, "")]
    while waiting:
        node, depth, rule = waiting.pop()
        lines.append(rule)
        indent = "|   " * depth + "|---"
        if nodes.children_left[node] == LEAF:
            rows = nodes.value[node, 0] * nodes.n_node_samples[node]
            weights = ", ".join(f"{count:.{decimals}f}" for count in rows)
            detail = f" weights: [{weights}]" if show_weights else ""
            lines.append(f"{indent}{detail} class: {tree.classes_[rows.argmax()]}\n")
        else:
            name, cut = names[nodes.feature[node]], f"{nodes.threshold[node]:.{decimals}f}"
            waiting.append((nodes.children_right[node], depth + 1, f"{indent} {name} >  {cut}\n"))
            waiting.append((nodes.children_left[node], depth + 1, f"{indent} {name} <= {cut}\n"))
    return "".join(lines)


def contributions(model: Pipeline, X: ArrayLike) -> Floats:
    """What each feature adds to each row's sum, for a scaler followed by logistic regression.

    A contribution is the scaled value times its weight. A row's contributions and the intercept
    add up to the sum that goes through the S-curve.

    Examples:
        >>> from lab_py.models import LogisticRegression, StandardScaler, make_pipeline
        >>> model = make_pipeline(StandardScaler(), LogisticRegression())
        >>> model = model.fit([[0], [2], [4], [6]], [0, 0, 1, 1])
        >>> contributions(model, [[3], [6]]).round(2).tolist()
        [[0.0], [1.27]]
    """
    (_, scaler), (_, logistic) = model.steps
    parts: Floats = scaler.transform(X) * logistic.coef_[0]
    return parts
