"""The prose of a bundled lesson, apart from its code. One walk both lists it and translates it."""

import ast
import re
import textwrap
from collections.abc import Callable
from dataclasses import replace

from robochase._teach.lessons.lesson import Exercise, Lesson, Step

Say = Callable[[str], str]

WIDTH = 92
PROSE = re.compile(
    r'''^(?P<indent>\ *) (?P<opening>r?""") (?P<docstring>(?s:.*?)) (?P<closing>\s*""")$
    | ^(?P<heading>\#\ %%.*\n) (?P<task>(?:\#.*\n)*)  # A program's task stands under its heading.
    | (?<=\#\ ).+
    ''',
    re.MULTILINE | re.VERBOSE,
)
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
        reasons={word: say(advice) for word, advice in exercise.reasons.items()},
        accept=exercise.accept and _accept(exercise.accept, say),
        starter=_source(exercise.starter, say),
        hints=[*map(say, exercise.hints)],
        mistakes=[it._replace(advice=say(it.advice)) for it in exercise.mistakes],
    )


def _step(step: Step, say: Say) -> Step:
    return step._replace(text=_prose(step.text, say), starter=_source(step.starter, say))


def _accept(python: str, say: Say) -> str:
    """A text that it returns is a sentence for the student."""
    tree = ast.parse(python)
    for node in ast.walk(tree):
        match node:
            case ast.Return(ast.Constant(str(sentence)) as constant):
                constant.value = say(sentence)
    return ast.unparse(tree)


def _source(python: str, say: Say) -> str:
    def said(found: re.Match[str]) -> str:
        if found["heading"]:
            task = _prose(re.sub(r"(?m)^# ?", "", found["task"]), say)
            return found["heading"] + "".join(f"# {it}".rstrip() + "\n" for it in task.splitlines())
        if found["opening"]:
            indent = found["indent"]
            text = _prose(textwrap.dedent(indent + found["docstring"]), say)
            return (
                indent
                + found["opening"]
                + textwrap.indent(text, indent).lstrip()
                + found["closing"]
            )
        return say(found[0])

    return PROSE.sub(said, python)


def _prose(text: str, say: Say) -> str:
    return "\n\n".join(_paragraph(it, say) for it in text.rstrip().split("\n\n") if it)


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
