"""```lab-quiz: a question that is marked at once, with no Python in the page."""

import json

from lab_py.page.markup import tag
from lab_site.blocks import questions
from lab_site.blocks.model import Block, Page
from lab_site.blocks.questions import Option, Question

FEWEST_DECIMALS = 2
EXACT = 1e-12  # room for binary fractions
# How far a number typed with 0, 1, 2... decimals may lie from the value that it rounds.
MARGINS = [round(0.5 / 10**decimals + EXACT, 13) for decimals in range(12)]
INSTRUCTIONS = {
    "one": "Choose one",
    "several": "Choose all that apply",
    "number": "Type a number",
}


def render(block: Block, page: Page) -> str:
    """The question and a closed disclosure. The script takes its feedback from in there."""
    question, name = questions.parse(block), page.claim_id(block)
    legend = tag("legend", tag("b", "Check yourself"), " ", INSTRUCTIONS[question.type])
    fields = page.around(
        page.html(legend)
        + page.around(question.prompt, "div", id=f"{name}-question")
        + (
            _number_field(question, page) if question.type == "number" else _choices(question, page)
        ),
        "fieldset",
        aria_describedby=f"{name}-question",
    )
    check = tag("button", "Check", cls="lab-button lab-primary", disabled=True)
    verdict = tag("div", cls="lab-output", role="status")
    return page.around(
        page.around(fields + page.html(tag("div", check)), "form")
        + page.html(verdict)
        + page.around(_answer(question, page), "details", data_search_exclude=True),
        "lab-quiz",
        id=name,
        data_state="idle",
    )


def _choices(question: Question, page: Page) -> str:
    kind = "radio" if question.type == "one" else "checkbox"
    labels = []
    for option in question.options:
        # The text is the value, so a saved answer survives a change in the options' order.
        box = tag("input", type=kind, name="answer", value=option.text, data_right=option.is_right)
        start, end = page.inline(f"<label>{box}<span>"), page.inline("</span></label>")
        labels.append(start + option.text + end)
    return page.around("".join(labels), "div", cls="lab-options")


def _number_field(question: Question, page: Page) -> str:
    values = [(each.text, float(questions.number_of(each.text))) for each in question.options]
    marking = {
        "right": values.pop(question.options.index(question.right[0]))[1],
        "wrong": values,
        "margins": MARGINS,
        "exact": EXACT,
        "fewestDecimals": FEWEST_DECIMALS,
    }
    field = tag(
        "input",
        type="text",
        name="answer",
        autocomplete="off",
        spellcheck="false",
        data_marking=json.dumps(marking, separators=(",", ":")),
    )
    is_count = question.right[0].text.isdigit()
    forms = "as a number" if is_count else "as a fraction, decimal or percentage"
    label = tag("span", "Your answer ", tag("small", forms))
    return page.html(tag("div", tag("label", label, field, cls="lab-field")))


def _answer(question: Question, page: Page) -> str:
    def note(option: Option) -> str:
        lead = "Why" if option.is_right else "Not"
        title = f"{lead}: {option.text}"
        return page.around(title, "dt") + page.around(option.feedback, "dd", data_for=option.text)

    right = [option.text for option in question.right]
    listed = f" {right[0]}" if len(right) == 1 else "\n\n- " + "\n- ".join(right)
    notes = "".join(note(option) for option in question.options if option.feedback)
    return (
        page.html(tag("summary", "Answer and explanation"))
        + page.around(f"**Answer:**{listed}", "div")
        + question.explanation
        + (page.around(notes, "dl") if notes else "")
    )
