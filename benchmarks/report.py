"""Times the whole `lab-report` process against a pandas and scikit-learn script.

It needs Linux or macOS.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.timing import print_table

ROUNDS = 5
SIZES = (1_000, 1_000_000)
OURS = ["-c", "from lab_py.report.command import main; raise SystemExit(main())", "--json"]
PEER = [str(Path(__file__).with_name("report_peer.py"))]
COMPARED = ("roc_auc", "average_precision", "brier_score", "tp", "fp", "fn", "tn")


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def write_scores(path: Path, rows: int) -> None:
    """One row in ten is positive, and scores have all their digits, as pandas writes them.

    It streams, because a child's peak memory is never reported below its parent's.
    """
    draw = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        file.write("label,score\n")
        for _ in range(rows):
            label = int(draw.random() < 0.1)
            file.write(f"{label},{1 / (1 + math.exp(draw.gauss(2.5 - 1.5 * label)))}\n")


def run(arguments: list[str], path: Path) -> tuple[Usage, dict[str, Any]]:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments, path], stdout=subprocess.PIPE) as process:
        figures = json.load(process.stdout)  # type: ignore[arg-type]
        _, _, used = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Usage(seconds, megabytes), figures


def compare(path: Path) -> list[Usage]:
    """The least that we used, and the least that the script did. Their figures must agree."""
    rounds = []
    for _ in range(ROUNDS):
        (ours, figures), (theirs, expected) = run(OURS, path), run(PEER, path)
        if differing := [key for key in COMPARED if not math.isclose(figures[key], expected[key])]:
            raise SystemExit(f"The two disagree on {', '.join(differing)}.")
        rounds.append((ours, theirs))
    return [Usage(*map(min, zip(*side, strict=True))) for side in zip(*rounds, strict=True)]


def row(rows: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_scores(path := Path(folder, "scores.csv"), rows)
        ours, theirs = compare(path)
    return [
        f"{rows:,}",
        *(f"{side.seconds:.2f} s, {side.megabytes:.0f} MB" for side in (ours, theirs)),
        f"{theirs.seconds / ours.seconds:.1f}",
        f"{ours.megabytes / theirs.megabytes:.0%} of theirs",
    ]


def main() -> None:
    heads = ["Rows", "lab-report", "pandas and scikit-learn", "Times as fast", "Memory"]
    print_table(heads, map(row, SIZES))
