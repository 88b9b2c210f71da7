"""Hands the loaded rows, or the wine sample, to a cell."""

import sys

import numpy as np

from lab_py.inputs import Flags, Floats
from lab_py.scores import ScoredRows
from lab_py.scores.choices import printable


def loaded_arrays() -> tuple[Flags, Floats]:
    """The labels and scores that are loaded on the page. It prints where they are from."""
    attachment = getattr(sys.modules["__main__"], "__attachment__", None)
    if attachment is None:
        print("These are the wine validation scores. Load a file and press Run to use yours.")
        return _sample()
    name, _, packed = attachment.partition(b"\n")
    rows = len(packed) // 9  # eight bytes for a score, and one for a label
    print(f"These are the {rows:,} rows of {name.decode()}.")
    scores = np.frombuffer(packed, np.float64, rows)
    return np.frombuffer(packed, np.bool_, offset=scores.nbytes).copy(), scores.copy()


def pack(name: str, rows: ScoredRows) -> bytes:
    """What `loaded_arrays` unpacks."""
    return b"".join([printable(name).encode(), b"\n", rows.scores.tobytes(), rows.labels.tobytes()])


def sample_file() -> bytes:
    """The wine validation scores as a CSV file."""
    labels, scores = (column.tolist() for column in _sample())
    lines = (f"{label:d},{score!r}\n" for label, score in zip(labels, scores, strict=True))
    return ("rated_7_or_more,score\n" + "".join(lines)).encode()


def _sample() -> tuple[Flags, Floats]:
    from lab_py import study
    from lab_py.data import wine

    return wine.validation().labels == 1, study.validation_scores(study.LOGISTIC)
