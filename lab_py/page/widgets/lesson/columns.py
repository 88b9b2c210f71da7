"""Reading the right or the wrong column of `predict_proba`, for records A to D."""

from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Choice
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import judged, prebuilt
from lab_py.page.widgets.lesson.records import NAMES, SCORES, score_line

LOOK_UP = "look-up"


def draw(negative: str, read: str) -> Pieces:
    classes = sorted([int(negative), 1])
    table = [[score if each == 1 else 1 - score for each in classes] for score in SCORES]
    column = classes.index(1) if read == LOOK_UP else int(read)
    if classes[column] != 1:
        reason = f"Column {column} belongs to the negatives, so every score is mirrored."
    elif read == LOOK_UP:
        reason = f"Class 1 is found in column {column}. This works for any labels."
    else:
        reason = f"Column {column} is class 1, but only by luck. Change the negatives' label."
    verdict = judged(classes[column] == 1, reason)
    return {
        **{f"--{name}": f"{row[column]:.1f}" for name, row in zip(NAMES, table, strict=True)},
        "table": _table(classes, table, column),
        "verdict": verdict,
        "summary": verdict,
    }


def _table(classes: list[int], table: list[list[float]], read: int) -> Html:
    heads = [
        tag("th", f"Column {n}", tag("small", f" class {each}"), scope="col", data_read=n == read)
        for n, each in enumerate(classes)
    ]
    rows = [
        tag(
            "tr",
            tag("th", name, scope="row"),
            [tag("td", f"{value:.1f}", data_read=n == read) for n, value in enumerate(row)],
        )
        for name, row in zip(NAMES, table, strict=True)
    ]
    return tag(
        "table",
        tag("caption", tag("code", f"classes_ = {classes}")),
        tag("thead", tag("tr", tag("th", "Record", scope="col"), heads)),
        tag("tbody", rows),
        cls="lab-sheet",
    )


def layout(view: View) -> Content:
    line = score_line(label="Records A to D, placed by the column that is read.")
    return (
        tag("div", view.control("negative"), view.control("read"), cls="lab-pair lab-wide-last"),
        tag(
            "div",
            view.piece("table", "div"),
            tag("div", line, view.piece("verdict", "div", cls="lab-feedback-line")),
            cls="lab-pair lab-wide-last",
        ),
    )


WIDGET = prebuilt(
    draw,
    layout,
    Choice("negative", "Negatives are labelled", {"0": "0", "2": "2"}, "0"),
    Choice("read", "Read", {"0": "column 0", "1": "column 1", LOOK_UP: "by classes_"}, "1"),
)
