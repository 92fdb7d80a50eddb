"""A game of Robots, for pictures and replays."""

import contextlib
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from robochase import Game, IllegalMove
from robochase._core import Session
from robochase._display import layout, marks
from robochase._display.subjects.base import Frame, Subject, Trail, joined, play_arrows


class RobotsSubject(Subject):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.width, self.height, self.title = game.width, game.height, game.title
        self.status, self.player, self.pieces = game.status, game.player, layout.pieces(game)

    def svg(self, under: str, over: str, pixels: tuple[int, int]) -> str:
        return self._game._svg_with(under, over, pixels)

    def trail(self, actions: Iterable[Any]) -> Trail:
        turns = play_arrows(self._game.copy().move, actions)
        strides = [marks.stride_of(turn) for turn in turns]
        return Trail(marks.trail(strides), {stride.end for stride in strides})

    def frames(self) -> Iterator[Frame]:
        game, actions = self._rewound()
        yield Frame(RobotsSubject(game.copy()), "", _figures(game))
        for action in actions:
            turn = game.move(action)
            happened = joined(turn.action, turn.message)
            frame = Frame(
                RobotsSubject(game.copy()), happened, _figures(game), Session.animation(turn)
            )
            if turn.cleared and game.status == "playing":
                yield frame._replace(is_new_level=True)
            else:
                strides = [marks.stride_of(turn)]
                yield frame._replace(strides=strides, marks=partial(marks.of_turn, turn))

    def _rewound(self) -> tuple[Game, list[str]]:
        """Return a copy with its moves undone, and those moves. A blind copy stops at its start."""
        game, actions = self._game.copy(), list[str]()
        with contextlib.suppress(IllegalMove):
            while True:
                actions.append(game.undo())
        return game, actions[::-1]


def _figures(game: Game) -> str:
    return joined(game.rules.levels and f"Level {game.level}", f"Score {game.score:,}")
