"""Bundles the TypeScript and the stylesheets."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lab_site.runtime import cache, tools


@dataclass(frozen=True)
class Scripts:
    """The bundled files, and the names of those that a page refers to."""

    public: Path
    host: Path
    main: str
    worker: str
    stylesheet: str
    preloads: list[str]


def bundle() -> Scripts:
    """Bundle lab_site/web, or find it in the cache."""
    sources = cache.list_files(tools.WEB, skip=["node_modules"])
    key = cache.digest(cache.digest_files(sources), Path(__file__))
    folder = cache.product("scripts", key, lambda target: _bundle(sources, target))
    names = json.loads((folder / "names.json").read_text(encoding="utf-8"))
    return Scripts(folder / "public", folder / "host.mjs", **names)


def _bundle(sources: dict[str, Path], target: Path) -> None:
    packages = tools.npm_packages()
    with tempfile.TemporaryDirectory(dir=packages.parent) as scratch:
        work = Path(scratch)  # beside node_modules, where imports find it
        cache.copy_files(sources, work)
        imports = [f'@import "./{name}";' for name in sources if name.endswith(".css")]
        (work / "lab.css").write_text("\n".join(imports), encoding="utf-8")

        def esbuild(*arguments: str) -> None:
            common = ["--bundle", "--format=esm", "--external:ws", "--log-level=error"]
            script = packages / "esbuild/bin/esbuild"
            tools.run(tools.program("node"), script, *common, *arguments, cwd=work)

        def for_browsers(*entries: str) -> dict[str, Any]:
            options = ["--minify", "--splitting", "--target=es2022", "--external:node:*"]
            names = ["--entry-names=[name]-[hash]", "--outdir=public", "--metafile=meta.json"]
            esbuild(*entries, *options, *names)
            outputs = json.loads((work / "meta.json").read_text(encoding="utf-8"))["outputs"]
            return {Path(path).name: details for path, details in outputs.items()}

        esbuild("python/host.ts", "--platform=node", f"--outfile={target / 'host.mjs'}")
        # Apart, so that a change to the page leaves the worker's much larger files cached.
        outputs = for_browsers("main.ts", "lab.css") | for_browsers("python/worker.ts")
        cache.copy_files(cache.list_files(work / "public"), target / "public")

    built = {details.get("entryPoint"): name for name, details in outputs.items()}
    names = {
        "main": built["main.ts"],
        "worker": built["python/worker.ts"],
        "stylesheet": built["lab.css"],
        "preloads": [
            Path(imported["path"]).name
            for imported in outputs[built["main.ts"]]["imports"]
            if imported["kind"] == "import-statement"
        ],
    }
    (target / "names.json").write_text(json.dumps(names), encoding="utf-8")
