import numpy as np

from lab_py.exercise import Exercise

OUTCOMES = "[Four outcomes](explanation.md#four-outcomes)"

STARTER = """
import numpy as np

def count_mistakes(actual, scores, threshold):
    flagged = scores >= threshold
    misses = np.sum(~flagged & (actual == 1))
    false_alarms = ___
    return misses, false_alarms


actual = np.array([0, 1, 0, 1])
scores = np.array([0.2, 0.4, 0.5, 0.8])
misses, false_alarms = count_mistakes(actual, scores, 0.3)
print("misses:", misses)
print("false alarms:", false_alarms)
"""


def count_mistakes(actual, scores, threshold):
    flagged = scores >= threshold
    misses = np.sum(~flagged & (actual == 1))
    false_alarms = np.sum(flagged & (actual == 0))
    return misses, false_alarms


def random_case(random, size):
    return {
        "actual": [random.randint(0, 1) for _ in range(size)],
        "scores": [random.randint(1, 9) / 10 for _ in range(size)],
        "threshold": random.randint(1, 9) / 10,
    }


exercise = Exercise(
    count_mistakes,
    starter=STARTER,
    returns="two counts, `(misses, false_alarms)`",
    parts=["misses", "false_alarms"],
    random_case=random_case,
    hints=[
        "Read the line above the blank aloud: not flagged, and the label is 1.",
        "A false alarm is the opposite on both counts: flagged, and the label is 0.",
    ],
    why="`&` is True only where both sides are, and `np.sum` counts the Trues.",
)

exercise.case("One negative, flagged.", actual=[0], scores=[0.8], threshold=0.5)
exercise.case("One negative, left alone.", actual=[0], scores=[0.2], threshold=0.5)
exercise.case("One positive, flagged.", actual=[1], scores=[0.8], threshold=0.5)


def counting(cases, actual, scores, threshold):
    return count_mistakes(actual, scores, threshold)[0], np.sum(cases)


@exercise.mistake(
    "That counts the negatives that were left alone, which are right decisions. A false alarm "
    "is a negative that was flagged.",
    see=OUTCOMES,
)
def counts_true_negatives(actual, scores, threshold):
    return counting((scores < threshold) & (actual == 0), actual, scores, threshold)


@exercise.mistake(
    "That counts the positives that were flagged, which are right decisions. A false alarm has "
    "the label 0.",
    see=OUTCOMES,
)
def counts_true_positives(actual, scores, threshold):
    return counting((scores >= threshold) & (actual == 1), actual, scores, threshold)


@exercise.mistake(
    "That counts every flag. An alarm is false only when the label is 0.",
    see=OUTCOMES,
)
def counts_every_flag(actual, scores, threshold):
    return counting(scores >= threshold, actual, scores, threshold)


@exercise.mistake(
    "That counts every negative. A negative is a false alarm only when it is flagged.",
    see=OUTCOMES,
)
def counts_every_negative(actual, scores, threshold):
    return counting(actual == 0, actual, scores, threshold)


@exercise.mistake(
    "That counts everything but the true positives. Python reads `flagged & actual == 0` as "
    "`(flagged & actual) == 0`, so put brackets round `actual == 0`.",
)
def no_brackets(actual, scores, threshold):
    return counting(((scores >= threshold) & actual) == 0, actual, scores, threshold)
