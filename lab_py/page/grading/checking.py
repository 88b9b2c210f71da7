"""The ways into the grader: a function that exists already, or code that should define one."""

import ast
import linecache
import re
import sys
from dataclasses import asdict, replace
from functools import lru_cache
from types import ModuleType
from typing import Any

from lab_py.exercise import Exercise, Function
from lab_py.page import events
from lab_py.page.cells import errors
from lab_py.page.cells.output import Output
from lab_py.page.cells.running import captured, execute, fresh_namespace
from lab_py.page.grading.feedback import Feedback
from lab_py.page.grading.judging import Judge
from lab_py.page.grading.trials import Trial, observe, trials_of

EXERCISE_FILE = "<exercise>"


def check(function: Function, source: str) -> Feedback:
    """Grade a function in plain Python. `source` is the text of the exercise's file.

    Printed, or left as a notebook cell's last line, the feedback reads as a full report.
    """
    return Judge(*worked_out(source)).grade(function)


def check_code(code: str, source: str) -> Feedback:
    """Grade the contents of an editor: blanks, then syntax, then behaviour."""
    exercise, trials = worked_out(source)
    if unfinished := _unfinished(code, exercise.name):
        return unfinished
    judge = Judge(exercise, trials)
    with fresh_namespace() as namespace, captured(Output()):
        events.emit("trying", input="")
        start = observe(lambda: _run(code, namespace), judge.readers_changes)
        function, error = namespace.get(exercise.name), start.error
        if not callable(function):
            return _stopped(error) if error else _missing(exercise.name)
        # An example call under a faulty function often raises. The fault is the better news.
        feedback = judge.grade(function)
        if error and (feedback.passed or "NameError" in feedback.error):
            return _stopped(error)
        return replace(feedback, printed=start.printed) if feedback.passed else feedback


def check_for_page(code: str, source: str) -> dict[str, Any]:
    """`check_code` as plain data. "spoiled" asks for a new interpreter for the next check."""
    return asdict(check_code(code, source)) | {"spoiled": True}


def warm_up(source: str) -> None:
    """Do the grader's share of a check while the reader is still typing."""
    worked_out(source)


@lru_cache(maxsize=32)
def worked_out(source: str) -> tuple[Exercise, list[Trial]]:
    """An exercise file's Exercise, and each of its cases with the expected answer."""
    exercise = _load(source)
    return exercise, trials_of(exercise)


def _load(source: str) -> Exercise:
    linecache.cache[EXERCISE_FILE] = (len(source), None, source.splitlines(True), EXERCISE_FILE)
    module = sys.modules["exercise_file"] = ModuleType("exercise_file")  # dataclasses look here
    exec(compile(source, EXERCISE_FILE, "exec"), vars(module))
    exercise = getattr(module, "exercise", None)
    if not isinstance(exercise, Exercise):
        raise ValueError("The file must set `exercise = Exercise(...)`.")
    if not exercise.cases and not (exercise.random_case and exercise.sizes):
        raise ValueError("There is nothing to check. Add `exercise.case(...)` or `random_case`.")
    if exercise.many_answers and not exercise.rules:
        raise ValueError("With `many_answers`, only rules judge. Add an `@exercise.rule(...)`.")
    return exercise


def _run(code: str, namespace: dict[str, Any]) -> None:
    execute(code, namespace)


def _unfinished(code: str, name: str) -> Feedback | None:
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None  # running it reports this as a cell would
    blanks = sorted(
        node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Name)
        and isinstance(node.ctx, ast.Load)
        and re.fullmatch("_{3,}", node.id)
    )
    if blanks:
        left = "is a blank" if len(blanks) == 1 else f"are {len(blanks)} blanks, the first"
        message = f"There {left} on line {blanks[0]}. Replace each `___` with your own code."
        return Feedback("blanks", message, line=blanks[0])
    definitions = [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name == name]
    if definitions and all(map(_does_nothing, definitions[-1].body)):
        message = f"`{name}` is still empty. Write its body, and end it with `return`."
        return Feedback("blanks", message, line=definitions[-1].body[0].lineno)
    return None


def _does_nothing(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def _missing(name: str) -> Feedback:
    return Feedback(
        "missing",
        f"Check looks for a function called `{name}` and finds none. Start a line with "
        f"`def {name}(`, at the left margin and spelled just so.",
    )


def _stopped(error: BaseException) -> Feedback:
    problem = errors.describe(error)
    if isinstance(error, SyntaxError):
        kind, message = "syntax", "Python cannot read the code yet, so nothing was checked."
    else:
        kind, message = "error", "A line outside your function stops with an error."
    return Feedback(kind, message, error=problem.text, hint=problem.hint, line=problem.line)
