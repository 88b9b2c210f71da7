"""What wrong answers have in common, in any exercise: their shape, their order or their scale."""

from collections.abc import Sequence
from typing import Any

from lab_py.exercise import Exercise
from lab_py.page.grading import values

Pairs = Sequence[tuple[Any, Any]]
"""What came back, and what was expected."""


def wrong_form(answer: Any, expected: Any) -> str:
    """A sentence on how an answer's shape differs, or nothing if there is no more to say."""
    if isinstance(answer, tuple) and len(answer) == 1 and isinstance(answer[0], list):
        return "This is an array inside a tuple, as `np.where(mask)` gives. Take it out with `[0]`."
    if isinstance(answer, set):
        return "Curly brackets make a set, which has no order and drops repeats."
    if isinstance(answer, str):
        return "This is text. Return the values, and format them where you print."
    if not isinstance(answer, list | tuple) or not answer:
        return ""
    if isinstance(expected, int | float) and all(type(item) is bool for item in answer):
        return "This has a True or False for each case. `np.sum` counts the Trues."
    if isinstance(expected, int | float) and len(answer) == 1:
        return "This is an array with one item. Take the item out with `[0]`."
    if isinstance(expected, list) and isinstance(answer[0], list):
        return "This is a table. `table[:, 0]` takes its first column as a flat array."
    if isinstance(expected, tuple) and len(answer) == len(expected):
        return next(filter(None, map(wrong_form, answer, expected)), "")
    return ""


def wrong_values(pairs: Pairs, exercise: Exercise) -> str:
    """A sentence on what is right and wrong in every pair, all of the right form, or nothing."""
    if all(values.same(answer, _times_100(expected), 1e-3) for answer, expected in pairs):
        return "Your answers are percentages. Return shares between 0 and 1."
    if not exercise.parts:
        return ""

    def always_holds(place: int, part: int) -> bool:
        return all(values.same(a[place], e[part], exercise.tolerance) for a, e in pairs)

    names = dict(enumerate(exercise.parts))
    found = [name for place in names for part, name in names.items() if always_holds(place, part)]
    if sorted(found) == sorted(exercise.parts):
        return (
            f"The values are right, but they come in the order `({', '.join(found)})`. Either "
            "they are returned in that order, or the lines that work them out are mixed up."
        )
    right = [f"`{name}`" for place, name in names.items() if always_holds(place, place)]
    wrong = [f"`{name}`" for place, name in names.items() if not always_holds(place, place)]
    return f"You always get {_listed(right)} right, so look at {_listed(wrong)}." if right else ""


def _times_100(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_times_100, value))
    return 100 * value if isinstance(value, float) else value


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
