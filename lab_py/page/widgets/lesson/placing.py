"""The reader places records A to D in the confusion matrix."""

from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Choice
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import CLASSES, OUTCOMES, judged, outcome_of, prebuilt, token
from lab_py.page.widgets.lesson.records import NAMES, RECORDS, THRESHOLD, score_line

NOWHERE = "nowhere"
PLACES = {
    NOWHERE: "not placed",
    "tp": "positive, flagged",
    "fn": "positive, not flagged",
    "fp": "negative, flagged",
    "tn": "negative, not flagged",
}
ROWS = {1: ("tp", "fn"), 0: ("fp", "tn")}  # by label


def draw(**placed: str) -> Pieces:
    pieces: dict[str, Content] = {f"name-{part}": "" for part in OUTCOMES}
    right, mistakes = 0, []
    for name, label, score in RECORDS:
        part, place = outcome_of(label, score, THRESHOLD), placed[name]
        if place == NOWHERE:
            pieces[name] = "Not placed yet."
        elif place == part:
            right += 1
            pieces[name] = judged(True, f"{name} is a {OUTCOMES[part]}.")
            pieces[f"name-{part}"] = f"{OUTCOMES[part]} ({part.upper()})"
        else:
            mistakes.append(_hint(name, label, score, place))
            pieces[name] = judged(False, mistakes[-1])
    return pieces | {"summary": " ".join([f"{right} of {len(RECORDS)} are right.", *mistakes])}


def _hint(name: str, label: int, score: float, place: str) -> str:
    if place not in ROWS[label]:
        return f"The label picks the row, and {name} is {CLASSES[label]}."
    if score == THRESHOLD:
        return f"{name} is exactly on the threshold, and that counts as flagged."
    return f"The score picks the column. Is {score} at least {THRESHOLD}?"


def layout(view: View) -> Content:
    def spot(name: str, label: int, place: str) -> Html:
        """A record's radio buttons are spread over the matrix, one in each cell."""
        radio = tag(
            "input",
            type="radio",
            name=name,
            value=place,
            checked=view.values[name] == place,
            autocomplete="off",
            aria_label=f"{name}: {PLACES[place]}",
        )
        return tag(
            "span", radio, token(name, label, aria_hidden="true"), cls="lab-spot", data_control=name
        )

    def cell(part: str) -> Html:
        spots = [spot(name, label, part) for name, label, _ in RECORDS]
        return tag("td", tag("div", spots), view.piece(f"name-{part}"), data_part=part)

    waiting = [
        tag(
            "div",
            spot(name, label, NOWHERE),
            tag("div", tag("b", f"Label {label}, score {score}"), view.piece(name, "div")),
        )
        for name, label, score in RECORDS
    ]
    heads = [tag("th", head, scope="col") for head in ("Flagged", "Not flagged")]
    rows = [
        tag("tr", tag("th", CLASSES[label].title(), scope="row"), map(cell, parts))
        for label, parts in ROWS.items()
    ]
    matrix = tag(
        "table",
        tag("thead", tag("tr", tag("td"), heads)),
        tag("tbody", rows),
        cls="lab-matrix lab-placing",
        aria_label="Where each record belongs: its label in rows, the decision in columns",
    )
    return score_line(), tag("div", tag("div", waiting, cls="lab-tray"), matrix, cls="lab-pair")


WIDGET = prebuilt(draw, layout, *(Choice(name, name, PLACES, NOWHERE) for name in NAMES))
