"""Builds HTML and SVG. A plain string is always text; only `Html` is trusted as markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup that is safe to put in a page as it is."""


Content: TypeAlias = "str | int | float | Iterable[Content] | None"
VOID_ELEMENTS = {"input", "img", "br", "hr", "link", "meta"}


def join(*contents: Content) -> Html:
    """Contents one after another, with text escaped and None left out."""
    parts = []
    for content in contents:
        if isinstance(content, Html):
            parts.append(content)
        elif isinstance(content, str | int | float):
            parts.append(Html(escape(str(content), quote=False)))
        elif content is not None:
            parts.append(join(*content))
    return Html("".join(parts))


def opening(element: str, /, **attributes: object) -> Html:
    """An opening tag. `cls` is the class, `_` becomes `-`, and None or False drops an attribute."""
    written = [element]
    for key, value in attributes.items():
        name = "class" if key == "cls" else key.rstrip("_").replace("_", "-")
        if value is True:
            written.append(name)
        elif value is not None and value is not False:
            written.append(f'{name}="{escape(str(value))}"')
    return Html(f"<{' '.join(written)}>")


def tag(element: str, /, *contents: Content, **attributes: object) -> Html:
    """A whole element.

    Examples:
        >>> tag("p", "1 < 2", tag("b", "!"), cls="note", data_part="tp")
        '<p class="note" data-part="tp">1 &lt; 2<b>!</b></p>'
    """
    closing = "" if element in VOID_ELEMENTS else f"{join(*contents)}</{element}>"
    return Html(opening(element, **attributes) + closing)


def button(label: Content, cls: str = "", **attributes: object) -> Html:
    """A button in the site's style."""
    return tag("button", label, type="button", cls=f"lab-button {cls}".strip(), **attributes)
