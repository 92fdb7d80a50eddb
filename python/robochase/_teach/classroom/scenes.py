"""Boards and films, as web/src/classroom/types.ts has them."""

from collections.abc import Sequence
from typing import Any

from robochase._teach.common.step_game import game_on
from robochase._teach.common.step_words import WAYS
from robochase._teach.marking.steps import WalkTrial
from robochase._teach.sandbox.runner.film import shown_variables
from robochase.maker import GridGame

Json = dict[str, Any]


def scene(rows: list[str], stages: Sequence[Json] = (), status: str = "playing") -> Json:
    """Describe a board. With `stages`, the pieces slide into place."""
    return {"rows": rows, "status": status, "stages": list(stages)}


def stages_of(game: GridGame) -> list[Json]:
    """Return the animation of a grid game's last turn."""
    return list(game._rules.animation(game._state))


def unplayed_film(board: str, given: Json) -> Json:
    """Make the film of a step's board before any program has run on it."""
    first = {"line": 0, "moves": 0, "printed": "", "variables": shown_variables(given)}
    return {"scenes": [scene(board.split())], "frames": [first], "isWon": None}


def film_of(trial: WalkTrial) -> Json:
    """Make the film of one run, with a scene for each move and a frame for each line."""
    film, game = unplayed_film(trial.board, trial.given), game_on(trial.board)
    for way in trial.ways:
        game.move(WAYS[way])
        status = "lost" if game.status == "lost" else "playing"
        film["scenes"].append(scene(str(game).split(), stages_of(game), status))
    film["frames"] += trial.outcome.frames
    if not trial.is_wrong:
        film["scenes"].append(scene(str(game).split(), status="won"))
        film["frames"].append({**film["frames"][-1], "line": 0, "printed": ""})
    film["frames"][-1]["moves"] = len(film["scenes"]) - 1
    return film | {"isWon": not trial.is_wrong}
