"""The tool's HTML: the empty frame that the build writes, and what fills it once a file is read."""

import math

from lab_py.analysis import RULES, Ranking
from lab_py.analysis.findings import RESAMPLES
from lab_py.page.markup import Content, Html, button, join, tag
from lab_py.page.scores import blocks, sections
from lab_py.page.scores.figures import Figures
from lab_py.page.scores.sections import WORDS
from lab_py.page.widgets import outcomes
from lab_py.page.widgets.controls import Choice, Control, Text
from lab_py.page.widgets.dot_plot import dot_plot
from lab_py.page.widgets.kit import View
from lab_py.scores import Choices
from lab_py.scores.choices import Offer, printable, shortened
from lab_py.scores.limits import MAX_BYTES, MAX_ROWS

SETTINGS = {
    "sheet": "Sheet",
    "label": "Label column",
    "score": "Score column",
    "decimal": "Decimal mark",
    "positive": "Positive class",
}
LIMITS = f"{MAX_BYTES / 1e6:g} MB or {MAX_ROWS / 1e6:g} million rows"


def controls(ranking: Ranking) -> dict[str, Control]:
    """Everything that can be set, with its opening value."""
    listed: list[Control] = [
        Choice("rule", "Recommend a threshold by", RULES, "cost"),
        Text("miss_cost", "Cost of a miss", "1"),
        Text("false_alarm_cost", "Cost of a false alarm", "1"),
        Text("capacity", "Rows you can review", str(math.ceil(ranking.size / 10))),
        Text("precision", "Precision of at least", "80%"),
        Text("recall", "Recall of at least", "80%"),
        Text("exact", "Exact threshold"),
        Text("prevalence", "Share of positives there"),
    ]
    return {control.name: control for control in listed}


def frame() -> Html:
    """The ways to load a file."""
    paste = tag(
        "textarea",
        rows=3,
        placeholder="label,score\n1,0.92\n0,0.35",
        spellcheck="false",  # some browsers check spelling on a server
        autocomplete="off",
    )
    picker = tag(
        "div",
        tag("b", "Drop a file here"),
        tag("p", f"CSV, TSV or Excel, up to {LIMITS}. It stays in this tab."),
        _picker("Choose a file", "lab-primary"),
        button("Load the wine sample", data_action="sample"),
        cls="lab-drop",
    )
    typed = tag(
        "div",
        tag("label", tag("span", "Or paste a table"), paste, cls="lab-field"),
        button("Read the table", data_action="typed"),
        cls="lab-paste",
    )
    return join(
        tag("div", tag("div", picker, typed, cls="lab-sources"), _reading(), data_slot="first"),
        tag("form", cls="lab-results"),
        tag("div", cls="lab-summary lab-unseen", role="status"),
    )


def reading(
    name: str, choices: Choices, ranking: Ranking | None, problem: str, brief: bool = False
) -> Html:
    """How a file was read, with a menu for each choice, and what went wrong if anything did."""
    offers = {key: choices.offers[key] for key in SETTINGS if key in choices.offers}
    menus = tag("div", [_menu(key, offer) for key, offer in offers.items()], cls="lab-controls")
    if ranking is None:
        kind = "lab-question" if any(o.chosen is None for o in offers.values()) else "lab-problem"
        title = tag("p", printable(name), cls="lab-file")
        return join(title, tag("p", problem, cls=kind, role="alert"), menus)
    if brief:
        return menus
    size, _, *notes = sections.source(ranking)
    return join(
        tag("p", size, cls="lab-file"),
        menus,
        blocks.paragraphs(notes, "lab-caption"),
        tag("div", blocks.paragraphs(ranking.warnings, "lab-warning"), role="alert"),
    )


def results(view: View, figures: Figures) -> Html:
    """Everything below the file's name."""
    stage = tag(
        "div",
        _plot(view, figures),
        view.control("exact"),
        tag("div", [_rate(view, name) for name in sections.RATES], cls="lab-rates"),
        tag("div", outcomes.matrix(view, WORDS), view.piece("provenance", "p"), cls="lab-counts"),
        cls="lab-scores-stage",
    )
    downloads = [
        button("Download the report", "lab-primary", data_action="report"),
        button("Download the threshold table", data_action="table"),
    ]
    return join(
        _goal(view),
        stage,
        tag("div", figures.small_charts(view), cls="lab-scores-charts"),
        tag("div", _checks(view), cls="lab-scores-checks"),
        tag("div", downloads, _progress(), cls="lab-downloads", data_task="download"),
    )


def _goal(view: View) -> Html:
    fields = ("capacity", "precision", "recall", "miss_cost", "false_alarm_cost")
    advice = tag(
        "div",
        view.piece("headline", "b"),
        view.piece("reason", "p"),
        button("Use this threshold", data_action="follow"),
        cls="lab-advice",
    )
    return tag(
        "div",
        view.control("rule"),
        tag("div", map(view.control, fields), cls="lab-controls"),
        advice,
        view.piece("problem", "p", cls="lab-problem", role="alert"),
        cls="lab-goal",
    )


def _plot(view: View, figures: Figures) -> Html:
    slider = tag(
        "div",
        tag("label", "Threshold", for_=f"{view.id}-position"),
        tag(
            "input",
            type="range",
            name="position",
            id=f"{view.id}-position",
            min=0,
            max=figures.axis.steps,
            autocomplete="off",
        ),
        cls="lab-slider",
        data_control="position",
    )
    return tag(
        "div",
        tag("p", figures.caption(), cls="lab-caption"),
        dot_plot(view, WORDS, "position", figures.axis.ticks),
        slider,
        cls="lab-scores-plot",
    )


def _rate(view: View, name: str) -> Html:
    return outcomes.rate(view, name, WORDS, view.piece(f"{name}-interval", "small"))


def _checks(view: View) -> list[Html]:
    def card(title: str, *contents: Content, **attributes: object) -> Html:
        return tag("section", _heading(title), contents, **attributes)

    return [
        card("Beside using no model", view.piece("comparison", "div")),
        card(
            "How far the threshold moves",
            tag("p", "Draw the rows again at random, and repeat the search each time."),
            button(f"Resample {RESAMPLES} times", data_action="bootstrap"),
            _progress(),
            view.piece("spread", "div"),
            view.piece("stability", "div", role="status"),
            data_task="bootstrap",
        ),
        card(
            "At another prevalence",
            tag("p", "Will positives be rarer where the model is used? Type their share, like 2%."),
            view.control("prevalence"),
            view.piece("shift", "div"),
        ),
        card(
            "On a second file",
            tag("p", "Freeze the threshold, and judge it on rows that had no part in choosing it."),
            _picker("Choose a second file"),
            _reading(),
            view.piece("second", "div", role="status"),
            data_slot="second",
        ),
    ]


def _heading(title: str) -> Html:
    return tag("div", title, cls="lab-heading", role="heading", aria_level=2)


def _picker(label: str, cls: str = "") -> Html:
    return join(button(label, cls, data_action="pick"), tag("input", type="file", hidden=True))


def _reading() -> Html:
    return join(_progress(), tag("div", cls="lab-reading"))


def _progress() -> Html:
    parts = tag("span", role="status"), tag("progress"), button("Cancel", data_action="cancel")
    return tag("div", parts, cls="lab-task", hidden=True)


def _menu(setting: str, offer: Offer) -> Html:
    options = [
        tag("option", f"{shortened(name)} ({hint})", value=name, selected=name == offer.chosen)
        for name, hint in offer.options.items()
    ]
    if offer.chosen is None:
        options.insert(0, tag("option", "Choose…", value="", selected=True, disabled=True))
    menu = tag("select", options, data_setting=setting, required=True, autocomplete="off")
    return tag("label", tag("span", SETTINGS[setting]), menu, cls="lab-field")
