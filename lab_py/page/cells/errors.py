"""Describes an error in a reader's code: only their own lines, and a hint for the usual slips."""

import ast
import itertools
import linecache
import re
import traceback
from typing import NamedTuple

CELL = "<your code>"
EARLIER_CELL = "<an earlier cell"  # followed by that cell's id and ">"
MOST_FRAMES = 8
LONGEST_MESSAGE = 2_000

BRACKETS = (
    "Put each comparison in brackets: (scores >= 0.5) & (actual == 1). "
    "Without them Python works out the & first."
)
# The error's last line, as a pattern, and what to say about it.
HINTS = {
    r"truth value of an array": "`and`, `or`, `not` and `if` each need a single True or False, "
    "and an array holds many. Between arrays use &, | and ~, as in (a > 0) & (b > 0). "
    "To get one answer from an array, use .any() or .all().",
    r"could not be broadcast|boolean index did not match|shape mismatch|same first dimension": (
        "The arrays have different shapes, so their items cannot be paired up. "
        "Print each one's .shape to see which is the odd one out."
    ),
    r"not supported between instances of '(list|tuple)' and '(int|float)'": "A plain list cannot "
    "be compared with a number. Make it an array first: np.array(scores) >= 0.5.",
    r"name '_{3,}' is not defined": "That is a blank. Replace each ___ with your own code.",
    r"name 'np' is not defined": "Add `import numpy as np` at the top. Each cell starts afresh.",
    r"name 'plt' is not defined": "Add `import matplotlib.pyplot as plt` at the top.",
    r"name '(nan|NaN|inf)' is not defined": "Those are in the math module: math.nan, math.inf.",
    r"^NameError": "Check the spelling. Each cell starts afresh, so it must set, define or import "
    "a name before the line that uses it.",
    r"ndarray' object has no attribute '(index|append|count|remove)'": "That is a method of lists, "
    "and this is an array. list(...) makes a list from it.",
    r"'dict' object has no attribute": 'Read a dictionary with square brackets: node["cut"].',
    r"^KeyError": "The dictionary has no such key. Print it just before this line to see what it "
    "holds.",
    r"out of bounds for axis": "Positions count from 0. In a table, table[1] is the second row "
    "and table[:, 1] is the second column.",
    r"slice indices must be integers": "A position must be a whole number. round(...) gives one.",
    r"^(IndentationError|TabError)": "Lines in the same block must start with the same number of "
    "spaces. Indent by four after a line that ends in a colon.",
    r"^ZeroDivisionError": "A denominator is zero. If this is a rate, it is undefined here: check "
    "for that before you divide.",
    r"^RecursionError": "A function keeps calling itself. Give it a case in which it stops.",
    r"MemoryError|array is too big": "That needs more memory than Python has in a browser tab. "
    "Try smaller arrays.",
    r"^EOFError": "input() has no keyboard to read from here. Put the value in the code, as in "
    "threshold = 0.5, and run it again.",
}


class Problem(NamedTuple):
    """What to show for an exception. `line` is the line to mark in the reader's code."""

    text: str
    hint: str
    line: int | None


def describe(error: BaseException) -> Problem:
    """Describe an exception from code that was compiled by `running.execute`."""
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename == CELL:
        frames.append((CELL, error.lineno or 1, "<module>"))
    own = [frame for frame, _ in itertools.groupby(frames) if is_readers(frame[0])]
    line = next((line for file, line, _ in reversed(own) if file == CELL), None)
    message = _message(error)
    text = "".join(_frame(*frame) for frame in own[-MOST_FRAMES:]) + message
    return Problem(text, _hint(error, message, line), line)


def is_readers(filename: str) -> bool:
    """Whether code with this file name is in a cell, as opposed to a library."""
    return filename == CELL or filename.startswith(EARLIER_CELL)


def _frame(file: str, line: int, function: str) -> str:
    cell = "" if file == CELL else f" of {file.strip('<>')}"
    inside = "" if function == "<module>" else f", in {function}"
    return f"Line {line}{cell}{inside}\n    {linecache.getline(file, line).strip()}\n"


def _message(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, ModuleNotFoundError):  # Pyodide adds advice on installers that we lack
        return f"ModuleNotFoundError: No module named {error.name!r}"
    # This form includes Python's "Did you mean ...?".
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    return "".join(report.format_exception_only()).strip()[:LONGEST_MESSAGE]


def _hint(error: BaseException, message: str, line: int | None) -> str:
    if isinstance(error, ModuleNotFoundError):
        return _missing_module(error.name or "")
    if re.search(r"truth value|bitwise_|for [&|]:", message) and _lacks_brackets(line):
        return BRACKETS
    return next((hint for pattern, hint in HINTS.items() if re.search(pattern, message)), "")


def _missing_module(name: str) -> str:
    if name == "matplotlib":
        return "This copy of the site was built without matplotlib, so it cannot draw new figures."
    advice = " lab_py.models and lab_py.metrics cover this lesson." if name == "sklearn" else ""
    return (
        "Python here runs in your browser, with NumPy, matplotlib, lab_py and the standard "
        f"library. It cannot install other packages.{advice}"
    )


def _lacks_brackets(line: int | None) -> bool:
    """Whether a comparison on this line has swallowed an & or a |, as `a > 0 & b > 0` does."""
    if line is None:
        return False
    return any(
        isinstance(side, ast.BinOp) and isinstance(side.op, ast.BitAnd | ast.BitOr)
        for node in ast.walk(ast.parse("".join(linecache.getlines(CELL))))
        if isinstance(node, ast.Compare) and node.lineno <= line <= (node.end_lineno or line)
        for side in (node.left, *node.comparators)
    )
