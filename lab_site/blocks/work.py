"""```lab-work: export, import and start over."""

from lab_py.page.markup import button, tag
from lab_site.blocks.model import Block, Page


def render(block: Block, page: Page) -> str:
    """The buttons, and the dialog that asks before anything is replaced or erased."""
    block.allow("id")
    name = page.claim_id(block)
    buttons = [
        button("Export", "lab-primary", data_action="export", disabled=True),
        button("Import", data_action="import", disabled=True),
        tag("input", type="file", accept=".json,application/json", hidden=True),
        button("Start over", "lab-quiet", data_action="start-over", disabled=True),
    ]
    answers = [
        tag("button", "Cancel", cls="lab-button", value="", autofocus=True),
        tag("button", cls="lab-button lab-primary", value="yes"),
    ]
    question = tag("p", id=f"{name}-question")
    element = tag(
        "lab-work",
        tag("dl", cls="lab-tally"),
        tag("noscript", tag("p", "Saving work needs JavaScript.")),
        tag("div", buttons, cls="lab-work-buttons"),
        tag("p", cls="lab-result", role="status"),
        tag(
            "dialog",
            question,
            tag("form", answers, method="dialog"),
            aria_labelledby=f"{name}-question",
        ),
        id=name,
        data_state="idle",
        data_search_exclude=True,
    )
    return page.html(element)
