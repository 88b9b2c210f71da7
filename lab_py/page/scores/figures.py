"""The charts for a file. Long curves are thinned here, for drawing only."""

import math

import numpy as np

from lab_py.analysis import Findings, Ranking
from lab_py.inputs import Floats
from lab_py.metrics import Counts, Tally
from lab_py.page import charts
from lab_py.page.charts import Chart, frame
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.scores import sections
from lab_py.page.scores.axis import Axis
from lab_py.page.widgets import curves
from lab_py.page.widgets.curves import SQUARE, TICKS
from lab_py.page.widgets.kit import Pieces, View
from lab_py.uncertainty import wilson_interval

STEPS_PER_BAR = 10
CURVE_POINTS = 400
PEAKED = 0.3  # a bar that holds this share of its class would flatten the others


class Figures:
    """Holds what stays the same while the threshold moves."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking, self.axis = ranking, Axis(ranking)
        kept = self._worth_drawing()
        self._counts = Counts(*(count[kept] for count in ranking.counts))
        self._shares = self.axis.share(ranking.thresholds[kept])
        edges = self.axis.thresholds[::STEPS_PER_BAR].tolist()
        above = [ranking.counts_at(edge) for edge in (-math.inf, *edges[1:-1], math.inf)]
        self._bars = -np.diff([(counts.tp, counts.fp) for counts in above], axis=0).T
        self._peaked = any(rows.max() > PEAKED * rows.sum() for rows in self._bars)
        self._cost_line: tuple[tuple[float, float], Chart, Html] | None = None

    def scenery(self) -> Pieces:
        """The two distributions and the two curves."""
        positives, negatives = np.sqrt(self._bars) if self._peaked else self._bars
        return {
            "positive-dots": _bars(positives, -1, "lab-positive"),
            "negative-dots": _bars(negatives, 1, "lab-negative"),
            **curves.sweep_pieces(self._counts),
        }

    def at(self, findings: Findings, threshold: float) -> Pieces:
        """Where a threshold lies on each chart, and the cost curve at the goal's prices."""
        counts, cut = self.ranking.counts_at(threshold), float(self.axis.share(threshold)[0])
        chart, line = self._costs(findings)
        return {
            **curves.marker_pieces(counts),
            "--cut": f"{cut:.4f}",
            "cost": line,
            "cost-marker": chart.marker(cut, min(findings.cost(counts), chart.y[1])),
        }

    def spread(self, findings: Findings) -> Html:
        """How often each threshold won on a resample, if the rows have been resampled."""
        if findings.stability is None:
            return Html()
        chosen = findings.stability.thresholds
        shares = self.axis.share(chosen[np.isfinite(chosen)])
        wins, edges = np.histogram(shares, self.axis.steps // STEPS_PER_BAR, (0, 1))
        if not wins.any():
            return Html()
        chart = Chart(y=(0, int(wins.max())))
        return frame(
            self.score_axis(chart),
            chart.x_axis([], "Threshold"),
            chart.y_axis(chart.y, "Times chosen"),
            [
                chart.rect(edges[at], 0, edges[at + 1], wins[at], "lab-win")
                for at in wins.nonzero()[0]
            ],
            label="How often each threshold was chosen. The text below gives their range.",
            cls="lab-spread",
        )

    def caption(self) -> str:
        """How to read the distributions."""
        ends = " The end bars also hold the scores beyond the axis." if self.axis.cropped else ""
        scale = "square-root scale" if self._peaked else "scale"
        return f"Positives above the line, negatives below, each on its own {scale}.{ends}"

    def score_axis(self, chart: Chart, every: int = 1) -> Html:
        """Ticks for a chart whose `x` is a share of the axis."""
        ticks, (bottom, top) = self.axis.ticks, chart.y
        places = [(at / (len(ticks) - 1), ticks[at]) for at in range(0, len(ticks), every)]
        return join(
            (chart.rule(x, bottom, x, top, "lab-grid"), chart.text(x, bottom, tick, dy=11))
            for x, tick in places
        )

    def small_charts(self, view: View) -> list[Html]:
        """ROC, precision-recall, cost and calibration, each over its figures in words."""
        ranking = self.ranking
        cost = frame(
            self.score_axis(SQUARE, every=1 if len("".join(self.axis.ticks)) < 12 else 2),
            SQUARE.x_axis([], "Threshold"),
            SQUARE.y_axis([0], "Total cost"),
            view.piece("cost", "g"),
            view.piece("cost-marker", "g"),
            label="Total cost against the threshold. A dot marks this threshold.",
        )
        captioned = [
            (curves.roc_figure(view), sections.auc(ranking)),
            (curves.precision_recall_figure(view), sections.average_precision(ranking)),
            (_titled("Cost", cost), view.piece("cost-caption")),
            (_titled("Calibration", _reliability(ranking)), sections.calibration(ranking)),
        ]
        return [tag("div", chart, tag("p", words, cls="lab-caption")) for chart, words in captioned]

    def _worth_drawing(self) -> Tally:
        """Places in the sweep that are spread evenly along every chart's axes."""
        counts, total = self.ranking.counts, len(self.ranking.thresholds)
        if total <= 4 * CURVE_POINTS:
            return np.arange(total, dtype=np.int64)
        even = np.linspace(0, 1, CURVE_POINTS)
        kept = {0, 1, total - 1, *map(self.ranking.position, self.axis.thresholds.tolist())}
        for count in (counts.tp, counts.fp):
            steps = count.searchsorted((even * count[-1]).astype(np.int64))
            kept.update(steps.tolist(), np.maximum(steps - 1, 0).tolist())  # both ends of a jump
        return np.array(sorted(kept), dtype=np.int64)

    def _costs(self, findings: Findings) -> tuple[Chart, Html]:
        prices = findings.goal.miss_cost, findings.goal.false_alarm_cost
        if self._cost_line is None or self._cost_line[0] != prices:
            self._cost_line = prices, *_cost_line(self._shares, findings.cost(self._counts))
        return self._cost_line[1:]


def _cost_line(shares: Floats, costs: Floats) -> tuple[Chart, Html]:
    baselines = {"nothing": float(costs[0]), "everything": float(costs[-1])}
    name, level = min(baselines.items(), key=lambda baseline: baseline[1])
    # With rare positives, flagging everything costs so much that it would flatten the rest.
    top = min(float(costs.max()), 2.5 * level or math.inf)
    chart = Chart(y=(0, max(top, 1.2 * level) or 1))
    shown = np.where(costs <= top, costs, np.nan)
    side = (1, "end") if name == "nothing" else (0, "start")
    return chart, join(
        chart.rule(0, level, 1, level),
        chart.steps(np.append(shares[:0:-1], 1), shown[::-1]),
        chart.text(side[0], level, f"flag {name}", side[1], dy=-10, cls="lab-halo"),
    )


def _bars(rows: Floats, direction: int, cls: str) -> Html:
    width, reach = charts.GRID / len(rows), 0.48 * charts.GRID
    heights = np.maximum(rows / rows.max() * reach, 8) * direction  # one row still shows
    bars = [
        f"M{(at + 0.06) * width:.1f} {charts.GRID // 2}v{heights[at]:.0f}h{0.88 * width:.1f}"
        f"V{charts.GRID // 2}z"
        for at in np.flatnonzero(rows).tolist()
    ]
    return charts.path("".join(bars), f"lab-bars {cls}")


def _reliability(ranking: Ranking) -> Content:
    diagram = ranking.reliability
    if diagram is None:
        return None
    points = list(zip(*(column.tolist() for column in diagram), strict=True))
    ranges = [(score, wilson_interval(positives, rows)) for score, _, positives, rows in points]
    said = "; ".join(f"{score:.2f}: {part:,} of {rows:,}" for score, _, part, rows in points)
    return frame(
        SQUARE.x_axis(TICKS, "Mean score"),
        SQUARE.y_axis(TICKS, "Share positive"),
        SQUARE.rule(0, 0, 1, 1),
        [SQUARE.rule(score, low, score, high, "lab-whisker") for score, (low, high) in ranges],
        SQUARE.dots(diagram.mean_score, diagram.share_positive),
        label=f"Positives in each bin, by its mean score. {said}.",
    )


def _titled(title: str, chart: Content) -> Html:
    return tag("div", tag("div", title, cls="lab-heading"), chart, cls="lab-curve")
