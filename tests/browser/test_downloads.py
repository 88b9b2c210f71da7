"""Python is downloaded only where, and when, a reader needs it."""

from playwright.sync_api import expect

from tests.support.audits import hold_python_back
from tests.support.pages import piece, run, slide


def python_requests(server):
    return [path for path in server.requests if path.endswith(".zst") or "/worker-" in path]


def test_pages_without_cells_load_no_python(page, server):
    for path in ("", "glossary/", "your-work/"):
        page.goto(path, wait_until="networkidle")
    assert not python_requests(server)


def test_save_data_waits_for_a_click(page, server):
    hold_python_back(page)
    page.goto("simulator/", wait_until="networkidle")
    slide(page.locator("#simulator"), "Threshold", 0.7)
    assert not python_requests(server)
    expect(run(page.locator("#numpy-example"))).to_have_attribute("data-origin", "live")
    assert not [path for path in server.requests if "/common-" in path or "/lab_py-" in path]


def test_after_another_control_has_moved_dragging_needs_no_python(page):
    page.goto("simulator/")
    simulator = page.locator("#simulator")
    slide(simulator, "Share of spam", 2)
    # Setting the threshold and reading the state in one go leaves no time to ask a worker.
    page.wait_for_function(
        """() => {
          const slider = document.querySelector("#simulator [name=threshold]");
          window.step = (window.step ?? 0) + 1;
          slider.value = step / 100;
          slider.dispatchEvent(new Event("input", { bubbles: true }));
          return slider.closest("lab-widget").dataset.state === "done";
        }""",
        polling=1000,
    )
    slide(simulator, "Threshold", 0.5)
    expect(piece(simulator, "fp")).to_have_text("102")
