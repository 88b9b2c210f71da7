"""Times `mkdocs build` on a new course: with nothing cached, again, and after each kind of edit."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import print_table
from lab_site import starter

EDITS = {
    "After a text edit": ("docs/simulator.md", "\nOne more sentence.\n"),
    "After a new cell": ("docs/simulator.md", "\n```lab-cell id=one-more\n1 + 1\n```\n"),
    "After an edit to `lab_py`": ("lab_py/metrics.py", "\n# One more line.\n"),
}


def build(course: Path) -> str:
    environment = os.environ | {"LAB_CACHE": str(course / ".cache"), "PYTHONPATH": str(course)}
    command = [sys.executable, "-m", "mkdocs", "build"]
    start = time.perf_counter()
    subprocess.run(command, cwd=course, env=environment, check=True, capture_output=True)
    return f"{time.perf_counter() - start:.1f} s"


def rows(course: Path) -> Iterator[list[str]]:
    yield ["First, with an empty cache", build(course)]
    yield ["Again", build(course)]
    for title, (name, addition) in EDITS.items():
        with (course / name).open("a", encoding="utf-8") as file:
            file.write(addition)
        yield [title, build(course)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        starter.write(Path(folder))
        print_table(["`mkdocs build`", "Whole process"], rows(Path(folder)))
