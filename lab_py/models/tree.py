"""A decision tree: yes-or-no questions about one feature at a time."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab_py.inputs import Floats
from lab_py.models.base import Classifier
from lab_py.models.checks import as_table, distinct_values, refuse_many_classes, require_count
from lab_py.models.growing import LEAF, grow


@dataclass(eq=False, kw_only=True)
class DecisionTreeClassifier(Classifier):
    """Splits the rows again and again, each time where Gini impurity falls most.

    A row goes left when `value <= threshold`. Its probabilities are the classes' shares of the
    training rows in its leaf. As in scikit-learn, values are first rounded to 32 bits.

    Attributes:
        tree_: The nodes, as a `Tree`.

    Examples:
        >>> tree = DecisionTreeClassifier(max_depth=1)
        >>> tree.fit([[1], [2], [3], [4], [5], [6]], [0, 0, 1, 1, 0, 1]).tree_.threshold[0].item()
        2.5
        >>> tree.predict_proba([[2.5], [2.6]]).tolist()
        [[1.0, 0.0], [0.25, 0.75]]
    """

    max_depth: int | None = None
    """The most questions on the way to a leaf. None sets no limit."""
    min_samples_leaf: int = 1
    """The fewest training rows that a leaf may hold."""
    random_state: int | None = None
    """Unused. scikit-learn picks among equally good splits at random; here the first wins."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree."""
        if self.max_depth is not None:
            require_count(self.max_depth, "max_depth")
        require_count(self.min_samples_leaf, "min_samples_leaf")
        table = as_table(X)
        classes, labels = distinct_values(y, "y", len(table))
        refuse_many_classes(classes)
        self.tree_ = grow(table, labels, self.max_depth or len(table), int(self.min_samples_leaf))
        self.classes_, self.n_features_in_ = classes, table.shape[1]
        return self

    def apply(self, X: ArrayLike) -> NDArray[np.intp]:
        """The leaf that each row ends in."""
        table, tree = self._new_rows(X).astype(np.float32), self.tree_
        node = np.zeros(len(table), dtype=np.intp)
        moving = np.arange(len(table))
        while len(moving := moving[tree.children_left[node[moving]] != LEAF]):
            here = node[moving]
            goes_left = table[moving, tree.feature[here]] <= tree.threshold[here]
            node[moving] = np.where(goes_left, tree.children_left[here], tree.children_right[here])
        return node

    def predict_proba(self, X: ArrayLike) -> Floats:
        """One row for each case, one column for each of `classes_`."""
        return self.tree_.value[:, 0].take(self.apply(X), axis=0)

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of the impurity that the splits removed. Use is not cause."""
        tree = self.tree_
        splits = tree.children_left != LEAF
        impurity = tree.impurity * tree.n_node_samples
        removed = impurity - impurity[tree.children_left] - impurity[tree.children_right]
        totals = np.zeros(self.n_features_in_)
        np.add.at(totals, tree.feature[splits], removed[splits])
        return totals / totals.sum() if totals.sum() > 0 else totals

    def get_depth(self) -> int:
        """The most questions that any row is asked."""
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        """How many leaves there are."""
        return int(np.count_nonzero(self.tree_.children_left == LEAF))
