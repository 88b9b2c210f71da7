"""Runs a reader's function on every trial, and explains its failures as a tutor would."""

import inspect
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lab_py.exercise import Arguments, Exercise, Function, Lesson
from lab_py.page import events
from lab_py.page.cells import errors
from lab_py.page.grading import patterns, values
from lab_py.page.grading.feedback import Feedback
from lab_py.page.grading.isolation import ReadersChanges
from lab_py.page.grading.trials import Outcome, Trial, call

# A known mistake is named when it gives the reader's very answer on this share of their failures,
# and of its own.
ENOUGH_ALIKE = 2 / 3
NONE = "Either it ends without reaching a `return`, or the name that it returns still holds `None`."


@dataclass
class Failure:
    """A trial that went wrong."""

    trial: Trial
    outcome: Outcome
    broken_rule: Lesson | None = None

    @property
    def malformed(self) -> bool:
        return not self.outcome.error and not values.same_form(
            self.outcome.answer, self.trial.expected
        )


class Judge:
    """Grades one attempt. Make it before the reader's code runs, while everything is intact."""

    def __init__(self, exercise: Exercise, trials: list[Trial]) -> None:
        self.exercise = exercise
        self.trials = trials
        self.readers_changes = ReadersChanges()

    def grade(self, function: Function) -> Feedback:
        """Pass the function, or report the smallest input that shows what is wrong with it."""
        if not self._takes_the_arguments(function):
            wanted = inspect.signature(self.exercise.solution).parameters
            return Feedback(
                "signature",
                f"Check calls `{self.exercise.name}({', '.join(wanted)})`, and your function "
                "takes different arguments. Put that on its `def` line.",
            )
        outcomes = {trial: self._call(function, trial.arguments) for trial in self.trials}
        failures = [
            failure
            for trial, outcome in outcomes.items()
            if (failure := self._failure(function, trial, outcome))
        ]
        if changing := [Failure(*pair) for pair in outcomes.items() if pair[1].changed]:
            return self._changed_inputs(_smallest(changing))
        if not failures:
            chosen = len(self.exercise.cases)
            tried = f"{chosen} chosen and {len(self.trials) - chosen} random"
            return Feedback("passed", f"Right on every input: {tried}.")
        return (
            self._no_return(failures, outcomes.values())
            or self._one_answer(failures, list(outcomes.values()))
            or self._known_mistake(failures)
            or self._broken_rule(failures)
            or self._unexplained(
                [f for f in failures if not f.broken_rule], outcomes, len(failures)
            )
        )

    def _takes_the_arguments(self, function: Function) -> bool:
        try:
            inspect.signature(function).bind(*self.trials[0].arguments)
        except TypeError:
            return False
        except ValueError:  # a built-in may have no signature; calling it will tell
            pass
        return True

    def _call(self, function: Function, arguments: Arguments) -> Outcome:
        # If this call never returns, the page knows which input to blame.
        events.emit("trying", input=values.show_arguments(arguments))
        return call(self.exercise, function, arguments, self.readers_changes)

    def _failure(self, function: Function, trial: Trial, outcome: Outcome) -> Failure | None:
        failure = Failure(trial, outcome)
        if outcome.error or failure.malformed:
            return failure

        def again(**changes: Any) -> Any:
            return self._call(function, trial.arguments | changes).answer

        offered = {**trial.arguments, "answer": outcome.answer, "again": again}
        for rule in self.exercise.rules:
            wanted = inspect.signature(rule.function).parameters
            if not rule.function(**{name: offered[name] for name in wanted}):
                return Failure(trial, outcome, rule)
        return None if self.exercise.many_answers or self._is_right(trial, outcome) else failure

    def _is_right(self, trial: Trial, outcome: Outcome) -> bool:
        return outcome.is_like(Outcome(answer=trial.expected), self.exercise.tolerance)

    def _changed_inputs(self, failure: Failure) -> Feedback:
        changed = failure.outcome.changed
        return Feedback(
            "changed-input",
            f"Your function changes `{next(iter(changed))}`, which belongs to the code that "
            "called it. Work on a new value: `sorted(x)` and `x = x - 1` make one, while "
            "`x.sort()` and `x -= 1` alter the original.",
            evidence={
                "Input": values.show_arguments(failure.trial.arguments),
                "After the call": values.show_arguments(changed),
            },
        )

    def _no_return(self, failures: list[Failure], outcomes: Iterable[Outcome]) -> Feedback | None:
        empty = [f for f in failures if f.outcome.answer is None and not f.outcome.error]
        if not empty or any(outcome.answer is not None for outcome in outcomes):
            return None
        if printing := [failure for failure in empty if failure.outcome.printed]:
            return self._report(
                "printed",
                "Your function prints, but it returns nothing. `print` shows a value to you; "
                "`return` hands it to the code that called the function.",
                printing,
            )
        return self._report(
            "no-return",
            f"Your function always gives `None`. {NONE} It should return {self.exercise.returns}.",
            empty,
        )

    def _one_answer(self, failures: list[Failure], outcomes: list[Outcome]) -> Feedback | None:
        first = outcomes[0]
        if first.error or all(failure.malformed for failure in failures):
            return None
        if not all(outcome.is_like(first, 0) for outcome in outcomes):
            return None
        return self._report(
            "constant",
            "Your function gives the same answer whatever the input. Work the answer out from "
            "its arguments, not from the example's values.",
            failures,
        )

    def _broken_rule(self, failures: list[Failure]) -> Feedback | None:
        if 2 * sum(failure.broken_rule is not None for failure in failures) < len(failures):
            return None  # a side effect of some wider fault
        for rule in self.exercise.rules:
            if breaking := [failure for failure in failures if failure.broken_rule is rule]:
                return self._report("rule", rule.message, breaking, rule.see)
        return None

    def _known_mistake(self, failures: list[Failure]) -> Feedback | None:
        """Name the mistake that accounts for the most failures, if it fits well enough."""
        fits = []
        for mistake in self.exercise.mistakes:
            alike = [f for f in failures if self._behaves_like(mistake, f)]
            if not alike:
                continue
            explained = {failure.trial for failure in alike}
            unshared = sum(
                not self._is_right(trial, call(self.exercise, mistake.function, trial.arguments))
                for trial in self.trials
                if trial not in explained
            )
            # With none unshared, the reader has made this mistake and perhaps another as well.
            mostly = len(alike) >= ENOUGH_ALIKE * max(len(failures), len(alike) + unshared)
            if mostly or not unshared:
                fits.append((len(alike) - unshared, mistake, alike))
        if not fits:
            return None
        _, mistake, alike = max(fits, key=lambda fit: fit[0])
        return self._report("mistake", mistake.message, alike, mistake.see)

    def _behaves_like(self, mistake: Lesson, failure: Failure) -> bool:
        theirs = call(self.exercise, mistake.function, failure.trial.arguments)
        return theirs.is_like(failure.outcome, self.exercise.tolerance)

    def _unexplained(
        self, failures: list[Failure], outcomes: dict[Trial, Outcome], wrong: int
    ) -> Feedback:
        if crashes := [failure for failure in failures if failure.outcome.error]:
            return self._report("error", "Your function stops with an error.", crashes)
        if malformed := [failure for failure in failures if failure.malformed]:
            return self._wrong_form(_smallest(malformed))
        if any(all(self._is_rounded(f, digits) for f in failures) for digits in range(1, 6)):
            message = (
                "Your answers are right but rounded. Return every digit; round when you print."
            )
            return self._report("rounded", message, failures)
        pairs = [(outcome.answer, trial.expected) for trial, outcome in outcomes.items()]
        if pattern := patterns.wrong_values(pairs, self.exercise):
            return self._report("wrong", pattern, failures)
        return self._report(
            "wrong",
            f"Your function is wrong on {wrong} of {len(self.trials)} inputs, and this is the "
            "smallest. Work it out by hand. Then try it with Run, printing each step, to see "
            "where your code parts from you.",
            failures,
        )

    def _wrong_form(self, failure: Failure) -> Feedback:
        if failure.outcome.answer is None:
            message = f"On this input your function gives `None`. {NONE}"
            return self._report("no-return", message, [failure])
        how = patterns.wrong_form(failure.outcome.answer, failure.trial.expected)
        message = f"Your function should return {self.exercise.returns}. {how}"
        return self._report("form", message.strip(), [failure])

    def _is_rounded(self, failure: Failure, digits: int) -> bool:
        return values.same(failure.outcome.answer, values.rounded(failure.trial.expected, digits))

    def _report(self, kind: str, message: str, failures: list[Failure], see: str = "") -> Feedback:
        failure = _smallest(failures)
        trial, outcome = failure.trial, failure.outcome
        feedback = Feedback(kind, message, see, trial.note)
        feedback.evidence["Input"] = values.show_arguments(trial.arguments)
        if outcome.printed:
            feedback.evidence["Printed"] = outcome.printed
        if outcome.error:
            feedback.error, hint, feedback.line = errors.describe(outcome.error)
            feedback.hint = "" if kind == "mistake" else hint
        else:
            feedback.evidence["Came back"] = values.show_answer(outcome.returned)
        feedback.evidence["Expected"] = self._expected(failure)
        return feedback

    def _expected(self, failure: Failure) -> str:
        answer = values.show_answer(failure.trial.expected)
        if not self.exercise.many_answers:
            return answer
        rule = failure.broken_rule and inspect.getdoc(failure.broken_rule.function)
        return f"{rule}\nFor example: {answer}" if rule else f"For example: {answer}"


def _smallest(failures: list[Failure]) -> Failure:
    return min(failures, key=lambda failure: values.size(failure.trial.arguments))
