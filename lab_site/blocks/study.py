"""```lab-freeze and ```lab-memo: the end of the wine study. Results arrive only in the browser."""

from lab_py.page.markup import Content, Html, button, tag
from lab_py.page.study.memo import QUESTIONS
from lab_py.page.study.record import REFERENCE_COSTS
from lab_py.page.study.tables import priced
from lab_site.blocks.model import Block, Page

LONGEST_ANSWER = 5000


def render_freeze(block: Block, page: Page) -> str:
    """The form that records a choice, and an empty place for the final report."""
    block.allow("id", "sandbox")
    own_id, sandbox = page.claim_id(block), _earlier_id(block, page, "sandbox")
    request = {"op": "widget.update", "name": "study.reference", "values": {}}
    reference = Html(page.ask(block, request).reply["choice"])
    prices = f" (reported at {priced(*REFERENCE_COSTS)})"
    options = (
        _option("reference", "The reference rule’s winner", tag("span", reference, prices)),
        _option("sandbox", "My sandbox’s winner", tag("span", data_sandbox_choice=True)),
    )
    form = tag(
        "form",
        tag("fieldset", tag("legend", "What will you commit to?"), options),
        _question("reason", "Your reason", "Why this choice, and what result do you expect?"),
        button("Freeze and see the result", "lab-primary", data_action="freeze", disabled=True),
    )
    warning = "The final rows are no longer unseen. A different choice will be labelled as tuned."
    element = tag(
        "lab-freeze",
        tag("div", form, data_until_frozen=True),
        _once_frozen(
            tag("h3", "On record", tabindex=-1),
            tag("div", data_piece="record"),
            button("Run my first choice again", data_action="again"),
            tag("details", tag("summary", "Change my choice"), tag("p", warning), cls="warning"),
        ),
        _messages(),
        _once_frozen(tag("div", data_piece="report")),
        tag("div", cls="lab-unseen", role="status", data_piece="summary"),
        **_attributes(own_id),
        data_sandbox=sandbox,
    )
    return page.html(element)


def render_memo(block: Block, page: Page) -> str:
    """The reader's part of the memo, between empty places for its facts and the model memo."""
    block.allow("id", "freeze")
    own_id, freeze = page.claim_id(block), _earlier_id(block, page, "freeze")
    link = tag("a", "freeze a choice", href=f"#{freeze}")
    model = tag("summary", "A model memo, to read after writing yours")
    element = tag(
        "lab-memo",
        tag("p", "The memo opens here once you ", link, ".", data_until_frozen=True),
        _once_frozen(
            tag("h3", "Decision memo"),
            tag("div", data_piece="facts"),
            [_question(name, *question) for name, question in QUESTIONS.items()],
            button("Download the memo", "lab-primary", data_action="download"),
        ),
        _messages(),
        _once_frozen(tag("details", model, tag("div", data_piece="model"), cls="example")),
        **_attributes(own_id),
        data_freeze=freeze,
    )
    return page.html(element)


def _earlier_id(block: Block, page: Page, option: str) -> str:
    name = block.required(option)
    if not page.site.ids.get(name, "").startswith(f"{block.file}:"):
        raise block.error(f"`{option}` is {name!r}, but no earlier block on the page has that id.")
    return name


def _attributes(own_id: str) -> dict[str, object]:
    return {"id": own_id, "cls": "lab-study", "data_state": "idle", "data_search_exclude": True}


def _once_frozen(*contents: Content) -> Html:
    return tag("div", contents, data_once_frozen=True, hidden=True)


def _messages() -> Content:
    without_script = tag("noscript", "This step runs Python in the page, so it needs JavaScript.")
    return tag("div", cls="lab-study-message", role="status"), without_script


def _option(source: str, title: str, choice: Html) -> Html:
    radio = tag("input", type="radio", name="source", value=source, checked=source == "reference")
    return tag("label", radio, tag("b", title), choice, cls=f"lab-study-option-{source}")


def _question(name: str, heading: str, prompt: str) -> Html:
    box = tag("textarea", name=name, rows=3, maxlength=LONGEST_ANSWER, autocomplete="off")
    return tag("label", tag("span", heading), tag("small", prompt), box, cls="lab-field")
