"""Records a game as the engine's stages of each move. web/src/replay/film.ts reads the result.

A stage lists every piece, which would make a long film large. So each board is packed as its
difference from the board before it.
"""

from collections import deque
from collections.abc import Sequence

from robochase._display import board_art
from robochase._display.layout import Piece, Position
from robochase._display.marks import Stride
from robochase._display.subjects.base import Frame, Subject
from robochase._protocol import Stage

# This limits the pieces on the board, summed over all frames, so that recording takes only seconds.
MAX_PIECES = 2_000_000
MOVE_MS = 380
# After a move that takes longer, such as a wait, the board rests for this long.
LEAST_REST_MS = 70
STRIDES_KEPT = 30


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

    def add_frame(self, stages: Sequence[Stage], resting: list[Piece]) -> None:
        for column in self.columns.values():
            column.append([])
        for stage in stages:
            board = stage["board"]
            details = [board["status"], round(stage["ms"]), stage["crashes"], stage["cheer"]]
            self.columns["stages"][-1].append(details)
            player = ("player", board["player"], stage["player_to"])
            pieces = [player, *board["pieces"]] if board["shows_player"] else board["pieces"]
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


def record(subject: Subject) -> tuple[dict[str, object], list[Stride]]:
    """Return the film of a game, and the last few strides of its last level."""
    packer, strides, recorded = FramePacker(), deque[Stride](maxlen=STRIDES_KEPT), 0
    captions, durations, statuses = list[tuple[str, str]](), list[int](), set[str]()
    for number, frame in enumerate(subject.frames()):
        if recorded > MAX_PIECES:
            raise ValueError(
                f"This game is too large to replay: its moves times its pieces pass {MAX_PIECES:,} "
                f"at move {number:,}. Take a copy back to fewer moves, and replay that."
            )
        shown = frame.subject
        recorded += len(shown.pieces)
        player = [("player", shown.player)] if shown.player else []
        packer.add_frame(frame.stages, [*player, *shown.pieces])
        captions.append((frame.happened, frame.figures))
        durations.append(_duration(frame))
        statuses.add(shown.status)
        strides.extend(frame.strides)
        if frame.is_new_level:
            statuses.add("won")
            strides.clear()
    names = {"fence", *packer.sprites}
    art = board_art.art(names, statuses, subject.width, subject.own_sprites)
    film = {
        "width": subject.width,
        "height": subject.height,
        "title": subject.title,
        "ending": subject.status,
        **art,
        "layers": [name for name in subject.layers if name in names],
        "captions": captions,
        "durations": durations,
        **packer.columns,
    }
    return film, list(strides)


def _duration(frame: Frame) -> int:
    """Return for how many milliseconds a frame shows when the film is playing."""
    sliding = sum(round(stage["ms"]) for stage in frame.stages)
    return max(frame.ms, sliding) if frame.ms else max(MOVE_MS, sliding + LEAST_REST_MS)
