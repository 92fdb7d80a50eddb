"""Answers a front end's session for a grid game. It runs wherever the author's function is.

A host passes each `ask` effect to `answer`, calls `news` now and then, and sends the session
whatever commands those return. Requests and commands are plain data, so they can cross to another
process, to a notebook's page, or out of a browser's worker.
"""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from robochase._core import GridSearches
from robochase._language import speaking, tr
from robochase._maker.definition import GameDefinition
from robochase._maker.game import GridGame
from robochase._maker.game_file import GameFile
from robochase._maker.watchdog import watched
from robochase._user_errors import describe_error

Commands = list[dict[str, Any]]
SEARCHES = ("par", "hint")
# A host asks for news this often, to notice that a file has been saved.
SECONDS_BETWEEN_POLLS = 0.4


class Server(Protocol):
    def answer(self, number: int, request: str) -> Commands:
        """Plays the turn or the slice of a search that the session has asked for."""

    def news(self) -> Commands:
        """Defines the game at the first call, and again whenever its file has been saved."""


class ServedGame(NamedTuple):
    """A grid game as a host is given it."""

    server: Server
    save: str | None
    """The game to open. With none, the player goes on where they left off."""


def served(game: object) -> ServedGame | None:
    """Returns None for anything but a grid game."""
    if isinstance(game, GameDefinition):
        return ServedGame(GameServer(game), None)
    if isinstance(game, GridGame):
        return ServedGame(GameServer(game._definition), game.save())
    return game if isinstance(game, ServedGame) else None


def failure(number: int, text: str) -> Commands:
    return [{"do": "answer", "number": number, "answer": json.dumps({"failed": _printable(text)})}]


def warning(text: str) -> dict[str, Any]:
    return {"do": "warn", "text": _printable(text)}


class GameServer:
    def __init__(
        self,
        definition: GameDefinition,
        searched: GameDefinition | None = None,
        *,
        on_error: Callable[[BaseException], None] = lambda _: None,
    ) -> None:
        """If `searched` is given, the searches for par and for hints play that game instead.

        `on_error` is told of each error in a turn, which the session gets only in words.
        """
        self.definition, self._searched, self._on_error = definition, searched, on_error
        self._file = GameFile.of(definition)
        self._searches = GridSearches()
        self._is_defined = False
        self._language = "en"

    def answer(self, number: int, request: str) -> Commands:
        asked = json.loads(request)
        self._language, is_search = asked["language"], asked["question"] in SEARCHES
        definition = self._searched if is_search and self._searched else self.definition
        guard = definition._guard
        run = guard.try_out if is_search else guard.play
        with speaking(self._language), guard.checking_all() as warnings:
            try:
                answer = run(definition._rules.answer, request, self._searches)
            except (Exception, SystemExit) as error:
                self._on_error(error)
                return failure(number, describe_error(error))
        return [{"do": "answer", "number": number, "answer": answer}, *map(warning, warnings)]

    def news(self) -> Commands:
        if not self._is_defined:
            self._is_defined = True
            return [self._define_command()]
        if not (self._file and self._file.take_change()):
            return []
        with speaking(self._language):
            try:
                with without_input():
                    self.definition = watched(self._file.load, self.definition.__name__)
            except (Exception, SystemExit) as error:
                kept = tr("The game goes on as it was before this edit.")
                return [warning(f"{describe_error(error)} {kept}")]
        self._searches = GridSearches()
        return [self._define_command()]

    def _define_command(self) -> dict[str, Any]:
        return {"do": "define", "definition": self.definition._rules.to_json()}


@contextmanager
def without_input() -> Iterator[None]:
    """A file that asked a question as it was reloaded would freeze the game that is running."""
    stdin, sys.stdin = sys.stdin, io.StringIO()
    try:
        yield
    finally:
        sys.stdin = stdin


def _printable(text: str) -> str:
    """An error's message may hold line ends, and codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
