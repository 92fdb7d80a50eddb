"""The pictures and checks of the lesson `chase`."""

from typing import Any

from robochase._language import tr
from robochase._teach.common.pictures import BEFORE, EXPECTED, YOURS
from robochase._teach.course.boards import Cell, as_rows, draw_boards, symbols
from robochase._teach.course.chase_mistakes import find_mistakes
from robochase._teach.marking.call_trial import CallTrial, plain_values
from robochase._teach.marking.comparing import WrongShape
from robochase._teach.marking.hooks import ExerciseHooks


def _robot_symbols(trial: CallTrial) -> dict[str, dict[Cell, str]]:
    """This serves `toward`, which has one robot and no transformers, and `move_robots`."""
    before, player, *transformers = trial.arguments
    titled: dict[str, Any] = {
        tr(BEFORE): before,
        tr(EXPECTED): trial.expected,
        tr(YOURS): trial.answer,
    }
    return {
        title: symbols(player, cells if transformers else [cells], *transformers)
        for title, cells in titled.items()
        if not isinstance(cells, WrongShape | None)
    }


def draw_robots(trial: CallTrial) -> str:
    boards = _robot_symbols(trial)
    drawn = set(boards[tr(YOURS)].values())
    key = []
    if "!" in drawn:
        key.append(tr("! is a robot on top of another piece."))
    if any(map(str.isdigit, drawn)):
        key.append(tr("A number is that many robots on one cell."))
    return "\n".join([draw_boards(boards), *key, "", plain_values(trial)])


def robot_boards(trial: CallTrial) -> dict[str, list[str]]:
    """They begin at (0, 0), so that a page can number the rows and columns."""
    boards = _robot_symbols(trial)
    width, height = (max(axis) + 2 for axis in zip(*boards[tr(BEFORE)], strict=True))
    return {title: as_rows((width, height), board) for title, board in boards.items()}


TOWARD = ExerciseHooks(draw=draw_robots, boards=robot_boards)
MOVE_ROBOTS = ExerciseHooks(draw=draw_robots, boards=robot_boards, find_mistakes=find_mistakes)
