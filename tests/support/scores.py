"""Files of scores for the page and the command, and the answers that they must give."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

PUBLIC = Path(os.environ.get("LAB_PUBLIC_SCORES", "public-scores"))
# Markup, a formula and shell syntax. Each must come out as the same plain text.
AWKWARD_LABEL, AWKWARD_SCORE = "<img src=x onerror=alert(1)>", "=SUM(A1:A9)'&amp;"
AWKWARD_CLASS = "</option><script>$(spam)</script>"
AWKWARD = (
    f"{AWKWARD_LABEL},{AWKWARD_SCORE}\n"
    + f"{AWKWARD_CLASS},0.918273645\n@ham,0.25\n" * 3
    + "@ham,<b>bold</b>\n"
)


class Published(NamedTuple):
    """What a file's source gives for it. `counts` are TP, FP, FN and TN at 0.5."""

    name: str
    label: str
    score: str
    positive: str
    auc: float | None
    counts: tuple[int, int, int, int] | None

    @property
    def path(self):
        if not (PUBLIC / self.name).exists():
            pytest.skip(f"set LAB_PUBLIC_SCORES to a folder that has {self.name}")
        return PUBLIC / self.name


# From the tests of yardstick and dcurves. The marker's AUC is scikit-learn's.
PUBLISHED = [
    Published(
        "two_class_example.csv", "truth", "Class1", "Class1", 0.939313857389967, (227, 50, 31, 192)
    ),
    Published("df_binary.csv", "cancer", "cancerpredmarker", "TRUE", 0.8606275378, None),
    Published("df_binary.csv", "cancer", "famhistory", "TRUE", None, (24, 91, 81, 554)),
]


def made_up(rows, seed=0):
    """Labels, scores, and the two as CSV text."""
    random = np.random.default_rng(seed)
    labels = random.random(rows) < 0.2
    scores = 1 / (1 + np.exp(-random.normal(1.5 * labels - 2)))
    lines = map("%d,%r\n".__mod__, zip(labels.tolist(), scores.tolist(), strict=True))
    return labels, scores, "label,score\n" + "".join(lines)
