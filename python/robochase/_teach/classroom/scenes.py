"""Boards and films, as web/src/classroom/types.ts has them."""

from typing import Any

from robochase import Turn
from robochase._teach.common.walk import Walk
from robochase._teach.marking.steps import WalkTrial
from robochase._teach.sandbox.runner.film import shown_variables

Json = dict[str, Any]


def scene(rows: list[str], turn: Turn | None = None, status: str = "playing") -> Json:
    """With the `turn` that led to it, the pieces slide into place."""
    robots = [move for step in turn.steps for move in step.moves] if turn else []
    return {
        "rows": rows,
        "status": status,
        "slides": [(turn.start, turn.end), *robots] if turn else [],
        "crashes": [crash.cell for crash in turn.crashes] if turn else [],
    }


def unplayed_film(board: str, given: Json) -> Json:
    first = {"line": 0, "moves": 0, "printed": "", "variables": shown_variables(given)}
    return {"scenes": [scene(board.split())], "frames": [first], "isWon": None}


def film_of(trial: WalkTrial) -> Json:
    film, walk = unplayed_film(trial.board, trial.given), Walk(trial.board)
    for way in trial.ways:
        turn = walk.move(way)
        is_lost = walk.ending not in ("", "too far", "cleared")
        film["scenes"].append(scene(walk.rows, turn, "lost" if is_lost else "playing"))
    film["frames"] += trial.outcome.frames
    if not trial.is_wrong:
        film["scenes"].append(scene(walk.rows, status="won"))
        film["frames"].append({**film["frames"][-1], "line": 0, "printed": ""})
    film["frames"][-1]["moves"] = len(film["scenes"]) - 1
    return film | {"isWon": not trial.is_wrong}
