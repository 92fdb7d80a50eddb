"""A student's file for a lesson: what it starts as, and how far they have got with it."""

import json
import shlex

from robochase._language import tr
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.steps_file import file_of, is_begun, sections_of


def starter(lesson: Lesson) -> str:
    if lesson.has_steps:
        return file_of(lesson, {})
    file = shlex.quote(f"{lesson.name}.py")
    commands = {
        f"check {file} --watch": tr("checks it each time you save"),
        f"hint {file}": tr("helps when you are stuck"),
    }
    if lesson.playable:
        commands[f"play {file}"] = tr("plays the game with your code")
    width = max(map(len, commands))
    lines = "".join(
        f"#   robochase lesson {it:<{width}}  {does}\n" for it, does in commands.items()
    )
    remark = tr("Run this file to check your work. Or, in a terminal:")
    return (
        f"{lesson.task}\n\n# {remark}\n{lines}"
        'if __name__ == "__main__":\n    from robochase.lessons import check_file\n\n'
        f"    check_file(__file__, {json.dumps(lesson.reference, ensure_ascii=False)})\n"
    )


def exercises_present(lesson: Lesson, program: Program) -> int:
    """Count the lesson's exercises that the program has, even if they have no code yet."""
    names = set(sections_of(lesson, program)) if lesson.has_steps else program.defines
    return sum(exercise.name in names for exercise in lesson.exercises)


def exercises_begun(lesson: Lesson, program: Program) -> set[str]:
    """Name the exercises for which the program has more than the starter has."""
    if lesson.has_steps:
        sections = sections_of(lesson, program)
        return {it.name for it in lesson.exercises if is_begun(it, sections.get(it.name))}
    return {it.name for it in lesson.exercises if program.has_code_for(it.name)}
