"""What had to be decided to read a file, and the errors for when it cannot be."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class FileProblem(ValueError):
    """The file cannot be used as it is. The message says why, and what to do."""


class Offer(NamedTuple):
    """One setting: its options, each with a hint of what it holds, and the one in use if any."""

    options: dict[str, str]
    chosen: str | None
    question: str


class Question(FileProblem):
    """The file can be read in several ways. `open` holds the settings that the user must give."""

    def __init__(self, open_offers: dict[str, Offer]) -> None:
        super().__init__(" ".join(offer.question for offer in open_offers.values()))
        self.open = open_offers


@dataclass
class Choices:
    """The settings that the user gave, and a record of all that came up while reading.

    The settings are `sheet`, `label`, `score`, `positive`, `decimal` and `encoding`.
    """

    given: Mapping[str, str | None] = field(default_factory=dict)
    offers: dict[str, Offer] = field(default_factory=dict)

    def offer(
        self,
        setting: str,
        options: dict[str, str],
        plain: str | None,
        question: str,
        key: Callable[[str], str | None] = str.casefold,
    ) -> str | None:
        """The option that the user named, or else the plain one. Names match by their `key`."""
        chosen, wanted = plain, self.given.get(setting)
        if wanted is not None:
            alike = [option for option in options if key(option) == key(wanted)]
            chosen = wanted if wanted in options else alike[0] if len(alike) == 1 else None
            if chosen is None:
                question = f"{quoted(wanted)} is not in this file. {question}"
        self.offers[setting] = Offer(options, chosen, question)
        return chosen

    def settled(self, setting: str) -> str:
        """The option in use. While any setting is open, this asks about them all."""
        chosen = self.offers[setting].chosen
        unanswered = {name: offer for name, offer in self.offers.items() if offer.chosen is None}
        if chosen is None or unanswered:
            raise Question(unanswered)
        return chosen

    def for_second_file(self) -> "Choices":
        """The same columns and positive class, so that the two files can be compared."""
        same = {setting: self.offers[setting].chosen for setting in ("label", "score", "positive")}
        return Choices({**self.given, **same})


def quoted(text: str) -> str:
    """A user's text for a message: short, on one line, and in quotes."""
    return f'"{shortened(text)}"'


def shortened(text: str, length: int = 60) -> str:
    """The start of a user's text, on one line."""
    line = printable(text[: length + 1])
    return line if len(line) <= length else line[: length - 1] + "…"


def printable(text: str) -> str:
    """The text with a space in place of each control character, which could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def counted(number: int, noun: str) -> str:
    """A count with its noun.

    Examples:
        >>> counted(1, "row"), counted(1200, "row")
        ('1 row', '1,200 rows')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
