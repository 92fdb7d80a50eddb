"""Telling which lessons a file is for. Names come first, since a whole program could be any."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_begun, exercises_present
from robochase._teach.submissions.file_names import stem_of, without_copy_number
from robochase._teach.submissions.work import Clues, Work

CHECK_CALL = re.compile(r"""\b(?:check_file\(__file__, *|check\()["']([^"'\n]+)["']""")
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
        self._names = sorted(self.lessons, key=len, reverse=True)
        patterns = [f"({_pattern_of(name)})" for name in self._names]
        # Beside week1 and week2, the download may hold a week3 that is not being graded.
        series = {found[1] for it in self._names if (found := re.fullmatch(r"(.*\D)\d+", it))}
        patterns += [rf"{_pattern_of(it)}[\W_]*\d\d?(?!\d)" for it in series if _pattern_of(it)]
        self._name = re.compile(f"{WORD_START}(?:{'|'.join(patterns)}){WORD_END}", re.IGNORECASE)

    def named_in(self, name: str) -> set[str]:
        """Return the lessons in a file's or a folder's name. "Week 01" names week1."""
        found = self._name.finditer(unicodedata.normalize("NFC", without_copy_number(name)))
        return {self._names[it.lastindex - 1] if it.lastindex else it[0] for it in found}

    def without_lessons(self, name: str) -> str:
        """Return what is left of a name, such as "ann (1)" of "ann_week1 (1)"."""
        first, *others = self._name.sub("/", unicodedata.normalize("NFC", name)).split("/")
        if not others:
            return name
        return "".join(it.rstrip(SEPARATORS) for it in (first, *others)).lstrip(SEPARATORS)

    def clues_of(self, work: Work) -> Clues:
        in_folders = [names for it in work.folders if (names := self.named_in(it))]
        clues = Clues(folder=only(in_folders[-1]) if in_folders else "")
        program, hand_in = work.file.program, work.file.hand_in
        if hand_in:
            references = {task.split("/")[0] for task in hand_in.work}
            clues.written = {it.name for it in self.lessons.values() if it.reference in references}
            return clues
        if not work.file.receipt:
            clues.named = self.named_in(stem_of(work.name))
        if program:
            clues.named = clues.named or self._checked_by(program)
            clues.written = self._written_in(program, clues.named | {clues.folder} - {""})
            if clues.folder in clues.written:
                # It may have begun as a copy of last week's file, and have kept that name.
                clues.named &= clues.written
        return clues

    def _checked_by(self, program: Program) -> set[str]:
        """A starter names its lesson where it checks itself."""
        names = set()
        for reference in CHECK_CALL.findall(program.text):
            name = re.split(r"[/\\]", reference)[-1].removesuffix(".lesson")
            # The student may have a function of their own that is called check.
            if name in self.lessons or reference.endswith(".lesson"):
                names.add(name)
        return names

    def _written_in(self, program: Program, intended: set[str]) -> set[str]:
        """Lessons may share a function's name, so it counts only where nothing else explains it."""
        telling = [it for it in self.lessons.values() if it.name not in self.whole_programs]
        begun = {it.name: names for it in telling if (names := exercises_begun(it, program))}
        if not (begun or intended):
            return {it.name for it in telling if exercises_present(it, program)}
        explained = set[str]()
        for name in intended & set(self.lessons):
            explained |= self._given[name] | {it.name for it in self.lessons[name].exercises}
        for name in begun:
            explained |= self._given[name]
        written = {name for name in begun if name in intended or begun[name] - explained}
        return written if written or intended else set(begun)

    def name_assignments(self, works: Iterable[Work]) -> None:
        """Canvas calls every zip submissions.zip, so go by what most of its files answer."""
        assignments = defaultdict[str, list[Work]](list)
        for work in works:
            if work.owner and work.owner.site:
                assignments[work.assignment].append(work)
        if len(assignments) < 2:
            return
        lessons = {it: usual_lessons(inside) for it, inside in assignments.items()}
        unknown = [it for it in assignments if not lessons[it]]
        left_over = self.whole_programs.difference(*lessons.values())
        if len(unknown) == 1:
            lessons[unknown[0]] = left_over
        for assignment, inside in assignments.items():
            for work in inside:
                work.clues.folder = work.clues.folder or only(lessons[assignment])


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
