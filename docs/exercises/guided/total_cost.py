from lab_py.exercise import Exercise

TRADE_OFF = "[The trade-off](explanation.md#the-trade-off)"

STARTER = """
def total_cost(misses, false_alarms, miss_cost, false_alarm_cost):
    cost_of_misses = ___
    cost_of_false_alarms = ___
    return ___


# At threshold 0.5, B is missed and C is a false alarm.
print("cost:", total_cost(1, 1, miss_cost=3, false_alarm_cost=1))
"""


def total_cost(misses, false_alarms, miss_cost, false_alarm_cost):
    cost_of_misses = misses * miss_cost
    cost_of_false_alarms = false_alarms * false_alarm_cost
    return cost_of_misses + cost_of_false_alarms


def random_case(random, size):
    names = ["misses", "false_alarms", "miss_cost", "false_alarm_cost"]
    return {name: random.randint(1, 4 + size) for name in names}


exercise = Exercise(
    total_cost,
    starter=STARTER,
    returns="one number",
    random_case=random_case,
    hints=[
        "Two misses that cost 3 each come to 6.",
        "Multiply each count by its own cost, then add the two results.",
    ],
    why="Right decisions cost nothing here, so only the two kinds of mistake appear.",
)

exercise.case("Misses only.", misses=2, false_alarms=0, miss_cost=3, false_alarm_cost=1)
exercise.case("False alarms only.", misses=0, false_alarms=2, miss_cost=1, false_alarm_cost=5)


@exercise.mistake(
    "The two costs have changed places. Misses go with `miss_cost`.",
    see=TRADE_OFF,
)
def costs_swapped(misses, false_alarms, miss_cost, false_alarm_cost):
    return total_cost(misses, false_alarms, false_alarm_cost, miss_cost)


@exercise.mistake(
    "Your function always charges 3 and 1. Those costs are assumptions that will change, so use "
    "`miss_cost` and `false_alarm_cost`.",
    see=TRADE_OFF,
)
def costs_fixed(misses, false_alarms, miss_cost, false_alarm_cost):
    return total_cost(misses, false_alarms, 3, 1)


@exercise.mistake(
    "Your function charges for each kind of mistake once. Two misses cost twice as much as one, "
    "so multiply each cost by its count.",
    see=TRADE_OFF,
)
def counts_ignored(misses, false_alarms, miss_cost, false_alarm_cost):
    return miss_cost + false_alarm_cost
