"""One task as a program: its own text, after the given code and what it uses of other tasks."""

import builtins
from collections.abc import Mapping
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.comments import with_skipped_code
from robochase._teach.common.failure import Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import code_in
from robochase._teach.sandbox.pieces import Piece
from robochase._teach.sandbox.runner.module import only_defines
from robochase._teach.sandbox.statement import names_needed_by
from robochase._teach.tasks.task import given_code, joined, pieces_in, tasks_of, text_of


class Loan(NamedTuple):
    """The statements that a task uses of another."""

    owner: Exercise
    text: str
    pieces: list[Piece]

    @property
    def code(self) -> str:
        heading = tr("From your task “{title}”", title=self.owner.title)
        return f"# {' '.join(heading.split())}\n{joined(self.text, self.pieces)}"


def nothing_written(lesson: Lesson, exercise: Exercise, work: Mapping[str, str]) -> Failure | None:
    """A starter that has code to mend is worth running as it is, and a board speaks for itself."""
    name = exercise.name
    if name in work and (exercise.starter or exercise.step):
        return None
    text, starter = work.get(name, ""), tasks_of(lesson)[name].starter
    if code_in(text) not in ("", code_in(starter)):
        return None
    failure = Failure(tr("{name} is not written yet.", name=name))
    return with_skipped_code(failure, text, starter=starter, is_all=True)


def task_program(
    lesson: Lesson, exercise: Exercise, work: Mapping[str, str]
) -> tuple[Program, list[Exercise]]:
    """Return the program, and the other exercises that it uses."""
    name, file = exercise.name, f"{lesson.name}.py"
    if exercise.step:
        return Program(file, steps={name: work[name]}), []
    given = given_code(lesson)
    borrowed = _borrowed(exercise, _other_texts(lesson, exercise, work), work[name], given)
    defined = {name for it in borrowed for piece in it.pieces for name in piece.defines}
    used = [it for it in lesson.exercises if it.name in defined and not it.is_script]
    code = "\n\n".join(filter(None, [given, *(it.code for it in borrowed)]))
    context = code and "\n" * (work[name].count("\n") + 1) + code
    if exercise.is_script:
        return Program(file, steps={name: work[name]}, context=context), used
    return Program(file, work[name], context=context), used


def _other_texts(
    lesson: Lesson, exercise: Exercise, work: Mapping[str, str]
) -> list[tuple[Exercise, str]]:
    """A function that is not written comes with its docstring, without which it is no Python."""
    tasks, texts = tasks_of(lesson), []
    for other in lesson.exercises:
        if other.name == exercise.name or other.step:
            continue
        unwritten = text_of(tasks[other.name].lines, lesson.task)
        texts.append(
            (other, unwritten if nothing_written(lesson, other, work) else work[other.name])
        )
    return texts


def _borrowed(
    exercise: Exercise, others: list[tuple[Exercise, str]], own_text: str, given: str
) -> list[Loan]:
    """Find the other tasks' statements behind the names that this task uses and does not make."""
    offered = {
        other.name: [it for it in pieces_in(text) if _is_lent(it, other)] for other, text in others
    }
    own = pieces_in(own_text)
    made = {name for piece in [*own, *pieces_in(given)] for name in piece.defines}
    in_cases = _names_in_cases(exercise)
    if exercise.is_script:  # Its cases look at what it made itself, and not at another's.
        in_cases &= {other.name for other, _ in others if not other.is_script}
    needed = {name for piece in own for name in piece.reads} | in_cases
    wanted, seen = [(name, "") for name in sorted(needed - made)], set[tuple[str, str]]()
    chosen = set[tuple[str, Piece]]()
    while wanted:
        name, asker = wanted.pop()
        # An exercise comes from its own task, and a helper from the task that asks for it.
        homes = [name, asker, *([] if name in made else offered)]
        home = next((it for it in homes if _makers(name, offered.get(it, []))), None)
        if home is None or name == exercise.name or (name, home) in seen:
            continue
        seen.add((name, home))
        for piece in _makers(name, offered[home]):
            chosen.add((home, piece))
            wanted += [(it, home) for it in sorted(piece.reads)]
    loans = (
        Loan(other, text, [it for it in offered[other.name] if (other.name, it) in chosen])
        for other, text in others
    )
    return [loan for loan in loans if loan.pieces]


def _makers(name: str, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if name in piece.defines]


def _is_lent(piece: Piece, owner: Exercise) -> bool:
    """A whole program lends only its definitions, and no task may hide a name such as `sum`."""
    if (piece.defines - {owner.name}) & vars(builtins).keys():
        return False
    return not owner.is_script or piece.tree is None or only_defines(piece.tree)


def _names_in_cases(exercise: Exercise) -> set[str]:
    codes = (values.loads(case.arguments) for case in exercise.cases if case.is_code)
    return {name for code in codes for name in names_needed_by(code)}
