"""The key to the two kinds of dot."""

from lab_py.page.markup import Content, Html, tag


def key(note: Content = None) -> Html:
    """Solid spam and hollow good mail, so that colour is not the only cue."""
    spam = tag("span", "● spam", cls="lab-positive")
    good = tag("span", "○ good mail", cls="lab-negative")
    return tag("div", spam, good, note, cls="lab-idea-key")
