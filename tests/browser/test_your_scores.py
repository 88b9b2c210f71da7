"""The page for a reader's own scores."""

import io
import json
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from lab_py import study
from lab_py.data import wine
from lab_py.metrics import confusion_counts
from lab_py.report.command import main as lab_report
from lab_py.scores import limits
from tests.support import scores as files
from tests.support.pages import piece, press, run
from tests.support.scores import PUBLISHED, made_up
from tests.support.work import stored

# Every cached file's address and size, the databases, the private files, and the small stores.
EVERYTHING_STORED = """async () => {
  const cached = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys())
      cached[key.url] = (await (await cache.match(key)).blob()).size;
  }
  const folder = await navigator.storage.getDirectory();
  const others = [await indexedDB.databases(), await Array.fromAsync(folder.keys())];
  return [cached, [...others.flat(), ...document.cookie], {...sessionStorage}, history.state];
}"""


@pytest.fixture
def tool(page):
    page.goto("your-scores/")
    page.wait_for_function("!!customElements.get('lab-scores')")
    return page.locator("#your-scores")


def reaches(tool, state="done"):
    expect(tool).to_have_attribute("data-state", state)


def pick(tool, content, name="scores.csv", slot="first", state="done"):
    """`content` is a path, or what the file holds."""
    file = content.encode() if isinstance(content, str) else content
    if isinstance(file, bytes):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": file}
    tool.locator(f"[data-slot={slot}] [type=file]").set_input_files(file)
    reaches(tool, state)


def answer(tool, menu, option):
    tool.locator("[data-slot=first]").get_by_label(menu).select_option(option)
    expect(tool).not_to_have_attribute("data-state", "running")


def enter(tool, label, text, state="done"):
    tool.get_by_label(label, exact=True).fill(text)
    reaches(tool, state)


def counts(tool):
    parts = ("tp", "fp", "fn", "tn")
    return tuple(int(piece(tool, part).text_content().replace(",", "")) for part in parts)


def threshold(tool):
    return float(tool.get_by_label("Exact threshold").input_value())


def downloaded(tool, button):
    with tool.page.expect_download() as download:
        press(tool, button)
    return download.value.path().read_text(encoding="utf-8")


def test_public_files_give_their_published_answers(tool):
    for file in PUBLISHED:
        pick(tool, file.path, state="idle")
        expect(tool.locator(".lab-question")).to_contain_text("Which column has the scores?")
        answer(tool, "Label column", file.label)
        answer(tool, "Score column", file.score)
        answer(tool, "Positive class", file.positive)
        enter(tool, "Exact threshold", "0.5")
        assert file.auc is None or f"ROC AUC {file.auc:.3f}" in tool.text_content()
        assert file.counts is None or counts(tool) == file.counts

    four_classes = file.path.with_name("hpc_cv.csv")
    pick(tool, four_classes, state="idle")
    answer(tool, "Score column", "M")
    expect(tool.locator(".lab-question")).to_contain_text("has 4 classes")
    answer(tool, "Positive class", "M")
    table = pd.read_csv(four_classes)
    assert counts(tool) == confusion_counts(table.obs == "M", table.M, threshold(tool))


def test_a_file_is_neither_sent_nor_stored(page, server, site, tmp_path, capsys):
    """A whole visit, which must also agree with the command."""
    sent = []
    page.context.on("request", lambda request: sent.append(request))
    page.on("websocket", sent.append)
    page.goto("your-scores/")
    tool, cell = page.locator("#your-scores"), page.locator("#your-arrays")
    page.wait_for_function("performance.getEntriesByName('lab-widgets-restored').length")
    run(cell)
    assert not re.search("tables|chardet|msgspec|calamine", str(server.requests))

    (labels, scores, text), (new_labels, new_scores, new_text) = made_up(500), made_up(300, 1)
    pick(tool, text, "confidential.csv")
    assert not re.search("calamine|plots|stdlib", str(server.requests))
    enter(tool, "Cost of a miss", "3")
    chosen = threshold(tool)
    assert counts(tool) == confusion_counts(labels, scores, chosen)
    expect(piece(tool, "provenance")).to_contain_text("rows that chose this threshold")
    press(tool, "Resample 200 times")
    expect(piece(tool, "stability")).to_contain_text("The middle 95%")
    enter(tool, "Share of positives there", "2%")
    pick(tool, new_text, "final.csv", "second")
    report = downloaded(tool, "Download the report")
    table = downloaded(tool, "Download the threshold table")

    (first := tmp_path / "confidential.csv").write_text(text)
    (second := tmp_path / "final.csv").write_text(new_text)
    outputs = ["--html", tmp_path / "report.html", "--csv", tmp_path / "table.csv", "--json"]
    checks = ["--evaluate", second, "--prevalence", "2%", "--bootstrap"]
    lab_report([*map(str, [first, "--miss-cost", 3, *checks, *outputs])])
    assert json.loads(capsys.readouterr().out)["threshold"] == chosen
    assert report == (tmp_path / "report.html").read_text(encoding="utf-8")
    assert table == (tmp_path / "table.csv").read_text(encoding="utf-8")

    enter(tool, "Exact threshold", "0.9")
    frozen = confusion_counts(new_labels, new_scores, chosen)
    caught = piece(tool, "second").get_by_role("row", name="True positives")
    expect(caught.get_by_role("cell").last).to_have_text(str(frozen.tp))
    expect(run(cell)).to_contain_text(re.compile(f"500 rows of confid.*the {labels.sum()} ", re.S))

    book = io.BytesIO()
    pd.read_csv(second).to_excel(book)
    pick(tool, book.getvalue(), "confidential.xlsx")
    assert counts(tool) == confusion_counts(new_labels, new_scores, threshold(tool))

    def site_file(url):
        """Only an address that is exactly one of the site's own files carries no data."""
        return site / url.removeprefix(server.url).replace("your-scores/", "your-scores/index.html")

    assert len(sent) > 10
    for request in (request for request in sent if not request.url.startswith(("blob:", "data:"))):
        assert request.method == "GET"
        assert site_file(request.url).is_file()
    cached, others, *small_stores = page.evaluate(EVERYTHING_STORED)
    assert cached.pop(f"{server.url}lab-assets/recent-runtimes") < 3000  # their files' names
    assert cached
    assert all(site_file(url).stat().st_size == size for url, size in cached.items())
    assert (others, stored(page)) == ([], {})
    assert not re.search(r"confidential|0\.\d{4}", str(small_stores))
    page.reload()
    reaches(tool, "idle")
    expect(page.locator("body")).not_to_contain_text("confidential")


def test_the_sample_the_rules_and_every_way_in(tool, page, tmp_path):
    press(tool, "Load the wine sample")
    reaches(tool)
    rows = wine.validation().labels, study.validation_scores(study.LOGISTIC)
    opening = threshold(tool)
    assert counts(tool) == confusion_counts(*rows, opening)
    enter(tool, "Cost of a miss", "3")
    assert threshold(tool) < opening  # which the page asks the reader to predict

    tool.get_by_label("Review capacity").check()
    enter(tool, "Rows you can review", "ten", "error")
    expect(piece(tool, "problem")).to_contain_text('"ten" is not a number')
    enter(tool, "Rows you can review", "10")
    assert 0 < sum(counts(tool)[:2]) <= 10
    plot = tool.locator("[data-drag]")
    plot.click(position={"x": plot.bounding_box()["width"] * 0.2, "y": 60})
    page.keyboard.press("ArrowRight")
    reaches(tool)
    assert threshold(tool) == pytest.approx(0.2, abs=0.01)
    assert counts(tool) == confusion_counts(*rows, threshold(tool))
    press(tool, "Use this threshold")
    reaches(tool)
    assert 0 < sum(counts(tool)[:2]) <= 10
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    cells = "Prüfung\tRisiko\nnein\t90%\nja\t50,5%\nnein\t10%\nja\t\n"
    page.evaluate("text => navigator.clipboard.writeText(text)", cells)
    tool.get_by_label("Or paste a table").press("ControlOrMeta+v")
    expect(tool).to_contain_text("Left out 1 row with no score: line 5.")
    expect(tool.get_by_label("Label column")).to_have_value("Prüfung")
    tool.get_by_label("Minimum precision").check()
    expect(piece(tool, "headline")).to_have_text("No threshold meets the limit")

    dropped = page.evaluate_handle(
        """text => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], "<i>.csv"));
          return transfer;
        }""",
        files.AWKWARD,
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": dropped})
    expect(tool).to_contain_text("Which class is positive?")
    answer(tool, "Positive class", files.AWKWARD_CLASS)
    for text in ("<i>.csv", files.AWKWARD_LABEL, files.AWKWARD_SCORE, "<b>bold</b>"):
        expect(tool).to_contain_text(text)
    expect(tool.locator("img, script, i")).to_have_count(0)

    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    pick(tool, tmp_path / "large.csv", state="error")
    expect(tool).to_contain_text("large.csv is too large. The limit is 200 MB.")
    assert counts(tool) == (3, 0, 0, 3)  # the file before it is still there
    pick(tool, "label;Größe\n1;0,2\n1;0,3\n".encode("cp1252"), state="error")
    expect(tool).to_contain_text("has only one class")
    expect(tool.get_by_label("Score column")).to_have_value("Größe")


def test_long_work_shows_progress_and_can_be_cancelled(tool, page, tmp_path):
    labels, scores, text = made_up(1_000_000)
    (tmp_path / "long.csv").write_text(text)
    (tmp_path / "longer.csv").write_text("label,score\n" + "1,.5\n0,.25\n" * 2_000_000)
    pick(tool, tmp_path / "long.csv")
    assert counts(tool) == confusion_counts(labels, scores, threshold(tool))
    assert len(tool.inner_html()) < 100_000  # the curves are thinned

    def cancel_once_under_way(area):
        page.wait_for_function(f"document.querySelector('{area} progress').value > 0")
        press(tool.locator(area), "Cancel")
        expect(tool.locator(f"{area} progress")).to_be_hidden()

    press(tool, "Resample 200 times")
    cancel_once_under_way("[data-task=bootstrap]")
    pick(tool, tmp_path / "longer.csv", state="running")
    cancel_once_under_way("[data-slot=first]")

    enter(tool, "Exact threshold", "0.3")
    assert counts(tool) == confusion_counts(labels, scores, 0.3)
    expect(piece(tool, "stability")).to_be_empty()
