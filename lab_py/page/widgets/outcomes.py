"""The confusion matrix and the rates, drawn the same way on every page."""

from dataclasses import dataclass

from lab_py.metrics import Counts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.kit import View


@dataclass(frozen=True)
class Words:
    """What the classes, decisions and outcomes are called in one story."""

    positive: str = "positive"
    negative: str = "negative"
    flagged: str = "flagged"
    unflagged: str = "not flagged"
    tp: str = "true positives"
    fp: str = "false alarms"
    fn: str = "misses"
    tn: str = "true negatives"
    cases: str = "cases"


@dataclass(frozen=True)
class Fraction:
    """A rate as the outcomes above and below its line. `{...}` names a field of `Words`."""

    label: str
    above: tuple[str, ...]
    below: tuple[str, ...]
    above_words: str
    below_words: str
    why_undefined: str


FRACTIONS = {
    "accuracy": Fraction(
        "Accuracy", ("tp", "tn"), Counts._fields, "right", "{cases}", "there are no {cases}"
    ),
    "precision": Fraction(
        "Precision", ("tp",), ("tp", "fp"), "{tp}", "{flagged}", "nothing is {flagged}"
    ),
    "recall": Fraction("Recall", ("tp",), ("tp", "fn"), "{tp}", "{positive}", "none is {positive}"),
    "false_positive_rate": Fraction(
        "False positive rate", ("fp",), ("fp", "tn"), "{fp}", "{negative}", "none is {negative}"
    ),
    "specificity": Fraction(
        "Specificity", ("tn",), ("fp", "tn"), "{tn}", "{negative}", "none is {negative}"
    ),
}


def count_pieces(counts: Counts[int], words: Words) -> dict[str, str]:
    """The pieces that `matrix` and `rate` show."""
    pieces = {name: f"{count:,}" for name, count in counts._asdict().items()}
    for name, fraction in FRACTIONS.items():
        above = sum(getattr(counts, part) for part in fraction.above)
        below = sum(getattr(counts, part) for part in fraction.below)
        pieces[name] = percent(getattr(counts, name))
        pieces[f"{name}-above"], pieces[f"{name}-below"] = f"{above:,}", f"{below:,}"
        pieces[f"{name}-why"] = "" if below else fraction.why_undefined.format(**vars(words))
    return pieces


def matrix(view: View, words: Words) -> Html:
    """Truth in rows, decision in columns, true positives top left."""

    def row(truth: str, *parts: str) -> Html:
        cells = [
            tag(
                "td",
                view.piece(part, "b"),
                tag("small", part.upper()),
                tag("span", getattr(words, part)),
                data_part=part,
            )
            for part in parts
        ]
        return tag("tr", tag("th", _sentence(truth), scope="row"), cells)

    heads = [tag("th", _sentence(head), scope="col") for head in (words.flagged, words.unflagged)]
    return tag(
        "table",
        tag("thead", tag("tr", tag("td"), heads)),
        tag("tbody", row(words.positive, "tp", "fn"), row(words.negative, "fp", "tn")),
        cls="lab-matrix",
        aria_label="Confusion matrix: the truth in rows, the decision in columns",
    )


def rate(view: View, name: str, words: Words, note: Content = None) -> Html:
    """A rate over its fraction. Pointing at it lights the outcomes in its denominator."""
    fraction = FRACTIONS[name]
    above = view.piece(f"{name}-above"), " ", fraction.above_words.format(**vars(words))
    below = view.piece(f"{name}-below"), " ", fraction.below_words.format(**vars(words))
    over = tag("span", " out of ", cls="lab-unseen")
    return tag(
        "div",
        tag("span", fraction.label, cls="lab-rate-name"),
        tag(
            "span", view.piece(name, "b"), view.piece(f"{name}-why", "small"), cls="lab-rate-value"
        ),
        tag("span", tag("span", above), over, tag("span", below), cls="lab-fraction"),
        note,
        cls="lab-rate",
        role="group",
        aria_label=fraction.label,
        tabindex=0,
        data_lights=" ".join(fraction.below),
    )


def figure(view: View, piece: str, label: str, note: Content) -> Html:
    """Any other number, on a card like a rate's."""
    return tag(
        "div",
        tag("span", label, cls="lab-rate-name"),
        tag("span", view.piece(piece, "b"), cls="lab-rate-value"),
        tag("small", note),
        cls="lab-rate lab-rate-aside",
    )


def spoken(counts: Counts[int], words: Words) -> str:
    """The matrix and the two main rates in a sentence, for a widget's summary."""
    listed = ", ".join(
        f"{count} {getattr(words, part)}" for part, count in counts._asdict().items()
    )
    return f"{listed}. Precision {percent(counts.precision)}, recall {percent(counts.recall)}."


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
