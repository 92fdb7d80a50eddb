"""Putting a pupil's tasks together as the desktop's one file, and taking such a file apart."""

import ast
import builtins
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.pupils_language import NOTE
from robochase._teach.lessons.sections import spans_of, without_checking
from robochase._teach.lessons.starters import first_line_pattern, split_docstring
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.lessons.student_file import starter
from robochase._teach.sandbox.pieces import Piece
from robochase._teach.sandbox.statement import Definition
from robochase._teach.tasks.task import given_code, lines_of, pieces_in, tasks_of, text_of

Owners = dict[int, str]
"""The exercise that each line belongs to, by its number, or else one of these two."""
NOBODY, EVERYBODY = "", "*"


def desktop_file(lesson: Lesson, work: Mapping[str, str]) -> str:
    """A task that is not in the `work` keeps its starter."""
    if lesson.is_first_steps:
        return file_of(lesson, work)
    lines = lesson.task.split("\n")
    # With headings, each line comes back to the task that it was written in.
    needs_headings = work and not any(it.is_script for it in lesson.exercises)
    for name, task in reversed(tasks_of(lesson).items()):
        if name in work:
            text = _with_docstring(name, work[name].rstrip(), task.docstring)
            # Comments straight under a heading would be taken for the teacher's.
            gap = "\n" if text.startswith("#") and task.docstring else ""
            lines[task.lines.start - 1 : task.lines.stop - 1] = [gap + text]
        if needs_headings:
            lines.insert(task.lines.start - 1, f"# %% {name}")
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
    program = replace(program, text=without_checking(program.text))
    lines, owners = program.text.split("\n"), _owners(lesson, program)
    tasks, work = tasks_of(lesson), {}

    def text_for(name: str, *sharers: str) -> str:
        own = [it for number, it in enumerate(lines, 1) if owners.get(number) in (name, *sharers)]
        text = re.sub(r"\A\s*\n", "", "\n".join(own)).rstrip() + "\n"
        bare, docstring = split_docstring(name, text)
        return bare if docstring.split() == tasks[name].docstring.split() else text

    for exercise in lesson.exercises:
        name, task = exercise.name, tasks[exercise.name]
        untouched = "", task.starter, text_of(task.lines, lesson.task)
        if all(text_for(name).split() != it.split() for it in untouched):
            work[name] = text_for(name) if exercise.step else text_for(name, EVERYBODY)
    if EVERYBODY in owners.values() and not work:
        work[lesson.exercises[0].name] = text_for(lesson.exercises[0].name, EVERYBODY)
    return work


def _owners(lesson: Lesson, program: Program) -> Owners:
    owners: Owners = {}
    for name, heading_line, section in spans_of(lesson, program):
        owners |= dict.fromkeys(range(heading_line, section.first_line), NOBODY)
        if section.text:
            owners |= dict.fromkeys(lines_of(section), name)
    for exercise in lesson.exercises:
        own = [it for it in pieces_in(program.text) if exercise.name in it.defines]
        if exercise.is_script or any(owners.get(it.first_line) == exercise.name for it in own):
            continue
        # A function is marked wherever it stands, even under another exercise's heading.
        for piece in own:
            if _is_definition(piece) or piece.first_line not in owners:
                owners |= dict.fromkeys(piece.lines, exercise.name)
    scripts = {it.name for it in lesson.exercises if it.is_script}
    in_scripts = {number for number, name in owners.items() if name in scripts}
    owners |= dict.fromkeys(_scaffolding(lesson, program.text, in_scripts), NOBODY)
    _adopt_strays(lesson, program.text, owners)
    return owners


def _is_definition(piece: Piece) -> bool:
    return piece.tree is None or isinstance(piece.tree, Definition)


def _scaffolding(lesson: Lesson, text: str, spared: set[int]) -> list[int]:
    """Number the lines that the file would have with no task's code in it."""
    empty = without_checking(desktop_file(lesson, dict.fromkeys(tasks_of(lesson), "")))
    statements = Counter(text_of(it.lines, empty) for it in pieces_in(empty))
    found, in_statements = list[int](), set[int]()
    for piece in pieces_in(text):
        # A string that is never closed seems to run on over the lesson's own comments.
        in_statements.update(piece.lines if piece.tree else ())
        source = text_of(piece.lines, text)
        if piece.first_line not in spared and statements[source]:
            statements[source] -= 1
            found += piece.lines
    comments, taken = set(re.findall("(?m)^#.*", empty)), in_statements | spared
    for number, line in enumerate(text.split("\n"), 1):
        if number not in taken and (line in comments or line.startswith(NOTE)):
            found.append(number)
    return found


def _adopt_strays(lesson: Lesson, text: str, owners: Owners) -> None:
    """Helpers and scratch work go to a task near them, from which any other task can borrow."""
    # A program on a board sees nothing outside itself, unless it is the whole file.
    homes = [it.name for it in lesson.exercises if not it.step or lesson.is_one_program]
    if not homes:
        return
    pieces = pieces_in(text)
    strays = [piece for piece in pieces if piece.first_line not in owners]
    if len(homes) > 1:
        for piece in _shared_setup(lesson, strays):
            owners |= dict.fromkeys(piece.lines, EVERYBODY)
    fixed = [(number, name) for number, name in sorted(owners.items()) if name in homes]
    for piece in strays:
        if piece.first_line in owners:
            continue
        above = next((name for number, name in reversed(fixed) if number < piece.first_line), "")
        below = next((name for number, name in fixed if number > piece.first_line), "")
        earlier = [it for it in pieces if above and owners.get(it.first_line) == above]
        is_tied = any(_are_tied(piece, it) for it in earlier)
        owners |= dict.fromkeys(piece.lines, above if is_tied else below or above or homes[0])
    # A comment or an empty line goes with the code under it.
    owner = next((name for _, name in sorted(owners.items(), reverse=True) if name), homes[0])
    for number in range(text.count("\n") + 1, 0, -1):
        owner = owners.setdefault(number, owner) or owner


def _shared_setup(lesson: Lesson, strays: list[Piece]) -> list[Piece]:
    """A task borrows by name. If that cannot carry the file's setup, each task gets a copy."""
    scratch = {"print", "input", *(exercise.name for exercise in lesson.exercises)}
    given = {name for piece in pieces_in(given_code(lesson)) for name in piece.defines}
    taken, setup = {"*", *given, *vars(builtins)}, []
    for piece in strays:
        if _is_definition(piece):
            if piece.defines & taken:
                setup.append(piece)
        elif piece.reads & scratch:
            scratch |= piece.defines
        elif piece.reads or piece.defines:
            setup.append(piece)

    def can_be_lent(piece: Piece) -> bool:
        only_names = isinstance(piece.tree, ast.Assign | ast.Import | ast.ImportFrom)
        return only_names and bool(piece.defines) and not piece.defines & taken

    return [] if all(map(can_be_lent, setup)) else setup


def _are_tied(stray: Piece, earlier: Piece) -> bool:
    """Return True if the earlier statement uses the stray one, or that is scratch work."""
    if stray.defines & earlier.reads:
        return True
    is_next_line = stray.first_line == earlier.last_line + 1
    is_scratch = is_next_line or not stray.defines or bool(stray.reads & earlier.defines)
    return is_scratch and not _is_definition(stray)
