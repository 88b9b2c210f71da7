"""Grows a decision tree's nodes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lab_py.inputs import Floats

Positions = NDArray[np.intp]

# All three are scikit-learn's.
LEAF = -1  # in place of a child
UNUSED = -2  # in place of a leaf's feature and threshold
SMALLEST_GAP = 1e-7  # values closer than this count as equal


@dataclass(frozen=True, eq=False)
class Tree:
    """A fitted tree as arrays with one entry for each node. Node 0 is the root."""

    children_left: Positions
    """Where a row goes when `value <= threshold`. -1 at a leaf."""
    children_right: Positions
    """Where it goes otherwise. -1 at a leaf."""
    feature: Positions
    """The column that the node asks about."""
    threshold: Floats
    """The number that the column is compared with."""
    n_node_samples: Positions
    """How many training rows reach the node."""
    value: Floats
    """`value[node, 0]` holds each class's share of those rows."""
    max_depth: int
    """The depth of the deepest leaf."""

    @property
    def impurity(self) -> Floats:
        """Gini impurity: the chance that two rows drawn from the node differ in class."""
        gini: Floats = 1 - (self.value[:, 0] ** 2).sum(axis=1)
        return gini


def grow(table: Floats, labels: Positions, max_depth: int, min_leaf: int) -> Tree:
    """Split until every leaf is pure, too small or too deep. Labels are 0 or 1."""
    columns = np.ascontiguousarray(table.T, dtype=np.float32)
    starts = np.arange(len(columns))[:, np.newaxis] * len(table)
    nodes: list[tuple[int, float, int, float, int]] = []
    right_child = {}
    # Each column is sorted once. A node is its rows in every column's order, which splits keep.
    waiting = [(columns.argsort(axis=1), int(labels.sum()), 0, LEAF)]
    while waiting:
        order, positives, depth, right_of = waiting.pop()
        node, size = len(nodes), order.shape[1]
        right_child[right_of] = node
        feature, threshold = UNUSED, float(UNUSED)
        if 0 < positives < size and depth < max_depth and size >= 2 * min_leaf:
            values = columns.take(order + starts)
            running = labels.take(order).cumsum(axis=1)
            if split := _best_split(values, running, positives, min_leaf):
                feature, last = split
                threshold = (values.item(feature, last) + values.item(feature, last + 1)) / 2
                goes_left = (columns[feature].take(order) <= values[feature, last]).ravel()
                left = order.compress(goes_left).reshape(len(order), -1)
                right = order.compress(~goes_left).reshape(len(order), -1)
                on_left = running.item(feature, last)
                waiting.append((right, positives - on_left, depth + 1, node))
                waiting.append((left, on_left, depth + 1, LEAF))
        nodes.append((feature, threshold, size, positives / size, depth))

    features, thresholds, sizes, shares, depths = map(np.array, zip(*nodes, strict=True))
    return Tree(
        children_left=np.where(features == UNUSED, LEAF, np.arange(len(nodes)) + 1),
        children_right=np.array([right_child.get(node, LEAF) for node in range(len(nodes))]),
        feature=features,
        threshold=thresholds,
        n_node_samples=sizes,
        value=np.column_stack([1 - shares, shares])[:, np.newaxis, : labels.max() + 1],
        max_depth=int(depths.max()),
    )


def _best_split(
    values: Floats, running: Positions, positives: int, min_leaf: int
) -> tuple[int, int] | None:
    """The feature, and the last sorted position to send left, that remove the most impurity.

    `values` has one sorted row for each feature. `running` counts the positives along it.
    """
    size = values.shape[1]
    last, following = slice(min_leaf - 1, size - min_leaf), slice(min_leaf, size - min_leaf + 1)
    on_left = np.arange(min_leaf, size - min_leaf + 1.0)
    # With two classes, Gini impurity falls with the square of the left side's excess of positives.
    excess = running[:, last] * float(size) - on_left * positives
    gain = excess * excess / (on_left * (size - on_left))
    np.putmask(gain, values[:, following] <= values[:, last] + SMALLEST_GAP, -1)
    feature, cut = divmod(int(gain.argmax()), len(on_left))
    return (feature, cut + min_leaf - 1) if gain[feature, cut] >= 0 else None
