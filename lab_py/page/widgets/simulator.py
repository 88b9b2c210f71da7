"""The spam filter simulator."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from lab_py import metrics
from lab_py.page.formats import decimal, percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets import curves, outcomes
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.dot_plot import dot_pieces, dot_plot
from lab_py.page.widgets.kit import Pieces, View, Widget
from lab_py.simulator import Emails, simulate

THRESHOLD = Slider("threshold", "Threshold", 0, 1, 0.01, 0.5)
WORDS = outcomes.Words(
    positive="spam",
    negative="good mail",
    unflagged="delivered",
    tp="spam caught",
    fn="spam missed",
    fp="good mail flagged",
    tn="good mail delivered",
    cases="emails",
)


class Challenge(NamedTuple):
    """Something to find with the controls, and what finding it shows."""

    goal: str
    shows: str
    is_met: Callable[[metrics.Counts[int], float], bool]


CHALLENGES = {
    "accurate-but-blind": Challenge(
        "Get accuracy above 97% while recall is under 20%.",
        "When spam is rare, a filter can miss most of it and still be right about nearly every "
        "email. Accuracy is then mostly a report on the good mail.",
        lambda counts, threshold: counts.accuracy > 0.97 and counts.recall < 0.2,
    ),
    "both-high": Challenge(
        "Get precision and recall both to 90% or more.",
        "A threshold mostly trades one mistake for the other. There is room for both rates to be "
        "high only when the model keeps the two heaps well apart.",
        lambda counts, threshold: counts.precision >= 0.9 and counts.recall >= 0.9,
    ),
    "mostly-false-alarms": Challenge(
        "With the threshold at 0.50, get recall above 80% and precision under 50%.",
        "A small share of a large heap of good mail can outnumber all the spam. Precision depends "
        "on how common spam is. Recall does not.",
        lambda counts, threshold: (
            threshold == 0.5 and counts.recall > 0.8 and counts.precision < 0.5
        ),
    ),
}


def draw(threshold: float, quality: float, share: int) -> Pieces:
    emails, scenery = _scene(quality, share)
    counts = metrics.confusion_counts(emails.labels, emails.scores, threshold)
    met = [name for name, challenge in CHALLENGES.items() if challenge.is_met(counts, threshold)]
    return {
        **scenery,
        **outcomes.count_pieces(counts, WORDS),
        **curves.marker_pieces(counts),
        "--cut": threshold,
        "earned": " ".join(met),
        "summary": outcomes.spoken(counts, WORDS),
    }


@functools.lru_cache(maxsize=2)
def _scene(quality: float, share: int) -> tuple[Emails, Pieces]:
    """All that stays the same while the threshold moves."""
    emails = simulate(quality, share / 100)
    flagging_nothing = metrics.confusion_counts(*emails, threshold=float("inf"))
    return emails, {
        **dot_pieces(*emails),
        **curves.curve_pieces(*emails),
        "auc": decimal(metrics.roc_auc(*emails)),
        "baseline": percent(flagging_nothing.accuracy),
    }


def layout(view: View) -> Content:
    rates = ("accuracy", "precision", "recall", "false_positive_rate")
    cards = [
        *(outcomes.rate(view, name, WORDS) for name in rates),
        outcomes.figure(view, "auc", "Area under ROC", "the same at every threshold"),
        outcomes.figure(view, "baseline", "Flagging nothing", "accuracy with no filter at all"),
    ]
    stage = tag(
        "div",
        tag("div", dot_plot(view, WORDS), view.control("threshold"), cls="lab-simulator-plot"),
        tag("div", cards, cls="lab-rates"),
        tag("div", view.control("quality"), view.control("share"), cls="lab-controls"),
        outcomes.matrix(view, WORDS),
        tag("div", curves.roc_figure(view), curves.precision_recall_figure(view), cls="lab-curves"),
        cls="lab-simulator",
    )
    return stage, _challenges()


def _challenges() -> Html:
    items = [
        tag(
            "li",
            tag("b", challenge.goal),
            tag("span", tag("em", "Done. "), challenge.shows, cls="lab-challenge-shows"),
            data_challenge=name,
        )
        for name, challenge in CHALLENGES.items()
    ]
    score = tag("span", tag("span", 0, data_earned_count=True), f" of {len(items)}")
    heading = tag("div", "Challenges ", score, cls="lab-heading", role="status")
    return tag("div", heading, tag("ol", items), cls="lab-challenges")


WIDGET = Widget(
    controls=(
        THRESHOLD,
        Slider("quality", "Model quality", 0, 5, 0.1, 2.5),
        Slider("share", "Share of spam", 1, 50, 1, 30, unit="%"),
    ),
    draw=draw,
    layout=layout,
    prebuilt=("threshold",),
)
