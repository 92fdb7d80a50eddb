"""Telling whose a file is by its name and its folders, where no site has named the student.

A folder is one student's, unless it is a group: one that holds several authors' work on a lesson.
In doubt, a row too many is better than a student lost.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from robochase._teach.lessons.bundled import BUNDLED
from robochase._teach.lessons.student_file import exercises_begun, exercises_present
from robochase._teach.submissions.clues import Course, only, usual_lessons
from robochase._teach.submissions.counted import signs_of_a_program
from robochase._teach.submissions.file_names import (
    NAMELESS,
    SCRATCH,
    VERSION,
    folded,
    is_nameless,
    is_scratch,
    stem_of,
    version_of,
)
from robochase._teach.submissions.work import Work

# With several lessons, this stands for a name that is only a lesson's, such as week1.
ANY_LESSON = "work"
MOST_FILES_OF_ONE_PROGRAM = 3


class Plain(NamedTuple):
    """A file as it is seen here. With several lessons, their names are taken out of its path."""

    work: Work
    folders: tuple[str, ...]
    stem: str
    suffix: str
    attempts: set[str]
    """The lessons that it could be an answer to."""
    is_begun: bool

    @property
    def is_code(self) -> bool:
        return self.work.file.is_code


class Guess(NamedTuple):
    file: Plain
    author: str
    """Files that may be versions of one another share this. It tells a group from a student."""
    row: str
    """The student's name in the results. It is empty if the file is nobody's answer."""
    is_loose: bool = False
    """True if the row is named after the file, and not after a folder."""


def names_by_folders(works: list[Work], course: Course, top: str) -> dict[Work, str]:
    """Name the student of each file that is someone's. `top` is the name of the download."""
    if lesson := only(set(course.lessons)):
        files = [_for_one_lesson(it, course, lesson) for it in works]
        return Guesser(course).names(files, "")
    return Guesser(course).names([_for_term(it, course) for it in works], top)


def _for_one_lesson(work: Work, course: Course, name: str) -> Plain:
    lesson, stem = course.lessons[name], stem_of(work.name)
    program = work.file.program_for(lesson)
    is_named = folded(version_of(stem, name)[0]) == folded(name)
    is_attempt = program and (is_named or exercises_present(lesson, program))
    is_begun = bool(program and exercises_begun(lesson, program))
    attempts = {name} if is_attempt else set()
    return Plain(work, work.folders, stem, work.name.removeprefix(stem), attempts, is_begun)


def _for_term(work: Work, course: Course) -> Plain:
    folders = []
    for folder in work.folders:
        rest = course.without_lessons(folder)
        if rest == folder or not is_nameless(rest, ANY_LESSON):
            folders.append(rest)
    whole = stem_of(work.name) if work.file.is_code else PurePosixPath(work.name).stem
    stem = course.without_lessons(whole)
    if stem != whole and (not stem or (VERSION.fullmatch(stem) and not whole.startswith(stem))):
        stem = f"{ANY_LESSON} {stem}".strip()
    clues, attempts = work.clues, set[str]()
    if work.file.is_code:
        attempts = clues.own or course.whole_programs & (clues.intended or course.whole_programs)
    suffix = work.name.removeprefix(whole)
    return Plain(work, tuple(folders), stem, suffix, attempts, bool(clues.written))


class Guesser:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._whole_programs, self._is_term = course.whole_programs, len(course.lessons) > 1
        self._lesson = only(set(course.lessons)) or ANY_LESSON
        """A file that is called after this could be anybody's."""

    def names(self, files: list[Plain], top: str) -> dict[Work, str]:
        # Unzipping often leaves some folders round the whole class.
        wrapping = _shared_start([it.folders for it in files if it.folders or self._has_row(it)])
        inside = [it for it in files if len(it.folders) >= len(wrapping)]
        guesses = [it for it in self._guesses(inside, len(wrapping)) if it.row]
        student = next((it for it in reversed(wrapping) if not self._course.named_in(it)), top)
        if student and self._is_one_student(guesses):
            return {it.file.work: student for it in guesses}
        return {it.file.work: self._row(it) for it in guesses}

    def _is_one_student(self, guesses: list[Guess]) -> bool:
        """Return whether no name is a person's, and no lesson has two answers."""
        rows = defaultdict[str, set[str]](set)
        for guess in guesses:
            for lesson in guess.file.attempts if self._is_term else [self._lesson]:
                rows[lesson].add(guess.row)
        has_rivals = any(len(it) > 1 for it in rows.values())
        return not has_rivals and all(self._is_nameless(it.row) for it in guesses)

    def _row(self, guess: Guess) -> str:
        """Nothing says that one week's main.py and the next week's are the same student's."""
        stem = guess.file.stem
        if self._is_term and guess.is_loose and self._is_nameless(SCRATCH.sub("", stem)):
            return stem_of(str(guess.file.work.file.path))
        return guess.row

    def _guesses(self, files: list[Plain], depth: int) -> Iterator[Guess]:
        """Guess for the files in one folder, which is `depth` deep, and in the folders under it."""
        here, folders = list[Plain](), defaultdict[str, list[Plain]](list)
        for file in files:
            if len(file.folders) == depth:
                here.append(file)
            else:
                folders[file.folders[depth]].append(file)
        loose = list(self._loose_guesses(here, is_only_file=len(files) == 1))
        yield from loose
        inner = {name: list(self._guesses(it, depth + 1)) for name, it in folders.items()}
        groups = self._groups(inner, depth + 1)
        assignments = _assignments(inner, groups, loose) if self._is_term else {}
        for folder, guesses in inner.items():
            for guess in guesses:
                if folder in assignments:
                    clues = guess.file.work.clues
                    clues.folder = clues.folder or assignments[folder]
                    yield guess
                elif folder in groups:
                    author, row = (it and f"{folder}/{it}" for it in (guess.author, guess.row))
                    yield guess._replace(author=author, row=row)
                else:
                    yield Guess(guess.file, folder, folder)

    def _loose_guesses(self, files: list[Plain], is_only_file: bool) -> Iterator[Guess]:
        """chase.py and chase (1).py may be two students', so each file has a row of its own."""
        suffixes = defaultdict[tuple[str, str], set[str]](set)
        for file in files:
            if file.is_code:
                suffixes[self._place_of(file)].add(folded(file.suffix))
        stems = {stem for stem, _ in suffixes}
        for file in files:
            if not file.is_code:
                # In a term, ann_week2.docx is known to be an answer by ann_week1.py.
                is_known = folded(file.stem) in stems and not self._is_nameless(file.stem)
                yield Guess(file, "", file.stem if self._is_term and is_known else "", True)
                continue
            has_namesake = len(suffixes[self._place_of(file)]) > 1
            row = file.stem + file.suffix if has_namesake else file.stem
            author = self._author(file, stems) or (file.stem if is_only_file else "")
            yield Guess(file, author, row if is_only_file or self._has_row(file) else "", True)

    def _place_of(self, file: Plain) -> tuple[str, str]:
        lessons = sorted(file.work.clues.intended) if self._is_term else []
        return folded(file.stem), "/".join(lessons)

    def _groups(self, folders: dict[str, list[Guess]], depth: int) -> set[str]:
        """Name the folders that have several students' work.

        Where a folder's own files leave that open, it is of the same kind as those beside it.
        """
        rivals = {name: self._rivals(it, depth) for name, it in folders.items()}
        # These may be game.py and practice.py as well as di.py and ed.py.
        programs = {name for name in folders if self._may_be_one_program(rivals[name], depth)}
        groups = {name for name in folders.keys() - programs if rivals[name]}
        if groups and self._is_term:
            # These may be week1_hello.py and week2_jar.py as well as week1_di.py and week2_ed.py.
            groups |= {name for name, it in folders.items() if self._has_signed_work(it, depth)}
        singles = [name for name in folders.keys() - groups - programs if _has_code(folders[name])]
        return groups if len(singles) > len(groups) else groups | programs

    def _rivals(self, guesses: list[Guess], depth: int) -> dict[str, list[Guess]]:
        """Return the answers to each lesson that has several authors in a folder.

        A nameless answer makes the folder one student's, unless the others have folders.
        """
        by_lesson = defaultdict[str, list[Guess]](list)
        for guess in guesses:
            file = guess.file
            if guess.author and not is_scratch(guess.author, self._lesson):
                # Next week's file may have this week's functions too, and is no rival for that.
                for lesson in file.attempts & file.work.clues.intended or file.attempts:
                    by_lesson[lesson].append(guess)
        rivals = {}
        for lesson, answers in by_lesson.items():
            if lesson in self._whole_programs:
                # Notes and helpers are no rivals, but even an empty answer in a folder is one.
                answers = [
                    it
                    for it in answers
                    if signs_of_a_program(it.file.work) or len(it.file.folders) > depth
                ] or answers
            authors = {(folded(it.author), len(it.file.folders) > depth) for it in answers}
            named = {it for it in authors if not self._is_nameless(it[0])}
            has_folders = sum(is_folder for _, is_folder in named) > 1
            if has_folders or (len(named) > 1 and named == authors):
                rivals[lesson] = answers
        return rivals

    def _may_be_one_program(self, rivals: dict[str, list[Guess]], depth: int) -> bool:
        """Any file fits a whole program, so a few are rivals for certain only if two name it."""
        return bool(rivals) and all(
            lesson in self._whole_programs
            and len(answers) <= MOST_FILES_OF_ONE_PROGRAM
            and all(len(it.file.folders) == depth for it in answers)
            and len({it.author for it in answers if it.file.work.clues.named}) < 2
            for lesson, answers in rivals.items()
        )

    def _has_signed_work(self, guesses: list[Guess], depth: int) -> bool:
        """Return whether each answer is like di_week1.py or di/week1.py, and the names differ."""
        answers = [it for it in guesses if it.author and it.file.attempts]
        for file, author, *_ in answers:
            path = file.work.file.path
            names = path.parts if len(file.folders) > depth else [path.name]
            if self._is_nameless(author) or not any(map(self._course.named_in, names)):
                return False
        return len({folded(it.author) for it in answers}) > 1

    def _has_row(self, file: Plain) -> bool:
        """Work on a lesson is always graded, even if its file is called test.py."""
        return file.is_code and bool(file.is_begun or self._author(file, set()))

    def _author(self, file: Plain, beside: set[str]) -> str:
        """Even an empty file has one, unless its name says that it is something else."""
        stem, first = file.stem, version_of(file.stem, self._lesson)[0]
        if is_scratch(stem, self._lesson):
            rest = SCRATCH.sub("", first)
            if not file.attempts or self._is_nameless(rest):
                return ""
            return rest if folded(rest) in beside else stem
        if not file.attempts and (folded(first) in BUNDLED or NAMELESS.fullmatch(first)):
            return ""
        # student1 and student2 are two, even beside student.
        is_later = folded(first) in beside and not stem.removeprefix(first).isdigit()
        return first if is_later or self._is_nameless(first) else stem

    def _is_nameless(self, name: str) -> bool:
        return is_nameless(name, self._lesson)


def _has_code(guesses: list[Guess]) -> bool:
    return any(it.file.is_code for it in guesses)


def _shared_start(paths: list[tuple[str, ...]]) -> list[str]:
    levels = zip(*paths, strict=False)
    return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]


def _assignments(
    folders: dict[str, list[Guess]], groups: set[str], loose: list[Guess]
) -> dict[str, str]:
    """Return the lesson of each folder that stands for one without naming it, such as "Loops".

    Such a folder has work on one lesson, by mostly the same students as a group beside it has.
    """
    contents = {**folders, "": loose}
    students = {
        name: {folded(it.row) for it in inside if it.row} for name, inside in contents.items()
    }
    classes = [*groups, ""] if len(students[""]) > 1 else list(groups)
    lessons = {}
    for name, inside in folders.items():
        attempted = {lesson for it in inside for lesson in it.file.attempts}
        lesson = only(usual_lessons(it.file.work for it in inside) or attempted)
        if lesson and any(_overlap(students[name], students[it]) for it in classes if it != name):
            lessons[name] = lesson
    # A group is also known by the weeks beside it that are no groups, or that have no folder.
    singles = {name: folders[name] for name in folders.keys() - groups - lessons.keys()}
    known = [*(students[it] for it in lessons), set(map(folded, singles))]
    for name in groups.difference(lessons):
        lesson = only(usual_lessons(it.file.work for it in folders[name]))
        if lesson and any(_overlap(students[name], it) for it in known):
            lessons[name] = lesson
    outside = [it.file.work for inside in (loose, *singles.values()) for it in inside]
    counts = Counter([*lessons.values(), *usual_lessons(outside)])
    return {name: lesson for name, lesson in lessons.items() if counts[lesson] == 1}


def _overlap(some: set[str], others: set[str]) -> bool:
    return 2 * len(some & others) > min(len(some), len(others))
