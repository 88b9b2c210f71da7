"""Node, npm and the pinned packages that the build runs."""

import json
import logging
import shutil
import subprocess
from pathlib import Path

from lab_site.errors import BuildError
from lab_site.runtime import cache

WEB = Path(__file__).parents[1] / "web"
OLDEST_NODE = 20

log = logging.getLogger("mkdocs.plugins.lab")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Run a program and return what it printed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        name = " ".join(Path(part).name for part in command[:3])
        raise BuildError(f"`{name}` failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"Building the site needs Node {OLDEST_NODE} or newer: no `{name}` on PATH."
        )
    return path


def npm_packages() -> Path:
    """A node_modules folder with exactly the packages of the lock file."""
    files = {name: WEB / name for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        version = run(program("node"), "--version").strip()
        if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
            raise BuildError(f"Building the site needs Node {OLDEST_NODE} or newer, not {version}.")
        log.info("Installing Pyodide and the editor with npm")
        cache.copy_files(files, folder)
        run(program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", cwd=folder)

    return cache.product("npm", cache.digest_files(files), install) / "node_modules"


def host_command(host: Path, command: str, folders: list[Path]) -> list[str]:
    """The command line that runs the site's Python under Node. See web/python/host.ts."""
    searched = [*folders, npm_packages() / "pyodide"]
    return [program("node"), str(host), command, json.dumps(list(map(str, searched)))]
