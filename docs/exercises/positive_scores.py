import numpy as np

from lab_py.exercise import Exercise

COLUMNS = "[Preprocessing](explanation.md#preprocessing)"

STARTER = """
import numpy as np
from lab_py.models import LogisticRegression

def positive_scores(model, rows):
    probabilities = model.predict_proba(rows)
    return ___


# Here the labels are 1 for "positive" and 2 for "negative".
model = LogisticRegression().fit([[0], [1], [2], [3]], [2, 2, 1, 1])
print(model.classes_)
print(positive_scores(model, np.array([[0], [3]])))  # 0.19, 0.81
"""


def positive_scores(model, rows):
    column = list(model.classes_).index(1)
    return model.predict_proba(rows)[:, column]


class LookupModel:
    """A fitted model whose probabilities can be read off: row `[i]` gets row i of its table."""

    def __init__(self, classes, table):
        self.classes_, self.table = np.array(classes), np.array(table)

    def predict_proba(self, rows):
        return self.table[np.asarray(rows)[:, 0]]

    def predict(self, rows):
        return self.classes_[self.predict_proba(rows).argmax(axis=1)]

    def __repr__(self):
        return (
            f"...  # classes_ is {self.classes_.tolist()}\n"
            f"# predict_proba(rows) gives {self.table.tolist()}"
        )


def random_case(random, size):
    classes = random.choice([[0, 1], [1, 2], [-1, 1], [0, 1, 2], [-1, 0, 1], [1, 2, 3]])
    cuts = [sorted(random.sample(range(1, 20), len(classes) - 1)) for _ in range(size)]
    table = [np.diff([0, *row, 20]) / 20 for row in cuts]
    return {"model": LookupModel(classes, table), "rows": [[i] for i in range(size)]}


exercise = Exercise(
    positive_scores,
    starter=STARTER,
    returns="one score for each row, in a flat array or list",
    random_case=random_case,
    hints=[
        "`predict_proba` has one column for each class, in the order of `model.classes_`.",
        "Find where 1 stands in `model.classes_`. A list has an `index` method, and "
        "`list(...)` turns an array into one.",
        "`probabilities[:, column]` takes every row of one column.",
    ],
    why="`classes_` is the model's own record of what its columns mean. Looking the column up "
    "costs one line and holds for any labels. A fixed position gives no error when it is wrong; "
    "it gives another class's scores.",
)

exercise.case("The usual labels.", model=LookupModel([0, 1], [[0.2, 0.8]]), rows=[[0]])
exercise.case("Class 1 comes first.", model=LookupModel([1, 2], [[0.9, 0.1]]), rows=[[0]])
exercise.case("Three classes.", model=LookupModel([-1, 0, 1], [[0.1, 0.3, 0.6]]), rows=[[0]])


@exercise.mistake(
    "Column 1 is not always class 1. The columns follow `model.classes_`, so look up where 1 "
    "stands there.",
    see=COLUMNS,
)
def always_column_one(model, rows):
    return model.predict_proba(rows)[:, 1]


@exercise.mistake(
    "The first column is class 1 only when 1 is the smallest label. Look up where 1 stands in "
    "`model.classes_`.",
    see=COLUMNS,
)
def always_first_column(model, rows):
    return model.predict_proba(rows)[:, 0]


@exercise.mistake(
    "The last column is class 1 only when 1 is the largest label. Look up where 1 stands in "
    "`model.classes_`.",
    see=COLUMNS,
)
def always_last_column(model, rows):
    return model.predict_proba(rows)[:, -1]


@exercise.mistake(
    "These are decisions, not scores. `predict` gives the likeliest class; `predict_proba` says "
    "how likely each class is.",
    see=COLUMNS,
)
def decisions(model, rows):
    return model.predict(rows)


@exercise.mistake(
    "That is the probability of each row's likeliest class, which changes from row to row. A "
    "score is always the probability of class 1.",
    see=COLUMNS,
)
def likeliest_class(model, rows):
    return model.predict_proba(rows).max(axis=1)
