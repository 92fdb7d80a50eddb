"""The desktop's form of steps, the course's and a teacher's: a section of a file for each."""

import textwrap
from collections.abc import Mapping
from typing import Any

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.pictures import side_by_side, step_board
from robochase._teach.common.step_words import SIGHTS
from robochase._teach.lessons.lesson import Exercise, Lesson

WIDTH = 86
OPENING = "\nfrom robochase.lessons import check_steps\n\ncheck_steps(__file__)"
COMMAND_LIST = """up()  down()  left()  right()  move("up")  look("up")  is_safe("up")
playing()  position()  at_star()  star_position()"""


def file_of(lesson: Lesson, programs: Mapping[str, str]) -> str:
    """Write the whole file. A step that is not among the `programs` gets its starter."""
    sections = [section_text(it, programs.get(it.name)) for it in lesson.exercises]
    remark = tr("This runs each step below on its own boards, and says how it went.")
    return "\n\n".join([f"{lesson.task}{OPENING}  # {remark}\n", *sections])


def section_text(exercise: Exercise, program: str | None = None) -> str:
    step = exercise.step
    assert step
    if step.number:
        parts = [exercise.title, *map(_filled, step.text.strip().split("\n\n")), _boards(exercise)]
    else:  # A teacher's text keeps its lines, and pupils may not know the commands by heart.
        parts = [step.text, _boards(exercise), _key(exercise), COMMAND_LIST]
    lines = "\n\n".join(filter(None, parts)).split("\n")
    # A line of the task must not look like the heading of another section.
    comments = "".join(f"# {line}".replace("# %%", "#  %%").rstrip() + "\n" for line in lines)
    code = (step.starter if program is None else program).rstrip()
    return f"# %% {exercise.name}\n{comments}\n{code}\n"


def _filled(paragraph: str) -> str:
    is_example = paragraph.startswith(" ")
    return paragraph if is_example else textwrap.fill(paragraph.replace("`", ""), WIDTH)


def starting_boards(exercise: Exercise) -> list[tuple[str, dict[str, Any]]]:
    """Return each visible board as it begins, with its variables."""
    boards = [values.loads(case.arguments) for case in exercise.visible_cases]
    if not (game := exercise.step and exercise.step.game):
        return boards
    pairs = zip(game.starts, boards, strict=True)
    return [(" ".join(start["rows"]), given) for start, (_, given) in pairs]


def _boards(exercise: Exercise) -> str:
    return side_by_side(
        {
            tr("picture::board {number}", number=number): step_board(*board)
            for number, board in enumerate(starting_boards(exercise), 1)
        }
    )


def _key(exercise: Exercise) -> str:
    """Name the letters on the boards, in the words that `look` answers with."""
    game = exercise.step and exercise.step.game
    words = {"@": "player"} | (game.sights | game.legend if game else SIGHTS)
    shown = {letter for board, _ in starting_boards(exercise) for letter in board} - {"."}
    return "   ".join(f"{letter} {word}" for letter, word in words.items() if letter in shown)
