import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics as oracle

from lab_py import decisions, metrics

ACTUAL, SCORES = [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]

tied = st.integers(0, 4).map(lambda step: step / 4)
untied = st.floats(-1e6, 1e6)
cases = st.sampled_from([tied, untied]).flatmap(
    lambda score: st.tuples(
        st.lists(score, min_size=1, max_size=30), st.lists(score, min_size=1, max_size=30)
    )
)
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def mixed(case):
    positives, negatives = case
    order = np.random.default_rng(0).permutation(len(positives) + len(negatives))
    actual = np.array([1] * len(positives) + [0] * len(negatives))
    return actual[order], np.array(positives + negatives)[order]


@seeded
@given(cases, tied)
def test_counts_and_rates_match_scikit_learn(case, threshold):
    actual, scores = mixed(case)
    flagged = scores >= threshold
    counts = metrics.confusion_counts(actual, scores, threshold)
    assert [counts.tn, counts.fp, counts.fn, counts.tp] == list(
        oracle.confusion_matrix(actual, flagged).ravel()
    )
    expected = {
        "accuracy": oracle.accuracy_score(actual, flagged),
        "precision": oracle.precision_score(actual, flagged, zero_division=np.nan),
        "recall": oracle.recall_score(actual, flagged),
        "specificity": oracle.recall_score(actual, flagged, pos_label=0),
        "false_positive_rate": 1 - oracle.recall_score(actual, flagged, pos_label=0),
        "balanced_accuracy": oracle.balanced_accuracy_score(actual, flagged),
        "f1": oracle.f1_score(actual, flagged),
    }
    assert {name: getattr(counts, name) for name in expected} == pytest.approx(
        expected, nan_ok=True
    )


@seeded
@given(cases)
def test_curves_and_areas_match_scikit_learn(case):
    actual, scores = mixed(case)
    expected = oracle.roc_curve(actual, scores, drop_intermediate=False)
    np.testing.assert_allclose(metrics.roc_curve(actual, scores), expected)
    precision, recall, thresholds = oracle.precision_recall_curve(actual, scores)
    np.testing.assert_allclose(
        metrics.precision_recall_curve(actual, scores),
        [precision[-2::-1], recall[-2::-1], thresholds[::-1]],
    )
    assert metrics.roc_auc(actual, scores) == pytest.approx(oracle.roc_auc_score(actual, scores))
    assert metrics.average_precision(actual, scores) == pytest.approx(
        oracle.average_precision_score(actual, scores)
    )


@seeded
@given(cases, st.lists(tied, min_size=1), st.integers(0, 5), st.integers(0, 5))
def test_many_thresholds_agree_with_one_at_a_time(case, thresholds, miss, alarm):
    actual, scores = mixed(case)
    singly = [metrics.confusion_counts(actual, scores, cut) for cut in thresholds]
    assert list(zip(*metrics.counts_at(actual, scores, thresholds), strict=True)) == singly
    costs = [miss * counts.fn + alarm * counts.fp for counts in singly]
    _, best = min(zip(costs, thresholds, strict=True))
    assert decisions.choose_threshold(actual, scores, thresholds, miss / 10, alarm / 10) == best


@pytest.mark.parametrize(
    "wrap", [list, tuple, np.array, lambda values: pd.Series(values, index=[9, 3, 7, 1])]
)
def test_takes_any_sequence_and_leaves_it_alone(wrap):
    actual, scores = wrap(ACTUAL[::-1]), wrap(SCORES[::-1])
    assert metrics.confusion_counts(actual, scores, 0.3) == (2, 1, 0, 1)
    assert metrics.roc_auc(actual, scores) == 0.75
    assert metrics.average_precision(actual, scores) == pytest.approx(5 / 6)
    assert list(scores) == SCORES[::-1]


@pytest.mark.parametrize("dtype", ["Int64", "boolean", "float32", "object", "category"])
def test_takes_pandas_label_types(dtype):
    assert (
        metrics.roc_auc(pd.Series(ACTUAL, dtype=dtype), pd.Series(SCORES, dtype="Float64")) == 0.75
    )


def test_a_score_on_the_threshold_is_flagged_in_any_precision():
    for dtype in (np.float32, np.float64):
        scores = (np.arange(101) / 100).astype(dtype)
        grid, ones = decisions.threshold_grid(), np.ones(101)
        assert metrics.counts_at(ones, scores, grid).fn.tolist() == list(range(101))
        assert [metrics.confusion_counts(ones, scores, cut).fn for cut in grid] == list(range(101))


def test_an_empty_denominator_is_nan():
    nothing_flagged = metrics.confusion_counts(ACTUAL, SCORES, 0.9)
    assert math.isnan(nothing_flagged.precision)
    assert (nothing_flagged.recall, nothing_flagged.balanced_accuracy) == (0, 0.5)
    assert math.isnan(metrics.roc_auc([1, 1], [0.1, 0.2]))
    assert math.isnan(metrics.average_precision([0, 0], [0.1, 0.2]))


def test_no_threshold_splits_a_tie():
    assert metrics.sweep([1, 0], [0.5, 0.5])[1].accuracy.max() == 0.5


@pytest.mark.parametrize("candidates", [[0.4, 0.6], [0.6, 0.4]])
def test_costs_that_differ_by_rounding_are_a_tie(candidates):
    assert decisions.choose_threshold([1, 0, 0, 0], [0.5] * 4, candidates, 0.3, 0.1) == 0.4


FUNCTIONS = [
    lambda actual, scores: metrics.confusion_counts(actual, scores, 0.5),
    lambda actual, scores: decisions.choose_threshold(actual, scores, [0.5], 1, 1),
    metrics.roc_curve,
    metrics.roc_auc,
    metrics.precision_recall_curve,
    metrics.average_precision,
]


@pytest.mark.parametrize(
    ("actual", "scores", "advice"),
    [
        ([0, 1], [0.5], "2 labels but 1 scores"),
        ([], [], "empty"),
        ([0, 1], [0.5, math.nan], "NaN .* position 1"),
        ([0, math.nan], [0.5, 0.6], "labels have a NaN"),
        ([0, 1], [0.5, None], "NaN"),
        (pd.Series([True, None], dtype="boolean"), [0.5, 0.6], "missing"),
        ([0, 1], [0.5, math.inf], "infinite"),
        ([-1, 1], [0.5, 0.6], "must be 0 or 1, but one is -1"),
        (["ham", "spam"], [0.5, 0.6], "which class is positive"),
        ([0, 1], ["0.5", "0.6"], "must be numbers"),
        ([0, 1], [[0.5, 0.5], [0.4, 0.6]], "two columns"),
        ([[0], [1]], [0.5, 0.6], r"shape \(2, 1\)"),
    ],
)
def test_bad_input_says_what_to_do(actual, scores, advice):
    for function in FUNCTIONS:
        with pytest.raises(ValueError, match=advice):
            function(actual, scores)


@pytest.mark.parametrize(
    ("thresholds", "costs", "advice"),
    [
        ([0.5], (-1, 1), "miss_cost is -1"),
        ([0.5], (1, math.nan), "false_alarm_cost is nan"),
        ([], (1, 1), "thresholds are empty"),
        ([math.nan], (1, 1), "thresholds have a NaN"),
    ],
)
def test_bad_candidates_and_costs_say_what_to_do(thresholds, costs, advice):
    with pytest.raises(ValueError, match=advice):
        decisions.choose_threshold(ACTUAL, SCORES, thresholds, *costs)
