"""Records A to D, and a score line to show them on."""

from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.lesson.parts import outcome_of, ticks, token

NAMES = ("A", "B", "C", "D")
LABELS = (0, 1, 0, 1)
SCORES = (0.2, 0.4, 0.5, 0.8)
RECORDS = tuple(zip(NAMES, LABELS, SCORES, strict=True))
THRESHOLD = 0.5


def score_line(more: Content = None, label: str = "") -> Html:
    """Positives above the line and negatives below. A piece such as `--A` moves a record."""
    tokens = [
        token(
            name,
            truth,
            style=f"--x:var(--{name},{score})",
            data_part=outcome_of(truth, score, THRESHOLD),
        )
        for name, truth, score in RECORDS
    ]
    sides = (
        tag("small", "positives", cls="lab-positive"),
        tag("small", "negatives", cls="lab-negative"),
        tag("small", f"flagged: score ≥ {THRESHOLD}"),
    )
    line = tag("div", sides, more, tokens, cls="lab-score-line", style=f"--cut:{THRESHOLD}")
    listed = ", ".join(f"{name} at {score}" for name, _, score in RECORDS)
    return tag(
        "div",
        line,
        ticks("0", "0.2", "0.4", "0.6", "0.8", "1"),
        cls="lab-inset",
        role="img",
        aria_label=label or f"Scores on a line: {listed}. The threshold is {THRESHOLD}.",
    )
