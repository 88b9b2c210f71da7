"""What an exercise file imports to describe its solution, cases, rules and known mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeVar

Function = Callable[..., Any]
Arguments = dict[str, Any]
Decorated = TypeVar("Decorated", bound=Function)

# Many small cases make the smallest failure easy to read. A few large ones catch the rest.
SIZES = (*[1, 2, 3, 4, 5, 6] * 8, *[8, 12, 20, 40] * 3)


class Case(NamedTuple):
    """One input to try, and what is special about it."""

    note: str
    arguments: Arguments


class Lesson(NamedTuple):
    """A known mistake or a rule: a function, what to tell the reader, and where it is taught."""

    function: Function
    message: str
    see: str


@dataclass
class Exercise:
    """One function for the reader to write. An exercise file names its Exercise `exercise`.

    Examples:
        >>> def double(number):
        ...     return 2 * number
        >>> exercise = Exercise(double, starter="def double(number): ...", returns="a number")
        >>> exercise.case("Nothing, twice.", number=0)
        >>> @exercise.mistake("That is the square.")
        ... def squared(number):
        ...     return number * number
        >>> exercise.name, len(exercise.cases), len(exercise.mistakes)
        ('double', 1, 1)
    """

    solution: Function
    """A right answer. The reader's function has the same name and arguments."""
    _: KW_ONLY
    starter: str
    """The code that the reader starts from. `___` marks a blank."""
    returns: str
    """What the function gives back, to finish "Your function should return ..."."""
    parts: Sequence[str] = ()
    """If the solution returns a tuple, a name for each item. Feedback then says which is wrong."""
    hints: Sequence[str] = ()
    """Markdown, from the gentlest to the most telling."""
    why: str = ""
    """Markdown shown under the solution: why it works."""
    random_case: Callable[[Random, int], Arguments] | None = None
    """Makes the arguments of one case from a seeded generator and a size."""
    sizes: Sequence[int] = SIZES
    """The size of each random case."""
    tolerance: float = 1e-6
    """How far a number may be from the solution's."""
    many_answers: bool = False
    """If True, the rules alone judge an answer, and it need not equal the solution's."""
    tidy: Callable[[Any], Any] | None = None
    """Puts an answer in a standard form before it is judged, if several forms are right."""
    cases: list[Case] = field(default_factory=list, init=False)
    mistakes: list[Lesson] = field(default_factory=list, init=False)
    rules: list[Lesson] = field(default_factory=list, init=False)

    @property
    def name(self) -> str:
        """The function's name, which is also the exercise's id."""
        return self.solution.__name__

    def case(self, note: str, /, **arguments: Any) -> None:
        """Add a chosen input. Lists reach the function as NumPy arrays."""
        self.cases.append(Case(note, arguments))

    def mistake(self, message: str, see: str = "") -> Callable[[Decorated], Decorated]:
        """Decorate a wrong solution. Code that behaves like it gets `message`.

        `see` links to the section that teaches the idea, as a Markdown link would.
        """
        return _adding_to(self.mistakes, message, see)

    def rule(self, message: str, see: str = "") -> Callable[[Decorated], Decorated]:
        """Decorate a test that every right answer passes. A failure gets `message`.

        The test returns True or False, and its docstring says what was expected. It names the
        arguments that it wants: any of the exercise's, `answer`, and `again`, which calls the
        reader's function once more with the arguments that it is given changed.
        """
        return _adding_to(self.rules, message, see)


def _adding_to(lessons: list[Lesson], message: str, see: str) -> Callable[[Decorated], Decorated]:
    def add(function: Decorated) -> Decorated:
        lessons.append(Lesson(function, message, see))
        return function

    return add
