"""The reference study's whole validation table."""

from lab_py import study
from lab_py.metrics import Counts
from lab_py.page.formats import decimal
from lab_py.page.markup import Content, tag
from lab_py.page.study.tables import bar, candidates_table, named, rule_line
from lab_py.page.widgets.kit import Pieces, View, Widget


def draw() -> Pieces:
    selection = study.reference_selection()
    return {
        "choice": named(selection.winner.model, selection.winner.threshold),
        "table": candidates_table(selection, "Balanced accuracy", _judge),
    }


def _judge(counts: Counts[int]) -> Content:
    return bar(counts.balanced_accuracy, decimal(counts.balanced_accuracy))


def layout(view: View) -> Content:
    return tag(
        "div",
        rule_line("Reference", "Highest balanced accuracy wins. Costs play no part."),
        tag("div", "Winner: ", view.piece("choice", "b"), cls="lab-study-verdict"),
        view.piece("table", "div"),
        cls="lab-study-reference",
    )


WIDGET = Widget(controls=(), draw=draw, layout=layout)
