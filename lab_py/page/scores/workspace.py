"""A loaded file, and the pieces that show it for each setting of the controls."""

import math
from collections.abc import Callable
from typing import TypeVar

from lab_py.analysis import (
    Findings,
    Goal,
    Ranking,
    Shift,
    Stability,
    recommended_threshold,
    threshold_text,
    typed,
)
from lab_py.page.markup import Content, tag
from lab_py.page.scores import blocks, layout, sections
from lab_py.page.scores.figures import Figures
from lab_py.page.scores.sections import WORDS
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.kit import Pieces, View
from lab_py.uncertainty import wilson_interval

# Each control's text. "leader" names the control that set the threshold: rule, position or exact.
Values = dict[str, str]
Number = TypeVar("Number", int, float)


class Workspace:
    """Remembers the slow answers, so that a move of the threshold is only a look-up."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking, self.figures = ranking, Figures(ranking)
        self.controls = layout.controls(ranking)
        self.second: Ranking | None = None
        self.frozen: float | None = None
        self.stabilities: dict[Goal, Stability] = {}
        self._recommended: dict[Goal, float | None] = {}
        self._shifts: dict[tuple[Goal, float], Shift] = {}

    def html(self, element_id: str) -> str:
        """The results in their opening state."""
        values = {name: str(control.value) for name, control in self.controls.items()}
        pieces = {**self.figures.scenery(), **self.pieces(values | {"leader": "rule"})[1]}
        return layout.results(View(element_id, self.controls, values, pieces), self.figures)

    def findings(self, values: Values) -> Findings:
        """What the controls ask for. A ValueError names the control that makes no sense."""
        rule = values["rule"]
        limits = {"capacity": typed.count, "precision": typed.share, "recall": typed.share}
        goal = Goal(
            rule,
            self._read(values, rule, limits[rule]) if rule in limits else 0,
            self._read(values, "miss_cost", typed.number),
            self._read(values, "false_alarm_cost", typed.number),
        )
        if goal not in self._recommended:
            self._recommended[goal] = recommended_threshold(self.ranking, goal)
        given = None
        if values["leader"] == "position":
            given = float(self.figures.axis.thresholds[int(values["position"])])
        elif values["leader"] == "exact":
            given = self._read(values, "exact", typed.threshold)
        return Findings(
            self.ranking,
            goal,
            self._recommended[goal],
            given,
            self.second,
            self.frozen,
            self.stabilities.get(goal),
            self._shift(goal, values["prevalence"])[0],
        )

    def pieces(self, values: Values) -> tuple[Values, Pieces]:
        """Where the threshold's two controls should stand, and all that follows the controls."""
        findings = self.findings(values)
        threshold = math.inf if findings.threshold is None else findings.threshold
        counts, checks = self.ranking.counts_at(threshold), sections.checks(findings)
        headline, reason = sections.recommendation(findings)
        position = self.figures.axis.share(threshold)[0] * self.figures.axis.steps
        pieces: dict[str, Content] = {
            **self.figures.at(findings, threshold),
            **outcomes.count_pieces(counts, WORDS),
            **{name: blocks.body(checks.get(name)) for name in ("stability", "shift", "second")},
            "spread": self.figures.spread(findings),
            "headline": headline,
            "reason": reason,
            "problem": "",
            "provenance": sections.provenance(findings),
            "cost-caption": sections.cost(findings, self.ranking, threshold),
            "comparison": blocks.table(sections.comparison(findings)),
            "summary": f"{sections.decision(findings).title}. {outcomes.spoken(counts, WORDS)}",
        }
        for name in sections.RATES:
            interval = wilson_interval(*sections.fraction(counts, name))
            known = not math.isnan(interval.low)
            pieces[f"{name}-interval"] = (
                f"95%: {sections.span(interval)}" if known else "no interval"
            )
        if problem := self._shift(findings.goal, values["prevalence"])[1]:
            pieces["shift"] = tag("p", problem, cls="lab-problem")
        return {"position": f"{position:.0f}", "exact": threshold_text(threshold)}, pieces

    def _read(self, values: Values, name: str, read: Callable[[str], Number]) -> Number:
        try:
            return read(values[name])
        except ValueError as error:
            raise ValueError(f"{self.controls[name].label}: {error}") from None

    def _shift(self, goal: Goal, text: str) -> tuple[Shift | None, str]:
        """A mistake in this field is told beside it, and leaves the rest of the page alone."""
        if not text.strip():
            return None, ""
        try:
            key = goal, typed.share(text)
            if key not in self._shifts:
                self._shifts[key] = Shift.of(self.ranking, *key)
        except ValueError as error:
            return None, str(error)
        return self._shifts[key], ""
