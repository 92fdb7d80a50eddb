"""A student's file for a lesson: what it starts as, and how far they have got with it."""

import json
import shlex

from robochase._language import tr
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import is_begun, sections_of
from robochase._teach.lessons.starters import untouched_starters
from robochase._teach.lessons.steps_file import file_of


def _cannot_be_run(lesson: Lesson) -> bool:
    """Python would run one program after another, and it does not know a board's commands."""
    return lesson.has_sections or lesson.has_boards


def starter(lesson: Lesson) -> str:
    if lesson.is_first_steps:
        return file_of(lesson, {})
    arguments = f"__file__, {json.dumps(lesson.reference, ensure_ascii=False)}"
    if _cannot_be_run(lesson):
        # The check comes first and ends the run.
        checking = f"from robochase.lessons import check_steps\n\ncheck_steps({arguments})"
        given, mark, sections = lesson.task.rpartition(f"# %% {lesson.exercises[0].name}\n")
        return f"{given}{_commands(lesson)}{checking}\n\n\n{mark}{sections}"
    if lesson.is_one_program:
        checking = f"from robochase.lessons import check_file\n\ncheck_file({arguments})"
    else:
        checking = (
            'if __name__ == "__main__":\n    from robochase.lessons import check_file\n\n'
            f"    check_file({arguments})"
        )
    return f"{lesson.task}\n\n{_commands(lesson)}{checking}\n"


def starter_cell(lesson: Lesson, reference: str) -> str:
    """Return what a notebook's cell starts as. `reference` is how the student named the lesson."""
    if _cannot_be_run(lesson):
        hinting = f"from robochase.lessons import check; check({reference!r}).hint()"
        remark = tr("Run this cell to check it. For a hint, run this in another cell:")
        return f"%%check {reference}\n# {remark}\n#   {hinting}\n{lesson.task}"
    heading = f"# %% {lesson.exercises[0].name}\n" if lesson.is_one_program else ""
    remark = tr("Add .hint() if you are stuck.")
    ending = f"from robochase.lessons import check\n\ncheck({reference!r})  # {remark}"
    return f"{heading}{lesson.task}\n\n{ending}"


def _commands(lesson: Lesson) -> str:
    file = shlex.quote(f"{lesson.name}.py")
    commands = {
        f"check {file} --watch": tr("checks it each time you save"),
        f"hint {file}": tr("helps when you are stuck"),
    }
    if lesson.playable:
        commands[f"play {file}"] = tr("plays the game with your code")
    programs = [exercise.name for exercise in lesson.exercises if exercise.kind == "program"]
    if programs and lesson.has_sections:
        commands[f"play {file} {programs[0]}"] = tr("runs one program, for you to type into")
    width = max(map(len, commands))
    lines = "".join(
        f"#   robochase lesson {it:<{width}}  {does}\n" for it, does in commands.items()
    )
    remark = tr("Run this file to check your work. Or, in a terminal:")
    return f"# {remark}\n{lines}"


def exercises_present(lesson: Lesson, program: Program) -> int:
    """Count the lesson's exercises that the program has, even if they have no code yet."""
    sections, defined = sections_of(lesson, program), program.defines
    return sum(it.name in (sections if it.is_script else defined) for it in lesson.exercises)


def exercises_begun(lesson: Lesson, program: Program) -> set[str]:
    """Name the exercises for which the program has more than the starter has."""
    sections, begun = sections_of(lesson, program), set[str]()
    for exercise in lesson.exercises:
        if exercise.is_script:
            has_code = is_begun(exercise, sections.get(exercise.name), lesson.task)
        else:
            has_code = program.has_code_for(exercise.name)
        if has_code:
            begun.add(exercise.name)
    return begun - untouched_starters(lesson, program)
