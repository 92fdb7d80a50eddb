"""The widget, which keeps a Python game and its twin in the browser alike.

The browser has an engine of its own, so a key never waits for the kernel. Python has the last
word: a change from the browser counts only if it was made to the game that Python holds.
"""

import threading
import zlib
from functools import cache
from typing import Any

import anywidget
import traitlets

from robochase._display.still import still
from robochase._web_page import static
from robochase.notebook import _watcher
from robochase.notebook._kinds import kind_of


@cache
def _packed_engine() -> bytes:
    return zlib.compress(static("engine_bg.wasm"), 9)


class GameWidget(anywidget.AnyWidget):
    """What `play` gives."""

    _esm = static("widget.js").decode()
    _css = static("widget.css").decode()
    _engine = traitlets.Bytes().tag(sync=True)
    _kind_name = traitlets.Unicode().tag(sync=True)
    # The game's `save`, a `revision` that counts changes, and the view that was its `author`.
    _latest = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Any) -> None:
        self._game = game
        self._lock = threading.RLock()
        self._kind = kind_of(game)
        self._shown = self._kind.base.copy(game)
        latest = {"save": self._kind.base.save(self._shown), "revision": 0, "author": None}
        super().__init__(_engine=_packed_engine(), _kind_name=self._kind.name, _latest=latest)
        self.on_msg(self._receive)
        _watcher.watch(self._show_changes)

    @property
    def game(self) -> Any:
        """The game being played."""
        return self._game

    def close(self) -> None:
        """Remove the widget, and leave the game as it is."""
        _watcher.forget(self._show_changes)
        super().close()

    def _show_changes(self) -> None:
        with self._lock:
            if not self._kind.base.__eq__(self._game, self._shown):
                self._publish(author=None)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with self._lock:
            self._show_changes()
            # A view's quick keys follow on from each other, before it hears any answer.
            latest, author = self._latest, message["author"]
            if message["revision"] != latest["revision"] and author != latest["author"]:
                return
            played = self._kind.base.load(message["save"])
            try:
                self._kind.follow(self._game, played, message["change"])
            finally:
                # A subclass may have refused the move, or made another.
                self._publish(author if self._kind.base.__eq__(self._game, played) else None)

    def _publish(self, author: str | None) -> None:
        self._shown = self._kind.base.copy(self._game)
        save, revision = self._kind.base.save(self._shown), self._latest["revision"] + 1
        self._latest = {"save": save, "revision": revision, "author": author}

    def __repr__(self) -> str:
        return f"play({self._game!r})"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        picture = still(self._game._repr_svg_(), "Run this cell to play here.")
        return {**data, "text/plain": repr(self), "text/html": picture}, metadata
