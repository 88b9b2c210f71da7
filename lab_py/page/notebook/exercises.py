"""Grades exercises in a notebook, with the page's own grader."""

import contextlib
import os
from typing import Any
from unittest.mock import patch

from lab_py.exercise import Function
from lab_py.page import grading
from lab_py.page.cells.running import execute
from lab_py.page.grading.feedback import Feedback
from lab_py.page.notebook import carried


def check(function: Function) -> Feedback:
    """Grade a function that has the name of one of the notebook's exercises."""
    return grading.check(function, _source(function.__name__))


class Exercises:
    """The cell magics. Unfinished work raises nothing, so Run All reaches the notebook's end."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.passed: dict[str, Function] = {}

    def check_cell(self, name: str, code: str) -> None:
        """`%%check name`: run the cell, then grade the function that it defines."""
        name, code = name.strip(), "\n" + code  # the cell counts `%%check` as its line 1
        with patch.dict(os.environ):  # grading picks the page's way to show plots
            feedback = grading.check_code(code, _source(name))
        own: dict[str, Any] = {"__name__": "__main__"}
        if feedback.kind != "blanks":
            with contextlib.suppress(Exception):  # the feedback reports it
                execute(code, own)
        if name in own:
            self.namespace[name] = own[name]
        if feedback.passed:
            self.passed[name] = own[name]
        print(feedback)

    def run_if_passed(self, names: str, code: str) -> Any:
        """`%%uses a b`: run the cell with those exercises' functions, once they have passed."""
        if waiting := [name for name in names.split() if name not in self.passed]:
            print(f"This cell runs once you have passed {', '.join(waiting)}.")
            return None
        self.namespace.update({name: self.passed[name] for name in names.split()})
        return execute(code, self.namespace)


def _source(name: str) -> str:
    try:
        return carried.read(carried.EXERCISE.format(name=name))
    except FileNotFoundError:
        raise ValueError(f"This notebook has no exercise called {name!r}.") from None
