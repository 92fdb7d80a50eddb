"""Marking the work that has changed, in the background, in the sandbox that `grade` uses."""

import json
import os
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from robochase._teach.checker import check_program
from robochase._teach.classroom.server.work_folder import Pupil, UnknownPupil, WorkFolder
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.marking.verdict import Verdict
from robochase._teach.sandbox.process.parallel import MAX_USUAL_JOBS
from robochase._teach.sandbox.process.worker import interrupted
from robochase._teach.submissions.hand_in import HandIn

# One core is left for saving.
USUAL_JOBS = max(1, min((os.cpu_count() or 1) - 1, MAX_USUAL_JOBS // 2))
# A check that takes longer, as an endless loop does, goes on, but gives up its place to the next.
SLOW_SECONDS = 2.0
# Work that was slow before may take only this many places, so that others are always free.
MAX_KNOWN_SLOW_JOBS = 2
# Work that is still being typed comes last, until it has waited for long.
TYPING_SECONDS, LONG_WAIT_SECONDS = 2.0, 15.0
# The folder may hold other classes, whose work can wait for that of the pupils in the room.
IN_THE_ROOM_SECONDS = 3600

Texts = dict[str, str]


class Marked(NamedTuple):
    """A verdict stays with its program, so that its line numbers are never shown on newer code."""

    texts: Texts
    file: str
    program: Program
    verdict: Verdict
    was_slow: bool


@dataclass
class Progress:
    """One pupil's work. Each table is by the lesson's reference."""

    revision: int = 0
    hand_in: HandIn | None = None
    texts: dict[str, Texts] = field(default_factory=dict)
    marked: dict[str, Marked] = field(default_factory=dict)
    waiting_since: dict[str, float] = field(default_factory=dict)
    is_shown: bool = False
    """False until all that was there at first is marked, since part of a row would mislead."""


class Job(threading.Thread):
    def __init__(self, lesson: Lesson, progress: Progress, marker: "Marker") -> None:
        super().__init__(daemon=True)
        assert progress.hand_in
        self.lesson, self._marker, self._began = lesson, marker, time.monotonic()
        self._hand_in, self._texts = progress.hand_in, progress.texts[lesson.reference]
        self.result: Marked | None = None

    @property
    def is_slow(self) -> bool:
        return time.monotonic() - self._began > SLOW_SECONDS

    def run(self) -> None:
        file = f"{self._hand_in.identifier}.robochase"
        program = self._hand_in.program_for(self.lesson, file)
        try:
            verdict = self._check(program)
            # A passing fault of the grader would otherwise stay until the work next changed.
            if not verdict.is_graded:
                verdict = self._check(program)
        except KeyboardInterrupt:
            return  # The server is stopping.
        self.result = Marked(self._texts, file, program, verdict, self.is_slow)

    def _check(self, program: Program) -> Verdict:
        private = self._marker.private
        return check_program(self.lesson, program, TimeLimits(), explains_all=True, private=private)


class Marker:
    """One thread calls `advance` again and again. Nothing is marked unless it does."""

    def __init__(self, folder: WorkFolder, lessons: Sequence[Lesson]) -> None:
        self._folder = folder
        self._lessons = {lesson.reference: lesson for lesson in lessons}
        # Work on one lesson must not read the answers to another.
        self.private = [folder.path, *(it.path.parent for it in lessons if it.path)]
        self.progress: dict[Pupil, Progress] = {}
        self._jobs: dict[Pupil, Job] = {}
        """Each pupil has one at most, so nobody can take every place."""

    def advance(self) -> None:
        """Takes in new work and finished checks, and starts more checks. It waits for none."""
        self.progress = {it: self.progress.get(it, Progress()) for it in self._folder.pupils()}
        for pupil, job in list(self._jobs.items()):
            if job.result or not job.is_alive():
                del self._jobs[pupil]
                if job.result and (progress := self.progress.get(pupil)):
                    progress.marked[job.lesson.reference] = job.result
                    progress.waiting_since.pop(job.lesson.reference, None)
        now = time.monotonic()
        for pupil, progress in self.progress.items():
            if pupil.revision != progress.revision:
                self._read(pupil, progress)
            _note_what_waits(progress, now)
        self._start_jobs(now)

    def stop(self) -> None:
        """Ends the checks that are running, and their processes."""
        interrupted.set()
        for job in self._jobs.values():
            job.join()
        interrupted.clear()

    def _read(self, pupil: Pupil, progress: Progress) -> None:
        try:
            progress.revision, file = self._folder.read(pupil)
        except (UnknownPupil, OSError):
            return  # The pupil has just been removed, or the next turn tries again.
        progress.hand_in = HandIn.read(json.dumps(file).encode()) if file else None
        progress.texts = {}
        for task, text in (progress.hand_in.work if progress.hand_in else {}).items():
            if (reference := task.split("/")[0]) in self._lessons:
                progress.texts.setdefault(reference, {})[task] = text

    def _start_jobs(self, now: float) -> None:
        def urgency(waiting: tuple[Pupil, str, float]) -> tuple[bool, bool, float]:
            pupil, _, since = waiting
            age = abs(time.time() - pupil.revision / 1000)
            is_held_back = age < TYPING_SECONDS and now - since < LONG_WAIT_SECONDS
            return age > IN_THE_ROOM_SECONDS, is_held_back, since

        queue = [
            (pupil, reference, since)
            for pupil, progress in self.progress.items()
            for reference, since in progress.waiting_since.items()
        ]
        for pupil, reference, _ in sorted(queue, key=urgency):
            slow = sum(job.is_slow for job in self._jobs.values())
            if len(self._jobs) - slow >= USUAL_JOBS or len(self._jobs) >= MAX_USUAL_JOBS:
                return
            progress = self.progress[pupil]
            earlier = progress.marked.get(reference)
            must_wait = earlier and earlier.was_slow and slow >= MAX_KNOWN_SLOW_JOBS
            if pupil not in self._jobs and not must_wait:
                self._jobs[pupil] = Job(self._lessons[reference], progress, self)
                self._jobs[pupil].start()


def _note_what_waits(progress: Progress, now: float) -> None:
    progress.marked = {it: done for it, done in progress.marked.items() if it in progress.texts}
    progress.waiting_since = {
        reference: progress.waiting_since.get(reference, now)
        for reference, texts in progress.texts.items()
        if reference not in progress.marked or progress.marked[reference].texts != texts
    }
    progress.is_shown = progress.is_shown or progress.marked.keys() == progress.texts.keys()
