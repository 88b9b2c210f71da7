"""Reads the body of a lab-quiz: a question, a list of options and an explanation."""

import re
import textwrap
from dataclasses import dataclass
from fractions import Fraction

from lab_site.blocks.model import Block

OPTION = re.compile(r"- \[(?P<mark>[ xX])\] +(?P<text>\S.*)")


@dataclass(frozen=True)
class Option:
    """A choice to offer or, in a numeric question, a number to recognise."""

    text: str
    is_right: bool
    feedback: str
    line: int


@dataclass(frozen=True)
class Question:
    """A whole question. Its texts are Markdown."""

    type: str
    """`one`, `several` or `number`."""
    prompt: str
    options: list[Option]
    explanation: str

    @property
    def right(self) -> list[Option]:
        return [option for option in self.options if option.is_right]

    @property
    def wrong(self) -> list[Option]:
        return [option for option in self.options if not option.is_right]


def parse(block: Block) -> Question:
    """The block's question. One that a reader could not answer or learn from is an error."""
    block.allow("id", "type")
    lines = block.body.splitlines()
    first = at = next((n for n, line in enumerate(lines) if OPTION.fullmatch(line)), len(lines))
    options = []
    while at < len(lines) and (found := OPTION.fullmatch(lines[at])):
        unindented = (n for n in range(at + 1, len(lines)) if lines[n][:1].strip())
        end = next(unindented, len(lines))
        feedback = textwrap.dedent("\n".join(lines[at + 1 : end])).strip()
        options.append(Option(found["text"].strip(), found["mark"] != " ", feedback, at + 1))
        at = end
    for number, line in enumerate(lines[at:], start=at + 1):
        if OPTION.fullmatch(line):
            raise block.error("Keep the options together, and indent their feedback.", number)
    kind = block.choice("type", "one", "several", "number")
    question = Question(kind, "\n".join(lines[:first]).strip(), options, "\n".join(lines[at:]))
    _check(question, block)
    return question


def number_of(text: str) -> Fraction:
    """The exact value of an author's number.

    Examples:
        >>> number_of("19/49"), number_of("0.25"), number_of("12.5%")
        (Fraction(19, 49), Fraction(1, 4), Fraction(1, 8))
    """
    return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


def _check(question: Question, block: Block) -> None:
    if not question.prompt:
        raise block.error("A lab-quiz starts with its question.")
    if not question.right:
        raise block.error("This question has no right answer. Mark one with `- [x]`.")
    if question.type != "several" and len(question.right) > 1:
        message = "This is a second right answer. Only type=several has more than one."
        raise block.error(message, question.right[1].line)
    if question.type != "number" and len(question.options) < 2:
        raise block.error("Offer at least two options, or add type=number.")
    if not question.explanation:
        raise block.error("End the question with its explanation, not indented.")
    seen: set[str | Fraction] = set()
    for option in question.options:
        try:
            value = number_of(option.text) if question.type == "number" else option.text
        except (ValueError, ZeroDivisionError):
            message = f"Cannot read {option.text!r} as a number. Write 3/8, 0.375 or 37.5%."
            raise block.error(message, option.line) from None
        if value in seen:
            raise block.error("This option repeats an earlier one.", option.line)
        seen.add(value)
        if not option.is_right and not option.feedback:
            raise block.error("Say why this is wrong, on an indented line below it.", option.line)
