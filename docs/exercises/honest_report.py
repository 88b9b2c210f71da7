import numpy as np

from lab_py.decisions import choose_threshold
from lab_py.exercise import Exercise
from lab_py.metrics import confusion_counts

BOUNDARY = "[The final boundary](explanation.md#the-final-boundary)"

STARTER = """
import numpy as np
from lab_py.decisions import choose_threshold
from lab_py.metrics import confusion_counts

def honest_report(validation, final, thresholds):
    actual = np.concatenate([validation[0], final[0]])
    scores = np.concatenate([validation[1], final[1]])
    threshold = choose_threshold(actual, scores, thresholds, 3, 1)
    counts = confusion_counts(final[0], final[1], threshold)
    return threshold, counts


validation = (np.array([0, 1, 0, 1]), np.array([0.2, 0.4, 0.5, 0.8]))
final = (np.array([0, 0, 0, 1]), np.array([0.35, 0.4, 0.6, 0.9]))
print(honest_report(validation, final, np.array([0.3, 0.5, 0.7])))
"""


def honest_report(validation, final, thresholds):
    actual, scores = validation
    threshold = choose_threshold(actual, scores, thresholds, 3, 1)
    final_actual, final_scores = final
    return threshold, confusion_counts(final_actual, final_scores, threshold)


def random_case(random, size):
    def rows(count):
        actual = [random.randint(0, 1) for _ in range(count)]
        return actual, [random.randint(1, 7 + 2 * label) / 10 for label in actual]

    return {"validation": rows(size), "final": rows(size + 1), "thresholds": [0.3, 0.5, 0.7]}


exercise = Exercise(
    honest_report,
    starter=STARTER,
    returns="a threshold and four counts, `(threshold, (tp, fp, fn, tn))`",
    parts=["threshold", "counts"],
    random_case=random_case,
    hints=[
        "Follow the final labels through the function. Which lines do they reach?",
        "If changing a final label could change the threshold, the final rows helped to choose.",
        "Only `validation` belongs in `choose_threshold`, and only `final` in `confusion_counts`.",
    ],
    why="The threshold is fixed before the final rows are touched, so they meet it as new cases "
    "would. The honest counts often look worse than the leaky ones. That gap is what the leak "
    "was hiding.",
)

exercise.case(
    "The validation row and the final row favour different thresholds.",
    validation=([0], [0.4]),
    final=([1], [0.4]),
    thresholds=[0.3, 0.5],
)
exercise.case(
    "Records A to D choose, and two new rows report.",
    validation=([0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8]),
    final=([0, 1], [0.35, 0.6]),
    thresholds=[0.3, 0.5, 0.7],
)
exercise.case(
    "Other candidates.",
    validation=([0, 0, 1], [0.1, 0.5, 0.7]),
    final=([0, 1, 1], [0.7, 0.5, 0.9]),
    thresholds=[0.8, 0.6, 0.2],
)


def pooled(validation, final):
    return tuple(np.concatenate(pair) for pair in zip(validation, final, strict=True))


@exercise.mistake(
    "The threshold is tuned on the validation and final rows pooled together. The final rows "
    "then help to make the choice that they are meant to test.",
    see=BOUNDARY,
)
def tuned_on_pooled_rows(validation, final, thresholds):
    return honest_report(pooled(validation, final), final, thresholds)


@exercise.mistake(
    "The threshold is tuned on the final rows, so the report shows the best that hindsight "
    "could do. Choose on the validation rows.",
    see=BOUNDARY,
)
def tuned_on_final_rows(validation, final, thresholds):
    return honest_report(final, final, thresholds)


@exercise.mistake(
    "These are the validation counts. The threshold was picked for doing well on those rows, so "
    "they flatter it. Report the counts of the final rows.",
    see=BOUNDARY,
)
def reports_validation_rows(validation, final, thresholds):
    return honest_report(validation, validation, thresholds)


@exercise.mistake(
    "Your counts include the validation rows, which chose the threshold. Count the final rows "
    "alone.",
    see=BOUNDARY,
)
def reports_pooled_rows(validation, final, thresholds):
    return honest_report(validation, pooled(validation, final), thresholds)


@exercise.mistake(
    "The two sets of rows have changed places. Validation rows choose; final rows report.",
    see=BOUNDARY,
)
def sets_swapped(validation, final, thresholds):
    return honest_report(final, validation, thresholds)


@exercise.mistake(
    "The leak is gone, but so is the choice: your threshold is always 0.5. Let the validation "
    "rows pick one of `thresholds`.",
    see=BOUNDARY,
)
def nothing_chosen(validation, final, thresholds):
    return honest_report(validation, final, [0.5])
