"""Keeps part of a picture back until the reader has made a prediction. Print shows it all."""

from lab_py.page.markup import Html, tag

LATER = "lab-study-later"
"""The class of whatever is kept back."""


def reveal_box(label: str) -> Html:
    """The box to tick. The stylesheet alone answers it, so it works without JavaScript."""
    box = tag("input", type="checkbox")
    return tag("label", box, tag("span", label), cls="lab-toggle lab-study-reveal")
