from playwright.sync_api import expect

from tests.support.pages import piece, slide


def drag_to(widget, share_of_width):
    area = widget.locator("[data-drag]")
    area.scroll_into_view_if_needed()
    box, mouse = area.bounding_box(), widget.page.mouse
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.down()
    mouse.move(box["x"] + box["width"] * share_of_width, box["y"] + box["height"] / 2, steps=3)
    mouse.up()


def test_each_picture_does_what_the_text_asks_before_python_arrives(page, server):
    # Never answered, so every state below is one that the build drew.
    page.route("**/worker-*.js", lambda route: None)
    page.goto("beyond/")

    capacity = page.locator("#review-queue")
    drag_to(capacity, 1 / 3)
    expect(piece(capacity, "recall-above")).to_have_text("71")
    capacity.get_by_label("Round scores").check()
    expect(piece(capacity, "unused")).to_have_text("43")

    reliability = page.locator("#reliability")
    reliability.get_by_label("Squared").check()
    expect(piece(reliability, "flagged")).to_have_text("207")
    expect(piece(reliability, "auc")).to_have_text("0.968")

    break_even = page.locator("#break-even")
    break_even.get_by_label("Calibrated", exact=True).check()
    expect(piece(break_even, "formula-cost")).to_have_text("143")
    slide(break_even, "Cost of a miss, in false alarms", 5)
    expect(piece(break_even, "formula")).to_have_text("1/6")

    ties = page.locator("#tied-ranking")
    ties.get_by_label("Emails that share the top score").press("End")
    expect(piece(ties, "average")).to_have_text("0.333")
    expect(piece(ties, "straight")).to_have_text("0.667")

    slide(page.locator("#intervals"), "Spam emails in each test", 480)
    expect(piece(page.locator("#intervals"), "width")).to_have_text("8 points")
    slide(page.locator("#bootstrap"), "Emails to choose on", 1000)
    expect(piece(page.locator("#bootstrap"), "middle")).to_have_text("0.45 to 0.53")

    mosaic = page.locator("#mail-mosaic")
    drag_to(mosaic, 0.02)
    expect(piece(mosaic, "precision")).to_have_text("15.8%")
    expect(piece(mosaic, "recall")).to_have_text("91.7%")
    assert not [path for path in server.requests if path.endswith(".zst")]
