"""Candidates side by side: the same table for the sandbox and the reference study."""

import itertools
from collections.abc import Callable, Sequence

from lab_py import study
from lab_py.metrics import Counts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.outcomes import Words

WORDS = Words(positive="rated 7+", negative="under 7", tp="found", tn="rightly left", cases="wines")


def named(model: str, threshold: float) -> str:
    """A choice in words."""
    return f"{model} at threshold {threshold:.12g}"


def priced(miss_cost: int, false_alarm_cost: int) -> str:
    """The two costs in words."""
    return f"miss {miss_cost}, false alarm {false_alarm_cost}"


def bar(share: float, value: Content) -> Html:
    """A number beside a bar that fills `share` of the room."""
    fill = tag("span", tag("i", style=f"width:{share:.1%}"))
    return tag("span", tag("b", value), fill, cls="lab-study-bar")


def rule_line(rule: str, words: str) -> Html:
    """Names the rule that picks a winner. The page has two, and each keeps its own look."""
    return tag("div", tag("b", f"{rule} rule"), " ", words, cls="lab-study-rule")


def candidates_table(
    selection: study.Selection,
    judged_by: str,
    judge: Callable[[Counts[int]], Content],
    fold_baseline: bool = False,
) -> Html:
    """Every candidate's validation counts, model by model, with the winner marked.

    `fold_baseline` gives one row to thresholds at which the baseline decides the same.
    """

    def row(alike: Sequence[study.Candidate]) -> Html:
        counts, wins = alike[0].counts, selection.winner in alike
        ends = dict.fromkeys(f"{each.threshold:.12g}" for each in (alike[0], alike[-1]))
        rates = counts.precision, counts.recall
        return tag(
            "tr",
            tag("th", " to ".join(ends), " ", tag("em", "wins") if wins else None, scope="row"),
            [tag("td", count) for count in counts],
            [tag("td", percent(rate), cls="lab-study-extra") for rate in rates],
            tag("td", judge(counts)),
            cls="lab-study-winner" if wins else None,
        )

    bodies = []
    for model, candidates in itertools.groupby(selection.candidates, lambda each: each.model):
        fold = fold_baseline and model == study.BASELINE
        groups = itertools.groupby(candidates, (lambda each: each.counts) if fold else None)
        title = f"{model} (the baseline)" if model == study.BASELINE else model
        heading = tag("tr", tag("th", title, colspan=8, scope="rowgroup"))
        bodies.append(tag("tbody", heading, [row(list(alike)) for _, alike in groups]))

    heads = [
        tag("th", "Threshold", scope="col"),
        [
            tag("th", tag("abbr", part.upper(), title=getattr(WORDS, part)), scope="col")
            for part in Counts._fields
        ],
        [tag("th", rate, scope="col", cls="lab-study-extra") for rate in ("Precision", "Recall")],
        tag("th", judged_by, scope="col"),
    ]
    note = "Validation rows. FP are false alarms and FN are misses."
    if any(each.counts.tp + each.counts.fp == 0 for each in selection.candidates):
        note += " Where nothing is flagged, precision is undefined."
    head = tag("thead", tag("tr", heads))
    return tag("table", tag("caption", note), head, bodies, cls="lab-study-table")
