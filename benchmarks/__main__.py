"""`python -m benchmarks [NAME ...]` prints the named tables, or all of them."""

import subprocess
import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

TITLES = {
    "startup": "Starting Python",
    "page": "In the page",
    "metrics": "Metrics",
    "models": "Fitting models",
    "report": "The report command",
    "building": "Building the site",
}

names = sys.argv[1:] or list(TITLES)
if unknown := set(names) - TITLES.keys():
    sys.exit(f"No benchmark is named {unknown.pop()}. Choose from {', '.join(TITLES)}.")
if len(names) > 1:
    for name in names:  # a process each, so that none inherits another's memory
        subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)
else:
    print(f"\n## {TITLES[names[0]]}\n", flush=True)
    benchmark = import_module(f"benchmarks.{names[0]}")
    with threadpool_limits(1):  # as in a browser; on a busy machine, threads only add noise
        benchmark.main()
