"""Working through a class, a student to a core."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TypeVar

from robochase._progress import progress_bar
from robochase._teach.isolation.worker import interrupted

Result = TypeVar("Result")
# Each may use a gigabyte.
MAX_USUAL_JOBS = 8


def for_each_student(
    work: Callable[[Path], Result],
    files: Mapping[str, Path],
    jobs: int | None = None,
) -> dict[str, Result]:
    """Threads are enough, as each only waits for a student's process."""
    with ThreadPoolExecutor(jobs or min(os.cpu_count() or 1, MAX_USUAL_JOBS)) as pool:
        try:
            futures = {student: pool.submit(work, path) for student, path in files.items()}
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
