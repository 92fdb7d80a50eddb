"""Taking a lesson's text apart, into its introduction, its given code and its tasks."""

import ast
import inspect
import re
from functools import lru_cache
from typing import NamedTuple

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import Section, spans_of
from robochase._teach.lessons.starters import split_docstring
from robochase._teach.sandbox.pieces import Piece, statements_in


class Task(NamedTuple):
    prose: str
    starter: str
    lines: range
    """The lines of the lesson's text that a pupil's work takes the place of."""
    docstring: str = ""
    """The prose of a function or a class, as it stands in the lesson's text."""


def tasks_of(lesson: Lesson) -> dict[str, Task]:
    spans = {span.name: span for span in spans_of(lesson, Program("", lesson.task))}
    lines, tasks = lesson.task.split("\n"), {}
    for exercise in lesson.exercises:
        name, span = exercise.name, spans.get(exercise.name)
        if exercise.step:
            place = lines_of(span.section) if span else range(0)
            tasks[name] = Task(exercise.step.text, exercise.step.starter, place)
        elif exercise.is_script:
            section = span.section if span else _only_program(exercise, lines)
            tasks[name] = Task(
                _comments_above(section, lines), f"{section.text}\n", lines_of(section)
            )
        else:
            tasks[name] = _definition(name, lesson.task)
    return tasks


def introduction_of(lesson: Lesson) -> str:
    first = pieces_in(lesson.task)[:1]
    return "".join(inspect.cleandoc(text) for it in first if (text := _string_in(it)))


def given_code(lesson: Lesson) -> str:
    """Return the statements that every task can use, without the introduction."""
    taken = {line for task in tasks_of(lesson).values() for line in task.lines}
    pieces = [it for it in pieces_in(lesson.task) if it.first_line not in taken]
    return joined(lesson.task, [it for it in pieces if not _string_in(it)])


@lru_cache(maxsize=200)
def pieces_in(text: str) -> list[Piece]:
    """Return the statements in order, each with the indented comments that end it."""
    lines, pieces = text.split("\n"), []
    for piece in sorted(statements_in(text), key=lambda it: it.first_line):
        for number, line in enumerate(lines[piece.last_line :], piece.last_line + 1):
            if re.match(r"\s+#", line):
                piece = piece._replace(last_line=number)
            elif line.strip():
                break
        pieces.append(piece)
    return pieces


def text_of(lines: range, text: str) -> str:
    return "\n".join(text.split("\n")[lines.start - 1 : lines.stop - 1])


def joined(text: str, pieces: list[Piece]) -> str:
    """Join some of a text's statements. Long ones are set apart."""
    # Statements that share a line would each bring the whole of it.
    sources = [text_of(lines, text) for lines in dict.fromkeys(it.lines for it in pieces)]
    return "".join(f"{it}\n\n" if "\n" in it else f"{it}\n" for it in sources).rstrip()


def lines_of(section: Section) -> range:
    return range(section.first_line, section.last_line + 1)


def _string_in(piece: Piece) -> str:
    match piece.tree:
        case ast.Expr(ast.Constant(str(text))):
            return text
    return ""


def _only_program(exercise: Exercise, lines: list[str]) -> Section:
    """It has no heading, and its starter, or else one comment, ends the lesson's text."""
    code = lines[-2 - exercise.starter.count("\n") : -1]
    return Section("\n".join(code), len(lines) - len(code))


def _comments_above(section: Section, lines: list[str]) -> str:
    comments: list[str] = []
    for line in reversed(lines[: max(section.first_line - 2, 0)]):
        if not line.startswith("#") or line.startswith("# %%"):
            break
        comments.insert(0, line[2:])
    return "\n".join(comments)


def _definition(name: str, text: str) -> Task:
    piece = next(it for it in reversed(pieces_in(text)) if name in it.defines)
    starter, docstring = split_docstring(name, text_of(piece.lines, text))
    prose = inspect.cleandoc(ast.literal_eval(docstring.strip())) if docstring else ""
    return Task(prose, f"{starter}\n", piece.lines, docstring)
