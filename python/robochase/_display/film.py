"""A game's moves, recorded from the engine as plain data. web/src/replay/film.ts reads it."""

import contextlib
from dataclasses import dataclass
from itertools import pairwise

from robochase import Game, IllegalMove, Turn
from robochase._display import layout
from robochase._display.layout import Position
from robochase._pieces import PIECES
from robochase.art import sprite_svg

# The pieces on the board, summed over all frames. It keeps recording to a few seconds.
MAX_PIECES = 2_000_000


@dataclass(eq=False)
class Track:
    """One piece, and its cell in each frame from the one in which it appears."""

    sprite: str
    first_frame: int
    cells: list[Position]
    crashed: bool = False
    """Whether its last cell is only where it came to grief."""

    def packed(self) -> list[object]:
        """Steps repeat far more than cells do, so they compress far better."""
        steps = [n for (x, y), (u, v) in pairwise([(0, 0), *self.cells]) for n in (u - x, v - y)]
        return [self.sprite, self.first_frame, self.crashed, steps]


def record(game: Game) -> tuple[dict[str, object], list[Turn]]:
    """The film of a game, and the turns of its last level."""
    game, actions = rewound(game)
    player = Track("player", 0, [game.player])
    on_board = [Track(name, 0, [cell]) for name, cell in layout.pieces(game)]
    tracks, captions, turns, recorded = on_board.copy(), [_caption(game, None)], [], 0
    for frame, action in enumerate(actions, 1):
        if (recorded := recorded + len(on_board)) > MAX_PIECES:
            raise ValueError(
                f"This game is too large to replay: its moves times its pieces pass {MAX_PIECES:,} "
                f"at move {frame:,}. Rewind a copy to fewer moves, and replay that."
            )
        turn = game.move(action)
        turns.append(turn)
        if turn.cleared and game.status == "playing":
            turns.clear()
            _follow(on_board, turn, set())
            on_board = []
        pieces = layout.pieces(game)
        unclaimed = set(pieces)
        on_board = _follow(on_board, turn, unclaimed)
        new = [Track(name, frame, [cell]) for name, cell in pieces if (name, cell) in unclaimed]
        tracks += new
        on_board += new
        player.cells.append(game.player)
        captions.append(_caption(game, turn))
    ending = layout.PLAYER_SPRITES[game.status]
    sprites = sorted({"fence", "player", ending, *(track.sprite for track in tracks)})
    film = {
        "width": game.width,
        "height": game.height,
        "title": game.title,
        "ending": ending,
        "art": {name: _art(name) for name in sprites},
        "captions": captions,
        "tracks": [track.packed() for track in (*tracks, player)],
    }
    return film, turns


def _art(name: str) -> str:
    sparks = sprite_svg("spark_a", 100) if name == "transformer" else ""
    return sprite_svg(name, 100) + sparks


def rewound(game: Game) -> tuple[Game, list[str]]:
    """A copy taken back as far as it goes, which for a blind copy is not the start."""
    game, actions = game.copy(), list[str]()
    with contextlib.suppress(IllegalMove):
        while True:
            actions.append(game.undo())
    return game, actions[::-1]


def _follow(tracks: list[Track], turn: Turn, unclaimed: set[tuple[str, Position]]) -> list[Track]:
    """Extend `tracks` by a turn, and return those that lead to a piece, which they claim."""
    cells = {track: track.cells[-1] for track in tracks}
    robots = [t for t in tracks if PIECES[t.sprite].is_robot and cells[t] != turn.pushed]
    if turn.pushed:
        cells |= {track: turn.pushed for track in tracks if track.cells[-1] == turn.end}
    for step in turn.steps:
        moves = dict(step.moves)
        cells |= {robot: moves.get(cells[robot], cells[robot]) for robot in robots}
        crashes = {crash.cell for crash in step.crashes}
        robots = [robot for robot in robots if cells[robot] not in crashes]
    staying = []
    for track, cell in cells.items():
        if (track.sprite, cell) in unclaimed:
            unclaimed.remove((track.sprite, cell))
            track.cells.append(cell)
            staying.append(track)
        elif PIECES[track.sprite].is_robot:
            track.cells.append(cell)
            track.crashed = True
    return staying


def _caption(game: Game, turn: Turn | None) -> tuple[str, str]:
    """What happened, and the figures."""
    level = f"Level {game.level} · " if game.rules.levels else ""
    happened = " · ".join(filter(None, (turn.action, turn.message))) if turn else ""
    return happened, f"{level}Score {game.score:,}"
