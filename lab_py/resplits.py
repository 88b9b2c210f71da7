"""Repeats the wine study on other splits, to show how much one split leaves to chance.

Only training and validation rows are dealt again. The final rows take no part.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from lab_py import study
from lab_py.data import wine
from lab_py.inputs import Floats
from lab_py.metrics import confusion_counts
from lab_py.models import DecisionTreeClassifier, GroupShuffleSplit

VALIDATION_SHARE = 15 / 85  # as in the study, where training has 70% of groups and validation 15%


def resplit(
    repeats: int, *, grouped: bool = True, seed: int = 0
) -> Iterator[tuple[wine.Wines, wine.Wines]]:
    """New training and validation rows, `repeats` times. Ungrouped, copies of a wine can part.

    Examples:
        >>> training, validation = next(resplit(1))
        >>> set(training.groups) & set(validation.groups)
        set()
    """
    wines = wine.development()
    splitter = GroupShuffleSplit(repeats, test_size=VALIDATION_SHARE, random_state=seed)
    groups = wines.groups if grouped else wines.row_numbers
    for training, validation in splitter.split(wines, groups=groups):
        yield wines[training], wines[validation]


def full_tree_balanced_accuracies(repeats: int, *, grouped: bool) -> Floats:
    """A fully grown tree's validation balanced accuracy at threshold 0.5, on each resplit.

    Examples:
        >>> full_tree_balanced_accuracies(3, grouped=True).shape
        (3,)
    """
    results = []
    for training, validation in resplit(repeats, grouped=grouped):
        tree = DecisionTreeClassifier().fit(training.features, training.labels)
        scores = study.positive_scores(tree, validation.features)
        results.append(confusion_counts(validation.labels, scores, 0.5).balanced_accuracy)
    return np.array(results)


def candidates_by_split(
    models: Sequence[str], thresholds: Sequence[float], repeats: int
) -> Iterator[list[study.Candidate]]:
    """For each grouped resplit, every named model refitted and counted at every threshold.

    Examples:
        >>> [len(each) for each in candidates_by_split(["Tree, depth 2"], [0.3, 0.5], repeats=3)]
        [2, 2, 2]
    """
    for training, validation in resplit(repeats):
        scores = {
            name: study.positive_scores(study.fit(name, training), validation.features)
            for name in models
        }
        yield study.compare(scores, validation.labels, thresholds)
