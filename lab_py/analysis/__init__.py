"""Everything that the page and `lab-report` work out about a file of scores."""

from lab_py.analysis.findings import Findings, Shift, Stability, recommended_threshold
from lab_py.analysis.goals import RULES, Goal
from lab_py.analysis.ranking import Ranking, threshold_text

__all__ = [
    "RULES",
    "Findings",
    "Goal",
    "Ranking",
    "Shift",
    "Stability",
    "recommended_threshold",
    "threshold_text",
]
