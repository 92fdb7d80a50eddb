"""A replay as a piece of HTML. Its player is web/src/replay/."""

import base64
import html
import json
import os
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from robochase import Game
from robochase._display import film, layout, marks
from robochase._display.still import still
from robochase._display.subjects import subject_of
from robochase._files import write_file
from robochase._web_page import static

if TYPE_CHECKING:
    from robochase._maker.game import GridGame

# A notebook may hold replays from several versions, so a change to the film needs a new name.
TAG = "robochase-replay-4"
POSTER_SPACE = (880, 440)
# The buttons, the caption and a page's own margins need this much height under the board.
CONTROLS_PIXELS = 96


def player_script() -> str:
    """Return the script that plays replays. A page needs it once, anywhere, however many it has."""
    return f"<script>{static('replay.js').decode().strip()}</script>"


class Replay:
    """A game's `replay` returns this. It does not change when the game goes on."""

    def __init__(self, game: "Game | GridGame") -> None:
        self._subject, self._moves = subject_of(game), len(game.history)
        recorded, strides = film.record(self._subject)
        text = json.dumps(recorded, separators=(",", ":"))
        self._film = base64.b64encode(zlib.compress(text.encode(), level=9)).decode()
        self._trail = marks.trail(strides)

    @property
    def html(self) -> str:
        """HTML to put in any page. It needs no other file, and without scripts it is a picture."""
        return self._element() + player_script()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a web page or an animated picture, as the name ends in .html or .gif."""
        path = Path(path)
        if path.suffix.lower() == ".gif":
            from robochase._display.gif import as_gif  # This is late because it loads pygame.

            write_file(path, as_gif(self._subject))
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
        subject, summary = self._subject, self._summary()
        side = layout.fitting_cell(subject, *POSTER_SPACE)
        if poster:
            pixels = layout.fitting_pixels(subject, *POSTER_SPACE)
            fallback = still(subject.svg(self._trail, "", pixels), summary)
        else:
            fallback = html.escape(summary)
        return f'<{TAG} data-cell="{side}" data-film="{self._film}">{fallback}</{TAG}>'

    def _summary(self) -> str:
        counted = "1 move" if self._moves == 1 else f"{self._moves:,} moves"
        return f"Replay of {self._subject.title}: {self._subject.status} after {counted}"

    def __repr__(self) -> str:
        return f"<{self._summary()}>"

    def _repr_html_(self) -> str:
        return self.html

    def _mime_(self) -> tuple[str, str]:
        """Give marimo an iframe, since the one that it would make is too low for the controls."""
        height = layout.fitting_pixels(self._subject, *POSTER_SPACE)[1]
        size = f'width="100%" height="{height + CONTROLS_PIXELS}"'
        title = html.escape(self._summary())
        return (
            "text/html",
            f'<iframe title="{title}" {size} srcdoc="{html.escape(self.html)}"></iframe>',
        )
