"""Builds the other ways to run a cell, each on this site's own Pyodide and NumPy.

Whatever a peer would fetch from a CDN is served beside it, so the race stays on loopback.
"""

import json
import re
import shutil
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pooch

import lab_py
from lab_site.runtime import cache, tools, wheels

PEER_PACKAGES = [
    "mkdocs==1.6.1",
    "mkdocs-material==9.8.3",
    "markdown-exec==1.14.1",
    "jupyterlite-core==0.8.8",
    "jupyterlite-pyodide-kernel==0.8.8",
]
# The end of each address that markdown-exec loads, and the same thing in an npm package.
MARKDOWN_EXEC_LIBRARIES = {
    "ace/1.16.0": ("ace-builds@1.16.0", "ace-builds/src-min"),
    "highlight.js/11.7.0": ("@highlightjs/cdn-assets@11.7.0", "@highlightjs/cdn-assets"),
    "highlightjs-themes@1.0.0": ("highlightjs-themes@1.0.0", "highlightjs-themes"),
}


def markdown_exec(code: str) -> Path:
    """A Material page with one markdown-exec cell."""

    def build(folder: Path) -> None:
        page = f'# Race\n\n```pyodide install="numpy"\n{code}\n```\n'
        config = {
            "site_name": "Race",
            "theme": {"name": "material", "font": False},
            "markdown_extensions": ["pymdownx.superfences"],
            "plugins": ["search", "markdown-exec"],
        }
        _write(folder, {"docs/index.md": page, "mkdocs.yml": json.dumps(config)})
        tools.run(_peer_python(), "-m", "mkdocs", "build", cwd=folder)
        _add_pyodide(folder / "site", "micropip")

        packages = [package for package, _ in MARKDOWN_EXEC_LIBRARIES.values()]
        tools.run(
            tools.program("npm"), "install", "--ignore-scripts", "--prefix", folder, *packages
        )
        html = (folder / "site/index.html").read_text(encoding="utf-8")
        html = re.sub(r"https://[\w.]+/pyodide/v[\d.]+/full", "/pyodide", html)
        for ending, (_, place) in MARKDOWN_EXEC_LIBRARIES.items():
            shutil.copytree(folder / "node_modules" / place, folder / "site" / ending)
            html = re.sub(rf"https://[\w./]+/{re.escape(ending)}", f"/{ending}", html)
        html = re.sub(r"(tomorrow[\w-]*)\.min\.css", r"\1.css", html)
        _write(folder, {"site/index.html": html})

    return _product(build, code)


def jupyterlite() -> Path:
    """JupyterLite's smallest app, the REPL, which runs the code in its address."""

    def build(folder: Path) -> None:
        kernel = {"pyodideUrl": "/pyodide/pyodide.mjs", "disablePyPIFallback": True}
        plugins = {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}
        config = {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": {"litePluginSettings": plugins},
        }
        _write(folder, {"jupyter-lite.json": json.dumps(config)})
        _download(folder / "pypi", ["comm"])
        options = ["--apps=repl", "--no-sourcemaps", "--output-dir=site"]
        tools.run(_peer_python(), "-m", "jupyterlite_core", "build", *options, cwd=folder)
        _add_pyodide(folder / "site", "micropip", "ipython", "jedi")

    return _product(build)


def plain_plot(code: str) -> Path:
    """A bare page that gives the site's wheels to `loadPyodide`, and shows the code's figure."""

    def build(folder: Path) -> None:
        packs = wheels.by_pack()
        needed = [*packs["numpy"], *packs["matplotlib"], *packs["fonttools"]]
        shutil.copytree(tools.npm_packages() / "pyodide", folder / "site/pyodide")
        cache.copy_files({wheel.name: wheel for wheel in needed}, folder / "site")
        with zipfile.ZipFile(folder / "site/lab_py.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for module in Path(lab_py.__file__).parent.glob("*.py"):
                archive.write(module, f"lab_py/{module.name}")
        program = f"{code}\nplt.savefig('figure.png', dpi=160)"
        job = {"wheels": [f"/{wheel.name}" for wheel in needed], "code": program}
        page = Path(__file__).with_name("plain.html").read_text(encoding="utf-8")
        _write(folder, {"site/index.html": page, "site/job.json": json.dumps(job)})

    return _product(build, code, *Path(lab_py.__file__).parent.glob("*.py"))


def _product(build: Callable[[Path], None], *inputs: str | Path) -> Path:
    recipe = Path(__file__), Path(__file__).with_name("plain.html")
    key = cache.digest(build.__qualname__, tools.npm_packages().parent.name, *recipe, *inputs)
    return cache.product("peers", key, build) / "site"


def _peer_python() -> Path:
    def install(folder: Path) -> None:
        tools.run(sys.executable, "-m", "venv", folder)
        tools.run(folder / "bin/python", "-m", "pip", "install", *PEER_PACKAGES)

    return cache.product("peers", cache.digest(*PEER_PACKAGES), install) / "bin/python"


def _add_pyodide(site: Path, *packages: str) -> None:
    """Pyodide with NumPy, these packages and all that they need, each listed in its lock file."""
    home = Path(shutil.copytree(tools.npm_packages() / "pyodide", site / "pyodide"))
    lock = json.loads((home / "pyodide-lock.json").read_bytes())

    def entry(name: str) -> dict[str, Any]:
        found: dict[str, Any] = lock["packages"][name.lower().replace("_", "-")]
        return found

    needed = list(packages)
    for name in needed:  # the list grows as it is read
        needed += [other for other in entry(name)["depends"] if other not in needed]
    _download(home, [f"{name}=={entry(name)['version']}" for name in needed])
    shutil.copy(wheels.by_pack()["numpy"][0], home)
    for wheel in home.glob("*.whl"):
        name, version, *_ = wheel.name.split("-")
        sha256 = pooch.file_hash(str(wheel))
        entry(name).update(file_name=wheel.name, version=version, sha256=sha256)
    _write(home, {"pyodide-lock.json": json.dumps(lock)})


def _download(folder: Path, pins: list[str]) -> None:
    options = ["--dest", str(folder), "--no-deps", "--only-binary=:all:", *wheels.PLATFORM]
    tools.run(sys.executable, "-m", "pip", "download", *options, *pins)


def _write(folder: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
