"""The sentences and tables of a report. The page, the HTML file and the terminal all show these."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lab_py import decisions
from lab_py.analysis import Findings, Ranking, Shift, Stability, threshold_text
from lab_py.metrics import Counts, Rate
from lab_py.page.formats import UNDEFINED, decimal, percent
from lab_py.page.widgets.outcomes import FRACTIONS, Words
from lab_py.scores.choices import counted, printable, quoted
from lab_py.uncertainty import Interval, wilson_interval

WORDS = Words(cases="rows")
RATES = ("precision", "recall", "false_positive_rate", "accuracy")
METHODS = (
    "Rates have Wilson intervals and ROC AUC has DeLong's. Both take the rows to be independent, "
    "and neither allows for the threshold having been chosen on them."
)

Grid = list[list[str]]


class Section(NamedTuple):
    """A title, some sentences, and a table whose first row and column are its headings."""

    title: str
    sentences: list[str]
    grid: Grid | None = None
    warnings: Sequence[str] = ()


def amount(number: float) -> str:
    """A cost or an expected count.

    Examples:
        >>> amount(1234567.0), amount(0.1 * 3), amount(1234.5)
        ('1,234,567', '0.3', '1,234.5')
    """
    return f"{number:,.2f}".rstrip("0").rstrip(".") if number >= 1 else f"{number:.3g}"


def span(interval: Interval, write: Callable[[float], str] = percent) -> str:
    """An interval in words."""
    return UNDEFINED if math.isnan(interval.low) else " to ".join(map(write, interval))


def fraction(counts: Counts[int], name: str) -> tuple[int, int]:
    """A rate's numerator and denominator."""
    parts = FRACTIONS[name].above, FRACTIONS[name].below
    above, below = (sum(getattr(counts, outcome) for outcome in part) for part in parts)
    return above, below


def source(ranking: Ranking) -> list[str]:
    """What was read, and how."""
    rows = ranking.rows
    return [
        f"{printable(ranking.name)}: {counted(ranking.size, 'row')}, "
        f"{ranking.positives:,} positive ({percent(ranking.positives / ranking.size)}).",
        f"Labels from {quoted(rows.label_column)}, with {quoted(rows.positive_class)} as positive. "
        f"Scores from {quoted(rows.score_column)}, {ranking.lowest:.4g} to {ranking.highest:.4g}.",
        *rows.notes,
    ]


def auc(ranking: Ranking) -> str:
    """ROC AUC with its interval."""
    if math.isnan(ranking.auc_interval.low):
        return f"ROC AUC {decimal(ranking.auc)}. An interval needs two rows of each class."
    return f"ROC AUC {decimal(ranking.auc)} (95% interval {span(ranking.auc_interval, decimal)})."


def average_precision(ranking: Ranking) -> str:
    """Average precision, beside what guessing gives."""
    chance = decimal(ranking.positives / ranking.size)
    return f"Average precision {decimal(ranking.average_precision)} (guessing gives {chance})."


def calibration(ranking: Ranking) -> str:
    """How far the scores are from being probabilities."""
    if ranking.reliability is None:
        return "No calibration: the scores go outside 0 to 1, so they are not probabilities."
    return (
        f"Brier score {decimal(ranking.brier_score)}. Over ten bins, score and share of "
        f"positives differ by {decimal(ranking.reliability.calibration_error)} on average."
    )


def rule_of(threshold: float) -> str:
    """What a threshold tells you to do."""
    if threshold == math.inf:
        return "Flag nothing (threshold inf)"
    return f"Flag when score >= {threshold_text(threshold)}"


def recommendation(findings: Findings) -> list[str]:
    """A headline, and the reason for it."""
    ranking, goal, threshold = findings.ranking, findings.goal, findings.recommended
    if threshold is None:
        best = percent(ranking.highest_precision)
        return [
            "No threshold meets the limit",
            f"You asked for {goal}. The highest precision on these rows is {best}.",
        ]
    reason = f"Of all {len(ranking.thresholds):,} distinct thresholds, this gives {goal}."
    if goal.name == "capacity" and threshold == math.inf and goal.limit >= 1:
        tied = ranking.counts_at(ranking.highest)
        if tied.tp + tied.fp > goal.limit:
            reason = (
                f"No threshold that flags anything meets the limit: {tied.tp + tied.fp:,} rows "
                f"share the top score, and there is room for {goal.limit:,.0f}."
            )
    elif threshold <= ranking.lowest:
        reason += " It flags every row."
    return [rule_of(threshold), reason]


def provenance(findings: Findings) -> str:
    """Whether the counts are a fair forecast."""
    if findings.threshold is None:
        return "No threshold meets the limit, so these are the counts for flagging nothing."
    if findings.given is None:
        return "Counted on the rows that chose this threshold, so expect worse on new rows."
    return (
        "Counted at your own threshold. If you chose it by looking at these rows, "
        "expect worse on new ones."
    )


def rates(counts: Counts[int]) -> Grid:
    """Each rate with its fraction and its Wilson interval."""
    grid = [["Rate", "Value", "Fraction", "95% interval"]]
    for name in RATES:
        above, below = fraction(counts, name)
        why = FRACTIONS[name].why_undefined.format(**vars(WORDS))
        interval = span(wilson_interval(above, below)) if below else why
        value = percent(getattr(counts, name))
        grid.append([FRACTIONS[name].label, value, f"{above:,} / {below:,}", interval])
    return grid


def cost(findings: Findings, ranking: Ranking, threshold: float) -> str:
    """What a threshold costs, beside the two policies that need no model."""
    here, nothing, everything = (
        amount(findings.cost(ranking.counts_at(at))) for at in (threshold, math.inf, -math.inf)
    )
    return f"Cost {here}. Flagging nothing costs {nothing}, and flagging everything {everything}."


def baselines(findings: Findings) -> Section:
    """The comparison, with the prices behind its costs."""
    prices = f"Costs are {findings.goal.prices}."
    return Section("Beside using no model", [prices], comparison(findings))


def comparison(findings: Findings) -> Grid:
    """The threshold in use beside the two policies that need no model."""
    ranking, threshold = findings.ranking, findings.threshold
    policies = {"This threshold": threshold, "Flag nothing": math.inf, "Flag everything": -math.inf}
    columns = {name: ranking.counts_at(at) for name, at in policies.items() if at is not None}
    return _side_by_side(findings, columns)


def second_file(findings: Findings, second: Ranking, threshold: float | None) -> Section:
    """The frozen threshold on rows that had no part in choosing it."""
    title = "On a second file"
    if threshold is None:
        unmet = "No threshold meets the limit on the first file, so there is none to judge."
        return Section(title, [unmet, *source(second), auc(second)], warnings=second.warnings)
    sentences = [f"Frozen: {rule_of(threshold).lower()}.", *source(second)]
    if threshold != findings.threshold:
        sentences[0] += " The threshold has moved since, and these counts have not followed it."
    warnings = [*second.warnings]
    if second.has_same_rows(findings.ranking):
        warnings.append("These are the same rows as in the first file, so they test nothing.")
    columns = {
        "First file": findings.ranking.counts_at(threshold),
        "Second file": second.counts_at(threshold),
    }
    intervals = [
        f"{name} {value} (95% interval {interval})" if value != UNDEFINED else f"{name} {value}"
        for name, value, _, interval in rates(columns["Second file"])[1:3]
    ]
    sentences.append(f"{'. '.join(intervals)}. {auc(second)}")
    sentences.append(cost(findings, second, threshold))
    return Section(title, sentences, _side_by_side(findings, columns), warnings)


def stability(findings: Findings, resampled: Stability) -> Section:
    """How far the recommendation moves from one resample to the next."""
    ranking, total = findings.ranking, len(resampled.thresholds)
    sentences = [
        f"The search was repeated on {counted(total, 'resample')} (seed {resampled.seed})."
    ]
    grid = None
    if resampled.unmet < total:
        ends = [ranking.rounded(end) for end in resampled.interval]
        sentences.append(
            f"The middle 95% of its answers run from {' to '.join(map(threshold_text, ends))}."
        )
        columns = {
            f"{side}, {threshold_text(end)}": ranking.counts_at(end)
            for side, end in zip(("Low end", "High end"), ends, strict=True)
        }
        grid = _side_by_side(findings, columns, ("Flagged", "Precision", "Recall", "Cost"))
    if resampled.flagging_nothing:
        sentences.append(
            f"Flagging nothing (inf) won {counted(resampled.flagging_nothing, 'time')}."
        )
    if resampled.unmet:
        sentences.append(f"In {resampled.unmet:,} of them no threshold met the limit.")
    return Section("How far the threshold moves", sentences, grid)


def shift(findings: Findings, shifted: Shift, threshold: float | None) -> Section:
    """What to expect where positives are rarer, or more common."""
    title, there = "At another prevalence", f"{shifted.prevalence * 100:.10g}%"
    advice = "no threshold would meet your limit"
    if shifted.recommended is not None:
        advice = f"your rule would say: {rule_of(shifted.recommended).lower()}"
    if threshold is None:
        return Section(
            title, [f"No threshold meets the limit here. With {there} positive, {advice}."]
        )
    ranking = findings.ranking
    counts = ranking.counts_at(threshold)
    columns = {
        f"Here, {percent(ranking.positives / ranking.size)}": counts,
        f"At {there}": decisions.at_prevalence(counts, shifted.prevalence),
    }
    sentences = [
        f"What to expect from this threshold on {counted(ranking.size, 'row')} with {there} "
        f"positive, if each class keeps its scores. There, {advice}."
    ]
    shown = ("Flagged", "Precision", "Recall", "Accuracy", "Cost")
    return Section(title, sentences, _side_by_side(findings, columns, shown))


def checks(findings: Findings) -> dict[str, Section]:
    """The sections for whichever further checks were asked for."""
    threshold, found = findings.threshold, {}
    if findings.stability is not None:
        found["stability"] = stability(findings, findings.stability)
    if findings.shift is not None:
        found["shift"] = shift(findings, findings.shift, threshold)
    if findings.second is not None:
        found["second"] = second_file(findings, findings.second, findings.frozen)
    return found


def decision(findings: Findings) -> Section:
    """The threshold in use, where it came from, and its rates."""
    headline, reason = recommendation(findings)
    if findings.threshold is None:
        return Section(headline, [reason])
    if findings.given is not None:
        reason = f"You set this threshold. For {findings.goal}: {headline.lower()}."
    counts = findings.ranking.counts_at(findings.threshold)
    return Section(rule_of(findings.threshold), [reason, provenance(findings)], rates(counts))


def _side_by_side(
    findings: Findings, columns: dict[str, Counts[Rate]], only: tuple[str, ...] = ()
) -> Grid:
    lines: dict[str, Callable[[Counts[Rate]], str]] = {
        "Flagged": lambda counts: amount(counts.tp + counts.fp),
        "True positives": lambda counts: amount(counts.tp),
        "False alarms": lambda counts: amount(counts.fp),
        "Misses": lambda counts: amount(counts.fn),
        "True negatives": lambda counts: amount(counts.tn),
        "Precision": lambda counts: percent(counts.precision),
        "Recall": lambda counts: percent(counts.recall),
        "Accuracy": lambda counts: percent(counts.accuracy),
        "Balanced accuracy": lambda counts: percent(counts.balanced_accuracy),
        "F1": lambda counts: decimal(counts.f1),
        "Cost": lambda counts: amount(findings.cost(counts)),
    }
    body = [[name, *map(lines[name], columns.values())] for name in only or lines]
    return [["", *columns], *body]
