"""Races the simulator page against markdown-exec, JupyterLite and plainly loaded wheels."""

import re
import statistics
import tempfile
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from benchmarks.hosting import DIRECT, HOME_BROADBAND, ROOT, Link, our_site, serving
from benchmarks.startup import peers
from benchmarks.startup.race import Contender, Finish, Result, visit
from benchmarks.timing import print_table

ROUNDS = 5
LAST_LINE = "AUC 0.917"


def cell_code(cell: str) -> str:
    page = (ROOT / "docs/simulator.md").read_text(encoding="utf-8")
    (code,) = re.findall(rf"```lab-cell id={cell}\b.*?\n(.*?)```", page, re.DOTALL)
    return str(code)


def ours(cell: str, output: str, text: str = "") -> Contender:
    live = f"#{cell} .lab-output[data-origin=live] {output}"  # not what the build put there
    finish = Finish(f"#{cell} [data-action=run]", live, text)
    return Contender(our_site(), "simulator/", finish, previous_page="explanation/")


def medians(contenders: list[Contender], link: Link, *visits: int) -> list[list[Result]]:
    """By page load, then by contender. `visits` gives the number of page loads in each visit.

    The contenders take turns, and each round starts with new profiles.
    """
    results: dict[tuple[int, Contender], list[Result]] = defaultdict(list)
    with sync_playwright() as playwright:
        for contender in contenders * ROUNDS:
            with serving(contender.site, link) as server, tempfile.TemporaryDirectory() as profile:
                run = partial(visit, playwright, Path(profile), server, contender)
                for n, result in enumerate(chain.from_iterable(map(run, visits))):
                    results[n, contender].append(result)
    return [
        [Result(*map(statistics.median, zip(*results[n, one], strict=True))) for one in contenders]
        for n in range(sum(visits))
    ]


def times(title: str, results: list[Result]) -> list[str]:
    own, *others = (result.seconds for result in results)
    return [title, f"{own:.2f} s", *(f"{other:.2f} s (**{other / own:.1f}×**)" for other in others)]


def sizes(results: list[Result]) -> list[str]:
    own, *others = (result.megabytes for result in results)
    shares = [f"{other:.1f} MB (**{own / other:.0%}**)" for other in others]
    return ["Bytes served", f"{own:.1f} MB", *shares]


def race_to_output() -> None:
    code = cell_code("numpy-example")
    contenders = [
        ours("numpy-example", "pre", LAST_LINE),
        Contender(
            peers.markdown_exec(code), "", Finish("[id$='--run']", ".pyodide-output", LAST_LINE)
        ),
        Contender(
            peers.jupyterlite(),
            f"repl/index.html?kernel=python&code={quote(code)}",
            Finish("", ".jp-OutputArea-output", LAST_LINE),
        ),
    ]
    first, again, onward = medians(contenders, DIRECT, 1, 2)
    (slow,) = medians(contenders, HOME_BROADBAND, 1)
    print_table(
        ["To a NumPy cell's output", "This site", "markdown-exec", "JupyterLite"],
        [
            times("First visit", first),
            times("First visit at 20 Mbit/s", slow),
            times("Return visit", again),
            times("Next page", onward),
            sizes(slow),
        ],
    )


def race_to_figure() -> None:
    code = cell_code("simulator-in-python") + cell_code("simulator-curves")
    plain = Contender(peers.plain_plot(code), "", Finish("", "img"))
    first, again = medians([ours("simulator-curves", "img"), plain], DIRECT, 1, 1)
    print_table(
        ["To a matplotlib figure", "This site", "The same wheels, loaded plainly"],
        [times("First visit", first), times("Return visit", again), sizes(first)],
    )


def main() -> None:
    race_to_output()
    print()
    race_to_figure()
