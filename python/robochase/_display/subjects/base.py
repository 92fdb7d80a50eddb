"""What pictures and replays need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from robochase._blame import is_authors_error
from robochase._display.layout import PLAYER_SPRITES, Piece, Position
from robochase._display.marks import Label, Stride
from robochase._protocol import Stage

Played = TypeVar("Played")


class Trail(NamedTuple):
    """The marks that show where some actions lead."""

    shapes: str
    cells: set[Position]
    """The cells that the shapes end on."""
    labels: Sequence[Label] = ()
    note: str = ""
    """Words for the margin, if the board cannot show every action."""


class Frame(NamedTuple):
    """One moment of a replay: the start, or a turn and the board that it left."""

    subject: "Subject"
    happened: str
    figures: str
    stages: Sequence[Stage] = ()
    strides: Sequence[Stride] = ()
    is_new_level: bool = False
    marks: Callable[[], tuple[str, str]] = lambda: ("", "")
    """Draws the turn for a GIF, as the shapes under the pieces and those over them."""
    ms: int | None = None
    """How long it lasts, if a clock sets the pace."""


class Subject(ABC):
    width: int
    height: int
    title: str
    status: str
    player: Position | None
    """The cell on which to draw the player of Robots, if any."""
    pieces: list[Piece]
    """Every other piece, in the order of drawing."""
    own_sprites: Mapping[str, str] = {}
    """The shapes of each sprite that an author has chosen."""
    has_captioned_gif = False

    @property
    def layers(self) -> list[str]:
        """The sprites' names from the bottom one to the top one, if pieces can share a cell."""
        return []

    @property
    def sprites(self) -> list[Piece]:
        """All that a still picture has on its floor, in the order of drawing."""
        sprites = []
        for name, cell in self.pieces:
            sprites.append((name, cell))
            if name == "transformer":
                sprites.append(("spark_a", cell))
        if self.player:
            sprites.append((PLAYER_SPRITES[self.status], self.player))
        return sprites

    @abstractmethod
    def svg(self, under: str, over: str, pixels: tuple[int, int]) -> str:
        """Draw the board, with more shapes under and over its pieces."""

    @abstractmethod
    def trail(self, actions: Iterable[Any]) -> Trail:
        """Play the actions on a copy, and mark where they lead."""

    @abstractmethod
    def frames(self) -> Iterator[Frame]:
        """Go through the game from the earliest point that undo can reach."""


def play_arrows(move: Callable[[Any], Played], actions: Iterable[Any]) -> list[Played]:
    played = []
    for number, action in enumerate(actions):
        try:
            played.append(move(action))
        except (ValueError, TypeError) as error:
            if is_authors_error(error):
                raise
            raise type(error)(f"arrows[{number}] cannot be played: {error}") from None
    return played


def joined(*words: object) -> str:
    """Join the parts of a caption, leaving out the empty ones."""
    return " · ".join(str(it) for it in words if it)
