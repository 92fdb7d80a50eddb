"""A game as an animated GIF. Importing it loads pygame."""

import io
from collections.abc import Iterator

from PIL import Image

from robochase import Game
from robochase._display import film, layout, marks, raster

SPACE = (720, 440)
MAX_MOVES = 1000
FIRST_MS, MOVE_MS, LAST_MS = 1000, 400, 2500


def as_gif(game: Game) -> bytes:
    game, actions = film.rewound(game)
    if len(actions) > MAX_MOVES:
        raise ValueError(
            f"A GIF holds at most {MAX_MOVES:,} moves, and this game has {len(actions):,}. "
            "Rewind a copy to fewer, or save the replay as .html."
        )
    durations = [FIRST_MS, *[MOVE_MS] * len(actions)]
    durations[-1] = LAST_MS
    frames, file = _frames(game, actions), io.BytesIO()
    next(frames).save(file, "gif", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()


def _frames(game: Game, actions: list[str]) -> Iterator[Image.Image]:
    side = layout.fitting_cell(game, *SPACE)
    pixels = side * (game.width + 2), side * (game.height + 2)

    def frame(under: str = "", over: str = "") -> Image.Image:
        image = raster.as_image(raster.marked_board(game, under, over, [], pixels))
        return image.quantize(method=Image.Quantize.FASTOCTREE)

    yield frame()
    for action in actions:
        turn = game.move(action)
        is_new_level = turn.cleared and game.status == "playing"
        yield frame() if is_new_level else frame(*marks.of_turn(turn))
