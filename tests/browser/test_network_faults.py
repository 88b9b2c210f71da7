"""Whatever the network does, the reader recovers or gets a plain message, and keeps their code."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support.pages import editor, piece, press, run, slide, write_code

CODE = "import numpy as np\nnp.arange(4).sum()"
LOGIN_PAGE = b"<!doctype html><title>Guest network</title><form>Sign in</form>"
CACHED = """async () => {
  const cache = await caches.open("lab:/a-course/:runtime");
  return (await cache.keys()).map((request) => request.url.split("/").at(-1));
}"""


def break_files(server, names, how):
    """Answers requests for the runtime files whose names start with any of `names`."""
    starts = tuple(f"/a-course/lab-assets/{name}" for name in names.split())
    server.intercept = lambda handler: handler.path.startswith(starts) and how(handler)


def missing(handler):
    return handler.reply(b"", 404)


def login_page(handler):
    return handler.reply(LOGIN_PAGE, kind="text/html")


def contents(handler):
    return (handler.server.folder / handler.path.removeprefix("/a-course/")).read_bytes()


def cut_short(handler):
    return handler.reply(contents(handler)[:100_000])


def one_byte_changed(handler):
    data = bytearray(contents(handler))
    data[len(data) // 2] ^= 1
    return handler.reply(data)


def dropped(handler):
    handler.connection.close()
    return True


def open_cell(page, code=CODE):
    page.goto("simulator/")
    cell = page.locator("#numpy-example")
    write_code(cell, code)
    return cell


def empty_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def alert(page):
    return page.locator(".lab-notices").get_by_role("alert")


def retry(page, server, problems):
    """The network is well again, and the reader presses Retry."""
    server.intercept = None
    press(alert(page), "Retry")
    expect(alert(page)).to_have_count(0)
    problems[:] = [line for line in problems if "Failed to load resource" not in line]


def test_each_kind_of_bad_file_is_named_and_never_cached(page, server, problems):
    faults = [
        ("wasm", missing, "Part of Python is missing"),
        ("wasm", cut_short, "arrived damaged"),
        ("wasm", one_byte_changed, "arrived damaged"),
        ("wasm", login_page, "sign-in page"),
        ("wasm", dropped, "Check your connection"),
        ("lesson-", login_page, "sign-in page"),
        ("engine", dropped, "Check your connection"),
    ]
    break_files(server, "wasm", missing)
    cell = open_cell(page)
    for name, how, message in faults:
        break_files(server, name, how)
        page.evaluate("caches.delete('lab:/a-course/:runtime')")
        empty_http_cache(page)
        expect(run(cell, state="error")).to_contain_text(message)
        expect(alert(page)).to_contain_text(message)
        assert not [file for file in page.evaluate(CACHED) if file.startswith(name)]
    retry(page, server, problems)
    expect(cell.locator(".lab-output")).to_have_text("6")


def test_a_stalled_download_ends_in_retry(page, server, problems):
    over = threading.Event()
    break_files(server, "wasm", lambda handler: over.wait())
    cell = open_cell(page)
    expect(page.get_by_role("progressbar", name="Starting Python")).to_be_visible()
    press(cell, "Run")
    slide(page.locator("#simulator"), "Threshold", 0.7)
    expect(piece(page.locator("#simulator"), "tp")).to_have_text("199")
    expect(alert(page)).to_contain_text("Check your connection")
    over.set()
    retry(page, server, problems)
    expect(cell.locator(".lab-output")).to_have_text("6")


def test_a_damaged_cache_heals_and_old_runtimes_leave_it(page, server):
    cell = open_cell(page)
    expect(run(cell)).to_have_text("6")
    page.goto("glossary/")
    page.evaluate("""async () => {
      const cache = await caches.open("lab:/a-course/:runtime");
      const url = (file) => new URL(`../lab-assets/${file}`, location).href;
      for (const request of await cache.keys()) {
        const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        if (/snapshot|wasm/.test(request.url)) await cache.put(request, new Response(bytes));
      }
      const older = ["previous.zst", "ancient.zst"].map(url);
      for (const file of older) await cache.put(file, new Response("old"));
      await cache.put(url("recent-runtimes"), Response.json(older.map((file) => [file])));
    }""")
    for downloads in ({"snapshot", "wasm"}, set()):
        server.requests.clear()
        empty_http_cache(page)
        page.goto("simulator/")
        expect(run(cell)).to_have_text("6")
        fetched = {path.split("/")[-1].split("-")[0] for path in server.requests}
        assert fetched & {"snapshot", "wasm", "extensions"} == downloads
    assert {"previous.zst", "ancient.zst"} & set(page.evaluate(CACHED)) == {"previous.zst"}


def test_without_its_snapshot_python_starts_the_ordinary_way(page, server):
    break_files(server, "snapshot", one_byte_changed)
    cell = open_cell(page)
    expect(run(cell)).to_have_text("6")
    assert page.evaluate("performance.getEntriesByName('lab-cells-booted').length") == 1
    expect(alert(page)).to_have_count(0)


def test_the_network_drops_before_a_library_is_needed(page, server, problems, needs_plotting):
    cell = open_cell(page)
    expect(run(cell)).to_have_text("6")
    assert page.evaluate("performance.getEntriesByName('lab-cells-restored').length") == 1
    foreseen = "import matplotlib.pyplot as plt\nplt.plot([0, 1])\n'drawn'"
    unforeseen = "__import__('graphlib').__name__"
    for code, shown in (foreseen, "'drawn'"), (unforeseen, "'graphlib'"):
        break_files(server, "plots stdlib", dropped)
        expect(run(cell, code, "error")).to_contain_text("Check your connection")
        retry(page, server, problems)
        expect(cell.locator(".lab-output")).to_have_text(shown)


@pytest.mark.parametrize("gone", ["stdlib", "worker"])
def test_a_redeploy_offers_a_reload_that_keeps_the_code(page, server, problems, gone):
    break_files(server, gone, missing)
    cell = open_cell(page, "import graphlib")
    run(cell, state="error")
    expect(alert(page)).to_contain_text("this site has been updated")
    server.intercept = None
    with page.expect_navigation():
        press(alert(page), "Reload")
    problems.clear()
    expect(editor(cell)).to_contain_text("import graphlib")


def test_a_missing_editor_offers_a_reload(page, server, problems):
    break_files(server, "editor", missing)
    page.goto("simulator/")
    cell = page.locator("#numpy-example")
    cell.scroll_into_view_if_needed()
    expect(alert(page)).to_contain_text("could not be loaded")
    server.intercept = None
    with page.expect_navigation():
        press(alert(page), "Reload")
    problems.clear()
    expect(editor(cell)).to_be_visible()


def without(server, name):
    """Takes a global away from the workers, as a locked-down or older browser would."""

    def serve(handler):
        removal = f"delete globalThis.{name}; delete WorkerGlobalScope.prototype.{name};"
        return handler.reply(removal.encode() + contents(handler), kind="text/javascript")

    break_files(server, "worker", serve)


def test_without_cache_storage_python_still_runs(page, server):
    without(server, "caches")
    expect(run(open_cell(page))).to_have_text("6")
    assert page.evaluate(CACHED) == []


def test_without_webassembly_the_page_says_so_and_still_drags(page, server):
    without(server, "WebAssembly")
    cell = open_cell(page)
    expect(run(cell, state="error")).to_contain_text("WebAssembly switched on")
    expect(alert(page).get_by_role("button", name="Retry")).to_be_visible()
    expect(editor(cell)).to_contain_text("np.arange(4)")
    slide(page.locator("#simulator"), "Threshold", 0.7)
    expect(piece(page.locator("#simulator"), "tp")).to_have_text("199")


def test_opened_as_a_file_the_page_reads_and_says_what_it_needs(browser, site):
    with browser.new_page() as page:
        page.goto((site / "simulator/index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("python -m http.server")
        expect(page.locator("#numpy-example .lab-output")).to_contain_text("AUC 0.917")
