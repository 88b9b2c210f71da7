"""Keeps whatever a reader's code overwrites in NumPy or lab_py away from the grader."""

import sys
from builtins import all, delattr, len, map, setattr, vars  # noqa: UP029 (may be overwritten)
from operator import is_
from types import ModuleType
from typing import Any

WATCHED = {"builtins", "copy", "inspect", "json", "lab_py", "math", "numpy", "random", "statistics"}
ABSENT = object()


class ReadersChanges:
    """Inside `with`, the reader's changes to shared modules hold. Outside, they are undone.

    So their function behaves as it does under Run, while the solution and the comparisons use
    the real thing. This guards against accidents and experiments. It is not a sandbox.
    """

    def __init__(self) -> None:
        modules = [
            module
            for name, module in list(sys.modules.items())
            if name.partition(".")[0] in WATCHED and module is not None
        ]
        classes = {
            member
            for module in modules
            if module.__name__.startswith("lab_py")
            for member in vars(module).values()
            if isinstance(member, type) and member.__module__ == module.__name__
        }
        self._originals = [(owner, dict(vars(owner))) for owner in (*modules, *classes)]
        self._changes: list[tuple[Any, str, Any]] = []

    def __enter__(self) -> None:
        for owner, name, value in self._changes:
            _assign(owner, name, value)

    def __exit__(self, *_: object) -> None:
        self._changes = []
        for owner, original in self._originals:
            now = vars(owner)
            if len(now) == len(original) and all(map(is_, now.values(), original.values())):
                continue
            for name in {*now, *original}:
                value, before = now.get(name, ABSENT), original.get(name, ABSENT)
                # A first import adds a module to its package, and Python caches in dunder names.
                routine = before is ABSENT and (value.__class__ is ModuleType or name[:2] == "__")
                if value is not before and not routine:
                    self._changes.append((owner, name, value))
                    _assign(owner, name, before)


def _assign(owner: Any, name: str, value: Any) -> None:
    if value is ABSENT:
        delattr(owner, name)
    else:
        setattr(owner, name, value)
