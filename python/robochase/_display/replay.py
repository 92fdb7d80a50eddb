"""A replay as a piece of HTML. Its player is web/src/replay/."""

import base64
import html
import json
import os
import zlib
from pathlib import Path

from robochase import Game
from robochase._display import film, layout, marks
from robochase._display.still import still
from robochase._files import write_file
from robochase._web_page import static

# A notebook may hold replays from several versions, so a change to the film needs a new name.
TAG = "robochase-replay-3"
POSTER_SPACE = (880, 440)
POSTER_MOVES = 30
# The buttons, the caption and a page's own margins need this much height under the board.
CONTROLS_PIXELS = 96


def player_script() -> str:
    """Return the script that plays replays. A page needs it once, anywhere, however many it has."""
    return f"<script>{static('replay.js').decode().strip()}</script>"


class Replay:
    """`Game.replay` returns this. It does not change when the game goes on."""

    def __init__(self, game: Game) -> None:
        recorded, turns = film.record(game)
        text = json.dumps(recorded, separators=(",", ":"))
        self._film = base64.b64encode(zlib.compress(text.encode(), level=9)).decode()
        self._game = game
        self._trail = marks.trail(turns[-POSTER_MOVES:])

    @property
    def html(self) -> str:
        """HTML to put in any page. It needs no other file, and without scripts it is a picture."""
        return self._element() + player_script()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a web page or an animated picture, as the name ends in .html or .gif."""
        path = Path(path)
        if path.suffix.lower() == ".gif":
            from robochase._display.gif import as_gif  # This is late because it loads pygame.

            write_file(path, as_gif(self._game))
            return
        if path.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"A replay's name must end in .html or .gif, unlike {path.name!r}.")
        head = (
            '<!doctype html><html lang="en"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width">'
            f"<title>{html.escape(self._summary())}</title>"
        )
        write_file(path, f"{head}{self.html}</html>\n")

    def _element(self, *, poster: bool = True) -> str:
        """Return the replay without `player_script()`. Its still `poster` is most of its size."""
        game, summary = self._game, self._summary()
        side = layout.fitting_cell(game, *POSTER_SPACE)
        if poster:
            pixels = side * (game.width + 2), side * (game.height + 2)
            fallback = still(game._svg_with(self._trail, "", pixels), summary)
        else:
            fallback = html.escape(summary)
        return f'<{TAG} data-cell="{side}" data-film="{self._film}">{fallback}</{TAG}>'

    def _summary(self) -> str:
        moves = len(self._game.history)
        counted = "1 move" if moves == 1 else f"{moves:,} moves"
        return f"Replay of {self._game.title}: {self._game.status} after {counted}"

    def __repr__(self) -> str:
        return f"<{self._summary()}>"

    def _repr_html_(self) -> str:
        return self.html

    def _mime_(self) -> tuple[str, str]:
        """Give marimo an iframe, since the one that it would make is too low for the controls."""
        height = layout.fitting_cell(self._game, *POSTER_SPACE) * (self._game.height + 2)
        size = f'width="100%" height="{height + CONTROLS_PIXELS}"'
        title = html.escape(self._summary())
        return (
            "text/html",
            f'<iframe title="{title}" {size} srcdoc="{html.escape(self.html)}"></iframe>',
        )
