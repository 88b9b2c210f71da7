"""`python -m benchmarks [NAME ...]` prints the named tables, or all of them."""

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

if unknown := set(sys.argv[1:]) - TITLES.keys():
    sys.exit(f"No benchmark is named {unknown.pop()}. Choose from {', '.join(TITLES)}.")
for name in sys.argv[1:] or TITLES:
    print(f"\n## {TITLES[name]}\n", flush=True)
    benchmark = import_module(f"benchmarks.{name}")
    with threadpool_limits(1):  # as in a browser; on a busy machine, threads only add noise
        benchmark.main()
