"""Build products, kept outside the project in folders named after their inputs."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

UNUSED_SECONDS = 30 * 24 * 60 * 60


def root() -> Path:
    """The cache folder: `LAB_CACHE`, or the system's usual place."""
    folder = Path(os.environ.get("LAB_CACHE") or user_cache_path("lab-site")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(*inputs: str | bytes | Path) -> str:
    """A short hash of texts, bytes and the contents of files."""
    combined = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        combined.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return combined.hexdigest()[:16]


def digest_files(files: dict[str, Path]) -> str:
    """A short hash of files' names and contents."""
    return digest(*files, *files.values())


def list_files(folder: Path, skip: Iterable[str] = ()) -> dict[str, Path]:
    """Every file under `folder` by relative name, without hidden files or bytecode."""
    skipped = {"__pycache__", *skip}
    found = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in skipped and name[0] != "."]
        for path in (Path(parent, name) for name in names if name[0] != "."):
            found[path.relative_to(folder).as_posix()] = path
    return dict(sorted(found.items()))


def copy_files(files: dict[str, Path], target: Path) -> None:
    """Copy files to their relative names under `target`."""
    for name, path in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / name)


def product(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key. It appears whole or not at all."""
    shelf = root() / "products" / kind
    folder = shelf / key
    if not folder.exists():
        shelf.mkdir(parents=True, exist_ok=True)
        with FileLock(shelf / f"{key}.lock"), tempfile.TemporaryDirectory(dir=shelf) as scratch:
            if not folder.exists():
                draft = Path(scratch, key)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
        _remove_unused(shelf)
    os.utime(folder)
    return folder


def _remove_unused(shelf: Path) -> None:
    for lock in shelf.glob("*.lock"):
        folder = lock.with_suffix("")
        if folder.exists() and time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
