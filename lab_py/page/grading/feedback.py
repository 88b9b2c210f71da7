"""What a check tells the reader."""

from dataclasses import dataclass, field
from textwrap import indent


@dataclass(repr=False)
class Feedback:
    """A verdict with its evidence. In `message`, backticks mark code; the rest is plain text."""

    kind: str
    """Either "passed", or a word for what went wrong, such as "blanks" or "mistake"."""
    message: str
    see: str = ""
    """A Markdown link to the section that teaches the idea."""
    note: str = ""
    """What is special about the failing input."""
    evidence: dict[str, str] = field(default_factory=dict)
    """The input, what came back and what was expected, each under its label."""
    error: str = ""
    """The exception, with the reader's lines that led to it."""
    hint: str = ""
    """Plain advice about that exception."""
    printed: str = ""
    """What code that passed printed by itself, as it would under Run."""
    line: int | None = None
    """The line of the reader's code to mark."""

    @property
    def passed(self) -> bool:
        return self.kind == "passed"

    def __repr__(self) -> str:
        """The whole report as text, which is what a notebook shows."""
        parts = [f"{'Passed' if self.passed else 'Not yet'}. {self.message}", self.note]
        parts += [f"{label}:\n{indent(text, '    ')}" for label, text in self.evidence.items()]
        return "\n".join(filter(None, [*parts, self.error, self.hint]))
