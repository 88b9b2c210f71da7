"""The decision memo: facts from the frozen record, then the reader's own words."""

from typing import Any

from lab_py import study
from lab_py.data import wine
from lab_py.metrics import Counts
from lab_py.page.formats import decimal, percent
from lab_py.page.markup import Html, tag
from lab_py.page.study.record import REFERENCE_COSTS, SOURCES, Run, read
from lab_py.page.study.report import cost_words, final_counts, reference
from lab_py.page.study.tables import named, priced
from lab_py.uncertainty import wilson_interval

Sections = dict[str, str]

QUESTIONS = {
    "trade-off": (
        "The trade-off",
        "What does someone who acts on these flags gain, and what must they put up with?",
    ),
    "label": ("What the label does not mean", "What might a reader wrongly take a flag to say?"),
    "limits": (
        "Limits of the evidence",
        "How sure are these numbers, what had you already seen, and where would they not hold?",
    ),
}


def draw(record: list[Any]) -> dict[str, str] | None:
    """The pieces around the reader's words, or None if nothing is frozen."""
    runs = read(record)
    return {"facts": _html(_facts(runs)), "model": _html(_model_memo())} if runs else None


def write(record: list[Any], words: dict[str, str]) -> str:
    """The whole memo as plain text, so that what the reader typed stays exactly that."""
    runs = read(record)
    if not runs:
        raise ValueError("Freeze a choice before you write the memo.")
    own = {
        heading: words.get(name, "").strip() or "(Not written yet.)"
        for name, (heading, _) in QUESTIONS.items()
    }
    parts = ["DECISION MEMO: FLAGGING HIGHLY RATED RED WINES"]
    for heading, text in (_facts(runs) | own).items():
        parts.append("\n".join([heading, "-" * len(heading), text]))
    return "\n\n".join(parts) + "\n"


def _facts(runs: list[Run]) -> Sections:
    first, *later = runs
    final, baseline = final_counts(*first.choice), reference().baseline
    scores = {first.model: study.validation_scores(first.model)}
    (validation,) = study.compare(scores, wine.validation().labels, [first.threshold])
    sizes = [
        f"{name} {size.rows:,} rows ({size.positives} positive)"
        for name, size in wine.sizes().items()
    ]
    facts = {
        "Label": f"A wine is positive if its tasters’ rating is {wine.POSITIVE_RATING} or more. "
        "The data is the red wines of UCI Wine Quality (Cortez and others, 2009; CC BY 4.0).",
        "Split": f"Rows with identical measurements share a partition: {', '.join(sizes)}. "
        "Models were fitted on training rows only.",
        "Choice": f"{first.name}: flag a wine when its score is at least that. Picked by "
        f"{SOURCES[first.source]}, and frozen on {first.date}.\nReason: {first.reason}",
        "Validation counts": _counts(validation.counts),
        "Final counts": f"{_counts(final)}\nThe baseline flags nothing, so it misses all "
        f"{baseline.fn}.",
        "Costs": f"Assumed: a miss costs {first.miss_cost} and a false alarm "
        f"{first.false_alarm_cost}. On the final rows this choice costs "
        f"{cost_words(final, first.costs)}, and flagging nothing costs "
        f"{cost_words(baseline, first.costs)}.",
    }
    if later:
        facts["Later runs"] = "\n".join(
            f"{run.label(first)}, {run.date}: {run.name} ({priced(*run.costs)}). "
            + _counts(final_counts(*run.choice))
            + (f" Reason: {run.reason}" if run.reason else "")
            for run in later
        )
    return facts


def _counts(counts: Counts[int]) -> str:
    tp, fp, fn, tn = counts
    precision = percent(counts.precision) + ("" if tp + fp else " (nothing is flagged)")
    return (
        f"{tp} found (TP), {fp} false alarms (FP), {fn} missed (FN), {tn} rightly left (TN). "
        f"Precision {precision}, recall {percent(counts.recall)}."
    )


def _model_memo() -> Sections:
    _, winner, final, baseline = reference()
    size = wine.sizes()["final"]
    low, high = wilson_interval(final.tp, size.positives)
    miss, alarm = REFERENCE_COSTS
    trade_off, label, limits = (heading for heading, _ in QUESTIONS.values())
    return {
        "Choice": f"{named(winner.model, winner.threshold)}. It had the highest validation "
        f"balanced accuracy, {decimal(winner.counts.balanced_accuracy)}, under a rule that was "
        "fixed beforehand. It also wins more resplits than any tree, though far from all.",
        trade_off: f"Use it to shorten a tasting list. Of {size.rows} wines it had not seen, it "
        f"flagged {final.tp + final.fp}. Tasting those finds {final.tp} of the {size.positives} "
        f"highly rated wines, wastes {final.fp} tastings, and misses {final.fn}. If a miss costs "
        f"{miss} and a wasted tasting {alarm}, that comes to "
        f"{cost_words(final, REFERENCE_COSTS)}, against {cost_words(baseline, REFERENCE_COSTS)} "
        "for flagging nothing. That ratio is my assumption. If both mistakes cost the same, "
        f"flagging nothing is cheaper: {cost_words(baseline, (1, 1))} against "
        f"{cost_words(final, (1, 1))}.",
        label: f"A flag is a guess that these tasters would rate the wine {wine.POSITIVE_RATING} "
        "or more. It is no claim that a wine is safe, worth its price or to your taste. The model "
        "leans on alcohol, but nothing here shows that adding alcohol would improve a wine.",
        limits: f"Recall could plausibly be anywhere from {low:.0%} to {high:.0%}, and the "
        f"{size.positives} positives are only {size.distinct_positives} distinct wines. I had met "
        "three of the final counts in a quiz, though the rule made no use of them. All the wines "
        "are reds from one region of Portugal. I would test on newly rated wines before using "
        "this anywhere else, or after changing the threshold.",
    }


def _html(sections: Sections) -> Html:
    entries = [(tag("dt", heading), tag("dd", text)) for heading, text in sections.items()]
    return tag("dl", entries, cls="lab-memo-sections")
