"""Packs the small, often changing part of the runtime: lab_py and the author's own modules."""

import re
import shutil
from pathlib import Path

import lab_py
from lab_site.runtime import cache, packs, tools

# Every start waits for these. The rest of lab_py arrives when something imports it.
CELL_RUNNER = re.compile(
    r"lab_py/(__pycache__/__init__|page/(__pycache__/(__init__|events)|cells/))"
)


def sources(author_modules: Path) -> dict[str, Path]:
    """The files that cells can import or read, by their path under a folder on `sys.path`."""
    package = cache.list_files(Path(lab_py.__file__).parent)
    ours = {f"lab_py/{name}": path for name, path in package.items()}
    return cache.list_files(author_modules) | ours


def build(host: Path, interpreter: Path, author_modules: Path) -> Path:
    """The cached folder with `raw/` files for Node and `public/` files for browsers."""
    files = sources(author_modules)

    def make(folder: Path) -> None:
        tree = folder / "work/lesson"
        cache.copy_files(files, tree)
        command = tools.host_command(host, "script", [interpreter / "raw"])
        tools.run(*command, Path(__file__).with_name("precompile.py"), tree.parent)
        packs.write_packs(tree, _pack_of, folder / "raw/lesson-index")
        packs.publish(cache.list_files(folder / "raw"), ["lesson", "lab_py"], folder)
        shutil.rmtree(tree.parent)

    key = cache.digest(cache.digest_files(files), interpreter.name, Path(__file__))
    return cache.product("lesson", key, make)


def _pack_of(path: str) -> str:
    if path.endswith(".py"):
        return "lesson-source"
    if path.startswith("lab_py/"):
        return "lesson" if CELL_RUNNER.match(path) else "lab_py"
    # An author's data files can be large, so they wait until a cell opens one.
    return "lesson" if path.endswith(".pyc") else "lesson-data"
