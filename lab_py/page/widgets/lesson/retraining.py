"""Two ways to change a decision: retraining moves the scores, and a threshold does not."""

from lab_py import study
from lab_py.data import wine
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Choice, Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson import wines
from lab_py.page.widgets.lesson.parts import CLASSES, prebuilt

SAMPLE = wine.validation()[wines.POSITIONS]
SIZES = (150, len(wine.training()))


def draw(rows: str, threshold: float) -> Pieces:
    # Rounded, so that each decision follows from the score as it is printed.
    scores = study.positive_scores(wines.logistic(int(rows)), SAMPLE.features).round(2).tolist()
    pieces: dict[str, Content] = {"--cut": threshold}
    for at, score in zip(wines.POSITIONS, scores, strict=True):
        pieces[f"--score-{at}"], pieces[f"score-{at}"] = score, f"{score:.2f}"
        pieces[f"decision-{at}"] = (
            tag("b", "flagged", cls="lab-pill") if score >= threshold else "not flagged"
        )
    listed = ", ".join(f"{score:.2f}" for score in scores)
    flagged = sum(score >= threshold for score in scores)
    return pieces | {"summary": f"The scores are {listed}. Flagged: {flagged} of {len(scores)}."}


def layout(view: View) -> Content:
    def row(at: int, label: int) -> Html:
        bar = tag("div", tag("i", style=f"--x:var(--score-{at})"), data_drag="threshold")
        return tag(
            "tr",
            tag("th", at, scope="row"),
            tag("td", CLASSES[label], cls="lab-class-name"),
            tag("td", view.piece(f"score-{at}", "b")),
            tag("td", bar, cls="lab-score-bar"),
            view.piece(f"decision-{at}", "td"),
            cls=f"lab-{CLASSES[label]}",
        )

    heads = [
        tag("th", head, scope="col", colspan=2 if head == "Score" else None)
        for head in ("Wine", "Label", "Score", "Decision")
    ]
    rows = map(row, wines.POSITIONS, SAMPLE.labels.tolist())
    table = tag("table", tag("thead", tag("tr", heads)), tag("tbody", rows), cls="lab-sheet")
    return table, tag("div", view.control("rows"), view.control("threshold"), cls="lab-pair")


WIDGET = prebuilt(
    draw,
    layout,
    Choice("rows", "Train on", {str(size): f"{size:,} wines" for size in SIZES}, str(SIZES[-1])),
    Slider("threshold", "Threshold", 0, 1, 0.05, 0.5),
)
