"""The counts and rates at every threshold, as CSV. None of the file's own text is in it."""

from collections.abc import Iterator

from lab_py.analysis import Findings
from lab_py.metrics import Counts

RATES = ("precision", "recall", "false_positive_rate", "accuracy", "balanced_accuracy", "f1")
HEADER = ",".join(["threshold", *Counts._fields, *RATES, "cost"]) + "\n"
LINE = "%r" + ",%d" * 4 + ",%.6g" * len(RATES) + ",%.15g\n"
BATCH_ROWS = 20_000


def csv_parts(findings: Findings) -> Iterator[tuple[str, float]]:
    """The text in parts, each with the share done. An undefined rate is an empty cell."""
    thresholds = findings.ranking.thresholds
    yield HEADER, 0
    for start in range(0, len(thresholds), BATCH_ROWS):
        batch = slice(start, start + BATCH_ROWS)
        counts = Counts(*(count[batch] for count in findings.ranking.counts))
        rates = (getattr(counts, name) for name in RATES)
        columns = (thresholds[batch], *counts, *rates, findings.cost(counts))
        rows = zip(*(column.tolist() for column in columns), strict=True)
        text = "".join(map(LINE.__mod__, rows)).replace("nan", "")
        yield text, min(batch.stop / len(thresholds), 1)
