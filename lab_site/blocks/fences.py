"""Finds our fenced blocks in Markdown, leaving other fences and their contents alone."""

import re
import shlex
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from lab_site.blocks.model import Block

OPENING = re.compile(r"(?P<indent>\s*)(?P<fence>`{3,}|~{3,})\s*(?P<info>[^`]*)")


def split(
    lines: list[str], file: str, first_line: int = 1, keep_code: bool = True
) -> Iterator[str | tuple[Block, str]]:
    """Yield each ordinary line as it is, and each block with its indentation.

    Other fences count as ordinary lines, or are left out if `keep_code` is false.
    """
    at = 0
    while at < len(lines):
        opening = OPENING.fullmatch(lines[at])
        end = _closing_line(lines, at, opening["fence"]) if opening else at
        if opening and opening["info"].startswith("lab-"):
            kind, _, options = opening["info"].strip().partition(" ")
            body = textwrap.dedent("\n".join(lines[at + 1 : end])).rstrip()
            block = Block(kind, {}, body, file, first_line + at)
            if end == len(lines):
                raise block.error(f"This {kind} has no closing {opening['fence']}.")
            yield replace(block, options=_options(options, block)), opening["indent"]
        elif keep_code or not opening:
            yield from lines[at : end + 1]
        at = end + 1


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
