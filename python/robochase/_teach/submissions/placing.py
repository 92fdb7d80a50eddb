"""Sharing out a student's files among the lessons."""

from collections import defaultdict

from robochase._teach.submissions.clues import Course, only
from robochase._teach.submissions.counted import Candidates, exercises_written
from robochase._teach.submissions.file_names import folded, is_scratch, stem_of
from robochase._teach.submissions.work import Work


class Placing:
    def __init__(self, works: list[Work], course: Course) -> None:
        self._course = course
        on_sites = [it for it in works if it.site]
        self._collected = {it.clues.folder for it in on_sites}
        """The lessons that have an assignment of their own in the download."""
        self._rival_assignments = _rival_assignments(on_sites, course)

    def by_lesson(self, own: list[Work]) -> dict[str, Candidates]:
        """Return a student's files for each lesson that they have any for.

        A file in doubt stands in each lesson that it may be for, or a total would take it for 0.
        """
        course = self._course
        unknown = [it for it in own if not it.clues.intended]
        if lesson := only(set(course.lessons)):
            doubts = {it: course.why_not_for(it, lesson) for it in own}
            if lesson in course.whole_programs:
                doubts |= {it: _no_clue(it) for it in unknown if self._has_rivals(it)}
            return {lesson: doubts}
        candidates = {
            name: {
                it: course.why_not_for(it, name)
                for it in own
                if name in it.clues.own or name == it.clues.folder
            }
            for name in course.lessons
        }
        lacking = {
            name
            for name, files in candidates.items()
            if not any(exercises_written(it, course.lessons[name]) > 0 for it in files)
        }
        for work in unknown:
            if work.file.program and not work.file.program.fault:
                self._place(work, lacking, candidates)
        if not any(candidates.values()):
            # Whatever it is, the student must not vanish from the results.
            candidates = {name: {it: _no_clue(it) for it in unknown} for name in course.lessons}
        return {name: files for name, files in candidates.items() if files}

    def _place(self, work: Work, lacking: set[str], candidates: dict[str, Candidates]) -> None:
        """A program with no clue is graded only if just one whole program is left for it to be."""
        fitting = work.clues.possible & lacking
        if not self._has_rivals(work):
            fitting -= self._collected
        is_clear = only(fitting) in self._course.whole_programs and not self._has_rivals(work)
        for name in fitting:
            if not is_scratch(stem_of(work.name), name):
                candidates[name][work] = "" if is_clear else _no_clue(work)

    def _has_rivals(self, work: Work) -> bool:
        return bool(work.site) and work.assignment in self._rival_assignments


def _rival_assignments(works: list[Work], course: Course) -> set[str]:
    """Name the assignments that cannot be given a lesson because the download has others.

    For one lesson, they may be two classes' or be one that was downloaded twice, so they are
    rivals only if some student has different programs in them.
    """
    if len(course.lessons) > 1:
        assignments = {it.assignment for it in works if it.file.is_code}
        return assignments if len(assignments) > 1 else set()
    texts = defaultdict[str, dict[str, set[str]]](dict)
    for work in works:
        if work.owner and work.file.program:
            own = texts[folded(work.owner.name)]
            own.setdefault(work.assignment, set()).add(work.file.program.text)
    differing = [it for it in texts.values() if len(set(map(frozenset, it.values()))) > 1]
    return {assignment for own in differing for assignment in own}


def _no_clue(work: Work) -> str:
    """A file that is no program, or cannot be read, has a fault of its own to be shown."""
    if not work.file.program or work.file.program.fault:
        return ""
    place = "the name of its zip or assignment" if work.site else "its name"
    return f"Nothing says which lesson {work.file.path.name} is for. Put the lesson in {place}."
