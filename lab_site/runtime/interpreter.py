"""Builds the large, rarely changing part of the runtime: Python, NumPy and the other wheels."""

import json
import re
import shutil
import zipfile
from pathlib import Path

from lab_site.runtime import cache, packs, tools, wheels

HERE = Path(__file__).parent
NEVER_SHIPPED = re.compile(
    r"/tests/|/_examples/|/include/|/sample_data/|/web_backend/|\.(pyi|a|pxd|h|c|cpp|pyx)$"
    r"|_(operand_flag|rational|reduction_loop|struct_ufunc|umath)_tests\."
)

# Each of these packs holds the files that its program reads, less those in the packs before it.
# "start" is also the snapshot, so it imports all that running a plain NumPy cell needs.
TRACED = {
    "start": "import numpy, ast, base64, contextlib, json, linecache, random, traceback",
    "common": """
import numpy.random, numpy.ma, numpy.typing
import bisect, copy, csv, dataclasses, decimal, difflib, fractions, heapq, html, pprint
import __future__, hashlib, importlib.resources, statistics, string, textwrap, unicodedata, uuid
import encodings.cp1252, encodings.latin_1, encodings.utf_16, encodings.utf_8_sig
numpy.unique([numpy.median([1.0]), numpy.quantile([1.0], 0.5)])
""",
    "plots": """
import io, matplotlib
matplotlib.use("agg")
import matplotlib.pyplot as plt
figure, axes = plt.subplots(layout="constrained")
axes.plot([0, 1], label="line")
axes.hist([0, 1])
axes.set_title("Title", weight="bold")
figure.colorbar(axes.imshow([[0, 1]]))
axes.legend()
figure.savefig(io.BytesIO(), format="png", bbox_inches="tight")
""",
    "tables": """
import chardet, msgspec, encodings.ascii, encodings.cp437
for encoding in ("ascii", "utf-8", "utf-16", "cp1252"):
    chardet.detect("Prüfung;Größe\\n1;0,5".encode(encoding, "replace"))
""",
}
AWAITED = ("wasm", "index", "extensions", "snapshot", "common", "plots")
SNAPSHOT_CHECK = "import numpy\nassert numpy.linalg.inv(2 * numpy.eye(2)).trace() == 1\n"


def build(host: Path) -> Path:
    """The cached folder with `raw/` files for Node and `public/` files for browsers."""
    wheels_by_pack = wheels.by_pack()
    recipe = [HERE / name for name in ("interpreter.py", "packs.py", "precompile.py")]
    recipe += [tools.WEB / "python" / f"{name}.ts" for name in ("engine", "library", "snapshot")]
    pyodide = tools.npm_packages() / "pyodide"
    shipped = [wheel for group in wheels_by_pack.values() for wheel in group]
    key = cache.digest(*recipe, pyodide / "package.json", *wheels_by_pack, *shipped)
    return cache.product("python", key, lambda folder: _build(host, wheels_by_pack, folder))


def _build(host: Path, wheels_by_pack: dict[str, list[Path]], folder: Path) -> None:
    tools.log.info("Preparing Python for the browser. This takes about a minute, once.")
    pyodide = tools.npm_packages() / "pyodide"
    tree, raw = folder / "work/library", folder / "raw"
    owners = _unzip(pyodide / "python_stdlib.zip", wheels_by_pack, tree)

    def node(command: str, *arguments: str | Path) -> str:
        return tools.run(*tools.host_command(host, command, [raw]), *arguments)

    # Until the files are sorted into packs, Python runs on one pack that has them all.
    packs.write_packs(tree, lambda _: "all", raw / "index")
    shutil.copyfile(pyodide / "pyodide.asm.wasm", raw / "wasm")
    _write_empty_files(raw / "empty")
    node("script", HERE / "precompile.py", tree.parent)
    packs.write_packs(tree, lambda _: "all", raw / "index")

    stages = [name for name in TRACED if name != "plots" or "matplotlib" in wheels_by_pack]
    read = json.loads(node("trace", json.dumps([TRACED[name] for name in stages])))
    traced = {
        path: name for name, paths in zip(stages[::-1], read[::-1], strict=True) for path in paths
    }
    packs.write_packs(tree, lambda path: _pack_of(path, traced, owners), raw / "index")
    (raw / "all").unlink()

    node("snapshot", TRACED["start"], raw / "snapshot")
    (tree.parent / "check.py").write_text(SNAPSHOT_CHECK, encoding="utf-8")
    node("script", tree.parent / "check.py", tree.parent)

    packs.publish(cache.list_files(raw, skip=["empty"]), AWAITED, folder)
    licences = {name: path for name, path in cache.list_files(tree).items() if _is_licence(name)}
    cache.copy_files(licences, folder / "licences")
    shutil.rmtree(tree.parent)


def _write_empty_files(folder: Path) -> None:
    """For Node, what the worker makes in memory. See `Addresses` in web/python/engine.ts."""
    folder.mkdir()
    zipfile.ZipFile(folder / "stdlib.zip", "w").close()
    (folder / "pyodide.asm.wasm").write_bytes(b"\0asm\1\0\0\0")


def _unzip(stdlib: Path, wheels_by_pack: dict[str, list[Path]], tree: Path) -> dict[str, str]:
    """Lay out the library, and return the pack that owns each name in packages."""
    shutil.unpack_archive(stdlib, tree)
    (tree / "lib-dynload").mkdir()  # Python's start-up looks for it
    owners: dict[str, str] = {}
    for pack, group in wheels_by_pack.items():
        for wheel in group:
            with zipfile.ZipFile(wheel) as archive:
                names = [name for name in archive.namelist() if not NEVER_SHIPPED.search(name)]
                archive.extractall(tree / "packages", names)
            owners |= {_top_name(name): pack for name in names}
    return owners


def _pack_of(path: str, traced: dict[str, str], owners: dict[str, str]) -> str:
    if traced.get(path) == "start" and path.endswith(".so"):
        return "extensions"
    if path in traced:
        return traced[path]
    owner = "stdlib"
    if path.startswith("packages/"):
        owner = owners.get(_top_name(path.removeprefix("packages/")), owner)
    return f"{owner}-source" if path.endswith(".py") else owner


def _top_name(path: str) -> str:
    return re.split(r"[/.]", path.removeprefix("__pycache__/"))[0]


def _is_licence(path: str) -> bool:
    return bool(re.search(r"licen[cs]e|copying|notice", path, re.I)) and not path.endswith(".py")
