"""The models against scikit-learn, and on awkward input."""

import numpy as np
import pandas as pd
import pytest
from sklearn import dummy, linear_model, model_selection, preprocessing
from sklearn import pipeline as sklearn_pipeline
from sklearn import tree as sklearn_tree

from lab_py import models
from lab_py.models import (
    DecisionTreeClassifier,
    DummyClassifier,
    GroupShuffleSplit,
    LogisticRegression,
    NotFittedError,
    StandardScaler,
    make_pipeline,
)

X, Y = [[0, 5], [1, 3], [2, 4], [3, 1]], [0, 0, 1, 1]


def scaled_logistic():
    return make_pipeline(StandardScaler(), LogisticRegression())


CLASSIFIERS = [LogisticRegression, DecisionTreeClassifier, DummyClassifier, scaled_logistic]


def sample(seed, rows=400, columns=5):
    random = np.random.RandomState(seed)
    features = random.standard_normal((rows, columns))
    signal = features @ random.standard_normal(columns) + features[:, 0] * features[:, -1]
    return features, (signal + random.logistic(size=rows) > 1).astype(int)


def converged(C=1.0):
    return linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-13, max_iter=500)


@pytest.mark.parametrize("C", [0.001, 1, 1000])
@pytest.mark.parametrize("seed", range(6))
def test_logistic_probabilities_match_scikit_learn(seed, C):
    features, labels = sample(seed, rows=[30, 500][seed % 2], columns=1 + 3 * seed)
    features = features * np.geomspace(0.01, 100, features.shape[1]) + seed
    ours, theirs = (m.fit(features, labels) for m in (LogisticRegression(C=C), converged(C)))
    assert ours.predict_proba(features) == pytest.approx(theirs.predict_proba(features), abs=1e-7)
    assert ours.coef_.shape == theirs.coef_.shape
    assert ours.intercept_.shape == theirs.intercept_.shape


AWKWARD = {
    "separable": lambda x, y: (x, x[:, 0] > 0),
    "constant column": lambda x, y: (np.c_[x, np.full(len(x), 0.1)], y),
    "all constant": lambda x, y: (np.ones_like(x), y),
    "repeated column": lambda x, y: (np.c_[x, x], y),
    "more columns than rows": lambda x, y: (x[:3], [0, 1, 0]),
    "one positive": lambda x, y: (x, np.arange(len(x)) == 0),
    "an outlier": lambda x, y: (np.r_[x, x[:1] * 1e4], np.r_[y, 1 - y[0]]),
}


@pytest.mark.parametrize("C", [1, 1e4])
@pytest.mark.parametrize("case", AWKWARD)
def test_logistic_matches_on_awkward_data(case, C):
    features, labels = AWKWARD[case](*sample(7))
    ours = make_pipeline(StandardScaler(), LogisticRegression(C=C))
    theirs = sklearn_pipeline.make_pipeline(preprocessing.StandardScaler(), converged(C))
    expected = theirs.fit(features, labels).predict_proba(features)
    assert ours.fit(features, labels).predict_proba(features) == pytest.approx(expected, abs=1e-7)


def test_logistic_does_not_mind_where_zero_is():
    features, labels = sample(1)
    near = LogisticRegression().fit(features, labels).predict_proba(features)
    far = LogisticRegression().fit(features + 1e8, labels).predict_proba(features + 1e8)
    assert far == pytest.approx(near, abs=1e-6)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1, 1e6, 1e12])
def test_logistic_separates_separable_data_at_any_scale(scale):
    features = sample(2)[0] * scale
    labels = features[:, 0] > 0
    assert LogisticRegression(C=1e6).fit(features, labels).score(features, labels) == 1


def gini_gains(features, labels, min_leaf):
    """Every allowed split's gain, the slow and obvious way."""

    def impurity(part):
        return 2 * part.sum() * (1 - part.mean())

    for column in features.T:
        for cut in np.unique(column)[:-1]:
            left, right = labels[column <= cut], labels[column > cut]
            if min(len(left), len(right)) >= min_leaf:
                yield impurity(labels) - impurity(left) - impurity(right)


@pytest.mark.parametrize(("depth", "min_leaf"), [(1, 1), (3, 20), (6, 8), (None, 1)])
@pytest.mark.parametrize("seed", range(3))
def test_trees_differ_from_scikit_learn_only_at_ties(seed, depth, min_leaf):
    features, labels = sample(seed, rows=200, columns=3)
    features = features.round(seed + 1)
    settings = {"max_depth": depth, "min_samples_leaf": min_leaf, "random_state": 0}
    ours = DecisionTreeClassifier(**settings).fit(features, labels).tree_
    theirs = sklearn_tree.DecisionTreeClassifier(**settings).fit(features, labels).tree_

    def agree(a, b, rows):
        assert ours.n_node_samples[a] == theirs.n_node_samples[b] == rows.sum()
        assert ours.value[a] == pytest.approx(theirs.value[b])
        assert (ours.children_left[a] == -1) == (theirs.children_left[b] == -1)
        if ours.children_left[a] == -1:
            return
        left = features[:, ours.feature[a]] <= ours.threshold[a]
        if (ours.feature[a], ours.threshold[a]) != (theirs.feature[b], theirs.threshold[b]):
            *_, second, best = sorted(gini_gains(features[rows], labels[rows], min_leaf))
            assert second == pytest.approx(best)
            return
        agree(ours.children_left[a], theirs.children_left[b], rows & left)
        agree(ours.children_right[a], theirs.children_right[b], rows & ~left)

    agree(0, 0, np.ones(len(labels), dtype=bool))


def test_a_tree_without_ties_reads_the_same_as_scikit_learns():
    features, labels = sample(3, rows=2000)
    features = features.round(1)
    new_rows = sample(4)[0].round(2)  # many land exactly between two training values
    ours, theirs = (
        kind(max_depth=4, min_samples_leaf=40).fit(features, labels)
        for kind in (DecisionTreeClassifier, sklearn_tree.DecisionTreeClassifier)
    )
    assert ours.apply(new_rows).tolist() == theirs.apply(new_rows).tolist()
    assert ours.predict_proba(new_rows) == pytest.approx(theirs.predict_proba(new_rows))
    assert ours.feature_importances_ == pytest.approx(theirs.feature_importances_)
    assert (ours.get_depth(), ours.get_n_leaves()) == (theirs.get_depth(), theirs.get_n_leaves())
    for options in ({}, {"feature_names": list("abcde"), "decimals": 3, "show_weights": True}):
        assert models.export_text(ours, **options) == sklearn_tree.export_text(theirs, **options)
    for row in new_rows[:40]:
        path = [0, *(step.next_node for step in models.trace(ours, row))]
        assert path == theirs.decision_path([row]).indices.tolist()
        assert models.trace(theirs, row) == models.trace(ours, row)


def test_a_tree_deeper_than_pythons_stack():
    features, labels = np.arange(1500)[:, np.newaxis], np.arange(1500) % 2
    tree = DecisionTreeClassifier().fit(features, labels)
    assert tree.get_depth() == 1499
    assert tree.score(features, labels) == 1
    assert models.export_text(tree).count("class") == 1500


def test_a_tree_with_nothing_to_split_on_is_one_leaf():
    tree = DecisionTreeClassifier().fit([[1], [1], [1], [1]], [0, 0, 0, 1])
    assert tree.predict_proba([[9]]).tolist() == [[0.75, 0.25]]
    assert tree.feature_importances_.tolist() == [0]
    assert models.trace(tree, [9]) == []


def test_contributions_add_up_to_the_sum():
    features, labels = sample(5)
    model = scaled_logistic().fit(features, labels)
    sums = models.contributions(model, features).sum(axis=1) + model[-1].intercept_
    assert sums == pytest.approx(model.decision_function(features))


def test_scaler_matches_scikit_learn_with_constant_columns():
    features = np.c_[sample(0)[0], np.full(400, 0.1), np.zeros(400)]
    expected = preprocessing.StandardScaler().fit(features).transform(features + 1)
    assert StandardScaler().fit(features).transform(features + 1) == pytest.approx(expected)


def test_baseline_matches_scikit_learn():
    labels = ["b", "c", "a", "c"]
    ours, theirs = DummyClassifier().fit(X, labels), dummy.DummyClassifier().fit(X, labels)
    assert ours.predict_proba(X).tolist() == theirs.predict_proba(X).tolist()
    assert ours.predict(X).tolist() == theirs.predict(X).tolist()


def test_steps_are_named_as_in_scikit_learn():
    steps = StandardScaler(), StandardScaler(), LogisticRegression()
    expected = sklearn_pipeline.make_pipeline(*steps).named_steps
    assert make_pipeline(*steps).named_steps == dict(expected)


@pytest.mark.parametrize("share", [0.1, 0.3, 0.75])
def test_grouped_splits_match_scikit_learn(share):
    groups = np.random.RandomState(0).randint(40, size=200).astype(str)
    ours, theirs = (
        [
            [part.tolist() for part in split]
            for split in kind(3, test_size=share, random_state=42).split(groups, groups=groups)
        ]
        for kind in (GroupShuffleSplit, model_selection.GroupShuffleSplit)
    )
    assert ours == theirs


@pytest.mark.parametrize("make", CLASSIFIERS)
def test_any_two_labels_and_pandas_input(make):
    model = make().fit(pd.DataFrame(X), pd.Series(["yes", "yes", "no", "no"]))
    assert model.classes_.tolist() == ["no", "yes"]
    assert model.predict_proba(X) == pytest.approx(make().fit(X, Y).predict_proba(X)[:, ::-1])


@pytest.mark.parametrize("make", [DecisionTreeClassifier, DummyClassifier])
def test_one_class_is_certain(make):
    model = make().fit(X, [1, 1, 1, 1])
    assert (model.predict_proba(X[:1]).tolist(), model.predict(X[:1]).tolist()) == ([[1]], [1])


@pytest.mark.parametrize("make", CLASSIFIERS)
def test_bad_input_is_named(make):
    for use in ("predict", "predict_proba"):
        with pytest.raises(NotFittedError, match="Call fit first"):
            getattr(make(), use)(X)
    for features, labels, message in [
        ([[0, 1], [2, np.nan]], [0, 1], "NaN .* row 1, column 1"),
        ([[np.inf], [1]], [0, 1], "inf, which is too large"),
        ([["a"], ["b"]], [0, 1], "only numbers"),
        ([[0, 1], [2]], [0, 1], "equal length"),
        ([0, 1], [0, 1], "table of rows and columns"),
        ([], [], "empty"),
        (X, [0, 1], "4 rows but y"),
        (X, [0, 1, 0, np.nan], "y has a NaN"),
        (X, [0, 1, 0, None], "missing values"),
    ]:
        with pytest.raises(ValueError, match=message):
            make().fit(features, labels)
    with pytest.raises(ValueError, match=r"1 columns, but .* fitted on 2"):
        make().fit(X, Y).predict([[1]])
    with pytest.raises(ValueError, match="NaN"):
        make().fit(X, Y).predict([[1, np.nan]])


@pytest.mark.parametrize(
    ("model", "labels", "message"),
    [
        (LogisticRegression(), [1, 1, 1, 1], "only one class"),
        (LogisticRegression(), [0, 1, 2, 2], "3 classes"),
        (LogisticRegression(C=0), Y, "C is 0"),
        (LogisticRegression(max_iter=1), Y, "did not converge"),
        (DecisionTreeClassifier(), [0, 1, 2, 2], "3 classes"),
        (DecisionTreeClassifier(max_depth=0), Y, "max_depth is 0"),
        (DecisionTreeClassifier(min_samples_leaf=0.5), Y, "min_samples_leaf is 0.5"),
        (DummyClassifier(strategy="uniform"), Y, "only 'prior'"),
    ],
)
def test_what_cannot_be_fitted_is_refused(model, labels, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, labels)


@pytest.mark.parametrize(
    "steps", [(), (StandardScaler, LogisticRegression), (LogisticRegression(), StandardScaler())]
)
def test_a_pipeline_built_wrongly_shows_the_right_way(steps):
    with pytest.raises(TypeError, match="transformers first"):
        make_pipeline(*steps).fit(X, Y)


@pytest.mark.parametrize(
    ("share", "groups", "message"),
    [(0.5, None, "which group"), (30, Y, "test_size is 30"), (0.9, Y, "none to train on")],
)
def test_impossible_splits_are_refused(share, groups, message):
    with pytest.raises(ValueError, match=message):
        next(GroupShuffleSplit(test_size=share).split(X, groups=groups))
