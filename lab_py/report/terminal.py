"""A report as plain text."""

import shlex
import textwrap

from lab_py.analysis import Findings
from lab_py.page.scores import sections
from lab_py.page.scores.sections import Grid, Section
from lab_py.scores import Question
from lab_py.scores.choices import printable

OPTIONS_SHOWN = 40


def report(findings: Findings) -> str:
    """Every section, one under another."""
    ranking = findings.ranking
    opening, *reading = sections.source(ranking)
    overall = (sections.auc, sections.average_precision, sections.calibration)
    parts = [
        Section(opening, reading, warnings=ranking.warnings),
        Section("Over all thresholds", [sentence(ranking) for sentence in overall]),
        sections.decision(findings),
        sections.baselines(findings),
        *sections.checks(findings).values(),
    ]
    return "\n\n".join(map(_section, parts))


def options(question: Question) -> str:
    """Each open question, with the arguments that would answer it."""
    lines = []
    for setting, offer in question.open.items():
        shown = list(offer.options.items())[:OPTIONS_SHOWN]
        lines += [offer.question]
        lines += _columns([[f"--{setting} {_argument(name)}", hint] for name, hint in shown], "<")
        if hidden := len(offer.options) - len(shown):
            lines.append(f"  and {hidden:,} more")
    return "\n".join(lines)


def _argument(name: str) -> str:
    """A name as it can be pasted into a shell, where it stays text."""
    return shlex.quote(printable(name))


def _section(section: Section) -> str:
    lines = [section.title]
    for sentence in [*section.sentences, *(f"Warning: {text}" for text in section.warnings)]:
        lines.append(textwrap.fill(sentence, 100, initial_indent="  ", subsequent_indent="  "))
    if section.grid:
        lines += ["", *_columns(section.grid, ">")]
    return "\n".join(lines)


def _columns(grid: Grid, align: str) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    specs = [f"{align if at else '<'}{width}" for at, width in enumerate(widths)]
    return [("  " + "   ".join(map(format, row, specs))).rstrip() for row in grid]
