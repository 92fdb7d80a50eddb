"""What the benchmarks share: fair timing, and one way to print a result."""

import time
from collections.abc import Callable


def best_seconds(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's least CPU time. They take turns, so that a busy spell slows them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - start)
    return best


def report(name: str, value: float, unit: str, target: str = "") -> None:
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    note = f"(target: {target})" if target else ""
    print(f"{name:<58}{value:>12,.{digits}f} {unit:<10}{note}".rstrip(), flush=True)
