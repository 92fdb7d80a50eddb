"""What each move leads to, as a dictionary that draws itself."""

from collections.abc import Iterable

from robochase import Game
from robochase._display import marks
from robochase._display.layout import Position
from robochase._display.marks import GOLD, GREEN, NIGHT, RED, Label
from robochase._display.picture import SIZES, STEPS, Picture

CELL_PIXELS, MAX_PIXELS = 48, 660


class Analysis(dict[str, int | None]):
    """`Game.analyse` returns this. It maps each legal action to its shortest win, or to None."""

    def __init__(self, lengths: Iterable[tuple[str, int | None]], game: Game) -> None:
        super().__init__(lengths)
        self._game = game

    @property
    def best(self) -> tuple[str, ...]:
        """The actions that begin a shortest win."""
        shortest = min(filter(None, self.values()), default=0)
        return tuple(action for action, length in self.items() if length == shortest)

    def draw(self, *, size: int | None = None, coordinates: bool = False) -> Picture:
        """Draw the board with the length of each step's win: green if best, a cross if none."""
        game = self._game
        fitting = min(MAX_PIXELS, CELL_PIXELS * (max(game.width, game.height) + 2))
        picture = Picture(game, size=size or max(fitting, SIZES[0]), coordinates=coordinates)
        for action in (action for action in self if action in STEPS):
            cell = (game.player[0] + STEPS[action][0], game.player[1] + STEPS[action][1])
            picture._mark(*self._mark(action, cell))
        others = [
            f"{name}: {it or 'no sure win'}" for name, it in self.items() if name not in STEPS
        ]
        for note in others:
            picture._margin.add_note(note)
        return picture

    def _mark(self, action: str, cell: Position) -> tuple[str, list[Label]]:
        if (length := self[action]) is None:
            return marks.cross(cell, RED), []
        # On an occupied cell the disc is small and in a corner, so that the piece still shows.
        is_free = self._game.at(*cell) == "empty"
        place, radius = marks.middle(cell) + (0 if is_free else 22 + 22j), 44 if is_free else 28
        label = Label(str(length), place, round(radius * (1.25 if length < 100 else 0.9)), NIGHT)
        return marks.disc(place, radius, GREEN if action in self.best else GOLD), [label]

    def _repr_svg_(self) -> str:
        return self.draw().svg
