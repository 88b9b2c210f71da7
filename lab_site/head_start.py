"""Reorders a finished page so that it starts sooner. The page also works without this.

- The blocks' stylesheet moves to the head, where instant navigation leaves it in place.
- Python's worker is created before the browser turns to styles and layout.
- Material's search, which indexes the whole site on every page load, waits for a first query.
"""

import json
import re
from pathlib import Path

from mkdocs.utils import get_relative_url

from lab_site.blocks.model import Page
from lab_site.runtime import ASSETS

STYLESHEET = re.compile(rf'(</head>.*?)(<link rel="stylesheet" href="[./]*{ASSETS}/[^>]*>)', re.S)
CHARSET = re.compile(r"<meta charset=[^>]*>")
# web/python/interpreter.ts takes this worker over, or makes another if it failed to load.
EARLY_WORKER = """<script>
if (location.protocol !== "file:" && !navigator.connection?.saveData) {
  window.labWorker = new Worker(%s, { type: "module", name: "cells" });
  labWorker.onerror = () => !delete window.labWorker;
}
</script>"""

SEARCH_WORKER = re.compile(r'("search": "[^"]*/workers/)(search\.\w+\.min\.js")')
LATER = "later-"
# The theme's messages are 0: here is the index, 1: ready, 2: a query, and 3: its results.
WAIT_FOR_A_QUERY = """\
{
  let index;
  const send = (data) => dispatchEvent(new MessageEvent("message", { data }));
  addEventListener("message", function hold(event) {
    event.stopImmediatePropagation();
    const message = event.data;
    if (message.type === 0) {
      index = message;
      postMessage({ type: 1 });
    } else if (!message.data) {
      postMessage({ type: 3, data: { items: [] } });
    } else {
      removeEventListener("message", hold);
      const post = postMessage;
      postMessage = () => { postMessage = post; send(message) }; // once it says that it is ready
      send(index);
    }
  });
}
"""


def add_to(html: str, page: Page) -> str:
    """The page's HTML with those changes that apply to it."""
    html = STYLESHEET.sub(r"\2\1", html, count=1)
    if not page.runs_code:
        return html
    worker = get_relative_url(f"{ASSETS}/{page.site.runtime.scripts.worker}", page.url)
    html = CHARSET.sub(lambda tag: tag[0] + EARLY_WORKER % json.dumps(worker), html, count=1)
    return SEARCH_WORKER.sub(rf"\1{LATER}\2", html)


def write_search_worker(site_dir: Path) -> None:
    """Put the copy beside the original, where it finds the same language files."""
    for worker in site_dir.glob("assets/javascripts/workers/search.*.min.js"):
        copy = worker.with_name(LATER + worker.name)
        copy.write_bytes(WAIT_FOR_A_QUERY.encode() + worker.read_bytes())
