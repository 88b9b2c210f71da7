"""Where the files that a notebook carries lie, beside its copy of lab_py."""

from pathlib import Path

import lab_py

STYLESHEET = "lab-page/style.css"
EXERCISE = "lab-page/exercises/{name}.py"


def read(name: str) -> str:
    """The text of a carried file."""
    return (Path(lab_py.__file__).parents[1] / name).read_text(encoding="utf-8")
