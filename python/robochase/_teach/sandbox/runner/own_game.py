"""A teacher's grid game in place of the usual rules. Its code runs only here, in a sandbox."""

import ast
import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any

from robochase import IllegalMove
from robochase._language import tr
from robochase._maker.definition import GameDefinition, grid_game, unguarded
from robochase._maker.muting import muted
from robochase._teach.common.failure import MAX_LINE, Failed, Failure
from robochase._teach.common.step_game import Cell, Scene, Walk, game_on
from robochase._teach.common.step_words import WAYS
from robochase._teach.lessons.lesson import GAME, WalkRules
from robochase._teach.sandbox.runner.counter import Allowance, TickCounter, TooLong
from robochase._teach.sandbox.statement import TICK, Statement
from robochase.maker import GridGame

MODULE = "__lesson_game__"
# A turn's ticks are counted apart, so that they cost the pupil's program none.
TURN = Allowance(ticks=1_000_000)


def walk_on(board: str, rules: WalkRules) -> Walk:
    """Raises `Failed` if the teacher's game cannot start."""
    if not rules.code:
        return Walk(game_on(board), rules.most_moves)
    try:
        game = _definition_of(rules.code, board)(seed=0)
    except Exception as error:
        raise Failed(Failure(broken_game(_in_words(error)))) from None
    return OwnWalk(game, rules, _parts_of(rules.code)["legend"])


def broken_game(error: str) -> str:
    return tr("The teacher's game has a fault, and stopped with {error}", error=error)


class OwnWalk(Walk):
    """Only the game says what wins. A move that it refuses changes nothing, but is counted."""

    def __init__(self, game: GridGame, rules: WalkRules, legend: Mapping[str, str]) -> None:
        super().__init__(game, rules.most_moves)
        self.sights = rules.sights
        self._symbols = {frozenset(letters): symbol for symbol, letters in legend.items()}
        self._actions = game._rules.actions(game._state)
        self._is_broken = False

    def move(self, way: str) -> None:
        self.moves += 1
        self.is_refused, self.message = True, ""
        if WAYS[way] not in self._actions:
            return
        try:
            self.message = self.game.move(WAYS[way]).message
            self.is_refused = False
        except IllegalMove as refusal:
            self.message = str(refusal)
        except Exception as error:
            self._is_broken, self.message = True, _in_words(error)

    @property
    def ending(self) -> str:
        """It is "broken" if the game's own code has raised an error."""
        if self._is_broken:
            return "broken"
        return "lost" if self.game.status == "lost" else super().ending

    @property
    def is_solved(self) -> bool:
        return self.game.status == "won"

    def star(self) -> Cell | None:
        letters = [letter for letter, sight in self.sights.items() if sight == "star"]
        return next(iter(self.game.board.find("".join(letters))), None) if letters else None

    def rows(self) -> list[str]:
        board = self.game.board
        cells = [[board.at((x, y)) for x in range(board.width)] for y in range(board.height)]
        return ["".join(map(self._symbol_for, row)) for row in cells]

    def _symbol_for(self, letters: str) -> str:
        seen = [letter for letter in letters if letter in self.sights]
        return self._symbols.get(frozenset(seen), seen[-1]) if seen else "."

    def scene(self) -> Scene:
        """Rows show one piece on each cell, so the page is given all the pieces too."""
        game = self.game
        board = game._rules.scene(game._state)["board"]
        counters = {name: n for name, n in game.board.counters.items() if not name.startswith("_")}
        return super().scene() | {"board": board, "counters": counters}


@lru_cache(maxsize=1000)
def _definition_of(code: str, board: str) -> GameDefinition:
    keywords = dict(_parts_of(code))
    turn = keywords.pop("turn")
    return unguarded(grid_game(board, **keywords)(turn))


@lru_cache(maxsize=20)
def _parts_of(code: str) -> dict[str, Any]:
    """Run the game's code, and return its `turn` with the keywords for `grid_game`."""
    counter, module = TickCounter(), ModuleType(MODULE)
    sys.modules[MODULE] = module  # Dataclasses look for it there.
    vars(module)[TICK] = counter.tick
    _limited(exec, counter)(Statement(ast.parse(code), "<game>").compile(), vars(module))
    parts: dict[str, Any] = vars(module)[GAME]
    return parts | {
        name: _limited(parts[name], counter) for name in ("turn", "setup") if parts[name]
    }


def _limited(function: Callable[..., object], counter: TickCounter) -> Callable[..., object]:
    def game(*arguments: object) -> object:
        counter.start(TURN)
        try:
            with muted():
                return function(*arguments)
        except TooLong:
            raise TimeoutError("a turn does not end") from None

    return game


def _in_words(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:MAX_LINE]
