"""The simulator's opening emails under three sets of scores that rank them alike."""

from lab_py import calibration
from lab_py.page.widgets.controls import Choice
from lab_py.simulator import Emails, simulate

QUALITY, SPAM_SHARE = 2.5, 0.3
VERSIONS = {"given": "As given", "squared": "Squared", "calibrated": "Calibrated"}
VERSION = Choice("version", "Scores", VERSIONS, "given")


def rescored(version: str) -> Emails:
    """The emails with one of the `VERSIONS` of their scores."""
    labels, scores = simulate(QUALITY, SPAM_SHARE)
    if version != "calibrated":
        return Emails(labels, scores**2 if version == "squared" else scores)
    # The simulator's classes are two bell curves, QUALITY apart, so the true odds are known.
    odds = (scores / (1 - scores)) ** QUALITY
    return Emails(labels, calibration.shift_probabilities(odds / (1 + odds), 0.5, SPAM_SHARE))
