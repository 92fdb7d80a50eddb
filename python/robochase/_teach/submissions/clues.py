"""Telling which lessons a file is for. Names come first, since a whole program could be any."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import NUMBERED
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_begun, exercises_present
from robochase._teach.submissions.file_names import (
    folded,
    stem_of,
    without_copy_number,
    without_upload_number,
)
from robochase._teach.submissions.work import Clues, Work

LESSON_IN_A_CHECK = re.compile(
    r"""(?: \b(?P<of_file>check_(?:file|steps))\(__file__,\s* | \bcheck\( )
        ["'](?P<quoted>[^"'\n]+)["']
    | %%check\ +(?P<bare>\S+)""",
    re.MULTILINE | re.VERBOSE,
)
WORD = r"[^\W\d_]{2,}"
PERSON = rf"{WORD}(?:,? (?:[^\W\d_]|['.-])+)+"
SEPARATORS = "-_ .,"
# A lesson's name is whole words, but "AnnWeek1" has two of them.
WORD_START = r"(?:(?<![^\W\d_])|(?-i:(?<=[a-z])(?=[A-Z])))"
WORD_END = r"(?:(?![^\W\d_])|(?-i:(?<=[a-z0-9])(?=[A-Z][a-z])))"


def accepts_any_program(lesson: Lesson) -> bool:
    """Return whether a file's content says nothing, as when the lesson is one whole program."""
    return bool(exercises_begun(lesson, Program("any.py", "print('Anything')\n")))


class Course:
    """The lessons that are being graded."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = {lesson.name: lesson for lesson in lessons}
        self.whole_programs = {it.name for it in lessons if accepts_any_program(it)}
        self._given = {it.name: _given_names(it) for it in lessons}
        self._people = set[str]()
        """Names such as "Tom Chase", in which a lesson's name is only a person's."""
        self._names = sorted(self.lessons, key=len, reverse=True)
        patterns = [f"({_pattern_of(name)})" for name in self._names]
        # Beside week1 and week2, the download may hold a week3 that is not being graded.
        series = {found[1] for it in self._names if (found := re.fullmatch(r"(.*\D)\d+", it))}
        self._series = sorted(series)
        patterns += [rf"{_pattern_of(it)}[\W_]*(\d\d?)(?!\d)" for it in self._series]
        self._name = re.compile(f"{WORD_START}(?:{'|'.join(patterns)}){WORD_END}", re.IGNORECASE)

    def named_in(self, name: str) -> set[str]:
        """Return the lessons in a file's or a folder's name. "Week 01" names week1."""
        if name in self._people:
            return set()
        found = self._name.finditer(unicodedata.normalize("NFC", without_copy_number(name)))
        return set(map(self._lesson_in, found))

    def _lesson_in(self, found: re.Match[str]) -> str:
        """The pattern has a group for each lesson, and then one for each series's number."""
        group = found.lastindex or 0
        if group <= len(self._names):
            return self._names[group - 1]
        return f"{self._series[group - len(self._names) - 1]}{int(found[group])}"

    def without_lessons(self, name: str) -> str:
        """Return what is left of a name, such as "ann (1)" of "ann_week1 (1)"."""
        first, *others = self._name.sub("/", unicodedata.normalize("NFC", name)).split("/")
        if not others or name in self._people:
            return name
        return "".join(it.rstrip(SEPARATORS) for it in (first, *others)).lstrip(SEPARATORS)

    def is_given(self, work: Work) -> bool:
        """Return whether a file is a lesson's own module, which pupils keep beside their work."""
        program, name = work.file.program, folded(without_upload_number(work.name))
        texts = [
            text.split()
            for lesson in self.lessons.values()
            for path, text in (lesson.files or {}).items()
            if folded(PurePosixPath(path).name) == name
        ]
        if not (program and texts):
            return False
        return program.text.split() in texts or not self._clues_of(work, "").own

    def read_clues(self, works: list[Work]) -> None:
        self._find_people(works)
        for work in works:
            in_folders = [names for it in work.folders if (names := self.named_in(it))]
            work.clues = self._clues_of(work, only(in_folders[-1]) if in_folders else "")
        if len(self.lessons) == 1 and self._is_known_by_another_name(works):
            for work in works:
                work.clues.folder = ""
                work.clues.named &= self.lessons.keys()
        else:
            self._name_assignments(works)

    def why_not_for(self, work: Work, lesson: str) -> str:
        """Return why the clues are too weak for a file to be graded for a lesson, if they are."""
        clues, name = work.clues, work.file.path.name
        if lesson in clues.written or not work.file.program:
            return ""
        if lesson not in clues.named and clues.named:
            meant, others = lesson, clues.named
        elif clues.folder != lesson and clues.folder in self.whole_programs:
            meant, others = clues.folder, clues.own
        else:
            return ""
        return (
            f"{name} was handed in for {meant}, but is work on {' and '.join(sorted(others))}. "
            f"If it is for {meant}, put that in its name."
        )

    def _clues_of(self, work: Work, folder: str) -> Clues:
        clues, program, hand_in = Clues(folder), work.file.program, work.file.hand_in
        if hand_in:
            references = {task.split("/")[0] for task in hand_in.work}
            clues.written = {it.name for it in self.lessons.values() if it.reference in references}
            return clues
        if work.file.receipt:
            return clues
        checked = self._checked_by(program) if program else set()
        in_upload = (self.named_in(it) for it in reversed(work.own_folders))
        by_strength = [self.named_in(stem_of(work.name)), checked, *in_upload]
        clues.named = {folder} & checked or next(filter(None, by_strength), set())
        if not program:
            return clues
        intended = clues.named or {folder} - {""}
        # A lesson that is not being graded may have exercises of the same names as one that is.
        is_unknown = intended and intended.isdisjoint([*self.lessons, *NUMBERED])
        if not is_unknown or (folder in self.lessons and not checked):
            clues.written, clues.possible = self._written_in(program, intended)
        if folder in clues.written:
            # It may have begun as a copy of last week's file, and have kept that name.
            clues.named &= clues.written
        return clues

    def _checked_by(self, program: Program) -> set[str]:
        """A starter names its lesson where it checks itself."""
        names = set()
        for line in LESSON_IN_A_CHECK.finditer(program.text):
            reference = line["quoted"] or line["bare"]
            name = re.split(r"[/\\]", reference)[-1].removesuffix(".lesson")
            # The student may have a function of their own that is called check.
            if line["of_file"] or name in self.lessons or reference.endswith(".lesson"):
                names.add(name)
        return names

    def _written_in(self, program: Program, intended: set[str]) -> tuple[set[str], set[str]]:
        """Return the lessons that a program is work on, and those that it only fits.

        Lessons may share a function's name, so it counts only where nothing else explains it.
        """
        telling = [it for it in self.lessons.values() if it.name not in self.whole_programs]
        begun = {it.name: names for it in telling if (names := exercises_begun(it, program))}
        if not (begun or intended):
            present = {it.name for it in telling if exercises_present(it, program)}
            return {only(present)} - {""}, present or self.whole_programs
        explained = set[str]()
        for name in intended & set(self.lessons):
            explained |= self._given[name] | {it.name for it in self.lessons[name].exercises}
        for name in begun:
            explained |= self._given[name]
        counts = Counter(exercise for names in begun.values() for exercise in names)
        explained |= {exercise for exercise, count in counts.items() if count > 1}
        return {name for name in begun if name in intended or begun[name] - explained}, set(begun)

    def _find_people(self, works: list[Work]) -> None:
        """Beside other words, a lesson's name with no number in it may be a person's.

        It is if it is written as one, or if most of the programs under it are for something else.
        """
        votes = defaultdict[str, list[bool]](list)
        for work in works:
            stem = stem_of(work.name)
            for name in (*(work.own_folders if work.site else work.folders), stem):
                lesson = only(self.named_in(name))
                if not lesson.isalpha() or not re.search(WORD, self.without_lessons(name)):
                    continue
                if name.istitle() and re.fullmatch(PERSON, name):
                    votes[name].append(False)
                elif program := work.file.program:
                    in_stem = self.named_in(stem) if name != stem else set()
                    written, possible = self._written_in(program, set())
                    said = in_stem or self._checked_by(program) or written or possible
                    votes[name].append(lesson in said)
        self._people = {name for name, it in votes.items() if 2 * sum(it) <= len(it)}

    def _is_known_by_another_name(self, works: list[Work]) -> bool:
        """The one lesson may have been renamed, or have been set as another week's work.

        Then most files go by one other name, and none is the starter of another week.
        """
        named = [it for it in works if it.clues.folder or it.clues.named]
        programs = [it.file.program for it in works if it.file.program]
        names = {name for it in named for name in it.clues.intended}
        return (
            2 * len(named) > len(programs)
            and names.isdisjoint(self.lessons)
            and len(usual_lessons(named)) == 1
            and not any(self.named_in(name) for it in programs for name in self._checked_by(it))
        )

    def _name_assignments(self, works: list[Work]) -> None:
        """Canvas calls every zip submissions.zip, so go by what most of its files answer."""
        assignments = defaultdict[str, list[Work]](list)
        for work in works:
            if work.site:
                assignments[work.assignment].append(work)
        if len(assignments) == 1 and len(self.lessons) > 1:
            return
        lessons = {it: _lessons_of_most(inside) for it, inside in assignments.items()}
        unknown = [
            name
            for name, inside in assignments.items()
            if not lessons[name] and any(it.file.is_code for it in inside)
        ]
        if len(unknown) == 1:
            lessons[unknown[0]] = self.whole_programs.difference(*lessons.values())
        for assignment, inside in assignments.items():
            for work in inside:
                if not work.clues.folder and (lesson := only(lessons[assignment])):
                    work.clues = self._clues_of(work, lesson)


def _lessons_of_most(works: list[Work]) -> set[str]:
    """One stray file does not name an assignment in which most students' work has no clue."""
    with_clues = {it.owner for it in works if it.clues.intended}
    with_code = {it.owner for it in works if it.file.is_code}
    return usual_lessons(works) if 2 * len(with_clues) > len(with_code) else set()


def usual_lessons(works: Iterable[Work]) -> set[str]:
    """Return the commonest lesson among some files, and any that is over a third as common."""
    counts = Counter(name for work in works for name in work.clues.intended)
    most = max(counts.values(), default=0)
    return {name for name, count in counts.items() if count * 3 > most}


def only(names: set[str]) -> str:
    return next(iter(names)) if len(names) == 1 else ""


def _given_names(lesson: Lesson) -> set[str]:
    """Name what the starter gives ready-made, which may be an earlier lesson's answer."""
    return Program("", lesson.task).defines - {it.name for it in lesson.exercises}


def _pattern_of(name: str) -> str:
    words = re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFC", name))
    patterns = [rf"(?<!\d)0*{int(it)}(?!\d)" if it.isdecimal() else it for it in words]
    return r"[\W_]*".join(patterns) or re.escape(name)
