"""````lab-step: a prediction, then a cell or an exercise, then what its output shows."""

from lab_py.page.markup import tag
from lab_site.blocks import cell, exercise, fences
from lab_site.blocks.model import Block, Page

RENDERERS = {
    "lab-cell": cell.render,
    "lab-exercise": exercise.render,
    "lab-capstone": exercise.render_capstone,
}


def render(block: Block, page: Page) -> str:
    """The body is a question, a list of predictions, one nested block and an explanation."""
    block.allow("id")
    name = page.claim_id(block)
    question, choices, inner, explanation = parts_of(block)
    radios = [
        tag("label", tag("input", type="radio", name=name, value=choice), tag("span", choice))
        for choice in choices
    ]
    prediction = page.around(
        page.html(tag("legend", "Predict first"))
        + page.around(question, "div", id=f"{name}-question")
        + page.html(tag("div", radios, cls="lab-guesses")),
        "fieldset",
        cls="lab-prediction",
        aria_describedby=f"{name}-question",
    )
    afterwards = page.around(explanation, "div", cls="lab-afterwards")
    code = RENDERERS[inner.kind](inner, page)
    return page.around(prediction + code + afterwards, "lab-step", id=name)


def parts_of(block: Block) -> tuple[str, list[str], Block, str]:
    """A step's question, its choices, the block inside it and its explanation."""
    body = block.body.splitlines()
    parts = list(fences.split(body, block.file, range(block.line + 1, block.line + 1 + len(body))))
    nested = [(at, part[0]) for at, part in enumerate(parts) if not isinstance(part, str)]
    if len(nested) != 1 or nested[0][1].kind not in RENDERERS:
        raise block.error(
            f"A lab-step holds exactly one of: {', '.join(RENDERERS)}. "
            "Fence the step with four backticks and the inner block with three."
        )
    at, inner = nested[0]
    lines = [part for part in parts if isinstance(part, str)]
    choices = [line[2:].strip() for line in lines[:at] if line.startswith("- ")]
    question = "\n".join(line for line in lines[:at] if not line.startswith("- ")).strip()
    if not question or len(set(choices)) < max(2, len(choices)):
        raise block.error("A lab-step starts with a question and a list of different predictions.")
    return question, choices, inner, "\n".join(lines[at:])
