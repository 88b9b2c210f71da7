import numpy as np

from lab_py.exercise import Exercise
from lab_py.models import LogisticRegression, StandardScaler, make_pipeline

PREPROCESSING = "[Preprocessing](explanation.md#preprocessing)"

STARTER = """
import numpy as np
from lab_py.models import LogisticRegression, StandardScaler, make_pipeline

def fit_classifier(train_rows, train_labels, new_rows):
    model = ___
    # Fit the model, then return one score for each new row.


train_rows = np.array([[0], [2], [4], [6]])
train_labels = np.array([0, 0, 1, 1])
print(fit_classifier(train_rows, train_labels, np.array([[3], [5]])))  # 0.5, 0.71
"""


def fit_classifier(train_rows, train_labels, new_rows):
    model = make_pipeline(StandardScaler(), LogisticRegression())
    model.fit(train_rows, train_labels)
    column = list(model.classes_).index(1)
    return model.predict_proba(new_rows)[:, column]


def random_case(random, size):
    def rows(count):
        return [[random.randint(0, 9), 10 * random.randint(0, 30)] for _ in range(count)]

    labels = [0, 1] + [random.randint(0, 1) for _ in range(size)]
    random.shuffle(labels)
    return {"train_rows": rows(len(labels)), "train_labels": labels, "new_rows": rows(3)}


exercise = Exercise(
    fit_classifier,
    starter=STARTER,
    returns="one score for each new row, in a flat array or list",
    random_case=random_case,
    sizes=[2, 3, 4, 6, 8, 12, 20, 30],
    tolerance=1e-3,
    hints=[
        "`make_pipeline(StandardScaler(), LogisticRegression())` is one model that scales "
        "first and then classifies.",
        "Call `fit` once, with the training rows and their labels. The new rows take no part.",
        "`model.predict_proba(new_rows)` has one column for each class in `model.classes_`. "
        "Return the column of class 1.",
    ],
    why="`fit` sees only training rows, so the scaler's means and the model's weights come from "
    "them alone. `predict_proba` reuses both. A new row therefore gets the same score whichever "
    "other rows arrive with it, as it would in real use.",
)

exercise.case(
    "The new row lies beyond the training rows.",
    train_rows=[[0], [4]],
    train_labels=[0, 1],
    new_rows=[[10]],
)
exercise.case(
    "One new row is far from the rest. It must not move the other's score.",
    train_rows=[[0], [2], [4], [6]],
    train_labels=[0, 0, 1, 1],
    new_rows=[[5], [100]],
)


def scores_after(scale_training, scale_new, train_rows, train_labels, new_rows):
    model = LogisticRegression().fit(scale_training(train_rows), train_labels)
    return model.predict_proba(scale_new(new_rows))[:, 1]


@exercise.mistake(
    "The scaler has seen the new rows. Its means and scales must come from the training rows "
    "alone, or the rows being judged leak into the model.",
    see=PREPROCESSING,
)
def scaler_fitted_on_stacked_rows(train_rows, train_labels, new_rows):
    scale = StandardScaler().fit(np.vstack([train_rows, new_rows])).transform
    return scores_after(scale, scale, train_rows, train_labels, new_rows)


@exercise.mistake(
    "The new rows are scaled by their own means. Reuse what the scaler learned in training: "
    "`transform` for new rows, never `fit_transform`.",
    see=PREPROCESSING,
)
def scaler_refitted(*arguments):
    return scores_after(StandardScaler().fit_transform, StandardScaler().fit_transform, *arguments)


@exercise.mistake(
    "The rows reach the model unscaled, so its scores depend on each feature's units. Put a "
    "`StandardScaler` before the logistic regression.",
    see=PREPROCESSING,
)
def no_scaler(*arguments):
    return scores_after(np.asarray, np.asarray, *arguments)


@exercise.mistake(
    "The model learned from scaled rows, but the new rows reach it unscaled. Pass them through "
    "the same scaler, or let a pipeline do it.",
    see=PREPROCESSING,
)
def new_rows_unscaled(*arguments):
    return scores_after(StandardScaler().fit_transform, np.asarray, *arguments)


@exercise.mistake(
    "These are decisions, not scores. `predict` has already applied a threshold, which leaves "
    "you none to choose. Use `predict_proba`.",
    see=PREPROCESSING,
)
def decisions(*arguments):
    return fit_classifier(*arguments) > 0.5


@exercise.mistake(
    "These are the probabilities of class 0, so the likeliest positives get the lowest scores. "
    "Take the column where `model.classes_` is 1.",
    see=PREPROCESSING,
)
def column_zero(*arguments):
    return 1 - fit_classifier(*arguments)


@exercise.mistake(
    "These are the scores of the training rows. Fit on those, then score `new_rows`.",
    see=PREPROCESSING,
)
def scores_training_rows(train_rows, train_labels, new_rows):
    return fit_classifier(train_rows, train_labels, train_rows)


@exercise.mistake(
    "`predict_proba` gives a column for each class. Return only the column of class 1, as in "
    "`probabilities[:, column]`.",
    see=PREPROCESSING,
)
def both_columns(*arguments):
    return np.column_stack([column_zero(*arguments), fit_classifier(*arguments)])
