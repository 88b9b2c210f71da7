"""What the pages of one build share: the runtime, a door to its Python, and the ids in use."""

import functools
import sys
from pathlib import Path

from lab_site import runtime
from lab_site.door import Door

_doors: dict[str, Door] = {}


class Site:
    """One build of one docs folder."""

    def __init__(self, docs_dir: Path) -> None:
        self.docs_dir = docs_dir
        self.ids: dict[str, str] = {}  # id: the file and line that has it

    @functools.cached_property
    def runtime(self) -> runtime.Runtime:
        return runtime.assemble(self.docs_dir)

    @property
    def python(self) -> Door:
        """The site's own Pyodide."""
        return _door("pyodide", self.runtime.door_command())

    @property
    def local_python(self) -> Door:
        """This machine's Python."""
        modules = self.docs_dir / runtime.AUTHOR_MODULES
        # The last argument is no folder. It makes answers expire along with the lesson's code.
        command = [sys.executable, "-m", "lab_site.door", str(modules), self.runtime.lesson.name]
        return _door("local", command)


def _door(role: str, command: list[str]) -> Door:
    """Doors outlive a build, so `mkdocs serve` keeps Python warm until the runtime changes."""
    if role in _doors and _doors[role].command != command:
        _doors.pop(role).close()
    if role not in _doors:
        _doors[role] = Door(command)
    return _doors[role]
