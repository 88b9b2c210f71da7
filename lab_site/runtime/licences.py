"""Gathers the licence texts of everything third-party that the site serves."""

from pathlib import Path

from lab_site.runtime import cache, tools

PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It contains CPython, under the PSF License: https://docs.python.org/3.14/license.html
"""


def collect(interpreter: Path) -> Path:
    """One text file with every licence."""
    packages = tools.npm_packages()

    def write(folder: Path) -> None:
        files = cache.list_files(interpreter / "licences")
        for path in [*packages.glob("*/LICENSE*"), *packages.glob("@*/*/LICENSE*")]:
            files[path.relative_to(packages).as_posix()] = path
        texts = {name: path.read_bytes() for name, path in sorted(files.items())}
        sections = [
            f"===== {name.removeprefix('packages/')} =====\n\n".encode() + text
            for name, text in ({"pyodide": PYODIDE.encode()} | texts).items()
        ]
        (folder / "licences.txt").write_bytes(b"\n\n".join(sections))

    key = cache.digest(interpreter.name, packages.parent.name, Path(__file__))
    return cache.product("licences", key, write) / "licences.txt"
