"""Proves at build time that an exercise is sound, and extracts what its page shows."""

import ast
import traceback
from textwrap import dedent
from typing import Any

from lab_py.exercise import Exercise, Function
from lab_py.page.grading.checking import EXERCISE_FILE, check_code, worked_out
from lab_py.page.grading.judging import Judge


class UnsoundExercise(Exception):
    """Something that the author must fix, in the given function."""

    def __init__(self, message: str, function: Function) -> None:
        super().__init__(message)
        self.line = function.__code__.co_firstlineno


def prepare(source: str) -> dict[str, Any]:
    """The parts of a sound exercise, or else the `problem` with it and its `line`."""
    try:
        exercise, _ = worked_out(source)
        starter, solution = dedent(exercise.starter).strip(), solution_code(source, exercise.name)
        _prove(exercise, source, starter, solution)
    except UnsoundExercise as error:
        return {"problem": str(error), "line": error.line}
    except Exception as error:
        return {"problem": f"{type(error).__name__}: {error}", "line": _line_of(error)}
    return {
        "name": exercise.name,
        "starter": starter,
        "solution": solution,
        "why": exercise.why,
        "hints": list(exercise.hints),
        "links": sorted({each.see for each in exercise.mistakes + exercise.rules} - {""}),
    }


def solution_code(source: str, name: str) -> str:
    """The solution as a program: the function, with the imports and helpers that it uses."""
    statements = ast.parse(source).body
    wanted, kept = {name}, set[ast.stmt]()
    while found := [each for each in statements if each not in kept and _defines(each) & wanted]:
        kept.update(found)
        wanted.update(*map(_uses, found))
    lines, code = source.splitlines(), ""
    for statement in (each for each in statements if each in kept):
        decorators = getattr(statement, "decorator_list", [])
        first = min(node.lineno for node in [statement, *decorators])
        gap = "\n" if isinstance(statement, ast.Import | ast.ImportFrom) else "\n\n"
        code += gap + "\n".join(lines[first - 1 : statement.end_lineno])
    return code.strip()


def _defines(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            return {statement.name}
        case ast.Import() | ast.ImportFrom():
            return {each.asname or each.name.partition(".")[0] for each in statement.names}
    return (
        _names(statement, ast.Store) if isinstance(statement, ast.Assign | ast.AnnAssign) else set()
    )


def _uses(statement: ast.stmt) -> set[str]:
    arguments = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    return _names(statement, ast.Load) - _names(statement, ast.Store) - arguments


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    nodes = ast.walk(statement)
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def _prove(exercise: Exercise, source: str, starter: str, solution: str) -> None:
    if not (feedback := check_code(solution, source)).passed:
        raise UnsoundExercise(f"The solution fails its own checks.\n{feedback}", exercise.solution)
    if check_code(starter, source).passed:
        raise UnsoundExercise("The starter passes, so there is nothing to do.", exercise.solution)
    judge = Judge(*worked_out(source))
    for mistake in exercise.mistakes:
        if (feedback := judge.grade(mistake.function)).message != mistake.message:
            raise UnsoundExercise(
                f"The mistake `{mistake.function.__name__}` never gets its own message. Add a "
                f"case that sets it apart. It gets this:\n{feedback}",
                mistake.function,
            )


def _line_of(error: Exception) -> int:
    if isinstance(error, SyntaxError):
        return error.lineno or 1
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == EXERCISE_FILE]
    return lines[-1] if lines else 1
