import numpy as np

from lab_py.exercise import Exercise

TRADE_OFF = "[The trade-off](explanation.md#the-trade-off)"

STARTER = """
import numpy as np

def cost_of_each(actual, scores, thresholds, miss_cost, false_alarm_cost):
    costs = []
    for threshold in ___:
        flagged = ___
        misses = ___
        false_alarms = ___
        costs.append(___)
    return costs


actual = np.array([0, 1, 0, 1])
scores = np.array([0.2, 0.4, 0.5, 0.8])
thresholds = np.array([0.3, 0.5, 0.7])
costs = cost_of_each(actual, scores, thresholds, 3, 1)
for threshold, cost in zip(thresholds, costs):
    print("threshold", threshold, "costs", cost)
"""


def cost_of_each(actual, scores, thresholds, miss_cost, false_alarm_cost):
    costs = []
    for threshold in thresholds:
        flagged = scores >= threshold
        misses = np.sum(~flagged & (actual == 1))
        false_alarms = np.sum(flagged & (actual == 0))
        costs.append(misses * miss_cost + false_alarms * false_alarm_cost)
    return costs


def random_case(random, size):
    return {
        "actual": [random.randint(0, 1) for _ in range(size)],
        "scores": [random.randint(1, 9) / 10 for _ in range(size)],
        "thresholds": [k / 10 for k in random.sample(range(1, 10), random.randint(2, 3))],
        "miss_cost": random.randint(1, 5),
        "false_alarm_cost": random.randint(1, 5),
    }


exercise = Exercise(
    cost_of_each,
    starter=STARTER,
    returns="a list with one cost for each candidate, in the order of `thresholds`",
    random_case=random_case,
    hints=[
        "The loop visits each of `thresholds` in turn.",
        "The next three blanks are the lines of step 2. The last is the sum from step 3.",
    ],
    why="The labels and scores never change inside the loop. Only the threshold does, so any "
    "difference in cost is its doing.",
)

exercise.case(
    "The score is exactly on a candidate.",
    actual=[1],
    scores=[0.5],
    thresholds=[0.5, 0.7],
    miss_cost=3,
    false_alarm_cost=1,
)


@exercise.mistake(
    "A score equal to the threshold counts as positive. Your function leaves it unflagged, "
    "as `>` would.",
    see="[Four outcomes](explanation.md#four-outcomes)",
)
def strictly_above(actual, scores, *rest):
    return cost_of_each(actual, scores - 1e-9, *rest)


@exercise.mistake(
    "The two costs have changed places. A miss is a positive left unflagged, and it costs "
    "`miss_cost`.",
    see=TRADE_OFF,
)
def costs_swapped(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return cost_of_each(actual, scores, thresholds, false_alarm_cost, miss_cost)


@exercise.mistake(
    "Only the first candidate gets a cost. A `return` inside the loop ends it early; line it up "
    "with `for`.",
)
def returns_too_soon(*arguments):
    return cost_of_each(*arguments)[:1]


@exercise.mistake(
    "These are counts of mistakes. Multiply each count by its cost before you add them.",
    see=TRADE_OFF,
)
def costs_ignored(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return cost_of_each(actual, scores, thresholds, 1, 1)
