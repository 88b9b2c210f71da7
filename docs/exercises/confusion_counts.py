import numpy as np

from lab_py.exercise import Exercise

OUTCOMES = "[Four outcomes](explanation.md#four-outcomes)"

STARTER = """
import numpy as np

def confusion_counts(actual, scores, threshold):
    flagged = ___
    positive = ___
    # Count each outcome, then return (tp, fp, fn, tn).


actual = np.array([0, 1, 0, 1])
scores = np.array([0.2, 0.4, 0.5, 0.8])
print(confusion_counts(actual, scores, 0.3))  # 2, 1, 0, 1
"""


def confusion_counts(actual, scores, threshold):
    flagged = scores >= threshold
    positive = actual == 1
    tp = int(np.sum(flagged & positive))
    fp = int(np.sum(flagged & ~positive))
    fn = int(np.sum(~flagged & positive))
    tn = int(np.sum(~flagged & ~positive))
    return tp, fp, fn, tn


def random_case(random, size):
    # Coarse scores sometimes land exactly on the threshold.
    return {
        "actual": [random.randint(0, 1) for _ in range(size)],
        "scores": [random.randint(0, 20) / 20 for _ in range(size)],
        "threshold": random.randint(1, 9) / 10,
    }


exercise = Exercise(
    confusion_counts,
    starter=STARTER,
    returns="four counts, `(tp, fp, fn, tn)`",
    parts=["tp", "fp", "fn", "tn"],
    random_case=random_case,
    hints=[
        "Each case has two facts: was it flagged, and is it positive? Make one array of True "
        "and False for each.",
        "`&` keeps the cases where both arrays are True, and `~` turns an array into its "
        "opposite. A false positive is flagged and *not* positive.",
        "`np.sum(flagged & positive)` counts the true positives. The other three differ only in "
        "where the `~` goes.",
    ],
    why="Two yes-or-no facts make four combinations, and every case falls into exactly one. "
    "So the counts always add up to the number of cases, which is a quick test of any matrix.",
)

exercise.case("One positive, flagged.", actual=[1], scores=[0.8], threshold=0.5)
exercise.case("One negative, flagged.", actual=[0], scores=[0.8], threshold=0.5)
exercise.case("The score is exactly on the threshold.", actual=[1], scores=[0.5], threshold=0.5)
exercise.case("The threshold is not 0.5.", actual=[1], scores=[0.4], threshold=0.3)
exercise.case("Just under the threshold.", actual=[1], scores=[0.4999], threshold=0.5)
exercise.case("Scores need not be probabilities.", actual=[0, 1], scores=[-2, 7], threshold=0)
exercise.case("Records A to D.", actual=[0, 1, 0, 1], scores=[0.2, 0.4, 0.5, 0.8], threshold=0.3)


@exercise.mistake(
    "A score equal to the threshold counts as positive. Your function leaves it unflagged, "
    "as `>` would.",
    see=OUTCOMES,
)
def strictly_above(actual, scores, threshold):
    return confusion_counts(actual, scores > threshold, True)


@exercise.mistake(
    "FP and FN have changed places. A false positive is a negative that was flagged; a false "
    "negative is a positive that was missed. The order is `(tp, fp, fn, tn)`.",
    see=OUTCOMES,
)
def errors_swapped(actual, scores, threshold):
    tp, fp, fn, tn = confusion_counts(actual, scores, threshold)
    return tp, fn, fp, tn


@exercise.mistake(
    "Your function always decides at 0.5. The threshold is a choice, so compare with the "
    "`threshold` that you are given.",
    see=OUTCOMES,
)
def fixed_threshold(actual, scores, threshold):
    return confusion_counts(actual, scores, 0.5)


@exercise.mistake(
    "TP and TN have changed places, which is scikit-learn's order. Here the true positives "
    "come first: `(tp, fp, fn, tn)`.",
    see=OUTCOMES,
)
def true_negatives_first(actual, scores, threshold):
    tp, fp, fn, tn = confusion_counts(actual, scores, threshold)
    return tn, fp, fn, tp


@exercise.mistake(
    "Your function flags the low scores. A case is flagged when its score is at or above the "
    "threshold.",
    see=OUTCOMES,
)
def low_scores_flagged(actual, scores, threshold):
    return confusion_counts(actual, scores <= threshold, True)


@exercise.mistake(
    "Your function treats the label 0 as positive. Here a positive has the label 1.",
    see=OUTCOMES,
)
def zero_is_positive(actual, scores, threshold):
    return confusion_counts(1 - actual, scores, threshold)


@exercise.mistake(
    "Each of your counts is the number of all the cases. `len` counts the Falses in a mask too; "
    "`np.sum` counts only the Trues.",
)
def lengths(actual, scores, threshold):
    return [len(actual)] * 4


@exercise.mistake(
    "Only the first case is counted. A `return` inside a loop ends it early; line it up with "
    "`for`.",
)
def returns_too_soon(actual, scores, threshold):
    return confusion_counts(actual[:1], scores[:1], threshold)


@exercise.mistake(
    "Your function counts a case when either condition holds, so each case is counted three "
    "times. An outcome needs both: `&`, not `|`.",
    see=OUTCOMES,
)
def either_condition(actual, scores, threshold):
    return [len(actual) - count for count in confusion_counts(actual, scores, threshold)[::-1]]
