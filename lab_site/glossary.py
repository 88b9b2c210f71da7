"""A Markdown extension that links a term's first use on a page to its glossary entry.

The link's title is the definition, which the theme shows on hover and on focus.
"""

import fnmatch
import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from lab_site.blocks import find_page
from lab_site.errors import BuildError

ENTRY = re.compile(r"^(?P<names>.+?) \{ #(?P<anchor>\S+) \.hover \}\n: +(?P<meaning>.+)", re.M)
PROSE = {"p", "li"}


class Term(NamedTuple):
    """A glossary entry that is marked `.hover`."""

    anchor: str
    meaning: str


class Glossary(Extension):
    """List it as `lab_site.glossary` under `markdown_extensions`."""

    def __init__(self, **options: Any) -> None:
        self.config = {
            "file": ["glossary.md", "The glossary's path within the docs folder."],
            "skip": [[], "Patterns for the paths of pages to leave alone."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        # After inline markup is read, and before links are turned into addresses.
        md.treeprocessors.register(_Links(md, **self.getConfigs()), "lab_glossary", 4)


class _Links(Treeprocessor):
    def __init__(self, md: Markdown, file: str, skip: list[str]) -> None:
        super().__init__(md)
        self.file, self.skip = file, [file, *skip]

    def run(self, root: Element) -> None:
        page = find_page(self.md)
        if any(fnmatch.fnmatch(page.path, pattern) for pattern in self.skip):
            return
        try:
            terms = read_terms((page.site.docs_dir / self.file).read_text("utf-8-sig"))
        except OSError as error:
            raise BuildError(f"Cannot read the glossary {self.file}: {error.strerror}.") from None
        if not terms:
            return
        address = posixpath.relpath(self.file, posixpath.dirname(page.path) or ".")
        linker = _Linker(terms, address)
        prose = list(self._outside_blocks(root))
        # A term in bold is being defined. It needs no link until the next section.
        sections = list(_sections(prose))
        last_defined = {
            term: number
            for number, section in enumerate(sections)
            for element in section
            for bold in element.iter("strong")
            for term in linker.terms_in("".join(bold.itertext()))
        }
        for number, section in enumerate(sections):
            waiting = {term for term, defined in last_defined.items() if defined >= number}
            for element in section:
                for paragraph in [each for each in element.iter() if each.tag in PROSE]:
                    linker.link(paragraph, waiting)

    def _outside_blocks(self, root: Element) -> Iterator[Element]:
        """A definition inside a question could give its answer away."""
        depth = 0
        for element in root:
            if found := HTML_PLACEHOLDER_RE.fullmatch(element.text or ""):
                html = str(self.md.htmlStash.rawHtmlBlocks[int(found[1])])
                depth += html.count("<lab-") - html.count("</lab-")
            elif depth == 0:
                yield element


class _Linker:
    """Links each term once."""

    def __init__(self, terms: dict[str, Term], address: str) -> None:
        self.terms, self.address = terms, address
        self.linked: set[Term] = set()
        # Longest first, so that "balanced accuracy" is never taken for "accuracy".
        names = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?<![\w-])({names})s?(?![\w-])", re.IGNORECASE)

    def terms_in(self, text: str) -> list[Term]:
        return [self.terms[found[1].lower()] for found in self.pattern.finditer(text)]

    def link(self, paragraph: Element, waiting: set[Term]) -> None:
        """Only plain text is linked: not code, emphasis or other links."""
        paragraph.text, children = self._split(paragraph.text or "", waiting)
        for child in paragraph:
            child.tail, links = self._split(child.tail or "", waiting)
            children += [child, *links]
        paragraph[:] = children

    def _split(self, text: str, waiting: set[Term]) -> tuple[str, list[Element]]:
        for found in self.pattern.finditer(text):
            term = self.terms[found[1].lower()]
            if term not in self.linked and term not in waiting:
                self.linked.add(term)
                href = f"{self.address}#{term.anchor}"
                link = Element("a", {"class": "lab-term"}, href=href, title=term.meaning)
                link.text = found[0]
                link.tail, later = self._split(text[found.end() :], waiting)
                return text[: found.start()], [link, *later]
        return text, []


def read_terms(glossary: str) -> dict[str, Term]:
    r"""Each name, in lower case, with its entry.

    Examples:
        >>> read_terms("Miss, FN { #miss .hover }\n:   A lost positive.")["fn"]
        Term(anchor='miss', meaning='A lost positive.')
    """
    return {
        name.strip().lower(): Term(entry["anchor"], entry["meaning"].replace("`", ""))
        for entry in ENTRY.finditer(glossary)
        for name in entry["names"].split(",")
    }


def _sections(elements: list[Element]) -> Iterator[list[Element]]:
    section: list[Element] = []
    for element in elements:
        if element.tag == "h2":
            yield section
            section = []
        section.append(element)
    yield section


def makeExtension(**options: Any) -> Glossary:
    """Markdown's entry point."""
    return Glossary(**options)
