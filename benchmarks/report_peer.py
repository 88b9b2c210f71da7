"""What a practitioner would write in place of `lab-report FILE --json`, with pandas and
scikit-learn. It is told the layout, and checks nothing. `benchmarks.report` runs it."""

import json
import sys

import numpy as np
import pandas as pd
from sklearn.calibration import calibration_curve
from sklearn.metrics import auc, average_precision_score, brier_score_loss, roc_curve

Z = 1.959963984540054


def wilson(part: int, whole: int) -> list[float]:
    centre = (part + Z**2 / 2) / (whole + Z**2)
    reach = Z * np.sqrt(part * (1 - part / whole) + Z**2 / 4) / (whole + Z**2)
    return [centre - reach, centre + reach]


def report(path: str) -> dict[str, object]:
    table = pd.read_csv(path)
    labels, scores = table["label"].to_numpy(), table["score"].to_numpy()
    positives = int(labels.sum())
    negatives = len(labels) - positives

    # One curve serves for the area, its interval and the search, which spares two sorts.
    alarms, recall, thresholds = roc_curve(labels, scores, drop_intermediate=False)
    area = auc(alarms, recall)
    variance = sum(
        (((rate[1:] + rate[:-1]) / 2 - area) ** 2 * np.diff(weight)).sum() / (cases - 1)
        for rate, weight, cases in [(1 - alarms, recall, positives), (recall, alarms, negatives)]
    )
    costs = np.rint((1 - recall) * positives + alarms * negatives)
    best = len(costs) - 1 - costs[::-1].argmin()
    tp, fp = round(recall[best] * positives), round(alarms[best] * negatives)
    return {
        "roc_auc": area,
        "roc_auc_interval": [area - Z * variance**0.5, area + Z * variance**0.5],
        "average_precision": average_precision_score(labels, scores),
        "brier_score": brier_score_loss(labels, scores),
        "calibration": [part.tolist() for part in calibration_curve(labels, scores, n_bins=10)],
        "threshold": thresholds[best],
        "tp": tp,
        "fp": fp,
        "fn": positives - tp,
        "tn": negatives - fp,
        "intervals": {"precision": wilson(tp, tp + fp), "recall": wilson(tp, positives)},
    }


if __name__ == "__main__":
    print(json.dumps(report(sys.argv[1])))
