"""What a page with blocks gets besides: a stylesheet, a script and a link to its notebook."""

import json
from pathlib import PurePosixPath

from mkdocs.utils import get_relative_url

from lab_py.page.markup import Html, join, tag
from lab_site.blocks.model import Page
from lab_site.runtime import ASSETS

NO_SCRIPT = tag(
    "span",
    "The interactive parts of this page could not load, so it shows stored results. ",
    "They need a web server: in the site’s folder, ",
    tag("code", "python -m http.server"),
    " starts one. If you are on one already, check your connection. ",
    tag("a", "Retry", href="", onclick="location.reload(); return false"),
)


def asset_tags(page: Page) -> Html:
    """They stand in the page's own content, so they need no theme, plugin or configuration."""
    runtime = page.site.runtime
    scripts = runtime.scripts

    def address(name: str) -> str:
        return get_relative_url(f"{ASSETS}/{name}", page.url)

    settings = {"worker": scripts.worker, "manifest": runtime.manifest, "hasCells": page.runs_code}
    return join(
        tag("link", rel="stylesheet", href=address(scripts.stylesheet)),
        [tag("link", rel="modulepreload", href=address(name)) for name in scripts.preloads],
        tag(
            "div", NO_SCRIPT, cls="lab-notice", role="alert", hidden=True, data_search_exclude=True
        ),
        tag(
            "script",
            type="module",
            async_=True,
            src=address(scripts.main),
            data_lab=json.dumps(settings, separators=(",", ":")),
            onerror="this.previousElementSibling.hidden = false",
        ),
    )


def notebook_link(page: Page) -> Html:
    """A link for the foot of the page, if it has a notebook."""
    if not page.notebook:
        return Html()
    address = get_relative_url(page.notebook, page.url)
    name = PurePosixPath(page.notebook).name
    link = tag("a", "Download this page as a Jupyter notebook", href=address, download=name)
    return tag("p", link, cls="lab-notebook", data_search_exclude=True)
