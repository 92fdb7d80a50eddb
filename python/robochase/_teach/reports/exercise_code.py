"""Finding the code of each exercise in a student's file, without running it."""

import ast
import re
from itertools import groupby
from typing import NamedTuple

from robochase._teach.common.program import Program
from robochase._teach.common.syntax import MAX_SOURCE, parse
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import CHECKING_LINE, Section, sections_of
from robochase._teach.lessons.student_file import starter
from robochase._teach.sandbox.pieces import Piece, statements_in

COMMENT_OR_DOCSTRING = re.compile(r'^#.*|\A"""(?s:.*?)"""', re.MULTILINE)


class Code(NamedTuple):
    text: str = ""
    """The text in which the lines count: the file, or a step's own program from the classroom."""
    pieces: tuple[Piece, ...] = ()
    """The exercise and what it uses, in order. There are none if the file does not have it."""
    first_line: int = 0
    """Where the exercise itself begins."""
    scaffolding: frozenset[int] = frozenset()
    """The lines of a whole program's file that came with the starter, and are no code of it."""

    @property
    def ranges(self) -> list[list[int]]:
        """The first and last line of each stretch that is worth showing."""
        if not self.scaffolding:
            return [[piece.first_line, piece.last_line] for piece in self.pieces]
        lines, ranges = enumerate(self.text.split("\n"), 1), []
        for is_left_out, run in groupby(lines, lambda it: it[0] in self.scaffolding):
            filled = [number for number, line in run if line.strip()]
            if filled and not is_left_out:
                ranges.append([filled[0], filled[-1]])
        return ranges


def code_by_exercise(lesson: Lesson, program: Program) -> dict[str, Code]:
    """An exercise is the section of its name, or else its def or class with what that uses."""
    sections = sections_of(lesson, program)
    statements = [] if lesson.is_first_steps else list(statements_in(program.text))
    codes = {}
    for name in (exercise.name for exercise in lesson.exercises):
        if section := sections.get(name):
            text = section.text if name in program.steps else program.text
            is_whole_file = lesson.is_one_program and section.first_line == 1
            scaffolding = _scaffolding(lesson, text) if is_whole_file else frozenset()
            codes[name] = Code(text, (_whole(name, section),), section.first_line, scaffolding)
        else:
            pieces = needed_for(name, statements)
            first_line = max((it.first_line for it in pieces if name in it.defines), default=0)
            codes[name] = Code(program.text, pieces, first_line)
    return codes


def _scaffolding(lesson: Lesson, text: str) -> frozenset[int]:
    """Number the lines that are the starter's comments or docstring, or that check the file."""
    words = "\n".join(COMMENT_OR_DOCSTRING.findall(starter(lesson)))
    given = set(words.split("\n")) - {""}
    lines = enumerate(text.split("\n"), 1)
    return frozenset(number for number, it in lines if it in given or CHECKING_LINE.match(it))


def _whole(name: str, section: Section) -> Piece:
    parsed = parse(section.text) if len(section.text) <= MAX_SOURCE else None
    last_line = section.first_line + section.text.count("\n")
    tree = parsed if isinstance(parsed, ast.Module) else None
    return Piece(section.first_line, last_line, tree, frozenset([name]))


def needed_for(name: str, statements: list[Piece]) -> tuple[Piece, ...]:
    defining: dict[str, list[Piece]] = {}
    for statement in statements:
        for defined in statement.defines:
            defining.setdefault(defined, []).append(statement)
    needed, wanted = set[Piece](), [name]
    while wanted:
        for statement in defining.pop(wanted.pop(), []):
            if statement not in needed:
                needed.add(statement)
                wanted += statement.reads
    return tuple(sorted(needed, key=lambda piece: piece.first_line))
