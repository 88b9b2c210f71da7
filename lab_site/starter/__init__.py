"""`lab-site new`: a copy of the whole module, for an instructor to adapt and publish.

The copy holds both packages, so its workflow depends on no other repository and a course stays
as it was taught until its owner updates it.
"""

from pathlib import Path

import lab_py
import lab_site
from lab_site.errors import BuildError
from lab_site.runtime import ASSETS, cache

HERE = Path(__file__).parent
PROJECT_FILES = (".gitignore", "LICENSE", "mkdocs.yml", "pyproject.toml")


def write(folder: Path) -> int:
    """Write the module and return how many files that took. If any is in the way, write none."""
    files = _files()
    if taken := sorted({path for name in files if (path := _obstacle(folder, Path(name)))}):
        more = f" and {len(taken) - 3} more" if len(taken) > 3 else ""
        listed = ", ".join(path.as_posix() for path in taken[:3])
        raise BuildError(f"{folder} already has {listed}{more}. Nothing was written.")
    try:
        cache.copy_files(files, folder)
    except OSError as error:
        raise BuildError(f"Cannot write {error.filename}: {error.strerror}.") from None
    return len(files)


def _files() -> dict[str, Path]:
    # A wheel carries the project's files here. In a checkout they are at its root.
    project = HERE / "project" if (HERE / "project").is_dir() else HERE.parents[1]
    files = {name: project / name for name in PROJECT_FILES}
    files |= {"README.md": HERE / "README.md", ".github/workflows/pages.yml": HERE / "pages.yml"}
    folders = [project / "docs", *(Path(each.__path__[0]) for each in (lab_py, lab_site))]
    for folder in folders:
        found = cache.list_files(folder, skip=[ASSETS, "node_modules"])
        files |= {
            f"{folder.name}/{name}": path
            for name, path in found.items()
            if not name.startswith("starter/project/")
        }
    return files


def _obstacle(folder: Path, name: Path) -> Path | None:
    """The file's own name if that is taken, or a file that stands where it needs a folder."""
    for part in (name, *name.parents):
        path = folder / part
        if (path.exists() or path.is_symlink()) and (part == name or not path.is_dir()):
            return part
    return None
