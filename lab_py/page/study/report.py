"""The final report. It is drawn only from a frozen record, so the built page holds none of it."""

import functools
from typing import Any

from lab_py import study
from lab_py.data import wine
from lab_py.decisions import total_cost
from lab_py.metrics import Counts
from lab_py.page.charts import Chart, frame
from lab_py.page.formats import decimal, percent
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.study.record import FIRST, REFERENCE_COSTS, REPRODUCTION, TUNED, Run, read
from lab_py.page.study.tables import WORDS, named, priced
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.kit import View
from lab_py.uncertainty import wilson_interval

reference = functools.cache(study.run_reference)
final_counts = functools.lru_cache(maxsize=64)(study.final_counts)

MEANINGS = {
    FIRST: "You chose before you looked, so this is the result to report.",
    REPRODUCTION: "Your first choice has been run again. The same choice on the same rows gives "
    "the same counts, which checks the arithmetic and adds no evidence.",
    TUNED: "You made this choice knowing the final result, so its counts are no longer a fair "
    "test. Your first choice is still the one to report.",
}


def draw(record: list[Any], just_run: bool) -> dict[str, str] | None:
    """The report's pieces, or None if nothing is frozen. Unless `just_run`, it is a repeat."""
    runs = read(record)
    if not runs:
        return None
    first, latest = runs[0], runs[-1]
    label = latest.label(first)
    if label == FIRST and not just_run:
        label = REPRODUCTION
    counts = final_counts(*latest.choice)
    return {
        "record": tag("ol", [_entry(run, first) for run in runs], cls="lab-study-record"),
        "report": join(
            tag("h3", "The final report"),
            tag("p", _badge(label), " ", MEANINGS[label]),
            tag("div", _cards(first, latest), cls="lab-study-cards"),
            _beside_the_reference(first),
            _lessons(),
        ),
        "summary": f"{label}. {latest.name} on the final rows: {outcomes.spoken(counts, WORDS)}",
    }


def cost_words(counts: Counts[int], costs: tuple[int, int]) -> str:
    """A total cost as text."""
    return f"{total_cost(counts, *costs):,.0f}"


def _badge(label: str) -> Html:
    return tag("b", label, cls="lab-study-badge", data_label=label.split()[0].lower())


def _entry(run: Run, first: Run) -> Html:
    details = f"{run.date}. Costs: {priced(*run.costs)}."
    return tag(
        "li",
        tag("div", _badge(run.label(first)), " ", tag("b", run.name)),
        tag("div", details),
        tag("q", run.reason) if run.reason else None,
    )


def _cards(first: Run, latest: Run) -> list[Html]:
    model, threshold, _ = reference().winner
    titles = {(model, threshold): "The reference, and your choice"}
    if first.choice not in titles:
        titles = {(model, threshold): "The reference", first.choice: "Your first choice"}
    if latest.choice != first.choice:
        is_reference = latest.choice in titles
        titles[latest.choice] = "The reference, and your tuned choice" if is_reference else TUNED
    prices = list(dict.fromkeys([REFERENCE_COSTS, first.costs, latest.costs]))
    cards = [
        _card(title, named(*choice), final_counts(*choice), prices)
        for choice, title in titles.items()
    ]
    baseline = f"{study.BASELINE}: flags nothing"
    return [*cards, _card("The baseline", baseline, reference().baseline, prices)]


def _card(title: str, choice: str, counts: Counts[int], prices: list[tuple[int, int]]) -> Html:
    view = View("", {}, {}, outcomes.count_pieces(counts, WORDS))
    totals = {"Balanced accuracy": decimal(counts.balanced_accuracy, 4)} | {
        f"Cost at {priced(*costs)}": cost_words(counts, costs) for costs in prices
    }
    rates = [outcomes.rate(view, name, WORDS) for name in ("accuracy", "precision", "recall")]
    return tag(
        "div",
        tag("h4", title),
        tag("div", choice),
        outcomes.matrix(view, WORDS),
        tag("div", rates, cls="lab-rates"),
        tag("dl", [(tag("dt", name), tag("dd", value)) for name, value in totals.items()]),
        cls="lab-study-card",
        role="group",
        aria_label=title,
    )


def _beside_the_reference(first: Run) -> Content:
    _, winner, final, _ = reference()
    if first.choice == (winner.model, winner.threshold):
        return None
    own, theirs = (cost_words(each, first.costs) for each in (final_counts(*first.choice), final))
    words = (
        f"With your costs, your choice comes to {own} and the reference to {theirs}. "
        "Whichever is ahead, keep the one that you froze. To pick between them now would turn the "
        "final rows into more validation rows."
    )
    return tag("h4", "Should you switch?"), tag("p", words)


def _lessons() -> Content:
    _, winner, final, baseline = reference()
    size = wine.sizes()["final"]
    low, high = wilson_interval(final.tp, size.positives)
    return (
        tag("h4", "Less accurate, and more useful"),
        tag(
            "p",
            f"The reference is right for {percent(final.accuracy)} of the final wines. Flagging "
            f"nothing is right for {percent(baseline.accuracy)}. But flagging nothing misses "
            f"all {size.positives} positives, so with a miss costing {REFERENCE_COSTS[0]} false "
            f"alarms it costs {cost_words(baseline, REFERENCE_COSTS)}, against "
            f"{cost_words(final, REFERENCE_COSTS)} for the reference.",
        ),
        tag("h4", "A few wines decide it"),
        tag(
            "p",
            f"Recall rests on {size.positives} positives, so one row moves it by "
            f"{100 / size.positives:.1f} points. Its 95% Wilson interval, the range of true "
            f"recalls that could plausibly give this count, is {decimal(low)} to {decimal(high)}. "
            f"If anything that is too narrow, because those {size.positives} rows are only "
            f"{size.distinct_positives} distinct wines.",
        ),
        _intervals({"Validation": winner.counts, "Final": final}),
        tag("h4", "You may have seen this before"),
        tag(
            "p",
            f"TP {final.tp}, FP {final.fp} and FN {final.fn} were in the explanation’s quiz. If "
            "you took it, you had seen part of this report before you chose. Final results often "
            "get out that way, on a slide or in an old notebook. You cannot unsee them, so say "
            "so in your memo.",
        ),
    )


def _intervals(results: dict[str, Counts[int]]) -> Html:
    chart, marks, spoken = Chart(y=(len(results) - 0.5, -0.8)), [], []
    for level, (rows, counts) in enumerate(results.items()):
        low, high = wilson_interval(counts.tp, counts.tp + counts.fn)
        words = f"{rows}: {counts.tp} of {counts.tp + counts.fn}"
        spoken.append(f"{words}, interval {decimal(low)} to {decimal(high)}.")
        marks += [
            chart.rule(low, level, high, level, "lab-line lab-positive"),
            chart.marker(counts.recall, level, "lab-marker lab-positive"),
            chart.text(counts.recall, level, words, dy=-14, cls="lab-positive"),
        ]
    axis = chart.x_axis((0, 0.25, 0.5, 0.75, 1), "The reference’s recall, with its interval")
    return frame(axis, marks, label=f"Recall. {' '.join(spoken)}", cls="lab-study-intervals")
