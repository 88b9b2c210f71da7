"""The figures in the lesson's prose and questions, worked out again by lab_py."""

from fractions import Fraction

import numpy as np
import pytest

from lab_py import decisions, study
from lab_py.data import wine
from lab_py.metrics import Counts, confusion_counts, counts_at
from lab_py.models import DecisionTreeClassifier, StandardScaler, contributions
from lab_py.page.widgets.lesson import denominators, luck
from lab_py.simulator import simulate
from lab_site.blocks.questions import number_of
from tests.support.sources import questions_in

LABELS, SCORES, CANDIDATES = [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], [0.3, 0.5, 0.7]
ALCOHOL, SULPHATES, ACIDITY = map(
    wine.FEATURE_NAMES.index, ["alcohol", "sulphates", "volatile acidity"]
)
TRAINING, VALIDATION = wine.training(), wine.validation()


@pytest.fixture
def says(root):
    def says(*phrases, page="explanation"):
        text = (root / f"docs/{page}.md").read_text("utf-8")
        assert [phrase for phrase in phrases if phrase not in text] == []

    return says


def with_easy(added, threshold=0.5):
    return confusion_counts(LABELS + [0] * added, SCORES + [0.1] * added, threshold)


def fraction(rate):
    return Fraction(rate).limit_denominator(2000)


def tree_of(depth):
    return DecisionTreeClassifier(max_depth=depth).fit(TRAINING.features, TRAINING.labels)


def test_the_start_and_the_foundation(says):
    says(f"Here are {len(simulate().scores):,} emails", page="index")
    inbox = denominators.INBOX
    says(
        f"looks at {sum(inbox)} emails",
        f"The same {inbox.tp} emails are {inbox.tp / sum(inbox):.0%} of the mail, "
        f"{inbox.precision:.0%} of the flags and {inbox.recall:.0%} of the spam",
        page="foundation",
    )


def test_classes_and_outcomes(says):
    plain, three, thirty = with_easy(0), with_easy(3), with_easy(30)
    nothing = with_easy(30, threshold=np.inf)
    says(
        f"Here are {len(TRAINING):,} real red wines",
        f"At a rating of 7, that is {TRAINING.labels.sum()} wines",
        f"It is {np.sum(TRAINING.ratings >= 6)}, nearly four times",
        f"÷ all | {plain.tp + plain.tn}/{sum(plain)} |",
        f"(TP + FP) | {fraction(plain.precision)} |",
        f"(TP + FN) | {fraction(plain.recall)} |",
        f"from 2/4 to {fraction(three.accuracy)}",
        f"accuracy reaches {thirty.accuracy:.1%}",
        f"({fraction(three.recall)} + {fraction(three.specificity)}) ÷ 2 = "
        f"{three.balanced_accuracy:.2f}",
        f"Flagging nothing has {nothing.accuracy:.1%} accuracy",
        f"is always {nothing.balanced_accuracy:.0%}",
    )


def test_costs_and_the_scaler(says):
    counts = counts_at(LABELS, SCORES, CANDIDATES)
    for costs in (3, 1), (1, 5):
        totals = "{:g}, {:g} and {:g}".format(*decisions.total_cost(counts, *costs))
        says(f"{totals}, so {decisions.choose_threshold(LABELS, SCORES, CANDIDATES, *costs)} wins")
    sound, leaky = (StandardScaler().fit(np.c_[[0, 2, 4, 6, *new]]) for new in ([], [100]))
    says(
        ", then ".join(str(fraction(rate)) for rate in counts.precision),
        f"keeps its mean of {sound.mean_[0]:g}",
        f"At 100, its mean is {leaky.mean_[0]:g}",
    )
    assert leaky.transform([[6]]) < 0


def test_the_two_models(says):
    model, tree, rows = study.fit(study.LOGISTIC), tree_of(2), VALIDATION.features
    logistic, by_tree = (study.positive_scores(each, rows) for each in (model, tree))
    scaled, parts = model[0].transform(rows), contributions(model, rows)
    in_leaf = TRAINING[tree.apply(TRAINING.features) == tree.apply(rows)[55]]
    says(
        f"scaled value is {scaled[163, ALCOHOL]:+.2f}",
        f"weight is {model[1].coef_[0, ALCOHOL]:+.2f}",
        f"contributes about {parts[163, ALCOHOL]:+.1f}",
        f"It scores {logistic[45]:.2f}, because its {wine.FEATURE_NAMES[parts[45].argmax()]}",
        f"The intercept is −{-model[1].intercept_[0]:.2f}",
        f"Wine 55 has alcohol {rows[55, ALCOHOL]}, volatile acidity {rows[55, ACIDITY]} "
        f"and sulphates {rows[55, SULPHATES]}",
        f"{in_leaf.labels.sum()} of {len(in_leaf)} training wines are positive, "
        f"which makes the score {by_tree[55]:.2f}",
        f"logistic regression, with {logistic[55]:.2f}, is wrong",
    )
    assert VALIDATION.labels[[55, 45]].tolist() == [0, 1]
    assert scaled[45, ALCOHOL] < 0 and by_tree[45] < 0.5
    assert tree.feature_importances_.argmax() == ALCOHOL


def test_depth_and_luck(says):
    trees = [tree_of(depth) for depth in range(1, 13)]
    seen, unseen = (
        [
            confusion_counts(
                rows.labels, study.positive_scores(tree, rows.features), 0.5
            ).balanced_accuracy
            for tree in trees
        ]
        for rows in (TRAINING, VALIDATION)
    )
    best = luck.ON_VALIDATION.argmax()
    says(
        f"climbs to {seen[-1]:.1%}",
        f"peaks at depth {np.argmax(unseen) + 1}, with {max(unseen):.1%}, "
        f"and falls back to {unseen[-1]:.1%}",
        f"The best of {luck.MOST} has {luck.ON_VALIDATION[best]:.1%}",
        f"On fresh rows it gets {luck.ON_FRESH[best]:.1%}",
    )
    assert luck.ON_VALIDATION.mean() == pytest.approx(0.5, abs=0.015)


def test_the_contest_and_what_the_merchant_is_told(says):
    models = {"Logistic": study.fit(study.LOGISTIC), "Tree": tree_of(2)}
    (baseline, *_), winner = study.sandbox(models, CANDIDATES, 3, 1)
    tp, fp, fn, _ = counts = winner.counts
    cost, baseline_cost = (decisions.total_cost(each.counts, 3, 1) for each in (winner, baseline))
    says(
        f"the same score, {study.validation_scores(study.BASELINE)[0]:.3f}",
        f"{winner.model} regression at {winner.threshold} wins, with a cost of {cost:g} "
        f"against the baseline's {baseline_cost:g}",
        f"trial on {sum(counts)} wines, the model picked {tp + fp}. Of those, {tp} were rated "
        f"that highly and {fp} were not, and it passed over {fn}",
        f"would have lost all {baseline.counts.fn}",
        f"right about {counts.accuracy:.0%} of the time",
        f"finds {tp} of every {tp + fn}",
    )
    assert 0.5 < counts.precision < 0.6 and 7 * (tp + fn) == sum(counts)


def test_the_numeric_questions(root):
    new_wine = np.zeros((1, len(wine.FEATURE_NAMES)))
    new_wine[0, [ALCOHOL, ACIDITY, SULPHATES]] = 11.55, 0.3, 0.9
    expected = {
        "share-of-flags": Counts(6, 2, 4, 38).precision,
        "count-a-comparison": (np.array([0.3, 0.6, 0.1, 0.4, 0.8]) >= 0.4).sum(),
        "precision-from-counts": Counts(19, 30, 10, 0).precision,
        "recall-from-counts": Counts(19, 30, 10, 0).recall,
        "total-cost": decisions.total_cost(Counts(8, 6, 2, 84), 5, 1),
        "mean-after-a-new-row": StandardScaler().fit([[1], [3], [8]]).mean_[0],
        "follow-the-tree": study.positive_scores(tree_of(2), new_wine)[0],
    }
    asked = questions_in(root / "docs/foundation.md") | questions_in(root / "docs/explanation.md")
    answers = {
        name: float(number_of(question.right[0].text))
        for name, question in asked.items()
        if question.type == "number"
    }
    assert answers == pytest.approx(expected)
