"""Boards and films, as web/src/classroom/types.ts has them."""

from typing import Any

from robochase import Turn
from robochase._core import Session
from robochase._teach.common.walk import Cell, Walk
from robochase._teach.marking.steps import WalkTrial
from robochase._teach.sandbox.runner.film import shown_variables

Json = dict[str, Any]


def scene(rows: list[str], turn: Turn | None = None, status: str = "playing") -> Json:
    """Describe a board. If the `turn` that led to it is given, the pieces slide into place."""
    return {"rows": rows, "status": status, "stages": Session.animation(turn) if turn else []}


def unplayed_film(board: str, given: Json) -> Json:
    """Make the film of a step's board before any program has run on it."""
    first = {"line": 0, "moves": 0, "printed": "", "variables": shown_variables(given)}
    return {"scenes": [scene(board.split())], "frames": [first], "isWon": None}


def film_of(trial: WalkTrial) -> Json:
    """Make the film of one run, with a scene for each move and a frame for each line."""
    film, walk = unplayed_film(trial.board, trial.given), Walk(trial.board)
    for way in trial.ways:
        turn = walk.move(way)
        is_lost = walk.ending not in ("", "too far", "cleared")
        moved = scene(walk.rows, turn, "lost" if is_lost else "playing")
        if walk.star:
            moved["stages"] = _with_star(moved["stages"], walk.star, len(walk.rows[0]))
        film["scenes"].append(moved)
    film["frames"] += trial.outcome.frames
    if not trial.is_wrong:
        film["scenes"].append(scene(walk.rows, status="won"))
        film["frames"].append({**film["frames"][-1], "line": 0, "printed": ""})
    film["frames"][-1]["moves"] = len(film["scenes"]) - 1
    return film | {"isWon": not trial.is_wrong}


def _with_star(stages: list[Json], star: Cell, width: int) -> list[Json]:
    """Add the star, which the engine does not know, and cut off the robot that `Walk` hides."""
    shown = []
    for stage in stages:
        board = stage["board"]
        pieces = [(name, cell, to) for name, cell, to in board["pieces"] if cell[0] < width]
        has_slide = stage["player_to"] != board["player"] or any(
            cell != to for _, cell, to in pieces
        )
        # A stage in which only the hidden robot has its turn would look like a pause.
        if has_slide:
            board = {**board, "width": width, "pieces": [("star", star, star), *pieces]}
            shown.append({**stage, "board": board})
    return shown
