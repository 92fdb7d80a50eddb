"""The prose of a bundled lesson, apart from its code. One walk both lists it and translates it."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import replace

from robochase._teach.lessons.lesson import Exercise, Lesson, Step

Say = Callable[[str], str]

WIDTH = 92
DOCSTRING_OR_COMMENT = re.compile(r'^( *)(r?""")(?s:(.*?))(\s*""")$|(?<=# ).+', re.MULTILINE)
# Words at the side of a diagram or of some code.
NOTE = re.compile(r"(\S {4,})(\S.*[a-z]{3}.*|[a-z]{3}.*)")


def reworded(lesson: Lesson, say: Say) -> Lesson:
    """`say` is given each title, hint, paragraph and comment, and gives what to put for it."""
    exercises = [_exercise(it, say) for it in lesson.exercises]
    task = _source(lesson.task, say)
    return replace(lesson, summary=say(lesson.summary), task=task, exercises=exercises)


def _exercise(exercise: Exercise, say: Say) -> Exercise:
    return replace(
        exercise,
        step=exercise.step and _step(exercise.step, say),
        own_title=exercise.own_title and say(exercise.own_title),
        chapter=exercise.chapter and say(exercise.chapter),
        teaches={code: say(does) for code, does in exercise.teaches.items()},
        hints=[*map(say, exercise.hints)],
        mistakes=[it._replace(advice=say(it.advice)) for it in exercise.mistakes],
    )


def _step(step: Step, say: Say) -> Step:
    paragraphs = step.text.rstrip().split("\n\n")
    return step._replace(
        chapter=say(step.chapter),
        title=say(step.title),
        text="\n\n".join(it if it.startswith(" ") else say(it) for it in paragraphs),
        starter=_source(step.starter, say),
        commands={code: say(does) for code, does in step.commands.items()},
        needs=[(pattern, say(advice)) for pattern, advice in step.needs],
    )


def _source(python: str, say: Say) -> str:
    def said(found: re.Match[str]) -> str:
        indent, opening, text, closing = found.groups()
        if not opening:
            return say(found[0])
        paragraphs = textwrap.dedent(indent + text).split("\n\n")
        text = textwrap.indent("\n\n".join(_paragraph(it, say) for it in paragraphs), indent)
        return indent + opening + text.lstrip() + closing

    return DOCSTRING_OR_COMMENT.sub(said, python)


def _paragraph(text: str, say: Say) -> str:
    if text.startswith(">>>"):
        return text
    if text.startswith(" "):
        return NOTE.sub(lambda found: found[1] + say(found[2]), text)
    if text.startswith("- "):
        return "\n".join("- " + _filled(it, say, "  ") for it in text[2:].split("\n- "))
    return _filled(text, say)


def _filled(text: str, say: Say, indent: str = "") -> str:
    lines = say(" ".join(text.split())).split("\n")
    return "\n".join(
        textwrap.fill(line, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
        for line in lines
    )
