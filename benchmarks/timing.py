"""What the benchmarks share: interleaved timing, and a table to print."""

import math
import time
from collections.abc import Callable, Iterable, Sequence


def best_times(contenders: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Each contender's fastest call, in seconds. They take turns, to meet the same load."""
    best = [math.inf] * len(contenders)
    for _ in range(rounds):
        for position, contender in enumerate(contenders):
            start = time.perf_counter()
            contender()
            best[position] = min(best[position], time.perf_counter() - start)
    return best


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print Markdown, each row as soon as it is measured."""
    print("|", " | ".join(heads), "|")
    print("|---" * len(heads) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
