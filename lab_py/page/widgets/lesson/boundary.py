"""The reader connects each step of a study to the rows that it may use."""

from lab_py.data import wine
from lab_py.page import charts
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Choice
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson.parts import judged, prebuilt

STEPS = {"fit": "Fit", "choose": "Choose", "report": "Report"}
TASKS = {
    "fit": "the scaler and the models",
    "choose": "a model and a threshold",
    "report": "how well the choice works",
}
MAY_USE = dict(zip(STEPS, wine.PARTITIONS, strict=True))
REASONS = {
    "fit": {
        "training": "The models learn from these rows and no others.",
        "validation": "The models would learn the answers to the test that compares them.",
        "final": "The models would learn the answers to their last test.",
    },
    "choose": {
        "training": "The deepest tree would win, just by remembering these rows.",
        "validation": "No model has learned from these rows, so the contest is fair.",
        "final": "The choice would suit these rows, and none would be left to check it.",
    },
    "report": {
        "training": "This would measure the model's memory, not its work on new wines.",
        "validation": "The winner was picked for doing well here, so its luck would be counted.",
        "final": "These rows are kept for this one look.",
    },
}


def draw(**rows_for: str) -> Pieces:
    pieces: dict[str, Content] = {}
    for step, rows in rows_for.items():
        pieces[step] = judged(rows == MAY_USE[step], REASONS[step][rows])
    wrong = [step for step in STEPS if rows_for[step] != MAY_USE[step]]
    said = [f"{STEPS[step]}: {REASONS[step][rows_for[step]]}" for step in wrong]
    return pieces | {
        "pipes": [_pipe(step, rows) for step, rows in rows_for.items()],
        "summary": " ".join([f"{len(STEPS) - len(wrong)} of {len(STEPS)} are right.", *said]),
    }


def _pipe(step: str, rows: str) -> Html:
    start, end = (
        round((place + 0.5) * charts.GRID / len(STEPS))
        for place in (wine.PARTITIONS.index(rows), list(STEPS).index(step))
    )
    bottom, bend = charts.GRID, charts.GRID * 7 // 10
    kind = "lab-pipe-sound" if rows == MAY_USE[step] else "lab-pipe-leaky"
    curve = f"M{start} 0C{start} {bend} {end} {bottom - bend} {end} {bottom}"
    return charts.path(curve, f"lab-line {kind}")


def layout(view: View) -> Content:
    partitions = [
        tag("div", tag("b", name.title()), tag("div", f"{size.rows:,} wines"))
        for name, size in wine.sizes().items()
    ]
    steps = [tag("div", view.control(step), tag("small", TASKS[step])) for step in STEPS]
    notes = [tag("div", tag("b", name), view.piece(step)) for step, name in STEPS.items()]
    return tag(
        "div",
        tag("div", partitions, cls="lab-thirds"),
        view.piece("pipes", "svg", aria_hidden="true"),
        tag("div", steps, cls="lab-thirds"),
        cls="lab-plumbing",
    ), tag("div", notes, cls="lab-step-notes")


WIDGET = prebuilt(
    draw,
    layout,
    *(
        Choice(step, name, {rows: rows for rows in wine.PARTITIONS}, "training")
        for step, name in STEPS.items()
    ),
)
