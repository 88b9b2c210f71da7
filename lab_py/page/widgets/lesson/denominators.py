"""One numerator over three denominators."""

from lab_py.metrics import Counts
from lab_py.page.formats import percent
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Choice
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import prebuilt, token

INBOX = Counts(tp=4, fp=1, fn=4, tn=11)
# For each denominator: its words, and the outcomes that it holds.
GROUPS = {
    "all": ("all emails", INBOX._fields),
    "flagged": ("flagged emails", ("tp", "fp")),
    "spam": ("spam emails", ("tp", "fn")),
}
QUESTIONS = {
    "all": "How much of the mail is caught spam?",
    "flagged": "When the filter flags an email, how often is it right?",
    "spam": "How much of the spam does the filter catch?",
}


def draw(among: str) -> Pieces:
    words, parts = GROUPS[among]
    total = sum(getattr(INBOX, part) for part in parts)
    share = percent(INBOX.tp / total)
    return {
        "inbox": _inbox(parts),
        "question": QUESTIONS[among],
        "total": total,
        "group": words.removeprefix("all "),
        "share": share,
        "summary": f"{QUESTIONS[among]} {INBOX.tp} out of {total}: {share}.",
    }


def _inbox(counted: tuple[str, ...]) -> list[Html]:
    def heap(part: str, label: int) -> Html:
        emails = [token("spam" if label else "good", label)] * getattr(INBOX, part)
        return tag("div", emails, cls="lab-heap", data_counted=part in counted)

    heads = [tag("b", "Flagged"), tag("b", "Not flagged")]
    return [*heads, heap("tp", 1), heap("fn", 1), heap("fp", 0), heap("tn", 0)]


def layout(view: View) -> Content:
    described = (
        f"{sum(INBOX)} emails. Flagged: {INBOX.tp} spam and {INBOX.fp} good. "
        f"Not flagged: {INBOX.fn} spam and {INBOX.tn} good."
    )
    fraction = tag(
        "span",
        tag("span", tag("b", INBOX.tp), " flagged spam"),
        tag("span", " out of ", cls="lab-unseen"),
        tag("span", view.piece("total", "b"), " ", view.piece("group")),
        cls="lab-fraction",
    )
    answer = tag("div", fraction, " = ", view.piece("share", "b"), cls="lab-big-fraction")
    return view.control("among"), tag(
        "div",
        view.piece("inbox", "div", cls="lab-inbox", role="img", aria_label=described),
        tag("div", view.piece("question", "div", cls="lab-heading"), answer),
        cls="lab-pair",
    )


WIDGET = prebuilt(
    draw,
    layout,
    Choice("among", "Out of", {key: words for key, (words, _) in GROUPS.items()}, "all"),
)
