"""A score axis with round ticks, for scores of any size."""

import math
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from lab_py.analysis import Ranking
from lab_py.inputs import Floats

STEPS_PER_TICK = 100
TAIL = 0.01


class Axis:
    """Slider positions from 0 to `steps`, each a round threshold.

    A few extreme scores would squeeze the rest into one bar, so then the axis leaves them out.
    It works in decimals, which neither overflow nor turn 0.3 into 0.30000000000000004.
    """

    def __init__(self, ranking: Ranking) -> None:
        low, high = _decimals(ranking.lowest, ranking.highest)
        flagged = ranking.counts.tp + ranking.counts.fp
        tails = flagged.searchsorted([math.ceil(ranking.size * at) for at in (1 - TAIL, TAIL)])
        bulk_low, bulk_high = _decimals(*ranking.thresholds[tails].tolist())
        # Probabilities keep their whole range: rare positives are often that top hundredth.
        self.cropped = 0 < (bulk_high - bulk_low) * 10 < high - low and ranking.reliability is None
        if self.cropped:
            low, high = bulk_low, bulk_high
        tick = _round_step((high - low or abs(high) or Decimal(1)) / 5)
        first = math.floor(low / tick)
        last = max(math.ceil(high / tick), first + 1)
        self._start, self._step = first * tick, tick / STEPS_PER_TICK
        self.steps = (last - first) * STEPS_PER_TICK
        self.ticks = [f"{float(at * tick):.6g}" for at in range(first, last + 1)]
        exact = [float(self._start + at * self._step) for at in range(self.steps + 1)]
        self.thresholds: Floats = np.nan_to_num(exact)

    def share(self, thresholds: ArrayLike) -> Floats:
        """How far along the axis each threshold lies, from 0 to 1."""
        places = np.interp(np.atleast_1d(thresholds), self.thresholds, np.arange(self.steps + 1))
        shares: Floats = np.clip(places / self.steps, 0, 1)
        return shares


def _decimals(*numbers: float) -> list[Decimal]:
    return [Decimal(repr(number)) for number in numbers]


def _round_step(least: Decimal) -> Decimal:
    """The first of 1, 2, 5, 10, 20 and so on that is not below `least`."""
    steps = (Decimal(digit).scaleb(least.adjusted()) for digit in (1, 2, 5, 10))
    return next(step for step in steps if step >= least)
