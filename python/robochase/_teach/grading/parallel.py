"""Working through a class, a student to a core."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from robochase._progress import progress_bar
from robochase._teach.process.worker import ending_on_signals, interrupted
from robochase._teach.program import Program

Result = TypeVar("Result")
# Each may use half a gigabyte.
MAX_USUAL_JOBS = 8


def for_each_student(
    work: Callable[[Program], Result],
    files: Mapping[str, Program],
    jobs: int | None = None,
) -> dict[str, Result]:
    """Threads are enough, as each only waits for a student's process."""
    jobs = jobs or min(os.cpu_count() or 1, MAX_USUAL_JOBS)
    with ending_on_signals(), ThreadPoolExecutor(jobs) as pool:
        try:
            futures = {student: pool.submit(work, file) for student, file in files.items()}
            with progress_bar(len(files), "files") as advance:
                for future in as_completed(futures.values()):
                    future.result()
                    advance(1)
        except BaseException:
            interrupted.set()
            pool.shutdown(cancel_futures=True)
            interrupted.clear()
            raise
    return {student: future.result() for student, future in futures.items()}
