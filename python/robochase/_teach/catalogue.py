"""Finding a lesson: a bundled one, a teacher's file or a packed one."""

import difflib
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from robochase._language import speaking, tr
from robochase._teach.authoring.reading import is_lesson, read_lesson
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import BUNDLED, NAMES, NUMBERED, UNNUMBERED, bundled
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.packing import MAX_PACKED_MB, unpack
from robochase._teach.lessons.student_file import exercises_present

BY_NUMBER = {str(number): name for number, name in enumerate(NUMBERED)}
# The starter of a packed lesson names that file in the call that checks it.
PACKED_NAME = re.compile(
    r"""(?:check_(?:file|steps)\(__file__, |check\()["']([^"']+\.lesson)["']"""
)
BUNDLED_NAME = re.compile(r"""check_(?:file|steps)\(__file__, ["'](\w+)["']""")


def find_lesson(name: str, folder: Path = Path()) -> Lesson:
    """A bundled lesson's number, or the name of a student's file for it, will do too."""
    if not isinstance(name, str):
        raise TypeError(f"A lesson's name must be a str, not {type(name).__name__}.")
    path, key = folder / name, BY_NUMBER.get(name, name.lower().removesuffix(".py"))
    own = [it for it in (path, folder / f"{name}.lesson", folder / f"{name}.py") if _is_own(it)]
    if own and (own[0] == path or key not in NUMBERED):
        return own_lesson(own[0])
    if own and name not in BY_NUMBER:
        raise ValueError(
            tr(
                "{name} is a bundled lesson, but {path} is a lesson too. Say {file} for "
                "that, or {number} for the bundled one.",
                name=name,
                path=own[0],
                file=own[0].name,
                number=NUMBERED.index(key),
            )
        )
    if path.is_file() and not (
        key in BUNDLED and exercises_present(bundled(key), Program.from_file(path))
    ):
        return own_lesson(path)  # This raises an error that says what the file lacks.
    if key in BUNDLED:
        return bundled(key)
    raise ValueError(_why_not_found(name, key, folder))


def _why_not_found(name: str, key: str, folder: Path) -> str:
    missing = tr("There is no file {name} in {folder}.", name=name, folder=folder.absolute())
    if name.endswith(".py"):
        return missing
    if name.endswith(".lesson"):
        return missing + " " + tr("Put a copy of your teacher's file there: it holds the checks.")
    unknown = tr("Unknown lesson {name}.", name=f"{name!r:.40}")
    close = difflib.get_close_matches(key, BUNDLED, 1)
    guess = [tr("Did you mean '{name}'?", name=it) for it in close]
    return " ".join([unknown, *guess, tr("The choices are {names}.", names=", ".join(BUNDLED))])


def _is_own(path: Path) -> bool:
    return path.is_file() and (
        path.suffix.lower() == ".lesson" or is_lesson(Program.from_file(path))
    )


def own_lesson(path: Path) -> Lesson:
    """Read a teacher's lesson, from its source or from its packed file."""
    if path.suffix.lower() != ".lesson":
        with speaking("en"):  # Its faults are for the teacher.
            return read_lesson(path)
    if path.stat().st_size > MAX_PACKED_MB * 10**6:
        raise ValueError(tr("{name} is over {size} MB.", name=path, size=MAX_PACKED_MB))
    # The name inside it is no path to trust, and a browser may have added " (1)" to the file's.
    name = re.sub(r" \(\d+\)$", "", path.stem)
    return replace(unpack(path.read_bytes(), str(path)), name=name, path=path)


def lesson_defining(functions: set[str], folder: Path = Path()) -> Lesson | None:
    """Return the lesson that has most of these functions among its exercises."""

    def fit(lesson: Lesson) -> int:
        return sum(it.name in functions for it in lesson.exercises)

    return _best(fit, _packed_in(folder), _latest_first(NUMBERED), _latest_first(UNNUMBERED))


def lesson_answered_by(program: Program, folder: Path) -> Lesson | None:
    """Any file could answer a lesson that is one program, so that is chosen only if it is alone."""

    def fit(lesson: Lesson) -> int:
        return 0 if lesson.is_one_program else exercises_present(lesson, program)

    if lesson := _best(fit, _packed_in(folder), _latest_first(NUMBERED)):
        return lesson
    programs = [it for it in _packed_in(folder) if it.is_one_program]
    return programs[0] if len(programs) == 1 else _best(fit, _latest_first(UNNUMBERED))


def _packed_in(folder: Path) -> Iterable[Lesson]:
    return map(own_lesson, sorted(folder.glob("*.lesson")))


def _latest_first(names: tuple[str, ...]) -> Iterable[Lesson]:
    return map(bundled, reversed(names))


def _best(fit: Callable[[Lesson], int], *groups: Iterable[Lesson]) -> Lesson | None:
    """Return the best of the first group in which any lesson fits."""
    for lessons in groups:
        if fitting := [lesson for lesson in lessons if fit(lesson)]:
            return max(fitting, key=fit)
    return None


def lesson_of(path: Path) -> Lesson:
    """Return the lesson that a student's file is an answer to."""
    program, folder, stem = Program.from_file(path), path.parent, path.stem.lower()
    if named := PACKED_NAME.search(program.text):
        return find_lesson(named[1], folder)
    if "check_steps(__file__)" in program.text:
        return bundled("steps")
    if (named := BUNDLED_NAME.search(program.text)) and named[1] in UNNUMBERED:
        return find_lesson(named[1], folder)
    if (beside := path.with_suffix(".lesson")).is_file():
        return own_lesson(beside)
    if stem in NAMES and (
        exercises_present(bundled(stem), program) or not any(folder.glob("*.lesson"))
    ):
        return bundled(stem)
    if lesson := lesson_answered_by(program, folder):
        return lesson
    if stem in UNNUMBERED:
        return bundled(stem)
    advice = tr(
        "{name} has none of any lesson's functions. Say which it is with --lesson.", name=path.stem
    )
    raise ValueError(program.fault or advice)
