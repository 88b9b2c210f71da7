"""A report as JSON data. Whatever is undefined is null, and an infinite threshold is "inf"."""

import math
from typing import Any

from lab_py import decisions
from lab_py.analysis import Findings, Ranking
from lab_py.metrics import Counts, Rate
from lab_py.page.scores import sections
from lab_py.page.scores.threshold_table import RATES
from lab_py.uncertainty import wilson_interval

Facts = dict[str, Any]


def report(findings: Findings) -> Any:
    """Everything in the findings. The keys are listed in the manual."""
    goal, threshold = findings.goal, findings.threshold
    facts: Facts = _file(findings, findings.ranking) | {
        "threshold_chosen_on_these_rows": findings.given is None,
        "recommendation": {
            "rule": goal.name,
            "limit": goal.limit if goal.name in ("capacity", "precision", "recall") else None,
            "miss_cost": goal.miss_cost,
            "false_alarm_cost": goal.false_alarm_cost,
            "threshold": findings.recommended,
            "message": ". ".join(sections.recommendation(findings)),
        },
    }
    if (stability := findings.stability) is not None:
        facts["bootstrap"] = {
            "resamples": len(stability.thresholds),
            "seed": stability.seed,
            "interval": stability.interval,
            "flagging_nothing": stability.flagging_nothing,
            "limit_unmet": stability.unmet,
        }
    if findings.shift is not None:
        prevalence, recommended = findings.shift
        counts = findings.ranking.counts_at(math.inf if threshold is None else threshold)
        expected = _outcomes(findings, decisions.at_prevalence(counts, prevalence))
        facts["at_prevalence"] = {"prevalence": prevalence, "recommended_threshold": recommended}
        facts["at_prevalence"] |= dict.fromkeys(expected) if threshold is None else expected
    if findings.second is not None:
        facts["second_file"] = _file(findings, findings.second)
        facts["second_file"]["same_rows"] = findings.second.has_same_rows(findings.ranking)
    return _plain(facts)


def _file(findings: Findings, ranking: Ranking) -> Facts:
    rows, threshold = ranking.rows, findings.threshold
    counts = ranking.counts_at(math.inf if threshold is None else threshold)
    intervals = {name: wilson_interval(*sections.fraction(counts, name)) for name in sections.RATES}
    decided = {"threshold": threshold, **_outcomes(findings, counts), "intervals": intervals}
    diagram = ranking.reliability
    return {
        "label": rows.label_column,
        "score": rows.score_column,
        "positive": rows.positive_class,
        "rows": ranking.size,
        "positives": ranking.positives,
        "rows_left_out": sum(len(group.lines) for group in rows.left_out),
        "left_out": [
            {"reason": reason, "lines": lines.tolist()} for reason, lines in rows.left_out
        ],
        "notes": rows.notes,
        "warnings": ranking.warnings,
        "roc_auc": ranking.auc,
        "roc_auc_interval": ranking.auc_interval,
        "average_precision": ranking.average_precision,
        "brier_score": ranking.brier_score,
        "calibration": diagram and {key: bins.tolist() for key, bins in diagram._asdict().items()},
        **(dict.fromkeys(decided) if threshold is None else decided),
        "flag_nothing": _outcomes(findings, ranking.counts_at(math.inf)),
        "flag_everything": _outcomes(findings, ranking.counts_at(-math.inf)),
    }


def _outcomes(findings: Findings, counts: Counts[Rate]) -> Facts:
    rates = {name: getattr(counts, name) for name in RATES}
    return {**counts._asdict(), **rates, "cost": findings.cost(counts)}


def _plain(value: Any) -> Any:
    """JSON has no NaN and no infinity."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    return value
