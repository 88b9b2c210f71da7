"""Records A to D on the score axis, with the candidates. A still picture: the reader predicts."""

from lab_py.page.charts import Chart, frame
from lab_py.page.markup import Content, tag
from lab_py.page.widgets.kit import View, Widget

RECORDS = [("A", 0, 0.2), ("B", 1, 0.4), ("C", 0, 0.5), ("D", 1, 0.8)]
CANDIDATES = [0.3, 0.5, 0.7]
CLASSES = ["negative", "positive"]
CHART = Chart(y=(-0.5, 1.5))


def layout(view: View) -> Content:
    lines = [
        (CHART.rule(at, -0.5, at, 1.5), CHART.text(at, 1.5, at, dy=-10, cls="lab-axis-title"))
        for at in CANDIDATES
    ]
    rows = [
        tag(
            "g",
            CHART.rule(0, row, 1, row, "lab-grid"),
            CHART.text(0, row, name.capitalize(), "start", -26, -19),
            [_record(letter, label, score) for letter, label, score in RECORDS if label == row],
            cls=f"lab-{name}",
        )
        for row, name in enumerate(CLASSES)
    ]
    told = [f"{letter} is {CLASSES[label]}, scored {score}." for letter, label, score in RECORDS]
    axis = CHART.x_axis([0, 0.2, 0.4, 0.6, 0.8, 1], "Score")
    return frame(axis, lines, rows, label=" ".join(told), cls="lab-guided-records")


def _record(letter: str, label: int, score: float) -> Content:
    return CHART.marker(score, label, radius=13), CHART.text(score, label, letter, cls="lab-letter")


WIDGET = Widget(controls=(), draw=dict, layout=layout)
