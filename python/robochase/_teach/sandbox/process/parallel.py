"""Working through a class, a student to a core."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from robochase._progress import progress_bar
from robochase._teach.sandbox.process.worker import ending_on_signals, interrupted

Key = TypeVar("Key")
File = TypeVar("File")
Result = TypeVar("Result")
# Each may use half a gigabyte.
MAX_USUAL_JOBS = 8
# On Windows, Ctrl-C does not interrupt a wait, and is heard only after it.
LONGEST_WAIT_SECONDS = 0.2


def for_each_student(
    work: Callable[[File], Result],
    files: Mapping[Key, File],
    jobs: int | None = None,
) -> dict[Key, Result]:
    """Threads are enough, as each only waits for a student's process."""
    jobs = jobs or min(os.cpu_count() or 1, MAX_USUAL_JOBS)
    with ending_on_signals(), ThreadPoolExecutor(jobs) as pool:
        try:
            futures = {key: pool.submit(work, file) for key, file in files.items()}
            with progress_bar(len(files), "files") as advance:
                waiting = set(futures.values())
                while waiting:
                    done, waiting = wait(waiting, LONGEST_WAIT_SECONDS)
                    for future in done:
                        future.result()
                        advance(1)
        except BaseException:
            interrupted.set()
            pool.shutdown(cancel_futures=True)
            interrupted.clear()
            raise
    return {key: future.result() for key, future in futures.items()}
