"""Intervals and calibration against SciPy, scikit-learn and slow, obvious versions."""

import math

import numpy as np
import pytest
from scipy import stats
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss

from lab_py import calibration, decisions, uncertainty


def sample(seed, size=120, digits=1):
    random = np.random.default_rng(seed)
    labels = random.random(size) < 0.3
    return labels, (1 / (1 + np.exp(-random.normal(labels - 0.5)))).round(digits)


@pytest.mark.parametrize("confidence", [0.8, 0.95])
def test_wilson_agrees_with_scipy(confidence):
    for successes, total in [(0, 1), (1, 1), (0, 30), (19, 29), (30, 30), (99_999, 5_000_000)]:
        expected = stats.binomtest(successes, total).proportion_ci(confidence, "wilson")
        assert uncertainty.wilson_interval(successes, total, confidence) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(6))
def test_delong_agrees_with_comparing_every_pair(seed):
    labels, scores = sample(seed, digits=1 + seed % 2 * 8)
    wins = (np.sign(scores[labels, None] - scores[~labels]) + 1) / 2
    variance = sum(means.var(ddof=1) / len(means) for means in (wins.mean(0), wins.mean(1)))
    expected = stats.norm.interval(0.95, wins.mean(), math.sqrt(variance))
    assert uncertainty.delong_interval(labels, scores) == pytest.approx(expected)


def test_delong_needs_two_of_each_class():
    assert np.isnan(uncertainty.delong_interval([1, 0, 0], [0.9, 0.2, 0.1])).all()


@pytest.mark.parametrize(
    "rule",
    [decisions.least_cost(3, 1), decisions.within_capacity(4), decisions.minimum_precision(0.8)],
)
def test_the_bootstrap_is_the_search_on_each_resample(rule):
    labels, scores = sample(1, size=40)
    order = np.lexsort((labels, -scores))
    random, expected = np.random.default_rng(7), []
    for _ in range(50):
        rows = order[random.integers(40, size=40, dtype=np.int32)]
        choice = decisions.recommend(labels[rows], scores[rows], rule)
        expected.append(choice.threshold if choice else math.nan)
    progress = []
    found = uncertainty.bootstrap_thresholds(
        labels[::-1], scores[::-1], rule, 50, 7, progress.append
    )
    np.testing.assert_array_equal(found, expected)
    assert (len(progress), progress[-1]) == (50, 1)


def test_calibration_agrees_with_scikit_learn():
    labels, scores = sample(0, size=500, digits=12)
    diagram = calibration.reliability(labels, scores)
    share, mean = calibration_curve(labels, scores, n_bins=10)
    assert diagram.share_positive == pytest.approx(share)
    assert diagram.mean_score == pytest.approx(mean)
    assert calibration.brier_score(labels, scores) == pytest.approx(
        brier_score_loss(labels, scores)
    )


def test_a_score_on_a_bin_edge_goes_up_and_other_scales_are_refused():
    assert calibration.reliability([0, 1, 1], [0.29, 0.3, 0.39]).cases.tolist() == [1, 2]
    with pytest.raises(ValueError, match="from 0 to 1"):
        calibration.reliability([0, 1], [-1, 2])
