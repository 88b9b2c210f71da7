"""Picks the label and score columns where that is plain, and otherwise asks."""

import re
from itertools import pairwise

from lab_py.scores.choices import Choices, FileProblem, quoted, shortened
from lab_py.scores.labels import NO, YES, class_key
from lab_py.scores.numbers import is_number, parse
from lab_py.scores.table import LABEL_NAMES, SCORE_HINTS, SCORE_NAMES, Layout, name_key

_INDEX_NAMES = re.compile(r"|(row|case|sample|record)?id|index|row(names?)?|unnamed:0")
_DECISION_NAMES = re.compile(r"\.?y?(pred|hat|decision|flagged).*")


class _Column:
    """What the first rows show of one column."""

    def __init__(self, name: str, cells: list[str], whole: bool) -> None:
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
        self.counts_up = steps == {1} and len(known) > 2 and not SCORE_NAMES.fullmatch(self.key)
        self.index = bool(_INDEX_NAMES.fullmatch(self.key))
        self.shares = self.fractional and not any(abs(parse(cell)) > 1 for cell in known[:40])
        # A sorted file shows only one value at first, so a longer file may yet have others.
        self.constant = whole and len(self.values) == 1
        others = self.values - YES - NO
        slips = self.values & YES and self.values & NO and not any(map(is_number, others))
        self.yes_or_no = bool(slips or not others)
        self.named_decision = bool(_DECISION_NAMES.fullmatch(self.key))


def choose_columns(layout: Layout, choices: Choices) -> tuple[int, int]:
    """The positions of the label column and the score column."""
    columns = [
        _Column(name, layout.column(at), layout.whole) for at, name in enumerate(layout.names)
    ]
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

    plain = _plain_label([c for c in others(choices.given.get("score")) if not c.counts_up])
    label = choices.offer("label", options, plain, "Which column has the true labels?", key)
    truth = next((column for column in columns if column.name == label), None)
    plain = _plain_score(others(label), choices.given.get("positive"), truth)
    choices.offer("score", options, plain, _score_question(others(label)), key)
    label, score = choices.settled("label"), choices.settled("score")
    if label == score:
        raise FileProblem(f"{quoted(label)} cannot be both the labels and the scores.")
    return layout.names.index(label), layout.names.index(score)


def _plain_label(columns: list[_Column]) -> str | None:
    classes = [c for c in columns if not c.fractional and not SCORE_NAMES.fullmatch(c.key)]
    named = [c for c in classes if LABEL_NAMES.fullmatch(c.key)]
    truths = [c for c in classes if not c.named_decision]
    two_classes = [c for c in truths if c.yes_or_no or (len(c.values) <= 2 and not c.constant)]
    return _only(named or two_classes or (truths if len(columns) == 2 else []))


def _plain_score(columns: list[_Column], positive: str | None, truth: _Column | None) -> str | None:
    numeric = [c for c in columns if (c.numeric or not c.values) and not c.counts_up]
    for_class = [c for c in numeric if positive and c.key == name_key(positive) and c.fractional]
    named = [c for c in numeric if SCORE_NAMES.fullmatch(c.key)]
    graded = [c for c in numeric if c.fractional or len(c.values) > 2]
    if for_class or named:
        return _only(for_class or named)
    if not graded:
        # A column that counts up may be the scores or an index, so it is a reason to ask.
        return _only(columns) if truth and not any(c.counts_up for c in columns) else None
    if truth and any(_may_be_output(c, truth) for c in columns if c not in graded):
        # The graded column may then be just a measurement, such as an age.
        return _only(graded) if graded[0].shares and SCORE_HINTS.search(graded[0].key) else None
    return _only(graded)


def _may_be_output(column: _Column, truth: _Column) -> bool:
    """Whether a column with few values could hold what the model said."""
    like_labels = column.numeric or column.yes_or_no or column.values <= truth.values
    return column.named_decision or (like_labels and not column.constant and not column.counts_up)


def _score_question(columns: list[_Column]) -> str:
    question = "Which column has the scores?"
    if not any(column.numeric for column in columns):
        return f"No column looks like scores, which are numbers. {question}"
    for column in columns:
        if len(column.values) == 2 and (column.named_decision or SCORE_HINTS.search(column.key)):
            return f"{quoted(column.name)} looks like decisions, not scores. {question}"
    return question


def _only(columns: list[_Column]) -> str | None:
    return columns[0].name if len(columns) == 1 else None


def _glimpse(cell: str) -> str:
    return f"{parse(cell):.3g}" if len(cell) > 7 and is_number(cell) else shortened(cell, 12)
