"""The progress bar that all long tasks use."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_DRAWS = 0.1


@contextmanager
def progress_bar(total: int, unit: str, delay: float = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number of items just done.

    The bar is drawn only in a terminal or a notebook.
    """
    if not ("ipykernel" in sys.modules or (sys.stderr and sys.stderr.isatty())):
        yield lambda _: None
        return
    # Imported here to keep commands quick to start.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True, force_jupyter=False)
    bar = Progress(BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn(), console=console)
    task = bar.add_task(unit, total=total)
    due = first_due = time.monotonic() + delay

    def draw(end: str) -> None:
        # rich's own live display needs a terminal or ipywidgets. A carriage return works in both.
        with console.capture() as line:
            console.print(bar.get_renderable())
        print("\r" + line.get().rstrip("\n"), end=end, file=sys.stderr, flush=True)

    def advance(count: int) -> None:
        nonlocal due
        bar.advance(task, count)
        if time.monotonic() >= due:
            due = time.monotonic() + SECONDS_BETWEEN_DRAWS
            draw(end="")

    advance(0)
    try:
        yield advance
    finally:
        if due > first_due:
            draw(end="\n")
