"""Finds the wheels that the site serves, and checks each against its hash."""

import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import pooch

from lab_site.errors import BuildError
from lab_site.runtime import cache, tools

PLATFORM = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
PLOTTING = ("matplotlib", "pillow", "kiwisolver")
DISTRIBUTION = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"
NO_PLOTTING = (
    "No matplotlib for the browser: Pyodide's distribution is out of reach. Run `lab-site wheels`, "
    "or set LAB_WHEELHOUSE to a folder that has the matplotlib, Pillow and kiwisolver wheels."
)


def by_pack() -> dict[str, list[Path]]:
    """The wheels of each pack. Without its own three wheels there is no matplotlib pack."""
    pinned = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    wheels = {pack: _pip_download(pins) for pack, pins in pinned.items()}
    if plotting := plotting_wheels():
        wheels["matplotlib"] += plotting
    else:
        del wheels["matplotlib"]
    return wheels


def plotting_wheels() -> list[Path]:
    """From `LAB_WHEELHOUSE`, or compiled by `make wheels`, or from Pyodide; else none."""
    pyodide = tools.npm_packages() / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
    official = {lock[name]["file_name"]: lock[name]["sha256"] for name in PLOTTING}
    if wheelhouse := os.environ.get("LAB_WHEELHOUSE"):
        return _from_folder(Path(wheelhouse), official)
    if all((compiled_folder() / name).exists() for name in [*official, "SHA256SUMS"]):
        return _from_folder(compiled_folder(), official)
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    address = os.environ.get("LAB_PYODIDE_URL") or DISTRIBUTION.format(version=version)
    return download(address, tuple(official.items()), cache.root() / "pyodide-wheels")


def compiled_folder() -> Path:
    """Where `make wheels` leaves its wheels."""
    return cache.root() / "compiled-wheels"


def missing_compile_tools() -> list[str]:
    """The programs that compile_wheels.sh needs and this machine lacks."""
    needed = ("bash", "micromamba", "npm", "apt-get", "dpkg-source")
    return [name for name in needed if not shutil.which(name)]


def compile_wheels() -> None:
    """Compile the plotting wheels from source. The toolchain is deleted afterwards."""
    recipe = Path(__file__).with_name("compile_wheels.sh")
    with tempfile.TemporaryDirectory(dir=cache.root()) as work:
        if subprocess.run(["bash", recipe, work, compiled_folder()]).returncode:
            raise BuildError("The plotting wheels did not compile. The cause is printed above.")


@functools.cache  # so that `mkdocs serve` waits for a dead network only once
def download(address: str, hashes: tuple[tuple[str, str], ...], folder: Path) -> list[Path]:
    """Fetch wheels by name and SHA-256, or give none if the address cannot be reached."""
    pooch.get_logger().setLevel("WARNING")
    try:
        return [
            Path(pooch.retrieve(f"{address.rstrip('/')}/{name}", sha256, name, folder))
            for name, sha256 in hashes
        ]
    except OSError as error:
        tools.log.info("Could not download from %s: %s", address, error)
        return []
    except ValueError as error:
        raise BuildError(f"A wheel from {address} is not the one that is pinned. {error}") from None


def _from_folder(folder: Path, official: dict[str, str]) -> list[Path]:
    """Each wheel must be Pyodide's own, or be listed in the folder's SHA256SUMS."""
    sums = folder / "SHA256SUMS"
    listed = sums.read_text(encoding="utf-8").split() if sums.exists() else []
    for name, sha256 in official.items():
        if not (folder / name).exists():
            raise BuildError(f"{folder} has no {name}. Add it, or unset LAB_WHEELHOUSE.")
        if pooch.file_hash(str(folder / name)) not in [sha256, *listed]:
            raise BuildError(f"{folder / name} matches neither Pyodide's lock file nor {sums}.")
    return [folder / name for name in official]


def _pip_download(pins: dict[str, str]) -> list[Path]:
    requirements = "\n".join(f"{pin} --hash=sha256:{sha256}" for pin, sha256 in pins.items())

    def fetch(folder: Path) -> None:
        tools.log.info("Downloading %s for the browser", ", ".join(pins))
        (folder / "pins.txt").write_text(requirements, encoding="utf-8")
        options = ["--no-deps", "--only-binary=:all:", "--require-hashes", *PLATFORM]
        tools.run(sys.executable, "-m", "pip", "download", *options, "-r", "pins.txt", cwd=folder)

    return sorted(cache.product("wheels", cache.digest(requirements), fetch).glob("*.whl"))
