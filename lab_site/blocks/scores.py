"""```lab-scores: the tool for a reader's own file of labels and scores."""

from lab_py.page.markup import tag
from lab_py.page.scores import layout
from lab_py.scores import limits
from lab_site.blocks.model import Block, Page


def render(block: Block, page: Page) -> str:
    """The empty tool. `cell` names a cell that is handed the loaded arrays."""
    block.allow("id", "cell")
    element = tag(
        "lab-scores",
        tag("noscript", "This tool needs JavaScript. The lab-report command does not."),
        layout.frame(),
        id=page.claim_id(block),
        data_state="idle",
        data_cell=block.options.get("cell"),
        data_max_bytes=limits.MAX_BYTES,
        data_size_advice=limits.SIZE_ADVICE,
        data_search_exclude=True,
    )
    return page.html(element)
