"""Packs: many files joined into one download, with an index that says where each one is."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import zstandard

from lab_site.runtime import cache

Manifest = dict[str, dict[str, Any]]


def write_packs(tree: Path, pack_of: Callable[[str], str], index: Path) -> None:
    """Join the files under `tree` into packs beside `index`. web/python/library.ts reads them."""
    packs: dict[str, bytearray] = defaultdict(bytearray)
    root: dict[str, Any] = {}
    for name in sorted(path.relative_to(tree).as_posix() for path in tree.rglob("*")):
        *parents, last = name.split("/")
        folder = root
        for parent in parents:
            folder = folder[parent]
        if (tree / name).is_dir():
            folder[last] = {}
        else:
            data, pack = (tree / name).read_bytes(), pack_of(name)
            folder[last] = [pack, len(packs[pack]), len(data)]
            packs[pack] += data
    index.parent.mkdir(parents=True, exist_ok=True)
    index.write_text(json.dumps(root, separators=(",", ":")), encoding="utf-8")
    for pack, contents in packs.items():
        index.with_name(pack).write_bytes(contents)


def publish(files: dict[str, Path], awaited: Collection[str], product: Path) -> None:
    """Compress files under content-hashed names. The `awaited` ones are squeezed hardest.

    GitHub Pages offers only gzip, and only for some types, so the site brings its own zstd.
    """

    def compress(name: str) -> dict[str, Any]:
        data = files[name].read_bytes()
        level = 21 if name in awaited else 9
        packed = zstandard.ZstdCompressor(level, write_checksum=True).compress(data)
        file = f"{name}-{cache.digest(packed)}.zst"
        (product / "public" / file).write_bytes(packed)
        return {"file": file, "packed": len(packed), "size": len(data)}

    (product / "public").mkdir(exist_ok=True)
    with ThreadPoolExecutor(max_workers=4) as pool:
        manifest = dict(zip(files, pool.map(compress, files), strict=True))
    (product / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def read_manifest(product: Path) -> Manifest:
    """What `publish` wrote: each file's public name and its two sizes."""
    manifest: Manifest = json.loads((product / "manifest.json").read_bytes())
    return manifest
