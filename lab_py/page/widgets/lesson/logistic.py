"""One wine through logistic regression: contributions, their sum and the S-curve."""

from typing import cast

import numpy as np

from lab_py.data.wine import FEATURE_NAMES
from lab_py.models import Pipeline, contributions
from lab_py.models.logistic import sigmoid
from lab_py.page.charts import Chart, frame
from lab_py.page.markup import Content, Html, join, tag
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson import wines
from lab_py.page.widgets.lesson.parts import CLASSES, prebuilt, signed

CURVE = Chart(x=(-6, 6))
LONGEST_BAR = 3
MODEL = cast(Pipeline, wines.logistic())
WEIGHTS, INTERCEPT = MODEL[-1].coef_[0], MODEL[-1].intercept_.item()


def draw(wine: str) -> Pieces:
    row = wines.one_wine(wine)
    scaled, parts = MODEL[0].transform(row.features)[0], contributions(MODEL, row.features)[0]
    total = MODEL.decision_function(row.features)
    score = sigmoid(total).item()
    pieces: dict[str, Content] = {}
    for n, part in enumerate(parts.tolist()):
        pieces[f"scaled-{n}"], pieces[f"part-{n}"] = signed(scaled[n]), signed(part)
        pieces[f"--part-{n}"] = f"{part / LONGEST_BAR:.3f}"
    verdict = (
        f"Wine {wine} sums to {signed(total.item())} and scores {score:.2f}. "
        f"The tasters rated it {row.ratings.item()}, so it is {CLASSES[row.labels.item()]}."
    )
    return pieces | {
        "sum": signed(total.item()),
        "point": _point(total.item(), score),
        "verdict": verdict,
        "summary": f"{verdict} Its largest contribution is {FEATURE_NAMES[abs(parts).argmax()]}.",
    }


def _point(total: float, score: float) -> Html:
    left = CURVE.x[0]
    return join(
        CURVE.rule(total, 0, total, score),
        CURVE.rule(left, score, total, score),
        CURVE.marker(total, score),
        CURVE.text(left, score, f"score {score:.2f}", "start", 5, -10, "lab-axis-title"),
    )


def layout(view: View) -> Content:
    sums = np.linspace(*CURVE.x, 61)
    curve = frame(
        CURVE.x_axis((-6, -3, 0, 3, 6), "Sum"),
        CURVE.y_axis((0, 0.5, 1), "Score"),
        CURVE.line(sums, sigmoid(sums)),
        view.piece("point", "g"),
        label="The S-curve rises from 0 to 1, through 0.5 at a sum of 0. A dot marks this wine.",
        cls="lab-s-curve",
    )
    return (
        view.control("wine"),
        tag("div", _table(view), curve, cls="lab-pair lab-wide-first"),
        view.piece("verdict", "div", cls="lab-conclusion"),
    )


def _table(view: View) -> Html:
    def row(name: str, factors: Content, value: Content, length: str | None) -> Html:
        bar = length and tag("div", tag("i"), tag("i"), style=f"--x:{length}")
        cells = tag("td", value), tag("td", bar, cls="lab-push")
        return tag("tr", tag("th", name, scope="row"), factors, cells)

    features = [
        row(
            FEATURE_NAMES[n],
            (view.piece(f"scaled-{n}", "td"), tag("td", signed(WEIGHTS[n]))),
            view.piece(f"part-{n}", "b"),
            f"var(--part-{n})",
        )
        for n in np.argsort(-abs(WEIGHTS)).tolist()
    ]
    blank = tag("td", colspan=2)
    intercept = row(
        "intercept", blank, tag("b", signed(INTERCEPT)), f"{INTERCEPT / LONGEST_BAR:.3f}"
    )
    heads = [tag("th", head, scope="col") for head in ("Feature", "Scaled", "× weight")]
    return tag(
        "table",
        tag("thead", tag("tr", heads, tag("th", "= contribution", scope="col", colspan=2))),
        tag("tbody", features, intercept),
        tag("tfoot", row("Sum", blank, view.piece("sum", "b"), None)),
        cls="lab-sheet lab-contributions",
    )


WIDGET = prebuilt(draw, layout, wines.WINE)
