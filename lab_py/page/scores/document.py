"""The report as one HTML file, with no scripts and nothing to fetch."""

import math
from pathlib import Path

from lab_py import colours
from lab_py.analysis import Findings
from lab_py.page.charts import frame
from lab_py.page.markup import Html, tag
from lab_py.page.scores import blocks, sections
from lab_py.page.scores.figures import Figures
from lab_py.page.scores.sections import WORDS, Section
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.curves import SQUARE
from lab_py.page.widgets.kit import View
from lab_py.scores.choices import printable

POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def document(findings: Findings) -> str:
    """The whole file. It holds counts and curves, and none of the rows."""
    ranking, figures = findings.ranking, Figures(findings.ranking)
    threshold = math.inf if findings.threshold is None else findings.threshold
    pieces = {
        **figures.scenery(),
        **figures.at(findings, threshold),
        **outcomes.count_pieces(ranking.counts_at(threshold), WORDS),
        "cost-caption": sections.cost(findings, ranking, threshold),
    }
    view, decision = View("report", {}, {}, pieces), sections.decision(findings)
    counts = None
    if decision.grid:
        counts = tag("div", outcomes.matrix(view, WORDS), blocks.table(decision.grid), cls="pair")
    title = f"Threshold report for {printable(ranking.name)}"
    body = [
        tag("p", title, cls="kicker"),
        tag("h1", decision.title),
        blocks.paragraphs(decision.sentences),
        blocks.paragraphs(ranking.warnings, "lab-warning"),
        _distributions(figures, view, float(figures.axis.share(threshold)[0])),
        counts,
        tag("h2", "Over all thresholds"),
        tag("div", figures.small_charts(view), cls="charts"),
        _section(sections.baselines(findings)),
        [
            _section(section, figures.spread(findings) if name == "stability" else None)
            for name, section in sections.checks(findings).items()
        ],
        _section(Section("The data", [*sections.source(ranking), sections.METHODS])),
    ]
    styles = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    palette = f":root {{ --positive: {colours.POSITIVE}; --negative: {colours.NEGATIVE}; }}\n"
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("title", title),
        tag("style", Html(palette + styles)),
    ]
    page = tag("html", tag("head", head), tag("body", tag("main", body)), lang="en")
    return f"<!doctype html>\n{page}\n"


def _distributions(figures: Figures, view: View, cut: float) -> Html:
    chart = frame(
        SQUARE.rect(cut, 0, 1, 1, "flagged"),
        figures.score_axis(SQUARE),
        SQUARE.x_axis([], "Score"),
        view.pieces["positive-dots"],
        view.pieces["negative-dots"],
        SQUARE.rule(cut, 0, cut, 1, "cut"),
        SQUARE.text(0, 1, "▲ Positive", "start", dy=-10, cls="lab-positive"),
        SQUARE.text(0, 1, "▼ Negative", "start", dx=80, dy=-10, cls="lab-negative"),
        label="The scores of each class, cut by the threshold.",
        cls="wide",
    )
    return tag("div", chart, tag("p", f"{figures.caption()} Shaded is flagged.", cls="lab-caption"))


def _section(section: Section, chart: Html | None = None) -> Html:
    return tag("section", tag("h2", section.title), chart, blocks.body(section))
