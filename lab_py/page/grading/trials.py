"""Works out an exercise's cases, and records what a function does with each."""

import copy
import inspect
import io
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from random import Random
from typing import Any

import numpy as np

from lab_py.exercise import Arguments, Case, Exercise, Function
from lab_py.page.grading import values

SEED = 6
Surroundings = AbstractContextManager[Any]


@dataclass(eq=False)
class Trial:
    """One input, with the solution's answer to it."""

    note: str
    arguments: Arguments
    expected: Any


@dataclass
class Outcome:
    """What came of running some code."""

    returned: Any = None
    answer: Any = None
    """What was returned, in the exercise's standard form."""
    error: BaseException | None = None
    printed: str = ""
    changed: dict[str, Any] = field(default_factory=dict)
    """The arguments that the call altered, as it left them."""

    def is_like(self, other: "Outcome", tolerance: float) -> bool:
        """Whether both gave the same answer or raised the same sort of error."""
        if isinstance(self.error, KeyError) and isinstance(other.error, KeyError):
            return self.error.args == other.error.args
        if self.error or other.error:
            return type(self.error) is type(other.error)
        return values.same(self.answer, other.answer, tolerance)


def trials_of(exercise: Exercise) -> list[Trial]:
    """The chosen cases, then the random ones. They are the same at every check."""
    cases = list(exercise.cases)
    if exercise.random_case:
        random = Random(SEED)
        cases += [Case("", exercise.random_case(random, size)) for size in exercise.sizes]
    names = list(inspect.signature(exercise.solution).parameters)
    trials = []
    for note, given in cases:
        if given.keys() != set(names):
            case = f'The case "{note}"' if note else "A random case"
            raise ValueError(f"{case} has the arguments {list(given)}, but needs {names}.")
        arguments = {name: _arrays(given[name]) for name in names}
        outcome = call(exercise, exercise.solution, arguments)
        if outcome.error:
            raise outcome.error
        trials.append(Trial(note, arguments, outcome.answer))
    return trials


def call(
    exercise: Exercise,
    function: Function,
    arguments: Arguments,
    surroundings: Surroundings | None = None,
) -> Outcome:
    """Call `function` on a copy of the arguments, by position: readers may rename them."""
    given = copy.deepcopy(arguments)
    outcome = observe(lambda: function(*given.values()), surroundings)
    if exercise.tidy and outcome.answer is not None:
        outcome.answer = exercise.tidy(outcome.answer)
    outcome.changed = {
        name: value
        for name, value in given.items()
        if not values.same(values.plain(value), values.plain(arguments[name]))
    }
    return outcome


def observe(action: Callable[[], Any], surroundings: Surroundings | None = None) -> Outcome:
    """Run `action` quietly, and keep what it returns, raises and prints."""
    outcome, printed = Outcome(), _FirstLines()
    with (
        redirect_stdout(printed),
        redirect_stderr(_FirstLines()),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            with surroundings or nullcontext():
                returned = action()
            outcome.returned = outcome.answer = values.plain(returned)
        except KeyboardInterrupt:
            raise  # how a notebook's user stops an endless loop
        except BaseException as error:
            outcome.error = error
    outcome.printed = values.shortened(printed.getvalue().rstrip())
    return outcome


class _FirstLines(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() <= values.LONGEST_TEXT:
            super().write(text)
        return len(text)


def _arrays(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_arrays, value))
    return np.array(value) if isinstance(value, list) else value
