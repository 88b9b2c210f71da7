import numpy as np

from lab_py.exercise import Exercise

TRADE_OFF = "[The trade-off](explanation.md#the-trade-off)"

STARTER = """
import numpy as np

def choose_threshold(actual, scores, thresholds, miss_cost, false_alarm_cost):
    ...


actual = np.array([0, 1, 0, 1])
scores = np.array([0.2, 0.4, 0.5, 0.8])
thresholds = np.array([0.7, 0.3, 0.5])
print(choose_threshold(actual, scores, thresholds, 3, 1))  # 0.3
"""


def choose_threshold(actual, scores, thresholds, miss_cost, false_alarm_cost):
    def cost(threshold):
        flagged = scores >= threshold
        misses = np.sum(~flagged & (actual == 1))
        false_alarms = np.sum(flagged & (actual == 0))
        return misses * miss_cost + false_alarms * false_alarm_cost

    return min(sorted(thresholds), key=cost)


def random_case(random, size):
    return {
        "actual": [random.randint(0, 1) for _ in range(size)],
        "scores": [random.randint(1, 9) / 10 for _ in range(size)],
        "thresholds": [k / 10 for k in random.sample(range(1, 10), random.randint(2, 4))],
        "miss_cost": random.randint(1, 5),
        "false_alarm_cost": random.randint(1, 5),
    }


exercise = Exercise(
    choose_threshold,
    starter=STARTER,
    returns="one number, the winning candidate",
    random_case=random_case,
    hints=[
        "Start with one candidate. Count its misses and its false alarms, and multiply each "
        "count by its cost.",
        "Do that for every candidate, and remember the cheapest so far.",
        "Go through `sorted(thresholds)`, and replace the best so far only when a cost is "
        "strictly lower. Then a tie stays with the smaller threshold.",
    ],
    why="`min` keeps the first of several equal costs. Sorting the candidates beforehand makes "
    "that the smallest threshold, so the order that they came in cannot change the answer.",
)


def case(note, actual, scores, thresholds, miss, alarm):
    costs = {"miss_cost": miss, "false_alarm_cost": alarm}
    exercise.case(note, actual=actual, scores=scores, thresholds=thresholds, **costs)


case("Both candidates cost the same.", [1], [0.9], [0.6, 0.3], 3, 1)
case("Both candidates cost the same.", [1], [0.9], [0.3, 0.6], 3, 1)
case("The score is exactly on a candidate.", [0], [0.5], [0.5, 0.7], 3, 1)
case("A miss is dearer than a false alarm.", [1, 0], [0.5, 0.5], [0.4, 0.6], 3, 1)
case("A false alarm is dearer than a miss.", [1, 0], [0.5, 0.5], [0.4, 0.6], 1, 5)
case("Costs need not be whole numbers.", [1, 0], [0.5, 0.5], [0.4, 0.6], 0.25, 0.5)
case("Costs can be large.", [1, 0], [0.5, 0.5], [0.4, 0.6], 2e9, 3e9)
case("There is only one candidate.", [1, 0, 1], [0.2, 0.5, 0.8], [0.95], 3, 1)
case("Records A to D.", [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], [0.3, 0.5, 0.7], 3, 1)
case("Records A to D.", [0, 1, 0, 1], [0.2, 0.4, 0.5, 0.8], [0.3, 0.5, 0.7], 1, 5)


@exercise.rule(
    "Your answer is not one of the candidates. Return the winning threshold itself: not its "
    "position, its cost or a score.",
    see=TRADE_OFF,
)
def is_a_candidate(answer, thresholds):
    return np.isclose(thresholds, answer).any()


def total_costs(actual, scores, thresholds, miss_cost, false_alarm_cost):
    flagged = scores >= thresholds[:, None]
    return (~flagged @ actual) * miss_cost + (flagged @ (1 - actual)) * false_alarm_cost


def tied_for_least(actual, scores, thresholds, *costs):
    totals = total_costs(actual, scores, thresholds, *costs)
    return thresholds[totals == totals.min()]


@exercise.mistake(
    "The two costs have changed places. `miss_cost` is the cost of a positive left unflagged, "
    "and `false_alarm_cost` is the cost of a flagged negative.",
    see=TRADE_OFF,
)
def costs_swapped(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return choose_threshold(actual, scores, thresholds, false_alarm_cost, miss_cost)


@exercise.mistake(
    "When costs tie, your function keeps the candidate listed first, so shuffling the list would "
    "change the decision. A tie goes to the smallest threshold.",
    see=TRADE_OFF,
)
def first_tie_wins(*arguments):
    return tied_for_least(*arguments)[0]


@exercise.mistake(
    "When costs tie, your function keeps the candidate listed last, so shuffling the list would "
    "change the decision. A tie goes to the smallest threshold.",
    see=TRADE_OFF,
)
def last_tie_wins(*arguments):
    return tied_for_least(*arguments)[-1]


@exercise.mistake(
    "When costs tie, your function takes the largest threshold. A tie goes to the smallest.",
    see=TRADE_OFF,
)
def largest_tie_wins(*arguments):
    return tied_for_least(*arguments).max()


@exercise.mistake(
    "Your function picks the fewest mistakes, as if both kinds cost the same. Multiply each "
    "count by its own cost before you add them.",
    see=TRADE_OFF,
)
def costs_ignored(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return choose_threshold(actual, scores, thresholds, 1, 1)


@exercise.mistake(
    "A score equal to the threshold counts as positive. Your function leaves it unflagged, "
    "as `>` would.",
    see="[Four outcomes](explanation.md#four-outcomes)",
)
def strictly_above(actual, scores, *rest):
    return choose_threshold(actual, scores - 1e-9, *rest)


@exercise.mistake(
    "Your function always charges 3 for a miss and 1 for a false alarm. Costs are assumptions "
    "that change, so use `miss_cost` and `false_alarm_cost`.",
    see=TRADE_OFF,
)
def costs_fixed(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return choose_threshold(actual, scores, thresholds, 3, 1)


@exercise.mistake(
    "Your function picks the candidate that costs the most. The least cost wins.",
    see=TRADE_OFF,
)
def dearest_wins(actual, scores, thresholds, miss_cost, false_alarm_cost):
    return choose_threshold(actual, scores, thresholds, -miss_cost, -false_alarm_cost)


@exercise.mistake(
    "The costs are in sorted order, but the winning position is looked up in the unsorted "
    "`thresholds`. Use one order for both.",
)
def two_orders(actual, scores, thresholds, *costs):
    return thresholds[total_costs(actual, scores, np.sort(thresholds), *costs).argmin()]


@exercise.mistake(
    "The largest candidate always wins, whatever it costs. When you find a cheaper candidate, "
    "do you remember its cost as well as its threshold?",
)
def least_cost_forgotten(actual, scores, thresholds, *costs):
    return thresholds.max()
