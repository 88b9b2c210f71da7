"""Picks the label and score columns where that is plain, and otherwise asks."""

import re
from itertools import pairwise

from lab_py.scores.choices import Choices, FileProblem, quoted, shortened
from lab_py.scores.labels import NO, YES, class_key
from lab_py.scores.numbers import is_number, parse
from lab_py.scores.table import LABEL_NAMES, SCORE_NAMES, Layout, name_key

_INDEX_NAMES = re.compile(r"|(row|case|sample|record)?id|index|row(names?)?|unnamed:0")
_DECISION_NAMES = re.compile(r"\.?y?(pred|hat|decision|flagged).*")


class _Column:
    """What the first rows show of one column."""

    def __init__(self, name: str, cells: list[str]) -> None:
        self.name, self.key = name, name_key(name)
        spellings = {cell: class_key(cell) for cell in dict.fromkeys(cells)}
        known = [cell for cell in cells if spellings[cell] is not None]
        self.values = {key for key in spellings.values() if key is not None}
        self.numeric = sum(map(is_number, known[:40])) > len(known[:40]) / 2
        # A column that starts out empty is a candidate only if its name says so.
        named = LABEL_NAMES.fullmatch(self.key) or SCORE_NAMES.fullmatch(self.key)
        self.in_use = bool(self.values or named)
        self.hint = ", ".join(map(_glimpse, list(dict.fromkeys(known))[:3]))
        fractions = sum(parse(cell) % 1 > 0 for cell in known[:40])
        self.fractional = self.numeric and fractions > min(1, len(known) / 8)  # one may be a mean
        steps = {parse(b) - parse(a) for a, b in pairwise(known[:40])}
        counts_up = steps == {1} and len(known) > 2 and not SCORE_NAMES.fullmatch(self.key)
        self.index = counts_up or bool(_INDEX_NAMES.fullmatch(self.key))


def choose_columns(layout: Layout, choices: Choices) -> tuple[int, int]:
    """The positions of the label column and the score column."""
    columns = [_Column(name, layout.column(at)) for at, name in enumerate(layout.names)]
    if len(columns) > 2 and columns[0].name == "column 1" and columns[1].name != "column 2":
        columns[0].index = True  # pandas and R leave only their index without a heading
    options = {column.name: column.hint or "empty" for column in columns}

    def key(name: str) -> str:
        """A column may also be given by its number."""
        named = any(column.key == name_key(name) for column in columns)
        numbers = {str(at): column.key for at, column in enumerate(columns, start=1)}
        return name_key(name) if named else numbers.get(name, name)

    def others(name: str | None) -> list[_Column]:
        taken = None if name is None else key(name)
        return [
            c for c in columns if (c.in_use or len(columns) == 2) and not c.index and c.key != taken
        ]

    plain = _plain_label(others(choices.given.get("score")))
    label = choices.offer("label", options, plain, "Which column has the true labels?", key)
    plain = _plain_score(others(label), choices.given.get("positive"), label is not None)
    question = "Which column has the scores?"
    if not any(column.numeric for column in others(label)):
        question = f"No column looks like scores, which are numbers. {question}"
    choices.offer("score", options, plain, question, key)
    label, score = choices.settled("label"), choices.settled("score")
    if label == score:
        raise FileProblem(f"{quoted(label)} cannot be both the labels and the scores.")
    return layout.names.index(label), layout.names.index(score)


def _plain_label(columns: list[_Column]) -> str | None:
    classes = [c for c in columns if not c.fractional and not SCORE_NAMES.fullmatch(c.key)]
    named = [c for c in classes if LABEL_NAMES.fullmatch(c.key)]
    truths = [c for c in classes if not _DECISION_NAMES.fullmatch(c.key)]
    # A file sorted by label shows only one class at first, so a run of 0 or "no" counts too.
    two_classes = [c for c in truths if len(c.values) == 2 or c.values <= YES | NO]
    return _only(named or two_classes or (truths if len(columns) == 2 else []))


def _plain_score(columns: list[_Column], positive: str | None, label_known: bool) -> str | None:
    numeric = [c for c in columns if c.numeric or not c.values]
    for_class = [c for c in numeric if positive and c.key == name_key(positive) and c.fractional]
    named = [c for c in numeric if SCORE_NAMES.fullmatch(c.key)]
    graded = [c for c in numeric if c.fractional or len(c.values) > 2]
    return _only(for_class or named or graded or (columns if label_known else []))


def _only(columns: list[_Column]) -> str | None:
    return columns[0].name if len(columns) == 1 else None


def _glimpse(cell: str) -> str:
    return f"{parse(cell):.3g}" if len(cell) > 7 and is_number(cell) else shortened(cell, 12)
