"""Finds our fenced blocks in Markdown, leaving other fences and their contents alone."""

import difflib
import re
import shlex
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lab_site.blocks.model import Block

OPENING = re.compile(r"(?P<indent>\s*)(?P<fence>`{3,}|~{3,})\s*(?P<info>[^`]*)")


def split(
    lines: list[str], file: str, numbers: Sequence[int] | None = None, keep_code: bool = True
) -> Iterator[str | tuple[Block, str]]:
    """Yield each ordinary line as it is, and each block with its indentation.

    `numbers` gives each line's number in the file, if they do not simply count from 1.
    Other fences count as ordinary lines, or are left out if `keep_code` is false.
    """
    at = 0
    while at < len(lines):
        opening = OPENING.fullmatch(lines[at])
        end = _closing_line(lines, at, opening["fence"]) if opening else at
        if opening and opening["info"].startswith("lab-"):
            kind, _, options = opening["info"].strip().partition(" ")
            body = textwrap.dedent("\n".join(lines[at + 1 : end])).rstrip()
            block = Block(kind, {}, body, file, numbers[at] if numbers else at + 1)
            if end == len(lines):
                raise block.error(f"This {kind} has no closing {opening['fence']}.")
            yield replace(block, options=_options(options, block)), opening["indent"]
        elif keep_code or not opening:
            yield from lines[at : end + 1]
        at = end + 1


def line_numbers(lines: list[str], in_file: list[str]) -> list[int]:
    """Where each line stands in its file, though front matter has gone and snippets have come.

    A line that is not in the file gets the number of the line that it replaced.
    """
    matcher = difflib.SequenceMatcher(None, lines, in_file, autojunk=False)
    return [
        1 + place + (offset if change == "equal" else 0)
        for change, start, end, place, _ in matcher.get_opcodes()
        for offset in range(end - start)
    ]


def _closing_line(lines: list[str], start: int, fence: str) -> int:
    closing = re.compile(rf"\s*{fence}{fence[0]}*\s*")
    later = range(start + 1, len(lines))
    return next((at for at in later if closing.fullmatch(lines[at])), len(lines))


def _options(text: str, block: Block) -> dict[str, str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise block.error(f"Cannot read the options: {error}.") from None
    options = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name in options:
            raise block.error(f"Write each option once, as name=value. Cannot read `{word}`.")
        options[name] = value
    return options
