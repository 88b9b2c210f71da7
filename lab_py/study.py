"""The wine study: fit on training rows, choose on validation rows, report on final rows.

Only `final_counts` and `run_reference` touch the final rows, and they return counts, never labels.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lab_py.data import wine
from lab_py.decisions import cheapest, total_cost
from lab_py.inputs import Floats, as_thresholds
from lab_py.metrics import Counts, confusion_counts, counts_at
from lab_py.models import (
    Classifier,
    DecisionTreeClassifier,
    DummyClassifier,
    LogisticRegression,
    StandardScaler,
    make_pipeline,
)

BASELINE = "Training prior"
LOGISTIC = "Logistic regression"
TREES = {depth: f"Tree, depth {depth}" for depth in range(1, 13)}
MODELS: dict[str, Callable[[], Classifier]] = {
    BASELINE: DummyClassifier,
    LOGISTIC: lambda: make_pipeline(StandardScaler(), LogisticRegression()),
    **{
        name: partial(DecisionTreeClassifier, max_depth=depth, min_samples_leaf=10)
        for depth, name in TREES.items()
    },
}
"""The models that the study knows by name."""

REFERENCE_MODELS = (BASELINE, LOGISTIC, TREES[2], TREES[4], TREES[8])
REFERENCE_THRESHOLDS = (0.3, 0.5, 0.7)


class Candidate(NamedTuple):
    """A model and a threshold, with the counts they give on validation rows."""

    model: str
    threshold: float
    counts: Counts[int]


class Selection(NamedTuple):
    """Every candidate that was compared, and the one that the rule picked."""

    candidates: list[Candidate]
    winner: Candidate


class Reference(NamedTuple):
    """The reference study from start to end."""

    candidates: list[Candidate]
    winner: Candidate
    final: Counts[int]
    """The winner's counts on the final rows."""
    baseline: Counts[int]
    """The training prior's counts there, at the same threshold."""


def fit(model: str, rows: wine.Wines | None = None) -> Classifier:
    """One of `MODELS`, newly fitted on the training rows (or on `rows`).

    Examples:
        >>> fit("Tree, depth 2").get_n_leaves()
        4
    """
    if model not in MODELS:
        raise ValueError(
            f"There is no model called {model!r}. Choose {BASELINE!r}, {LOGISTIC!r}, "
            f"or {TREES[1]!r} to {TREES[max(TREES)]!r}."
        )
    rows = wine.training() if rows is None else rows
    return MODELS[model]().fit(rows.features, rows.labels)


def positive_scores(model: Classifier, rows: ArrayLike) -> Floats:
    """A fitted model's probability of class 1 for each row, whichever column holds it.

    Examples:
        >>> positive_scores(fit(BASELINE), wine.validation().features[:2]).round(3).tolist()
        [0.138, 0.138]
    """
    classes = model.classes_.tolist()
    if 1 not in classes:
        raise ValueError(f"The model was fitted on the classes {classes}, and none of them is 1.")
    return model.predict_proba(rows)[:, classes.index(1)]


def validation_scores(model: str) -> Floats:
    """The scores that one of `MODELS` gives to `wine.validation()`, in the same order.

    Examples:
        >>> from lab_py.metrics import roc_auc
        >>> round(roc_auc(wine.validation().labels, validation_scores(LOGISTIC)), 3)
        0.866
    """
    return positive_scores(fit(model), wine.validation().features)


def compare(
    scores: Mapping[str, Floats], actual: ArrayLike, thresholds: ArrayLike
) -> list[Candidate]:
    """Every named set of scores at every threshold.

    Examples:
        >>> compare({"mine": np.array([0.2, 0.8])}, [0, 1], [0.5])
        [Candidate(model='mine', threshold=0.5, counts=Counts(tp=1, fp=0, fn=0, tn=1))]
    """
    cuts = as_thresholds(thresholds)
    return [
        Candidate(name, threshold, Counts(*counts))
        for name in scores
        for threshold, counts in zip(
            cuts.tolist(), np.transpose(counts_at(actual, scores[name], cuts)).tolist(), strict=True
        )
    ]


def least_cost(
    candidates: Sequence[Candidate], miss_cost: float, false_alarm_cost: float
) -> Candidate:
    """The sandbox's rule. Ties go to the smallest threshold, then to the model listed first."""
    costs = [total_cost(each.counts, miss_cost, false_alarm_cost) for each in candidates]
    return candidates[cheapest(np.array([each.threshold for each in candidates]), np.array(costs))]


def best_balanced_accuracy(candidates: Iterable[Candidate]) -> Candidate:
    """The reference study's rule. Ties go by model name, then to the smaller threshold."""

    def rank(candidate: Candidate) -> tuple[Fraction, str, float]:
        tp, fp, fn, tn = candidate.counts
        # Exact fractions, so that rounding cannot break a tie.
        both_recalls = Fraction(tp, tp + fn) + Fraction(tn, tn + fp)
        return -both_recalls, candidate.model, candidate.threshold

    return min(candidates, key=rank)


def sandbox(
    models: Mapping[str, Classifier],
    thresholds: ArrayLike,
    miss_cost: float,
    false_alarm_cost: float,
) -> Selection:
    """Fit your models on training rows and compare them, beside the baseline, on validation rows.

    Examples:
        >>> stump = DecisionTreeClassifier(max_depth=1)
        >>> result = sandbox({"Stump": stump}, [0.3, 0.7], miss_cost=3, false_alarm_cost=1)
        >>> len(result.candidates), result.winner.model, result.winner.threshold
        (4, 'Stump', 0.3)
    """
    if not isinstance(models, Mapping):
        raise TypeError("Give each model a name: sandbox({'My tree': tree}, ...).")
    training, validation = wine.training(), wine.validation()
    scores = {
        name: positive_scores(model.fit(training.features, training.labels), validation.features)
        for name, model in {BASELINE: DummyClassifier(), **models}.items()
    }
    candidates = compare(scores, validation.labels, thresholds)
    return Selection(candidates, least_cost(candidates, miss_cost, false_alarm_cost))


def reference_selection() -> Selection:
    """The reference study as far as its choice: five models at three thresholds.

    Examples:
        >>> reference_selection().winner[:2]
        ('Logistic regression', 0.3)
    """
    scores = {name: validation_scores(name) for name in REFERENCE_MODELS}
    candidates = compare(scores, wine.validation().labels, REFERENCE_THRESHOLDS)
    return Selection(candidates, best_balanced_accuracy(candidates))


def final_counts(model: str, threshold: float) -> Counts[int]:
    """How a frozen choice does on the final rows. The model is fitted on training rows alone.

    Choose first. A choice changed after this call is tuned on data that you have seen.
    """
    final = wine._final()
    return confusion_counts(final.labels, positive_scores(fit(model), final.features), threshold)


def run_reference() -> Reference:
    """The whole reference study, final rows included.

    Examples:
        >>> sum(run_reference().final)
        243
    """
    candidates, winner = reference_selection()
    final = final_counts(winner.model, winner.threshold)
    return Reference(candidates, winner, final, final_counts(BASELINE, winner.threshold))
