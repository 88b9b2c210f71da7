"""SVG charts that stretch to any width while their text and dots keep their size.

Positions are percentages of the plot area, so the stylesheet alone decides a chart's shape.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lab_py.page.markup import Content, Html, join, tag

GRID = 1000  # paths snap to this many steps each way, which also thins long curves


@dataclass(frozen=True)
class Chart:
    """Turns data coordinates into marks. `x` runs from left to right, `y` from bottom to top."""

    x: tuple[float, float] = (0, 1)
    y: tuple[float, float] = (0, 1)

    def across(self, x: float) -> str:
        """How far `x` is from the left edge."""
        return f"{100 * (x - self.x[0]) / (self.x[1] - self.x[0]):.2f}%"

    def down(self, y: float) -> str:
        """How far `y` is from the top edge."""
        return f"{100 * (self.y[1] - y) / (self.y[1] - self.y[0]):.2f}%"

    def line(self, xs: ArrayLike, ys: ArrayLike, cls: str = "lab-line") -> Html:
        """A line through the points, leaving out those with a NaN."""
        points = self._snap(xs, ys)
        return path(f"M{'L'.join(points)}" if points else "", cls)

    def steps(self, xs: ArrayLike, ys: ArrayLike, cls: str = "lab-line") -> Html:
        """A staircase from the left edge: each `y` holds on the way to its `x`."""
        edges = np.repeat(np.append(self.x[0], xs), 2)[1:-1]
        return self.line(edges, np.repeat(ys, 2), cls)

    def area(self, xs: ArrayLike, ys: ArrayLike, cls: str = "lab-area", base: float = 0) -> Html:
        """The region between a line and the level `base`."""
        xs = np.asarray(xs)
        return self.line(np.r_[xs[0], xs, xs[-1]], np.r_[base, ys, base], cls)

    def dots(self, xs: ArrayLike, ys: ArrayLike, cls: str = "") -> Html:
        """Many round dots as one path. Their size is the CSS `stroke-width`."""
        return path("".join(f"M{point}h.01" for point in self._snap(xs, ys)), f"lab-dots {cls}")

    def marker(self, x: float, y: float, cls: str = "lab-marker", radius: float = 5.5) -> Html:
        """One circle, or nothing if a coordinate is undefined."""
        if np.isnan(x + y):
            return Html()
        return tag("circle", cx=self.across(x), cy=self.down(y), r=radius, cls=cls)

    def rule(self, x1: float, y1: float, x2: float, y2: float, cls: str = "lab-guide") -> Html:
        """A straight line."""
        ends = {"x1": self.across(x1), "y1": self.down(y1)}
        return tag("line", **ends, x2=self.across(x2), y2=self.down(y2), cls=cls)

    def rect(self, x1: float, y1: float, x2: float, y2: float, cls: str = "") -> Html:
        """A rectangle between two opposite corners."""
        corner = {"x": self.across(min(x1, x2)), "y": self.down(max(y1, y2))}
        width, height = self.across(self.x[0] + abs(x2 - x1)), self.down(self.y[1] - abs(y2 - y1))
        return tag("rect", **corner, width=width, height=height, cls=cls)

    def text(
        self,
        x: float,
        y: float,
        words: Content,
        anchor: str = "middle",
        dx: float = 0,
        dy: float = 0,
        cls: str | None = None,
    ) -> Html:
        """A label centred on `y`, then nudged by `dx` and `dy` pixels."""
        place = {"x": self.across(x), "y": self.down(y), "dx": dx or None, "dy": dy or None}
        return tag("text", words, **place, text_anchor=anchor, cls=cls)

    def x_axis(self, ticks: Iterable[float], title: str = "", spec: str = "g") -> Html:
        """Grid lines, with labels and a title below the plot."""
        bottom, top = self.y
        marks = [
            (self.rule(x, bottom, x, top, "lab-grid"), self.text(x, bottom, f"{x:{spec}}", dy=11))
            for x in ticks
        ]
        return join(marks, self.text(sum(self.x) / 2, bottom, title, dy=26, cls="lab-axis-title"))

    def y_axis(self, ticks: Iterable[float], title: str = "", spec: str = "g") -> Html:
        """Grid lines, with labels on the left and a level title above the plot."""
        left, right = self.x
        marks = [
            (self.rule(left, y, right, y, "lab-grid"), self.text(left, y, f"{y:{spec}}", "end", -6))
            for y in ticks
        ]
        return join(marks, self.text(left, self.y[1], title, "start", -22, -13, "lab-axis-title"))

    def _snap(self, xs: ArrayLike, ys: ArrayLike) -> list[str]:
        across = (np.asarray(xs, dtype=float) - self.x[0]) / (self.x[1] - self.x[0])
        down = (self.y[1] - np.asarray(ys, dtype=float)) / (self.y[1] - self.y[0])
        known = np.isfinite(across + down)
        columns, rows = (np.rint(share[known] * GRID).astype(int) for share in (across, down))
        moved = np.ones(len(columns), dtype=bool)
        moved[1:] = (columns[1:] != columns[:-1]) | (rows[1:] != rows[:-1])
        pairs = zip(columns[moved].tolist(), rows[moved].tolist(), strict=True)
        return [f"{column} {row}" for column, row in pairs]


def path(commands: str, cls: str) -> Html:
    """An SVG path whose coordinates run from 0 to `GRID`, from the plot's top left."""
    box = f"0 0 {GRID} {GRID}"
    return tag("svg", tag("path", d=commands, cls=cls), viewBox=box, preserveAspectRatio="none")


def frame(*marks: Content, label: str, cls: str = "", **attributes: object) -> Html:
    """A plot area with margins for its axes. `label` describes it to a screen reader."""
    plot = tag("svg", marks, role="img", aria_label=label, **attributes)
    return tag("div", plot, cls=f"lab-chart {cls}".strip())
