"""What each block becomes in a notebook: pieces of Markdown and of code."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

from lab_py.page.study import memo
from lab_site.blocks import exercise, questions, quiz, step, widget
from lab_site.blocks.model import Block, Page
from lab_site.notebooks.prose import folded

CHECK_ADVICE = (
    "*Running a cell that starts with `%%check` also grades it. "
    "In plain Python, `lab.check({name})` does the same.*"
)


class Code(str):
    """The source of a code cell. Any other string is Markdown."""


@dataclass
class Draft:
    """What the blocks so far leave for later ones."""

    page: Page
    exercises: dict[str, str] = field(default_factory=dict)
    """The source of each exercise, for the notebook to carry."""
    held_back: set[str] = field(default_factory=set)
    """The cells that Run All must not run."""


def form_of(block: Block, draft: Draft) -> list[str]:
    """The block's pieces. One with no form here leaves a link to the web page."""
    if block.kind in FORMS:
        return FORMS[block.kind](block, draft)
    return [f"*[The web page](#{block.options.get('id', '')}) has an interactive part here.*"]


def _cell(block: Block, draft: Draft) -> list[str]:
    cells, name = draft.page.cells, block.options["id"]
    code = [cells[needed][0] for needed in cells[name][1] if needed in draft.held_back]
    source = "\n\n".join([*code, block.body])
    if block.options.get("run") != "reader":
        return [Code(source)]
    draft.held_back.add(name)
    return [f"````python\n{source}\n````", "*When you are ready, copy that into a new cell.*"]


def _quiz(block: Block, draft: Draft) -> list[str]:
    question = questions.parse(block)
    if question.type == "number":
        task = "*Work out the number, then open the answer.*"
    else:
        task = f"*{quiz.INSTRUCTIONS[question.type]}.*\n\n"
        task += _listed([option.text for option in question.options])
    right = "; ".join(option.text for option in question.right)
    notes = [f"*Not: {option.text}.* {option.feedback}" for option in question.wrong]
    answer = "\n\n".join([f"**Answer:** {right}", question.explanation, *notes])
    return [
        f"**Check yourself.** {question.prompt}",
        task,
        folded("Answer and explanation", answer),
    ]


def _exercise(block: Block, draft: Draft) -> list[str]:
    source, parts = exercise.prepare(block, draft.page)
    advice = [] if draft.exercises else [CHECK_ADVICE.format(name=parts["name"])]
    draft.exercises[parts["name"]] = source
    hints = [folded(f"Hint {number}", hint) for number, hint in enumerate(parts["hints"], start=1)]
    solution = folded("Solution", f"```python\n{parts['solution']}\n```\n\n{parts['why']}")
    return [*advice, Code(f"%%check {parts['name']}\n{parts['starter']}"), *hints, solution]


def _capstone(block: Block, draft: Draft) -> list[str]:
    return [Code(f"%%uses {block.options['uses'].replace(',', ' ')}\n{block.body}")]


def _step(block: Block, draft: Draft) -> list[str]:
    question, choices, inner, explanation = step.parts_of(block)
    afterwards = folded("What the output shows", explanation)
    return [f"**Predict first.** {question}", _listed(choices), *form_of(inner, draft), afterwards]


def _widget(block: Block, draft: Draft) -> list[str]:
    return [_showing(widget.name_of(block), widget.build(block, draft.page)["values"])]


def _play(block: Block, draft: Draft) -> list[str]:
    """A still for each setting at which the page's animation pauses."""
    played = widget.played(block, draft.page)
    values, stills = widget.build(played, draft.page)["values"], list[str]()
    for frame in widget.frames_of(block):
        values |= {key: _like(values.get(key), text) for key, text in frame["values"].items()}
        stills += [] if "passing" in frame else [_showing(widget.name_of(played), values)]
    return stills


def _freeze(block: Block, draft: Draft) -> list[str]:
    advice = (
        "*Here the record is a file beside the notebook, and the sandbox's winner is that of its "
        "latest run. Nothing is frozen or shown until you give a reason.*"
    )
    call = """\
lab.freeze(
    winner="reference",  # or "sandbox"
    reason="",  # Why this choice, and what result do you expect?
)"""
    return [advice, Code(call)]


def _memo(block: Block, draft: Draft) -> list[str]:
    lines = [f'    # {prompt}\n    "{name}": "",\n' for name, (_, prompt) in memo.QUESTIONS.items()]
    return [Code("lab.memo({\n" + "".join(lines) + "})")]


def _scores(block: Block, draft: Draft) -> list[str]:
    advice = (
        "*Here the tool is a function, with the options of the `lab-report` command. Replace "
        "`None`, which stands for the wine sample, with the path of your file.*"
    )
    return [advice, Code("lab.report(None, miss_cost=1, false_alarm_cost=1)")]


def _showing(name: str, values: dict[str, object]) -> Code:
    def written(value: object) -> str:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)

    settings = "".join(f", {key}={written(value)}" for key, value in values.items())
    return Code(f'lab.show("{name}"{settings})')


def _like(example: object, text: str) -> object:
    """A control's text as a value of the same kind as `example`."""
    if isinstance(example, bool):
        return text == "on"
    return type(example)(float(text)) if isinstance(example, int | float) else text


def _listed(items: list[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


FORMS: dict[str, Callable[[Block, Draft], list[str]]] = {
    "lab-capstone": _capstone,
    "lab-cell": _cell,
    "lab-exercise": _exercise,
    "lab-freeze": _freeze,
    "lab-memo": _memo,
    "lab-play": _play,
    "lab-quiz": _quiz,
    "lab-scores": _scores,
    "lab-step": _step,
    "lab-widget": _widget,
}
