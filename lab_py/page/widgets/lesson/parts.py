"""Small parts that several of the lesson's pictures share."""

from collections.abc import Callable

from lab_py.metrics import confusion_counts
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Control
from lab_py.page.widgets.kit import Pieces, View, Widget

CLASSES = ("negative", "positive")  # by label
OUTCOMES = {
    "tp": "true positive",
    "fp": "false positive",
    "fn": "false negative",
    "tn": "true negative",
}


def prebuilt(
    draw: Callable[..., Pieces], layout: Callable[[View], Content], *controls: Control
) -> Widget:
    """A widget whose every state is drawn at build time, with its parts in a column."""
    return Widget(
        controls,
        draw,
        lambda view: tag("div", layout(view), cls="lab-picture"),
        prebuilt=tuple(control.name for control in controls),
    )


def outcome_of(label: int, score: float, threshold: float) -> str:
    """Which of the four counts one case adds to.

    Examples:
        >>> outcome_of(label=0, score=0.5, threshold=0.5)
        'fp'
    """
    counts = confusion_counts([label], [score], threshold)
    return counts._fields[counts.index(1)]


def token(text: Content, label: int, **attributes: object) -> Html:
    """One case. A positive is round and a negative is square, so colour is not the only cue."""
    return tag("span", text, cls=f"lab-token lab-{CLASSES[label]}", **attributes)


def judged(is_right: bool, reason: Content) -> Html:
    """Feedback on something that the reader has arranged."""
    word, cls = ("Right.", "lab-judged-right") if is_right else ("Not yet.", "lab-judged-wrong")
    return tag("span", tag("b", word, cls=cls), " ", reason)


def handle() -> Html:
    """The line to drag. It stands at the variable `--cut`, from 0 to 1."""
    return tag("div", tag("span", "drag me"), cls="lab-handle")


def ticks(*labels: Content) -> Html:
    """Evenly spaced labels from one edge of a picture to the other."""
    return tag("div", [tag("span", label) for label in labels], cls="lab-dot-ticks")


def signed(value: float) -> str:
    """A number to two decimals, with its sign.

    Examples:
        >>> signed(1.5), signed(-0.25), signed(-0.001)
        ('+1.50', '−0.25', '+0.00')
    """
    text = decimal(value, 2)
    return text.replace("-", "−") if text.startswith("-") else f"+{text}"
