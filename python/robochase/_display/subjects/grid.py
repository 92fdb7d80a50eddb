"""A grid game, for pictures and replays. Only `trail` calls the author's function."""

import contextlib
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from robochase import DIRECTIONS, IllegalMove
from robochase._display import marks
from robochase._display.layout import Position
from robochase._display.marks import Stride
from robochase._display.subjects.base import Frame, Subject, Trail, joined, play_arrows
from robochase._display.subjects.grid_svg import board_svg
from robochase._pieces import PIECES
from robochase._protocol import RobotsScene, Stage

if TYPE_CHECKING:
    from robochase._maker.game import GridGame
    from robochase._types import GridAction

# A slower clock than this would make a replay dull, and browsers slow down a GIF's shorter frames.
SLOWEST_TICK_MS, QUICKEST_FRAME_MS = 400, 20
# In real time a message outlasts its turn, or nobody could read it.
MESSAGE_MS = 2000
LONGEST_NOTE = 100


class GridSubject(Subject):
    has_captioned_gif = True

    def __init__(self, game: "GridGame") -> None:
        self._game, self._every = game, game._rules.every
        scene: RobotsScene = game._rules.scene(game._state)
        board = scene["board"]
        self.width, self.height, self.title = board["width"], board["height"], game._title
        self.status = game.status
        self.player = _cell(board["player"]) if board["shows_player"] else None
        self.pieces = [(name, _cell(cell)) for name, cell, _ in board["pieces"]]
        self.own_sprites = {name: it["shapes"] for name, it in scene["own_sprites"].items()}

    @property
    def layers(self) -> list[str]:
        usual = {piece.symbol: name for name, piece in PIECES.items()}
        letters = self._game._rules.letters
        return [letter if letter in self.own_sprites else usual[letter] for letter in letters]

    def svg(self, under: str, over: str, pixels: tuple[int, int]) -> str:
        return board_svg(self, under, over, pixels)

    def trail(self, actions: Iterable[Any]) -> Trail:
        game = self._game

        def move(action: Any) -> _Turn:
            nonlocal game
            before, (game, played) = game, game._after(action)
            return _Turn(before, played, game)

        turns = play_arrows(move, actions)
        strides = [stride for turn in turns for stride in turn.strides]
        chosen = [turn for turn in turns if turn.action != "tick"]
        clicks = {n: it.action for n, it in enumerate(chosen, 1) if isinstance(it.action, tuple)}
        badges, labels = marks.numbered(clicks, len(chosen))
        note = ""
        if not all(turn.is_plain_to_see for turn in chosen):
            listed = ", ".join(str(turn.action) for turn in chosen)
            note = textwrap.shorten(f"Actions: {listed}", LONGEST_NOTE, placeholder=" ...")
        cells = {*clicks.values(), *(stride.end for stride in strides)}
        return Trail(marks.trail(strides) + badges, cells, labels, note)

    def frames(self) -> Iterator[Frame]:
        start, turns = self._past()
        yield Frame(GridSubject(start), start.message, _figures(start))
        message, message_ms = "", 0
        for turn, following in zip_longest(turns, turns[1:]):
            ms = self._milliseconds(turn, following)
            if turn.after.message or ms is None or message_ms <= 0:
                message, message_ms = turn.after.message, MESSAGE_MS
            message_ms -= ms or 0
            shown, happened = GridSubject(turn.after), joined(turn.action, message)
            frame = Frame(shown, happened, _figures(turn.after), turn.stages, turn.strides, ms=ms)
            # In real time, arrows would only flicker.
            yield frame if ms else frame._replace(marks=partial(_marks, turn))

    def _milliseconds(self, turn: "_Turn", following: "_Turn | None") -> int | None:
        if self._every is None:
            return None
        # An action takes no time from the tick that follows it.
        if turn.action != "tick" and following and following.action == "tick":
            return QUICKEST_FRAME_MS
        return min(round(1000 * self._every), SLOWEST_TICK_MS)

    def _past(self) -> tuple["GridGame", list["_Turn"]]:
        """Return the earliest game that undo can reach, and the turns since."""
        game, turns = self._game, list[_Turn]()
        with contextlib.suppress(IllegalMove):
            while True:
                before = game.copy()
                turns.append(_Turn(before, before.undo(), game))
                game = before
        return game, turns[::-1]


class _Turn:
    def __init__(self, before: "GridGame", action: "GridAction", after: "GridGame") -> None:
        self.before, self.action, self.after = before, action, after

    @property
    def stages(self) -> Sequence[Stage]:
        """They list every piece, so a long game could not keep them all."""
        stages: list[Stage] = self.after._rules.animation(self.after._state)
        return stages

    @property
    def slides(self) -> list[Stride]:
        """The move of each piece that slid."""
        slides = []
        for stage in self.stages:
            board = stage["board"]
            moves = [(start, end) for _, start, end in board["pieces"]]
            moves += [(board["player"], stage["player_to"])] * board["shows_player"]
            slides += [Stride(_cell(start), _cell(end)) for start, end in moves if start != end]
        return list(dict.fromkeys(slides))

    @cached_property
    def strides(self) -> list[Stride]:
        """The player's move, or with no single player the move of each piece that slid."""
        starts, ends = self.before.board.find("@"), self.after.board.find("@")
        if len(starts) != 1 or len(ends) != 1:
            return self.slides
        stride = Stride(starts[0], ends[0])
        if stride.start == stride.end:
            # Where the clock or a click does the work, standing still is not worth a ring.
            is_choice = self.after._rules.every is None and not isinstance(self.action, tuple)
            return [stride] if is_choice else []
        is_far = max(abs(a - b) for a, b in zip(stride.start, stride.end, strict=True)) > 1
        return [stride._replace(is_jump=is_far and stride not in self.slides)]

    @property
    def is_plain_to_see(self) -> bool:
        """True if a trail's marks tell which action this was."""
        if isinstance(self.action, tuple) or self.action == "stay":
            return True
        return self.action in DIRECTIONS and any(it.start != it.end for it in self.strides)


def _marks(turn: _Turn) -> tuple[str, str]:
    crashes = [_cell(cell) for stage in turn.stages for cell in stage["crashes"]]
    under = [marks.burst(cell, marks.ORANGE) for cell in crashes]
    under += [marks.arrow_to_piece(it, marks.GREY) for it in turn.slides if it not in turn.strides]
    over = [marks.last_stride(stride) for stride in turn.strides]
    if isinstance(turn.action, tuple):
        over.append(marks.ring(turn.action, 62, marks.GREEN))
    return "".join(under), "".join(over)


def _figures(game: "GridGame") -> str:
    counters = game.board.counters.items()
    return joined(*(f"{name} {value:,}" for name, value in counters if not name.startswith("_")))


def _cell(pair: Sequence[int]) -> Position:
    """The engine's plain data has lists for cells."""
    return pair[0], pair[1]
