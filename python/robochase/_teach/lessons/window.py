"""Lesson 3: a pygame front end. Its model answer is examples/window.py."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from robochase._teach import shapes
from robochase._teach.boards import as_game
from robochase._teach.calls import Function
from robochase._teach.examples import Examples, behaves_like
from robochase._teach.failure import Failed
from robochase._teach.lesson import Exercise, Lesson

CELL, SIDE = 30, 20
KEYS = dict(zip("qweadzxc", ["nw", "n", "ne", "w", "e", "sw", "s", "se"], strict=True))
# Off the diagonal, so that swapping x and y shows.
SPOT = (3, 11)


def _next_mode(mode: str, key: str, status: str) -> str:
    if key == "escape":
        return "title"
    if mode == "play":
        return "play" if status == "playing" else "finish"
    return "play" if key == "space" else mode


def _mode_cases() -> Iterator[tuple[str, str, str]]:
    modes, statuses = ("title", "play", "finish"), ("playing", "won", "lost")
    for mode, key, status in product(modes, ("space", "w", "escape"), statuses):
        if (mode, status) != ("finish", "playing"):
            yield mode, key, status


def _examine_drawing(draw: Function) -> None:
    from robochase._display.raster import pygame  # Only now, since it is slow to load.

    class Screen(pygame.Surface):
        source = f"pygame.Surface(({CELL * SIDE}, {CELL * SIDE}))"

    def spot_after(*games: Any) -> bytes:
        screen = Screen((CELL * SIDE, CELL * SIDE))
        for game in games:
            draw.call((screen, game), (screen, game.copy()))
        tile = screen.subsurface(SPOT[0] * CELL, SPOT[1] * CELL, CELL, CELL)
        return bytes(pygame.image.tobytes(tile, "RGB"))

    pygame.font.init()
    size, player, robot = (SIDE, SIDE), (15, 2), (18, 17)
    games = {
        "an empty cell": as_game(size, player, [robot], []),
        "the player": as_game(size, SPOT, [robot], []),
        "a robot": as_game(size, player, [SPOT], []),
        "a transformer": as_game(size, player, [robot], [SPOT]),
    }
    looks = {name: spot_after(game) for name, game in games.items()}
    for first, second in combinations(looks, 2):
        if looks[first] == looks[second]:
            corner = (SPOT[0] * CELL, SPOT[1] * CELL)
            advice = f"That cell is the square of {CELL} pixels whose top left is {corner}."
            raise Failed(f"At {SPOT}, {second} looks the same as {first}.", advice=advice)
    if spot_after(games["a robot"], games["an empty cell"]) != looks["an empty cell"]:
        advice = "The screen keeps what was drawn on it. Begin with screen.fill(...)."
        raise Failed(
            "A robot that has gone is still on the screen.", mistake="no-clearing", advice=advice
        )


LESSON = Lesson(
    "window",
    "Build your own pygame window on Game, with title, play and finish modes.",
    (
        Exercise(
            "direction_for",
            Examples(
                lambda: [(key,) for key in [*KEYS, "s", "space", "f1"]],
                KEYS.get,
                shapes.word,
                may_be_none=True,
            ),
            (
                "A dictionary from keys to directions saves you eight ifs.",
                "Careful: the key 'w' means north, but the direction 'w' means west.",
                "A dictionary's get(key) gives None for a key that it does not have.",
            ),
        ),
        Exercise(
            "next_mode",
            Examples(
                _mode_cases,
                _next_mode,
                shapes.word,
                mistakes=[
                    behaves_like(
                        "any-key",
                        "Only the space bar starts a game. Otherwise a key meant for the last "
                        "game would skip the finish screen.",
                        lambda mode, key, status: _next_mode(
                            mode, key.replace("w", "space"), status
                        ),
                    )
                ],
            ),
            (
                "Draw three circles, one for each mode, and an arrow for each change.",
                "Deal with escape first, since it does the same in every mode.",
                "In play, only the status matters. In the other two modes, only the key does.",
            ),
        ),
        Exercise(
            "draw",
            _examine_drawing,
            (
                "Fill the screen first. Then loop over game.transformers and game.robots.",
                "The cell (x, y) is the rectangle (x * CELL, y * CELL, CELL, CELL).",
                "pygame.draw.rect(screen, 'red', rectangle) draws one. Use a colour for each kind.",
            ),
        ),
    ),
)
