"""Rewrites the Markdown that only MkDocs knows as Markdown that Jupyter shows."""

import html
import posixpath
import re
import textwrap
from urllib.parse import urljoin, urlsplit

# Each pattern tries this first, so that what stands in code is left as it is.
CODE = r"(?P<code>(?P<ticks>`+|~{3,})(?s:.+?)(?P=ticks))"
BOX = r'^(?P<mark>!!!|\?\?\?\+?|===) *(?P<kind>[\w -]*)(?:"(?P<title>.*)")? *\n'
BOX += r"(?P<body>(?:(?: {4}.*| *)\n)*)"
LINK = r"(?P<image>!?)\[(?P<text>[^\]\n]*)\]\((?P<target>[^)\s]+)\)"
ATTRIBUTES = r"(?<=\))\{[^}\n]*\}| *\{:? *[#.][^}\n]*\} *$"
WRAPPER_OR_ABBREVIATION = r"^ *(?:<div\b[^>]*>|</div>|\*\[.+\]:.*) *$"


def for_jupyter(lines: list[str], path: str, site_url: str | None) -> str:
    """The text of the page at `path`. Without a `site_url`, links into the site become text."""

    def link(found: re.Match[str]) -> str:
        if found["code"] or urlsplit(found["target"]).scheme:
            return found[0]
        if not site_url:
            return found["text"]
        return f"{found['image']}[{found['text']}]({_address(found['target'], path, site_url)})"

    text = _boxes("\n".join([*lines, ""]))
    dropped = f"(?m){CODE}|{ATTRIBUTES}|{WRAPPER_OR_ABBREVIATION}"
    return re.sub(f"{CODE}|{LINK}", link, re.sub(dropped, lambda found: found["code"] or "", text))


def sections(text: str) -> list[str]:
    """The text in pieces that start at its headings, so that Jupyter can fold each."""
    headings = re.finditer(f"(?m){CODE}|^#+ ", text)
    starts = [0, *(found.start() for found in headings if not found["code"])]
    pieces = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    # A code cell inside a box leaves the box's end with nothing to close.
    cleaned = (piece.strip().removeprefix("</details>").strip() for piece in pieces)
    return [piece for piece in cleaned if piece]


def folded(title: str, markdown: str, is_open: bool = False) -> str:
    """Markdown that opens when the reader asks."""
    opening = "<details open>" if is_open else "<details>"
    return (
        f"{opening}<summary>{html.escape(title)}</summary>\n\n{markdown.strip()}\n\n</details>\n\n"
    )


def _boxes(text: str) -> str:
    """Admonitions, disclosures and tabs."""

    def box(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        title = found["title"] or found["kind"].strip().capitalize()
        return folded(title, _boxes(textwrap.dedent(found["body"])), found["mark"] != "???")

    return re.sub(f"(?m){CODE}|{BOX}", box, text)


def _address(target: str, path: str, site_url: str) -> str:
    file, mark, anchor = target.partition("#")
    file = posixpath.normpath(posixpath.join(posixpath.dirname(path), file)) if file else path
    page = re.sub(r"(^|/)(index|README)\.md$", r"\1", file)
    return urljoin(site_url.rstrip("/") + "/", re.sub(r"\.md$", "/", page)) + mark + anchor
