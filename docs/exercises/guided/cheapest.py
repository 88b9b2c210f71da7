from lab_py.exercise import Exercise

TRADE_OFF = "[The trade-off](explanation.md#the-trade-off)"

STARTER = """
import numpy as np

def cheapest(thresholds, costs):
    ...


# Records A to D when both mistakes cost 1.
thresholds = np.array([0.7, 0.5, 0.3])
costs = np.array([1, 2, 1])
print("winner:", cheapest(thresholds, costs))
"""


def cheapest(thresholds, costs):
    tied = thresholds[costs == costs.min()]
    return tied.min()


def random_case(random, size):
    thresholds = [k / 100 for k in random.sample(range(5, 100, 2), size + 1)]
    return {"thresholds": thresholds, "costs": [random.randint(1, 3) for _ in thresholds]}


exercise = Exercise(
    cheapest,
    starter=STARTER,
    returns="one number, the winning threshold",
    random_case=random_case,
    hints=[
        "Take it in two moves: find the least cost, then look at every threshold that has it.",
        "`costs == costs.min()` is True for each of those. Use it to index `thresholds`.",
    ],
    why="The mask keeps every candidate that ties for the least cost, and `min` picks among "
    "them by value. Neither step depends on the order of the list.",
)

exercise.case("No tie.", thresholds=[0.3, 0.7], costs=[5, 1])
exercise.case("A tie, with the larger threshold first.", thresholds=[0.7, 0.3], costs=[1, 1])
exercise.case("A tie, with the smaller threshold first.", thresholds=[0.3, 0.7], costs=[1, 1])


@exercise.mistake("That is the least cost. Return the threshold that has it.", see=TRADE_OFF)
def returns_the_cost(thresholds, costs):
    return costs.min()


@exercise.mistake("That is a position in the list. Return the threshold that stands there.")
def returns_the_position(thresholds, costs):
    return costs.argmin()


@exercise.mistake(
    "In a tie, your function keeps the candidate listed first. Take the smallest threshold, "
    "wherever it stands.",
    see=TRADE_OFF,
)
def first_tie_wins(thresholds, costs):
    return thresholds[costs.argmin()]


@exercise.mistake(
    "In a tie, your function keeps the candidate listed last. Take the smallest threshold, "
    "wherever it stands.",
    see=TRADE_OFF,
)
def last_tie_wins(thresholds, costs):
    return thresholds[costs == costs.min()][-1]


@exercise.mistake(
    "That is the smallest of all the candidates. Cost comes first; size only breaks a tie.",
    see=TRADE_OFF,
)
def costs_ignored(thresholds, costs):
    return thresholds.min()
