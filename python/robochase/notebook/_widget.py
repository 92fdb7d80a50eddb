"""The widget, which keeps a Python game and its twin in the browser alike.

The browser has an engine of its own, so a key never waits for the kernel. Python has the last
word: a change from the browser counts only if it was made to the game that Python holds.

Only a grid game does wait, since its turns are played by the author's function in the kernel.
"""

import threading
import time
import uuid
from typing import Any

import anywidget
import traitlets
from IPython.display import publish_display_data

from robochase import Game
from robochase._display.still import still
from robochase._host.following import Follower, base_class_of
from robochase._maker.game import GridGame
from robochase._maker.server import SECONDS_BETWEEN_POLLS, GameServer
from robochase._web_page import packed_engine, static
from robochase.notebook import _watcher

CAPTION = "Run this cell to play here."
# Survival and Adventure have large saves, so while Python plays they are sent at most this often.
SECONDS_BETWEEN_SAVES = 0.15


class GameWidget(anywidget.AnyWidget):
    """The widget that `play` returns."""

    _esm = static("widget.js").decode()
    _css = static("widget.css").decode()
    _engine = traitlets.Bytes().tag(sync=True)
    _still = traitlets.Unicode().tag(sync=True)
    _reports = traitlets.Int().tag(sync=True)
    # This is the JSON of a grid game's definition. For any other game it is empty.
    _definition = traitlets.Unicode().tag(sync=True)
    # This has the game's `save`, a `revision` that counts changes, the view that was the change's
    # `author`, and any `warning` from the program's own code.
    _latest = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Any) -> None:
        self._game = game
        self._lock = threading.RLock()
        self._follower = Follower(game)
        self._is_robots = base_class_of(game) is Game
        self._published_at = self._polled_at = 0.0
        self._server = GameServer(game._definition) if isinstance(game, GridGame) else None
        latest = {
            "save": self._follower.save_to_show(),
            "revision": 0,
            "author": None,
            "warning": "",
        }
        super().__init__(
            _engine=packed_engine(),
            _latest=latest,
            _still=f"rc-{uuid.uuid4().hex}",
            _definition=self._server.news()[0]["definition"] if self._server else "",
        )
        self.on_msg(self._receive)
        _watcher.watch(self._check_for_changes)
        # A marimo notebook is a .py file too, but it must not be run as the file of a game.
        if self._server and self._server.definition.__module__ != "__main__":
            _watcher.watch(self._check_for_edits)

    @property
    def game(self) -> Any:
        """The game being played."""
        return self._game

    def close(self) -> None:
        """Remove the widget, and leave the game as it is."""
        _watcher.forget(self._check_for_changes)
        _watcher.forget(self._check_for_edits)
        super().close()

    def _check_for_changes(self) -> None:
        min_interval = 0 if self._is_robots else SECONDS_BETWEEN_SAVES
        if time.monotonic() - self._published_at >= min_interval:
            self._show_changes()

    def _check_for_edits(self) -> None:
        if not self._server or time.monotonic() - self._polled_at < SECONDS_BETWEEN_POLLS:
            return
        self._polled_at = time.monotonic()
        with self._lock:
            for command in self._server.news():
                if command["do"] == "define":
                    self._definition = command["definition"]
                # An edit of the function alone leaves the trait as it was, and no view would hear.
                self.send({"to": None, "commands": [command]})

    def _show_changes(self) -> None:
        with self._lock:
            if self._follower.has_unshown_changes:
                self._publish(author=None)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if self._server and "request" in message:
            with self._lock:
                commands = self._server.answer(message["number"], message["request"])
            self.send({"to": message["author"], "commands": commands})
        else:
            self._follow(message)

    def _follow(self, report: Any) -> None:
        with self._lock:
            self._show_changes()
            # A report on an old revision is dropped, unless the same view made the latest change. A
            # view can send several moves before it gets the answer to the first.
            latest, author = self._latest, report["author"]
            if report["revision"] != latest["revision"] and author != latest["author"]:
                return
            if correction := self._follower.follow(report):
                self._publish(author=None, warning=correction.warning)
            elif not report.get("is_running"):
                self._publish(author)

    def _publish(self, author: str | None, warning: str = "") -> None:
        self._published_at = time.monotonic()
        self._latest = {
            "save": self._follower.save_to_show(),
            "revision": self._latest["revision"] + 1,
            "author": author,
            "warning": warning,
        }

    def __repr__(self) -> str:
        return f"play({self._game!r})"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self), "text/html": self._picture()}, metadata

    def _ipython_display_(self) -> None:
        """The picture is an output of its own, which the widget hides once it runs.

        Within one output, an exported page would pick the widget, and be blank offline.
        """
        data, metadata = self._repr_mimebundle_()
        picture = f'<div class="{self._still}">{data["text/html"]}</div>'
        for output in (data | {"text/html": "<div></div>"}, {"text/html": picture}):
            publish_display_data(output, metadata)  # type: ignore[no-untyped-call]

    def _picture(self) -> str:
        if self._is_robots or self._server:
            return still(self._game._repr_svg_(), CAPTION)
        return f"<div>{self._game._repr_html_()}<small>{CAPTION}</small></div>"
