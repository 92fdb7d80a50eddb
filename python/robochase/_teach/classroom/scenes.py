"""Boards, films and files, as web/src/classroom/types.ts has them."""

from collections.abc import Sequence
from typing import Any

from robochase._teach.common.failure import showable
from robochase._teach.marking.steps import WalkTrial
from robochase._teach.sandbox.runner.film import MAX_FRAMES, shown_variables
from robochase.maker import GridGame

Json = dict[str, Any]
MAX_SHOWN_OF_A_FILE = 2000


def shown_file(text: str) -> str:
    """Return the start of a data file."""
    ending = "\n..." if len(text) > MAX_SHOWN_OF_A_FILE else ""
    return showable(text[:MAX_SHOWN_OF_A_FILE].replace("\r\n", "\n")) + ending


def scene(rows: list[str], stages: Sequence[Json] = (), status: str = "playing") -> Json:
    """Describe a board. With `stages`, the pieces slide into place."""
    return {"rows": rows, "status": status, "stages": list(stages)}


def stages_of(game: GridGame) -> list[Json]:
    """Return the animation of a grid game's last turn."""
    return list(game._rules.animation(game._state))


def unplayed_film(start: Json, given: Json) -> Json:
    """Make the film of a step's board before any program has run on it."""
    first = {"line": 0, "moves": 0, "printed": "", "variables": shown_variables(given)}
    return {"scenes": [start], "frames": [first], "isWon": None}


def film_of(trial: WalkTrial) -> Json:
    """Make the film of one run, with a scene for each move and a frame for each line."""
    scenes = trial.scenes()
    film = unplayed_film(scenes[0], trial.given) | {"scenes": scenes}
    film["frames"] += trial.outcome.frames
    if not trial.is_wrong:
        scenes.append(scenes[-1] | {"status": "won", "stages": []})
        film["frames"].append({**film["frames"][-1], "line": 0, "printed": ""})
    film["frames"][-1]["moves"] = len(film["scenes"]) - 1
    return film | {"isWon": not trial.is_wrong}


def film_of_lines(frames: list[Json]) -> Json:
    """Make the film of code that has no board. Its first frame is before any line has run."""
    first = {"line": 0, "moves": 0, "printed": "", "variables": {}}
    return {
        "scenes": [],
        "frames": [first, *frames],
        "isWon": None,
        "isCut": len(frames) == MAX_FRAMES,
    }
