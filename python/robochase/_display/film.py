"""Records a game as the engine's stages of each move. web/src/replay/film.ts reads the result.

A stage lists every piece, which would make a long film large. So each board is packed as its
difference from the board before it.
"""

import contextlib
from typing import Any

from robochase import Game, IllegalMove, Turn
from robochase._core import Session
from robochase._display import board_art, layout
from robochase._display.layout import Position

# This limits the pieces on the board, summed over all frames, so that recording takes only seconds.
MAX_PIECES = 2_000_000

Piece = tuple[str, Position]


class FramePacker:
    """Packs one frame after another. A frame has a board for each stage, and then one at rest."""

    def __init__(self) -> None:
        self.sprites: set[str] = set()
        """The names of all the sprites that have appeared."""
        # Like data compresses best together, so each kind has a list of its own.
        self.columns: dict[str, list[list[object]]] = {
            "stages": [],
            "removed": [],
            "added": [],
            "steps": [],
        }
        """Each column has a list for each frame, with an item for each stage or board."""
        self._pieces: list[Piece] = []
        """The pieces as the last board left them, in the order that the reader will have."""

    def add_frame(self, stages: list[dict[str, Any]], resting: list[Piece]) -> None:
        for column in self.columns.values():
            column.append([])
        for stage in stages:
            board = stage["board"]
            details = [board["status"], round(stage["ms"]), stage["crashes"], stage["cheer"]]
            self.columns["stages"][-1].append(details)
            pieces = [("player", board["player"], stage["player_to"]), *board["pieces"]]
            self._add_board({(name, (x, y)): (to_x, to_y) for name, (x, y), (to_x, to_y) in pieces})
        self._add_board({(name, cell): cell for name, cell in resting})

    def _add_board(self, destinations: dict[Piece, Position]) -> None:
        """Note the indices of the pieces that have gone, the new pieces, and each piece's step."""
        new = dict(destinations)
        removed, moves = [], []
        # Pieces keep their order, so that their steps repeat from board to board.
        for index, piece in enumerate(self._pieces):
            if piece in new:
                moves.append((piece, new.pop(piece)))
            else:
                removed.append(index)
        moves += new.items()
        steps = [step for (_, (x, y)), (to_x, to_y) in moves for step in (to_x - x, to_y - y)]
        # The reader takes a missing step for zero.
        while steps and steps[-1] == 0:
            steps.pop()
        self.columns["removed"][-1].append(removed)
        self.columns["added"][-1].append([(name, *cell) for name, cell in new])
        self.columns["steps"][-1].append(steps)
        self.sprites.update(name for name, _ in new)
        self._pieces = [(name, to) for (name, _), to in moves]


def record(game: Game) -> tuple[dict[str, object], list[Turn]]:
    """Return the film of a game, and the turns of its last level."""
    game, actions = rewound(game)
    packer, turns, recorded = FramePacker(), list[Turn](), 0
    pieces = layout.pieces(game)
    packer.add_frame([], [("player", game.player), *pieces])
    captions, statuses = [_caption(game, None)], {game.status}
    for number, action in enumerate(actions, 1):
        recorded += len(pieces)
        if recorded > MAX_PIECES:
            raise ValueError(
                f"This game is too large to replay: its moves times its pieces pass {MAX_PIECES:,} "
                f"at move {number:,}. Rewind a copy to fewer moves, and replay that."
            )
        turn = game.move(action)
        turns.append(turn)
        if turn.cleared and game.status == "playing":
            turns.clear()
        statuses.add("won" if turn.cleared else game.status)
        pieces = layout.pieces(game)
        packer.add_frame(Session.animation(turn), [("player", game.player), *pieces])
        captions.append(_caption(game, turn))
    film = {
        "width": game.width,
        "height": game.height,
        "title": game.title,
        "ending": game.status,
        **board_art.art({"fence", *packer.sprites}, statuses, game.width),
        "captions": captions,
        **packer.columns,
    }
    return film, turns


def rewound(game: Game) -> tuple[Game, list[str]]:
    """Return a copy with every move undone, and those moves. A blind copy stops where it began."""
    game, actions = game.copy(), list[str]()
    with contextlib.suppress(IllegalMove):
        while True:
            actions.append(game.undo())
    return game, actions[::-1]


def _caption(game: Game, turn: Turn | None) -> tuple[str, str]:
    """Return the words for what happened, and those for the level and the score."""
    level = f"Level {game.level} · " if game.rules.levels else ""
    happened = " · ".join(filter(None, (turn.action, turn.message))) if turn else ""
    return happened, f"{level}Score {game.score:,}"
