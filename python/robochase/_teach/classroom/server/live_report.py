"""The term's report, which follows the pupils' work for as long as the teacher is looking."""

import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from robochase._teach.classroom.server.marker import Marked, Marker
from robochase._teach.classroom.server.work_folder import WorkFolder
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.reports.grading import gather_results
from robochase._teach.reports.report import report_page
from robochase._teach.reports.similarity import similar_work
from robochase._teach.submissions.roster import Entry, Roster
from robochase._teach.submissions.work import Owner

# The teacher's page asks every second while it can be seen.
LOOKING_SECONDS = 5.0
TURN_SECONDS = 0.05
# Making the page slows the saving, so after each there is a rest of this many times its duration.
REST_FACTOR = 2
# A save waits its turn with the busy threads after each of its many system calls. Python's usual
# turn is ten times as long.
THREAD_SWITCH_SECONDS = 0.0005

Rows = dict[str, dict[str, Marked]]
"""By the pupil's name, and then by the lesson's reference."""


class Page(NamedTuple):
    number: int
    html: str
    """It is empty until there is something to report."""


class LiveReport:
    def __init__(
        self, folder: WorkFolder, own: Sequence[Lesson], warn: Callable[[str], None]
    ) -> None:
        self._lessons = [*map(bundled, BUNDLED), *own]
        self._folder, self._marker, self._warn = folder, Marker(folder, self._lessons), warn
        self._looked_at = -LOOKING_SECONDS
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._repeat, args=[turn], daemon=True)
            for turn in (self._mark, self._make_page)
        ]
        self._rows: Rows = {}
        self._rows_on_page: Rows = {}
        self._marked_revisions: dict[str, int] = {}
        self.page = Page(0, "")

    def __enter__(self) -> "LiveReport":
        self._usual_switch_seconds = sys.getswitchinterval()
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        self._marker.stop()
        sys.setswitchinterval(self._usual_switch_seconds)

    def look(self) -> list[str]:
        """Keeps the marking going, and names the pupils whose latest work is not on the page."""
        self._looked_at = time.monotonic()
        marked, rows, on_page = self._marked_revisions, self._rows, self._rows_on_page
        return [
            pupil.name
            for pupil in self._folder.pupils()
            if marked.get(pupil.name, 0) != pupil.revision
            or rows.get(pupil.name, {}) != on_page.get(pupil.name, {})
        ]

    def _repeat(self, turn: Callable[[], None]) -> None:
        while not self._stopping.wait(TURN_SECONDS):
            if time.monotonic() - self._looked_at < LOOKING_SECONDS:
                try:
                    turn()
                except Exception as error:
                    self._warn(f"The report could not be brought up to date: {error!r:.300}")
                    self._stopping.wait(LOOKING_SECONDS)

    def _mark(self) -> None:
        self._marker.advance()
        everyone = self._marker.progress.items()
        self._rows = {pupil.name: dict(it.marked) for pupil, it in everyone if it.is_shown}
        self._marked_revisions = {
            pupil.name: it.revision for pupil, it in everyone if not it.waiting_since
        }

    def _make_page(self) -> None:
        rows, began = self._rows, time.monotonic()
        if rows != self._rows_on_page:
            self.page = Page(self.page.number + 1, _html(self._lessons, rows))
            self._rows_on_page = rows
            self._stopping.wait(REST_FACTOR * (time.monotonic() - began))


def _html(every_lesson: Sequence[Lesson], rows: Rows) -> str:
    begun = {reference for row in rows.values() for reference in row}
    wanted = [it for it in every_lesson if it.reference in begun or not it.is_bundled]
    if not (wanted and rows):
        return ""
    lessons, rosters, verdicts = [], {}, {}
    for lesson in wanted:
        reference = lesson.reference
        if lesson.name in rosters:  # The teacher's own lesson has the name of a bundled one.
            lesson = replace(lesson, name=reference)
        entries = {}
        for name, row in rows.items():
            if marked := row.get(reference):
                entries[name] = Entry(Owner(name), marked.file, marked.program)
                verdicts[name, lesson.name] = marked.verdict
        lessons.append(lesson)
        rosters[lesson.name] = Roster(entries, [], [])
    results = gather_results(lessons, rosters, verdicts, sorted(rows, key=str.casefold))
    return report_page(results, similar_work(results))
