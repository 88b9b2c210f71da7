import numpy as np

from lab_py.exercise import Exercise

AREA = "[Every threshold at once](simulator.md#every-threshold-at-once)"

STARTER = """
import numpy as np

def roc_auc(actual, scores):
    positives = scores[actual == 1]
    negatives = ___
    # Compare every positive with every negative.


actual = np.array([0, 1, 0, 1])
scores = np.array([0.2, 0.4, 0.5, 0.8])
print(roc_auc(actual, scores))  # 0.75
"""


def roc_auc(actual, scores):
    positives = scores[actual == 1]
    negatives = scores[actual == 0]
    points = 0
    for score in positives:
        points += np.sum(score > negatives) + 0.5 * np.sum(score == negatives)
    return points / (len(positives) * len(negatives))


def random_case(random, size):
    actual = [0, 1] + [random.randint(0, 1) for _ in range(size - 1)]
    random.shuffle(actual)
    return {"actual": actual, "scores": [random.randrange(5, 100, 10) / 100 for _ in actual]}


exercise = Exercise(
    roc_auc,
    starter=STARTER,
    returns="one number between 0 and 1",
    random_case=random_case,
    hints=[
        "With 3 positives and 4 negatives there are 3 × 4 pairs. That is the denominator.",
        "A pair earns 1 point when the positive has the higher score, half a point when the two "
        "scores are equal, and nothing otherwise.",
        "For one positive's score, `np.sum(score > negatives)` counts the negatives that it "
        "beats. Count its ties in the same way, and loop over the positives.",
    ],
    why="No threshold appears, because AUC is only about order. A tie earns half a point since "
    "no threshold can separate the two cases: the model does as well on that pair as a coin.",
)

exercise.case("One pair, in the right order.", actual=[0, 1], scores=[0.2, 0.8])
exercise.case("One pair, in the wrong order.", actual=[1, 0], scores=[0.2, 0.8])
exercise.case("One pair, tied.", actual=[0, 1], scores=[0.5, 0.5])
exercise.case("Both scores are under 0.5.", actual=[0, 1], scores=[0.1, 0.3])
exercise.case("The scores are close, but not tied.", actual=[0, 1], scores=[0.5001, 0.5002])
exercise.case("One of the two pairs is tied.", actual=[0, 1, 1], scores=[0.5, 0.9, 0.5])
exercise.case("Scores need not be probabilities.", actual=[0, 1, 0], scores=[-3.0, -1.0, 4.0])
exercise.case("Records A to D.", actual=[0, 1, 0, 1], scores=[0.2, 0.4, 0.5, 0.8])


def leads(actual, scores):
    return scores[actual == 1][:, None] - scores[actual == 0]


@exercise.mistake(
    "Your function counts a tied pair as wrong. A tie is neither right nor wrong, so it earns "
    "half a point.",
    see=AREA,
)
def ties_lose(actual, scores):
    return np.mean(leads(actual, scores) > 0)


@exercise.mistake(
    "Your function counts a tied pair as right, so giving every case the same score would look "
    "perfect. A tie earns half a point.",
    see=AREA,
)
def ties_win(actual, scores):
    return np.mean(leads(actual, scores) >= 0)


@exercise.mistake(
    "Your function turns the scores into decisions first, which throws away their order. AUC "
    "uses no threshold: compare the scores themselves.",
    see=AREA,
)
def from_decisions(actual, scores):
    return roc_auc(actual, scores >= 0.5)


@exercise.mistake(
    "The classes are reversed, so you get 1 minus the AUC. A pair is in the right order when "
    "the positive has the higher score.",
    see=AREA,
)
def classes_reversed(actual, scores):
    return roc_auc(1 - actual, scores)


@exercise.mistake(
    "That is the number of points. AUC is a share, so divide by the number of pairs.",
    see=AREA,
)
def not_divided(actual, scores):
    return roc_auc(actual, scores) * leads(actual, scores).size


@exercise.mistake(
    "Your function divides by the number of cases. The denominator is the number of pairs: "
    "positives times negatives.",
    see=AREA,
)
def divided_by_cases(actual, scores):
    return not_divided(actual, scores) / len(actual)


@exercise.mistake(
    "Python reads `points / a * b` as `(points / a) * b`. Put the number of pairs in brackets.",
)
def no_brackets(actual, scores):
    return roc_auc(actual, scores) * np.sum(actual == 0) ** 2


@exercise.mistake(
    "Each positive meets only one negative, as with `zip`. It must meet every negative, which "
    "takes a loop inside a loop.",
    see=AREA,
)
def paired_off(actual, scores):
    return np.mean((np.sign(leads(actual, scores).diagonal()) + 1) / 2)


@exercise.mistake(
    "Your function never goes under 0.5. A model that ranks the wrong way round should show it, "
    "so do not flip the result.",
    see=AREA,
)
def flipped_when_low(actual, scores):
    return max(roc_auc(actual, scores), classes_reversed(actual, scores))
