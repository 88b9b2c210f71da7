"""Assembles everything that a browser needs to run Python, from a cache where it can."""

from dataclasses import dataclass
from pathlib import Path

from lab_site.runtime import cache, interpreter, lesson, licences, packs, scripts, tools

ASSETS = "lab-assets"
AUTHOR_MODULES = "python"


@dataclass(frozen=True)
class Runtime:
    """One build of the runtime."""

    scripts: scripts.Scripts
    interpreter: Path
    lesson: Path

    @property
    def manifest(self) -> packs.Manifest:
        """The Python files that a worker may download."""
        return packs.read_manifest(self.interpreter) | packs.read_manifest(self.lesson)

    @property
    def can_plot(self) -> bool:
        """Whether the browser has matplotlib."""
        return "plots" in self.manifest

    def public_files(self) -> dict[str, Path]:
        """The files to serve, by their path in the site."""
        files = {"licences.txt": licences.collect(self.interpreter)}
        for folder in (self.scripts.public, self.interpreter / "public", self.lesson / "public"):
            files |= cache.list_files(folder)
        return {f"{ASSETS}/{name}": path for name, path in files.items()}

    def door_command(self) -> list[str]:
        """The command that answers `lab_py.page` requests on this runtime, under Node."""
        folders = [self.lesson / "raw", self.interpreter / "raw"]
        return tools.host_command(self.scripts.host, "door", folders)


def assemble(docs_dir: Path) -> Runtime:
    """The runtime for a site. Files in `docs_dir/python` become importable in its cells."""
    bundled = scripts.bundle()
    python = interpreter.build(bundled.host)
    return Runtime(bundled, python, lesson.build(bundled.host, python, docs_dir / AUTHOR_MODULES))
