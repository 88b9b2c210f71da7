"""Checks on a page as it stands. Each gives a list of faults, in words."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "lab_site/web/node_modules/axe-core/axe.min.js"
SCHEMES = {"dark": "slate", "light": "default"}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

RUN_AXE = """async (part, runOnly) => {
  const { violations } = await axe.run(part, { runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 5).map((node) =>
      `${id} at ${node.target}: ${node.failureSummary.split("\\n")[1]}`));
}"""
STICKING_OUT = """() => {
  const width = document.documentElement.clientWidth;
  const isHeldIn = (element) => element.matches(".md-content") ? false
    : getComputedStyle(element).overflowX !== "visible" || isHeldIn(element.parentElement);
  const wide = [...document.querySelectorAll(".md-content *")]
    .filter((element) => element.getBoundingClientRect().right > width + 0.5)
    .filter((element) => element.checkVisibility() && !isHeldIn(element.parentElement))
    .map((element) => element.outerHTML.slice(0, 120));
  return document.documentElement.scrollWidth > width ? ["the page", ...wide] : wide;
}"""


def hold_python_back(profile):
    """As a browser that is saving data, for which Python starts only when it is asked for."""
    profile.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    return profile


def violations(part):
    """What axe-core finds in a part of a page, light and dark, with every disclosure open."""
    page, found, rules = part.page, [], WCAG_22_AA
    _open_everything(part)
    if page.evaluate("!window.axe"):
        page.add_script_tag(path=AXE)
        page.add_style_tag(content="*, ::before, ::after { transition: none !important }")
    for name, scheme in SCHEMES.items():
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        found += [f"{page.url} {name}: {fault}" for fault in part.evaluate(RUN_AXE, rules)]
        rules = ["color-contrast", "link-in-text-block"]  # all that a scheme can change
    return found


def sideways_overflow(page):
    """What is wider than the screen. Code and tables may scroll inside their own boxes."""
    _open_everything(page.locator("html"))
    return [f"{page.url}: {part} is too wide" for part in page.evaluate(STICKING_OUT)[:5]]


def _open_everything(part):
    part.page.wait_for_function("!document.querySelector(':not(:defined)')")
    part.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true })")
