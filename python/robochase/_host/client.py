"""The engine's session, with a clock, a data folder and a program's own game joined to it."""

import datetime
import io
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from robochase import Game
from robochase._core import Session, system_languages
from robochase._files import write_file
from robochase._host.following import Follow, base_class_of, follow_of
from robochase._language import override
from robochase._maker.server import (
    SECONDS_BETWEEN_POLLS,
    Commands,
    ServedGame,
    Server,
    served,
    warning,
)
from robochase._protocol import ChangeStorageEffect, Effect, Report, Stage, StorageChange, View
from robochase._storage import Storage
from robochase._storage.sync import Changes
from robochase._user_errors import LONGEST_MESSAGE


def _to_json(**data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode(errors="replace")


def _expanded_path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - pathlib's raises for ~nobody.


def players_language() -> str:
    """Returns the language of the override, or else of the setting, or else of the system."""
    # The client is an embedded one, since any other would lock the data folder and read every kept
    # game.
    client = Client(is_embedded=True)
    with suppress(OSError):
        changes = [("settings", client.storage.read("settings"))]
        client.session.handle(_to_json(do="begin_sync", changes=changes), client._now())
    return str(client.session.view()["language"])


class Client:
    """Sends commands to the session and runs its effects.

    `abilities` are the flags of `Host`, in src/session/host.rs. A `language` overrides the
    player's own.
    """

    view: View

    def __init__(self, *, language: str | None = None, **abilities: bool) -> None:
        self.session = Session(
            _to_json(languages=system_languages(), language=language or override(), **abilities)
        )
        self.storage = Storage()
        self.has_quit = False
        self.stages: list[Stage] = []
        """The animation that the last command asked for."""
        self.asks_for_map = False
        """True if the last command asked for the map."""
        self.play_sound: Callable[[int, list[int]], None] = lambda _rate, _samples: None
        self.copy: Callable[[str], bool] = lambda _text: False
        """Copies a text to the clipboard, and returns True if that worked."""
        self._is_embedded = abilities.get("is_embedded", False)
        self._is_terminal = abilities.get("is_terminal", False)
        self._follow: Follow | None = None
        self._bot: Callable[[Game], str] | None = None
        self._server: Server | None = None
        self._next_poll = 0.0
        self._stopped_clock: float | None = None
        self._run_effects_and_refresh([])

    def play(self, game: Any, *, resumes: bool = False, follow: Follow | None = None) -> None:
        """If the client `follows_play`, the player's moves go to `follow`, or else to `game`.

        `game` may also be the path of a pack or a save.
        """
        if isinstance(game, Path):
            self.open_file(str(game.absolute()))
            return
        self._follow = follow or follow_of(game)
        if grid_game := served(game):
            self._play_grid_game(grid_game)
        else:
            self.send("play", save=base_class_of(game).save(game), resumes=resumes)

    def _play_grid_game(self, game: ServedGame) -> None:
        self._server = game.server
        self._handle_all(game.server.news())
        if game.save:
            self.send("play", save=game.save, resumes=False)
        else:
            self.start()

    def start(self) -> None:
        """Lets the session choose the first screen. For a new player, that is the first puzzle."""
        self.send("start", place=None, link="")

    def watch(self, game: Game, bot: Callable[[Game], str], caption: str) -> None:
        self._bot = bot
        self.send("watch", save=game.save(), caption=caption)

    def send(self, do: str, **details: object) -> None:
        # What a menu offers may have changed in another window since it was drawn.
        if self.view["scene"] is None:
            self._sync()
        self._run_effects_and_refresh(self.session.handle(_to_json(do=do, **details), self._now()))

    def open_file(self, name: str) -> None:
        self._sync()
        self._run_effects_and_refresh([{"do": "read_file", "name": name}])

    @property
    def seconds_to_tick(self) -> float | None:
        """How long the host may sleep before it calls `tick`, or None if it need never do so."""
        times = [] if self.view["wake_at"] is None else [self.view["wake_at"] / 1000]
        if self._server:
            times.append(self._next_poll)
        return max(0, min(times) - time.monotonic()) if times else None

    def tick(self) -> bool:
        """Does whatever is due, and returns True if that has changed the view."""
        now, view = time.monotonic(), self.view
        if self._server and self._next_poll <= now:
            self._next_poll = now + SECONDS_BETWEEN_POLLS
            for command in self._call_server(self._server.news):
                self.send(**command)
        if self.view["wake_at"] is not None and self.view["wake_at"] / 1000 <= now:
            self.send("tick")
        return self.view is not view

    @contextmanager
    def frozen_clock(self) -> Iterator[None]:
        """Stops the clock, so that several delayed taps do not look like one key repeating."""
        self._stopped_clock = time.monotonic()
        try:
            yield
        finally:
            self._stopped_clock = None

    def _now(self) -> bytes:
        return _to_json(
            clock=1000 * (self._stopped_clock or time.monotonic()),
            time=max(0, round(1000 * time.time())),
            day=datetime.date.today().isoformat(),
            seed=int.from_bytes(os.urandom(4), "big"),
        )

    def _run_effects_and_refresh(self, effects: list[Effect]) -> None:
        self.stages, self.asks_for_map = [], False
        self._run_effects(effects)
        self.view = self.session.view()
        if self.view["scene"] is None:
            self._sync()
            self.view = self.session.view()

    def _handle(self, do: str, **details: object) -> None:
        self._run_effects(self.session.handle(_to_json(do=do, **details), self._now()))

    def _handle_all(self, commands: Commands) -> None:
        for command in commands:
            self._handle(**command)

    def _sync(self) -> None:
        def writes_after(changes: Changes) -> list[StorageChange]:
            command = _to_json(do="begin_sync", changes=changes)
            answer: ChangeStorageEffect = self.session.handle(command, self._now())[0]
            return answer["changes"]

        if not self._is_embedded:
            result = self.storage.sync(writes_after)
            self._handle("finish_sync", failed=result.failed, set_aside=result.set_aside)

    def _run_effects(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect["do"]:
                case "sync":
                    self._sync()
                case "quit":
                    self.has_quit = True
                case "animate":
                    self.stages = effect["stages"]
                case "show_map":
                    self.asks_for_map = True
                case "sound":
                    self.play_sound(effect["rate"], effect["samples"])
                case "copy":
                    self._handle("copied", worked=self.copy(effect["text"]))
                case "played":
                    self._report_to_program(effect["report"])
                case "ask_for_move" if self._bot:
                    self._handle("bot_move", action=self._bot(Game.load(effect["save"])))
                case "ask" if self._server:
                    asked = effect["number"], effect["request"]
                    self._handle_all(self._call_server(self._server.answer, *asked))
                case "save_file":
                    self._save_file(effect["name"], effect["text"])
                case "save_page":
                    self._save_page(effect["name"], effect["title"], effect["pack"])
                case "read_file" if effect["name"]:
                    self._read_file(effect["name"])

    def _call_server(self, call: Callable[..., Commands], *arguments: object) -> Commands:
        if not self._is_terminal:
            return call(*arguments)
        # In a terminal, what the author's code prints would spoil the picture.
        with redirect_stdout(io.StringIO()) as printed:
            commands = call(*arguments)
        text = printed.getvalue().strip()
        return [*commands, warning(text[-LONGEST_MESSAGE:])] if text else commands

    def _report_to_program(self, report: Report) -> None:
        # A grid game's object follows its player from level to level.
        if report["change"] == "new_game" and not self._server:
            self._follow = None
        elif self._follow and (correction := self._follow(report)):
            if correction.save:
                # The animation shows a move that the program's game did not make.
                self.stages = []
                self._handle("replace", save=correction.save)
            if correction.warning:
                self._handle("warn", text=correction.warning)

    def _read_file(self, name: str) -> None:
        try:
            with _expanded_path(name).open("rb") as file:
                contents = file.read(Session.MAX_FILE_BYTES + 1)
            self._run_effects(self.session.open_file(contents, self._now()))
        except OSError as error:
            self._handle("file_failed", name=name, cause=error.strerror)

    def _save_page(self, name: str, title: str, pack: str) -> None:
        from robochase._web_page import one_file_page  # It is late, since few players need it.

        self._save_file(name, one_file_page(pack=pack, title=title))

    def _save_file(self, name: str, text: str) -> None:
        try:
            path = _expanded_path(name)
            write_file(path, text, overwrite=False)
            self._handle("file_saved", name=str(path.absolute()))
        except OSError as error:
            self._handle("file_failed", name=name, cause=error.strerror)
