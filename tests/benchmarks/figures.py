"""How the benchmarks take and print their figures."""

from statistics import median
from time import perf_counter


def timed(action, *arguments):
    """How many milliseconds a call takes."""
    start = perf_counter()
    action(*arguments)
    return 1000 * (perf_counter() - start)


def report(name, milliseconds):
    ordered = sorted(milliseconds)
    print(
        f"{name}: median {median(ordered):.2f} ms, "
        f"99th percentile {ordered[len(ordered) * 99 // 100]:.2f} ms, "
        f"worst {ordered[-1]:.2f} ms ({len(ordered)} samples)",
        flush=True,
    )
