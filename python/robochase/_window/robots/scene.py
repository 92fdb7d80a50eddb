"""What the view draws: plain positions and events, whoever produced them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from robochase import Game, Turn

Position = tuple[int, int]
WALK_SECONDS = 0.07
STEP_SECONDS = 0.12


@dataclass(frozen=True)
class Scene:
    width: int
    height: int
    player: Position
    pieces: Mapping[Position, str]
    """The sprite on each cell, apart from the player's."""
    status: str = "playing"

    @classmethod
    def of(cls, game: Game) -> "Scene":
        pieces = dict.fromkeys(game.transformers, "transformer")
        pieces |= dict.fromkeys(game.robots, "robot")
        return cls(game.width, game.height, game.player, pieces, game.status)


@dataclass(frozen=True)
class Beat:
    """One part of an animation: some pieces slide over a scene, and then some crash."""

    scene: Scene
    slides: Mapping[Position, Position]
    seconds: float
    crashes: tuple[Position, ...] = ()
    player_to: Position | None = None


def beats(before: Scene, turn: Turn) -> Iterator[Beat]:
    yield Beat(before, {}, WALK_SECONDS, player_to=turn.end)
    scene = replace(before, player=turn.end)
    for step in turn.steps:
        slides, crashes = dict(step.moves), tuple(crash.cell for crash in step.crashes)
        yield Beat(scene, slides, STEP_SECONDS, crashes)
        pieces = {cell: name for cell, name in scene.pieces.items() if cell not in slides}
        pieces |= {to: scene.pieces[cell] for cell, to in slides.items() if to not in crashes}
        scene = replace(scene, pieces=pieces)
