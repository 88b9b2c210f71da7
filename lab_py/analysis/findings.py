"""A threshold for one file, and the three ways to put it to the test."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lab_py import decisions, uncertainty
from lab_py.analysis.goals import Goal
from lab_py.analysis.ranking import Ranking
from lab_py.inputs import Floats
from lab_py.metrics import Counts, Rate

RESAMPLES, SEED = 200, 0


class Stability(NamedTuple):
    """The thresholds that a goal picks on resamples of the rows."""

    thresholds: Floats
    seed: int

    @classmethod
    def of(
        cls,
        ranking: Ranking,
        goal: Goal,
        resamples: int = RESAMPLES,
        seed: int = SEED,
        on_progress: Callable[[float], None] | None = None,
    ) -> "Stability":
        """Run the bootstrap."""
        rows = ranking.rows
        chosen = uncertainty.bootstrap_thresholds(
            rows.labels, rows.scores, goal.rule(), resamples, seed, on_progress
        )
        return cls(chosen, seed)

    @property
    def interval(self) -> uncertainty.Interval:
        """The range of the middle 95%."""
        return uncertainty.percentile_interval(self.thresholds)

    @property
    def unmet(self) -> int:
        """The resamples in which no threshold met the limit."""
        return int(np.isnan(self.thresholds).sum())

    @property
    def flagging_nothing(self) -> int:
        """The resamples in which flagging nothing won."""
        return int(np.isinf(self.thresholds).sum())


class Shift(NamedTuple):
    """The threshold that a goal would pick if another share of the rows were positive."""

    prevalence: float
    recommended: float | None

    @classmethod
    def of(cls, ranking: Ranking, goal: Goal, prevalence: float) -> "Shift":
        """Search again with the classes reweighted."""
        if not 0 < prevalence < 1:
            raise ValueError("The share of positives must be above 0% and below 100%.")
        return cls(
            prevalence, _best(ranking, decisions.at_prevalence(ranking.counts, prevalence), goal)
        )


def recommended_threshold(ranking: Ranking, goal: Goal) -> float | None:
    """The best threshold for the goal, in few digits. None if no threshold meets its limit."""
    return _best(ranking, ranking.counts, goal)


@dataclass(frozen=True)
class Findings:
    """All that goes into a report."""

    ranking: Ranking
    goal: Goal
    recommended: float | None
    given: float | None = None
    """A threshold that the user set, which then stands in place of the recommended one."""
    second: Ranking | None = None
    frozen: float | None = None
    """The threshold that was in use when the second file was opened."""
    stability: Stability | None = None
    shift: Shift | None = None

    @property
    def threshold(self) -> float | None:
        """The threshold in use, if there is one."""
        return self.recommended if self.given is None else self.given

    def cost(self, counts: Counts[Rate]) -> Rate:
        """What some counts cost at the goal's prices."""
        return decisions.total_cost(counts, self.goal.miss_cost, self.goal.false_alarm_cost)


def _best(ranking: Ranking, counts: Counts[Rate], goal: Goal) -> float | None:
    choice = decisions.best_of(ranking.thresholds, counts, goal.rule())
    return None if choice is None else ranking.rounded(choice.threshold)
