"""Putting a pupil's tasks together as the desktop's one file, and taking such a file apart."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.pupils_language import NOTE
from robochase._teach.lessons.sections import CHECKING_LINE, spans_of
from robochase._teach.lessons.starters import first_line_pattern, split_docstring
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.lessons.student_file import starter
from robochase._teach.sandbox.pieces import Piece
from robochase._teach.sandbox.statement import Definition
from robochase._teach.tasks.task import lines_of, pieces_in, tasks_of, text_of

Owners = dict[int, str]
"""The exercise that each line belongs to, by its number. It is "" for a line that is no work."""


def desktop_file(lesson: Lesson, work: Mapping[str, str]) -> str:
    """A task that is not in the `work` keeps its starter."""
    if lesson.is_first_steps:
        return file_of(lesson, work)
    lines = lesson.task.split("\n")
    for name, task in reversed(tasks_of(lesson).items()):
        if name in work:
            text = _with_docstring(name, work[name].rstrip(), task.docstring)
            lines[task.lines.start - 1 : task.lines.stop - 1] = [text]
    return starter(replace(lesson, task="\n".join(lines)))


def _with_docstring(name: str, text: str, docstring: str) -> str:
    found = re.search(rf"{first_line_pattern(name)}(?=(?:\s*#.*\n)*\n*([ \t]*))", text + "\n")
    if not (found and docstring) or split_docstring(name, text)[1]:
        return text
    # The pupil may have indented the body otherwise than the teacher did.
    docstring = found[1] + docstring.lstrip() if found[1] else docstring
    return (text + "\n")[: found.end()] + docstring + text[found.end() :]


def work_in(lesson: Lesson, program: Program) -> dict[str, str]:
    """Give each line of a file to a task, but for those that came with the lesson."""
    lines, owners = program.text.split("\n"), _owners(lesson, program)
    work = {}
    for name, task in tasks_of(lesson).items():
        own = [line for number, line in enumerate(lines, 1) if owners.get(number) == name]
        text = re.sub(r"\A\s*\n", "", "\n".join(own)).rstrip() + "\n"
        bare, docstring = split_docstring(name, text)
        if docstring.split() == task.docstring.split():
            text = bare
        untouched = "", task.starter, text_of(task.lines, lesson.task)
        if all(text.split() != it.split() for it in untouched):
            work[name] = text
    return work


def _owners(lesson: Lesson, program: Program) -> Owners:
    owners: Owners = {}
    for name, heading_line, section in spans_of(lesson, program):
        owners |= dict.fromkeys(range(heading_line, section.first_line), "")
        if section.text:
            owners |= dict.fromkeys(lines_of(section), name)
    pieces = pieces_in(program.text)
    definitions = {it.name for it in lesson.exercises if not it.is_script}
    for piece in pieces:
        # A function is marked wherever it stands, even under another exercise's heading.
        for name in piece.defines & definitions:
            if _is_definition(piece) or piece.first_line not in owners:
                owners |= dict.fromkeys(piece.lines, name)
    owners = dict.fromkeys(_scaffolding(lesson, program.text, owners), "") | owners
    for number, line in enumerate(program.text.split("\n"), 1):
        if re.match(r"from|check|start|print", line) and _is_checking(line, program):
            owners[number] = ""
    _adopt_strays(lesson, program, owners)
    return owners


def _is_definition(piece: Piece) -> bool:
    return piece.tree is None or isinstance(piece.tree, Definition)


def _is_checking(line: str, program: Program) -> bool:
    found = CHECKING_LINE.match(line)
    return bool(found and found["call"] not in program.defines)


def _scaffolding(lesson: Lesson, text: str, owners: Owners) -> list[int]:
    """Number the lines that the file would have with no task's code in it."""
    empty = desktop_file(lesson, dict.fromkeys(tasks_of(lesson), ""))
    statements = Counter(text_of(it.lines, empty) for it in pieces_in(empty))
    found, in_statements = list[int](), set[int]()
    for piece in pieces_in(text):
        in_statements.update(piece.lines)
        source = text_of(piece.lines, text)
        if piece.first_line not in owners and statements[source]:
            statements[source] -= 1
            found += piece.lines
    comments = set(re.findall("(?m)^#.*", empty))
    for number, line in enumerate(text.split("\n"), 1):
        if number not in in_statements and (line in comments or line.startswith(NOTE)):
            found.append(number)
    return found


def _adopt_strays(lesson: Lesson, program: Program, owners: Owners) -> None:
    """Helpers and scratch work go to a task near them. Any other task can still use them there."""
    # A program on a board sees nothing outside itself, unless it is the whole file.
    homes = [it.name for it in lesson.exercises if not it.step or lesson.is_one_program]
    if not homes:
        return
    pieces, count = pieces_in(program.text), program.text.count("\n") + 1
    fixed = [(number, name) for number, name in sorted(owners.items()) if name in homes]
    for piece in pieces:
        if piece.first_line in owners:
            continue
        above = next((name for number, name in reversed(fixed) if number < piece.first_line), "")
        below = next((name for number, name in fixed if number > piece.first_line), "")
        earlier = [it for it in pieces if above and owners.get(it.first_line) == above]
        is_tied = any(_are_tied(piece, it) for it in earlier)
        owners |= dict.fromkeys(piece.lines, above if is_tied else below or above or homes[0])
    # A comment or an empty line goes with the code under it.
    owner = next((name for _, name in sorted(owners.items(), reverse=True) if name), homes[0])
    for number in range(count, 0, -1):
        owner = owners.setdefault(number, owner) or owner


def _are_tied(stray: Piece, earlier: Piece) -> bool:
    """Return True if the earlier statement uses the stray one, or that is scratch work."""
    if stray.defines & earlier.reads:
        return True
    is_next_line = stray.first_line == earlier.last_line + 1
    is_scratch = is_next_line or not stray.defines or bool(stray.reads & earlier.defines)
    return is_scratch and not _is_definition(stray)
