"""Reads a table of labels and scores from a CSV, TSV or Excel file.

`text` and `workbook` turn bytes into rows, and `table` finds the header among them. `columns`
picks the two that matter, `numbers` and `labels` read their cells, and `reading` joins it all up.
What is not plain from the file is never guessed: `choices` raises a `Question` instead.
"""

from lab_py.scores.choices import Choices, FileProblem, Question
from lab_py.scores.reading import ScoredRows, read_bytes, read_scores

__all__ = ["Choices", "FileProblem", "Question", "ScoredRows", "read_bytes", "read_scores"]
