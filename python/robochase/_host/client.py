"""The engine's session, with a clock, a data folder and a program's own game joined to it."""

import datetime
import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from robochase import Game
from robochase._core import Session, system_languages
from robochase._files import write_file
from robochase._host.following import Follower, kind_of
from robochase._host.protocol import Stage, View
from robochase._language import override
from robochase._storage import Storage

KeyTables = Mapping[str, Mapping[str, str]]


def _packed(**data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode(errors="replace")


def players_language() -> str:
    """That of the override, or else of the setting, or else of the system."""
    # An embedded one, since any other would lock the data folder and read every kept game.
    client = Client(is_embedded=True)
    with suppress(OSError):
        changes = [("settings", client.storage.read("settings"))]
        client.session.handle(_packed(do="stored", changes=changes), client._now())
    return str(client.session.view()["language"])


class Client:
    """`abilities` are those of src/session/host.rs."""

    view: View

    def __init__(self, keys: KeyTables | None = None, **abilities: bool) -> None:
        self.session = Session(
            _packed(keys=keys or {}, languages=system_languages(), language=override(), **abilities)
        )
        self.storage = Storage()
        self.has_quit = False
        self.stages: list[Stage] = []
        """The animation that the last command asked for."""
        self.asks_for_map = False
        """Whether the last command did."""
        self.play_sound: Callable[[int, list[int]], None] = lambda _rate, _samples: None
        self.copy: Callable[[str], bool] = lambda _text: False
        """Returns whether the text reached the clipboard."""
        self._is_embedded = abilities.get("is_embedded", False)
        self._follower: Follower | None = None
        self._bot: Callable[[Game], str] | None = None
        self._stopped_clock: float | None = None
        self._finish([])

    def play(self, game: Any, *, resumes: bool = False) -> None:
        """If the client `follows_play`, the player's moves are made in `game` too."""
        self._follower = Follower(game)
        self.send("play", save=kind_of(game).base.save(game), resumes=resumes)

    def watch(self, game: Game, bot: Callable[[Game], str], caption: str) -> None:
        self._bot = bot
        self.send("watch", save=game.save(), caption=caption)

    def send(self, do: str, **details: object) -> None:
        # What a menu offers may have changed in another window since it was drawn.
        if self.view["scene"] is None:
            self._sync()
        self._finish(self.session.handle(_packed(do=do, **details), self._now()))

    def open_file(self, name: str) -> None:
        self._sync()
        self._finish([{"do": "read_file", "name": name}])

    @property
    def seconds_to_tick(self) -> float | None:
        due = self.view["wake_at"]
        return None if due is None else max(0, due / 1000 - time.monotonic())

    def tick(self) -> bool:
        """Returns whether one was due."""
        if is_due := self.seconds_to_tick == 0:
            self.send("tick")
        return is_due

    @contextmanager
    def at_one_moment(self) -> Iterator[None]:
        """For keys that came together, so that taps which were held up do not seem a held key."""
        self._stopped_clock = time.monotonic()
        try:
            yield
        finally:
            self._stopped_clock = None

    def _now(self) -> bytes:
        return _packed(
            clock=1000 * (self._stopped_clock or time.monotonic()),
            time=max(0, round(1000 * time.time())),
            day=datetime.date.today().isoformat(),
            seed=int.from_bytes(os.urandom(4), "big"),
        )

    def _finish(self, effects: list[Any]) -> None:
        self.stages, self.asks_for_map = [], False
        self._carry_out(effects)
        self.view = self.session.view()
        if self.view["scene"] is None:
            self._sync()
            self.view = self.session.view()

    def _tell(self, do: str, **details: object) -> None:
        self._carry_out(self.session.handle(_packed(do=do, **details), self._now()))

    def _sync(self) -> None:
        def answer(changes: object) -> list[Any]:
            return self.session.handle(_packed(do="stored", changes=changes), self._now())

        if not self._is_embedded:
            for news in self.storage.exchange(answer):
                self._tell(**news)

    def _carry_out(self, effects: list[Any]) -> None:
        for effect in effects:
            match effect:
                case {"do": "sync"}:
                    self._sync()
                case {"do": "quit"}:
                    self.has_quit = True
                case {"do": "animate", "stages": stages}:
                    self.stages = stages
                case {"do": "show_map"}:
                    self.asks_for_map = True
                case {"do": "sound", "rate": rate, "samples": samples}:
                    self.play_sound(rate, samples)
                case {"do": "copy", "text": text}:
                    self._tell("copied", worked=self.copy(text))
                case {"do": "played", "report": {"change": "new_game"}}:
                    self._follower = None
                case {"do": "played", "report": report} if self._follower:
                    if save := self._follower.follow(report):
                        self._tell("replace", save=save)
                case {"do": "ask_for_move", "save": save} if self._bot:
                    self._tell("bot_move", action=self._bot(Game.load(save)))
                case {"do": "save_file" | "read_file", "name": name}:
                    self._use_file(name, effect.get("text"))

    def _use_file(self, name: str, text: str | None) -> None:
        try:
            path = Path(os.path.expanduser(name))  # noqa: PTH111 - pathlib's raises for ~nobody.
            if text is None:
                with path.open("rb") as file:
                    contents = file.read(Session.MAX_FILE_BYTES + 1)
                self._carry_out(self.session.open_file(contents, self._now()))
            else:
                write_file(path, text, overwrite=False)
                self._tell("file_saved", name=str(path.absolute()))
        except OSError as error:
            self._tell("file_failed", name=name, cause=error.strerror)
