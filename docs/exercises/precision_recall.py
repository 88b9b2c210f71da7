import math

from lab_py.exercise import Exercise

OUTCOMES = "[Four outcomes](explanation.md#four-outcomes)"

STARTER = """
import math

def precision_recall(tp, fp, fn):
    precision = ___
    recall = ___
    return precision, recall


print(precision_recall(3, 1, 2))  # 0.75, 0.6
"""


def precision_recall(tp, fp, fn):
    flagged = tp + fp
    positives = tp + fn
    precision = tp / flagged if flagged > 0 else math.nan
    recall = tp / positives if positives > 0 else math.nan
    return precision, recall


def random_case(random, size):
    return {name: random.randint(0, 2 * size) for name in ("tp", "fp", "fn")}


exercise = Exercise(
    precision_recall,
    starter=STARTER,
    returns="two numbers, `(precision, recall)`, with `math.nan` for a rate that is undefined",
    parts=["precision", "recall"],
    random_case=random_case,
    hints=[
        "Both rates have `tp` on top. Precision is a share of the flagged cases. Recall is a "
        "share of the positives.",
        "A case is flagged either rightly (`tp`) or wrongly (`fp`). A positive is either caught "
        "(`tp`) or missed (`fn`).",
        "Test each denominator before you divide: `part / whole if whole > 0 else math.nan`.",
    ],
    why="Naming the two denominators says what each rate is a share of. Each gets its own test "
    "for zero, because one can be empty while the other is not: with nothing flagged, precision "
    "is undefined but recall is a true 0.",
)

exercise.case("More false alarms than misses.", tp=1, fp=3, fn=1)
exercise.case("Nothing is flagged.", tp=0, fp=0, fn=2)
exercise.case("There are no positives.", tp=0, fp=2, fn=0)
exercise.case("No positives, and nothing flagged.", tp=0, fp=0, fn=0)
exercise.case("Every flag is wrong.", tp=0, fp=1, fn=1)


@exercise.mistake(
    "The denominators have changed places. Precision is out of the flagged cases, `tp + fp`. "
    "Recall is out of the positives, `tp + fn`.",
    see=OUTCOMES,
)
def denominators_swapped(tp, fp, fn):
    return precision_recall(tp, fn, fp)


@exercise.mistake(
    "Your function divides by zero. When nothing is flagged, precision has no denominator, and "
    "with no positives recall has none. Return `math.nan` for that rate.",
    see=OUTCOMES,
)
def divides_by_zero(tp, fp, fn):
    return tp / (tp + fp), tp / (tp + fn)


@exercise.mistake(
    "Your function calls a rate undefined when it is a true 0. If nothing is flagged but there "
    "are positives, recall is 0: none of them was caught. Test each denominator by itself.",
    see=OUTCOMES,
)
def both_undefined(tp, fp, fn):
    rates = precision_recall(tp, fp, fn)
    return (math.nan, math.nan) if any(map(math.isnan, rates)) else rates


@exercise.mistake(
    "Python divides before it adds, so `tp / tp + fp` is `1 + fp`. Add brackets round the sum.",
)
def no_brackets(tp, fp, fn):
    return (1 + fp, 1 + fn) if tp else (math.nan, math.nan)


def rates_without_a_denominator(answer, tp, fp, fn):
    return [rate for rate, whole in zip(answer, [tp + fp, tp + fn], strict=True) if whole == 0]


@exercise.rule(
    "An undefined rate is not 0. A precision of 0 says that every flag was wrong, which is a "
    "different fact from there being no flags. Return `math.nan`.",
    see=OUTCOMES,
)
def undefined_is_not_zero(answer, tp, fp, fn):
    return 0 not in rates_without_a_denominator(answer, tp, fp, fn)


@exercise.rule(
    "An undefined rate is not 1. That would give a filter a perfect precision for never "
    "flagging anything. Return `math.nan`.",
    see=OUTCOMES,
)
def undefined_is_not_one(answer, tp, fp, fn):
    return 1 not in rates_without_a_denominator(answer, tp, fp, fn)
