"""One wine's path, lit up in a drawn tree."""

from lab_py import study
from lab_py.data.wine import FEATURE_NAMES
from lab_py.models import Step, trace
from lab_py.models.growing import LEAF, Tree
from lab_py.page.markup import Content, Html, tag
from lab_py.page.widgets.controls import Slider
from lab_py.page.widgets.kit import Pieces, View
from lab_py.page.widgets.lesson import wines
from lab_py.page.widgets.lesson.parts import CLASSES, OUTCOMES, outcome_of, prebuilt

THRESHOLD = 0.5


def draw(wine: str, depth: int) -> Pieces:
    row, tree = wines.one_wine(wine), wines.tree(depth)
    steps = trace(tree, row.features[0])
    score, other = (
        study.positive_scores(model, row.features).item() for model in (tree, wines.logistic())
    )
    label = row.labels.item()
    verdict = (
        f"Wine {wine} scores {score:.2f}. It is {CLASSES[label]}, so at threshold {THRESHOLD} "
        f"it is a {OUTCOMES[outcome_of(label, score, THRESHOLD)]}. "
        f"Logistic regression gave it {other:.2f}."
    )
    path = " ".join(
        f"{FEATURE_NAMES[step.feature]} {step.value:.5g} is "
        f"{'at most' if step.goes_left else 'over'} {step.threshold:.5g}."
        for step in steps
    )
    return {
        "tree": tag("ul", _branch(tree.tree_, 0, None, steps)),
        "verdict": verdict,
        "summary": f"{path} {verdict}",
    }


def _branch(nodes: Tree, node: int, answer: str | None, steps: list[Step]) -> Html:
    """A node and all below it, as a nested list. `answer` is the one that leads here."""
    asked = next((step for step in steps if step.node == node), None)
    is_reached = asked is not None or node == steps[-1].next_node
    left, right = int(nodes.children_left[node]), int(nodes.children_right[node])
    if left == LEAF:
        box, below = _leaf(nodes, node), None
    else:
        box = _question(nodes, node, asked)
        below = tag("ul", _branch(nodes, left, "yes", steps), _branch(nodes, right, "no", steps))
    return tag(
        "li",
        answer and tag("em", answer),
        box,
        below,
        aria_current="step" if is_reached else None,
    )


def _question(nodes: Tree, node: int, asked: Step | None) -> Html:
    question = tag("b", f"{FEATURE_NAMES[nodes.feature[node]]} ≤ {nodes.threshold[node]:.5g}?")
    return tag("div", question, tag("small", asked and f" this wine: {asked.value:.5g}"))


def _leaf(nodes: Tree, node: int) -> Html:
    score, rows = nodes.value[node, 0, 1], nodes.n_node_samples[node]
    counted = tag("small", f" {round(score * rows)} of {rows}")
    return tag("div", tag("b", f"{score:.2f}"), counted, cls="lab-leaf", style=f"--x:{score:.2f}")


def layout(view: View) -> Content:
    return (
        tag("div", view.control("wine"), view.control("depth"), cls="lab-pair"),
        view.piece("tree", "div", cls="lab-tree"),
        view.piece("verdict", "div", cls="lab-conclusion"),
    )


WIDGET = prebuilt(draw, layout, wines.WINE, Slider("depth", "Tree depth", 1, 3, 1, 2))
