import re
import threading

from playwright.sync_api import expect

from tests.support.pages import piece, press, slide

TABLE = [
    (2.5, 30, 0.7, "199 12 101 688 0.968"),
    (2.5, 2, 0.5, "17 102 3 878 0.967"),
    (0, 30, 0.5, "150 355 150 345 0.506"),
    (2.5, 30, 0.5, "275 70 25 630 0.968"),
]
# For each challenge: settings that fall just short, with their rates, and one that meets it.
CHALLENGES = [
    ([(0, 3, 0.98, "97.0% undefined 0.0%"), (0.4, 1, 0.86, "97.1% 8.7% 20.0%")], (2.5, 2, 0.95)),
    ([(2.5, 47, 0.5, "90.8% 89.9% 90.6%"), (3.4, 30, 0.64, "96.0% 96.8% 89.7%")], (3.5, 30, 0.5)),
    (
        [
            (1.4, 4, 0.5, "75.5% 11.9% 80.0%"),
            (1.6, 21, 0.5, "79.1% 50.1% 81.4%"),
            (2.5, 2, 0.51, "89.9% 14.8% 85.0%"),
        ],
        (2.5, 5, 0.5),
    ),
]
RATES = "accuracy precision recall false_positive_rate auc baseline"


def shown(simulator, names="tp fp fn tn auc"):
    return " ".join(piece(simulator, name).text_content() for name in names.split())


def open_simulator(page, query=""):
    page.goto(f"simulator/{query}")
    return page.locator("#simulator")


def arrange(simulator, quality, share, threshold):
    slide(simulator, "Threshold", 0)  # where no challenge can be met on the way
    slide(simulator, "Model quality", quality)
    slide(simulator, "Share of spam", share)
    slide(simulator, "Threshold", threshold)


def test_the_table_the_address_and_the_experiments(new_profile):
    page = new_profile(reduced_motion="reduce").new_page()
    simulator = open_simulator(page)
    assert shown(simulator, RATES) == "90.5% 79.7% 91.7% 10.0% 0.968 70.0%"
    for *settings, expected in TABLE:
        arrange(simulator, *settings)
        assert shown(simulator) == expected

    slide(simulator, "Threshold", 1)
    assert shown(simulator, "precision precision-why") == "undefined nothing is flagged"
    arrange(simulator, 2.5, 2, 0.5)
    expect(page).to_have_url(re.compile(r"\?threshold=0\.5&quality=2\.5&share=2$"))
    page.reload()
    expect(piece(simulator, "fp")).to_have_text("102")

    press(page, "Play the sweep")
    expect(simulator.get_by_label("Threshold", exact=True)).to_have_value("0.95")
    expect(piece(simulator, "recall-below")).to_have_text("300")


def test_each_challenge_is_earned_only_past_its_limit_and_is_kept(page):
    simulator = open_simulator(page)
    score = simulator.get_by_text(re.compile(r"^\d of 3$"))
    for earned, (near_misses, winner) in enumerate(CHALLENGES):
        for *settings, rates in near_misses:
            arrange(simulator, *settings)
            assert shown(simulator, "accuracy precision recall") == rates
            expect(score).to_have_text(f"{earned} of 3")
        arrange(simulator, *winner)
        expect(score).to_have_text(f"{earned + 1} of 3")
    open_simulator(page)
    expect(score).to_have_text("3 of 3")
    expect(simulator.get_by_text("When spam is rare, a filter can miss")).to_be_visible()


def test_the_threshold_moves_before_python_and_the_rest_catches_up(page, server):
    released = threading.Event()
    server.intercept = lambda request: request.path.endswith(".zst") and not released.wait(60)
    simulator = open_simulator(page)
    area = simulator.locator("[data-drag]").bounding_box()
    page.mouse.move(area["x"] + area["width"] / 2, area["y"] + 60)
    page.mouse.down()
    page.mouse.move(area["x"] + area["width"] * 0.69, area["y"] + 70, steps=4)
    page.mouse.up()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("n")  # Material's shortcut for the next page
    assert shown(simulator) == "199 12 101 688 0.968"
    expect(page.get_by_role("progressbar", name="Starting Python").first).to_be_visible()

    simulator.get_by_label("Threshold", exact=True).fill("0.5")
    simulator.get_by_label("Share of spam").fill("2")
    expect(simulator.get_by_text("Waiting for Python")).to_be_visible()
    expect(piece(simulator, "tp")).to_have_css("opacity", "0")
    released.set()
    expect(simulator).to_have_attribute("data-state", "done")
    assert shown(simulator) == "17 102 3 878 0.967"


def test_a_rate_lights_its_denominator_and_a_bad_link_is_harmless(page):
    simulator = open_simulator(page, "?threshold=<b>&quality=&share=30&other=1")
    simulator.get_by_role("group", name="Precision").focus()
    faded = simulator.locator("[data-faded]").evaluate_all("all => all.map(e => e.dataset.part)")
    assert sorted(faded) == ["fn", "fn", "tn", "tn"]
    assert shown(simulator) == "275 70 25 630 0.968"


def test_cause_and_effect_share_one_screen(new_profile):
    for width, height, parts in [
        (1280, 720, ".lab-simulator > *"),
        (360, 640, ".lab-rate[tabindex]"),
    ]:
        page = new_profile(viewport={"width": width, "height": height}).new_page()
        simulator = open_simulator(page)
        top = simulator.bounding_box()["y"]
        boxes = [part.bounding_box() for part in simulator.locator(parts).all()]
        header = page.locator(".md-header").bounding_box()["height"]
        assert max(box["y"] + box["height"] for box in boxes) - top <= height - header
