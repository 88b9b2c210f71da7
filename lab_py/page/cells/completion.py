"""Completes the name after a dot, for modules that a cell imports."""

import re
import sys
from importlib import import_module

import numpy as np

IMPORT = re.compile(r"^(?:from +([\w.]+) +)?import +(.+)$", re.MULTILINE)


def attribute_names(source: str, owner: str) -> list[str]:
    """What can follow `owner` and a dot. No code from `source` is run."""
    first, *rest = owner.split(".")
    path = _imported_as(source).get(first)
    if path is None:  # in this lesson, a variable is most often an array
        return [] if rest else _public(np.ndarray)
    path = ".".join([path, *rest])
    # Typing must not set off a large download, so only lab_py is imported for the occasion.
    if path not in sys.modules and re.fullmatch(r"lab_py\.(?!plots|page)\w+", path):
        try:
            import_module(path)
        except ImportError:
            return []
    return _public(sys.modules[path]) if path in sys.modules else []


def _imported_as(source: str) -> dict[str, str]:
    """Read line by line, since code that is being typed seldom parses."""
    paths = {}
    for package, names in IMPORT.findall(source):
        for words in filter(None, map(str.split, names.partition("#")[0].split(","))):
            paths[words[-1]] = f"{package}.{words[0]}".lstrip(".")
    return paths


def _public(owner: object) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_")]
