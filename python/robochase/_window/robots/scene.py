"""What the view draws: plain positions and events, whoever produced them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from robochase import Game, Turn

Position = tuple[int, int]
WALK_SECONDS = 0.07
STEP_SECONDS = 0.12
CLEARED_SECONDS = 0.6
# A long wait or run is sped up to fit in this.
MAX_SECONDS = 1.2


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
        pieces |= dict.fromkeys(game.fast_robots, "fast_robot")
        pieces |= dict.fromkeys(game.wrecks, "wreck")
        return cls(game.width, game.height, game.player, pieces, game.status)


@dataclass(frozen=True)
class Beat:
    """One part of an animation: some pieces slide over a scene, and then some crash."""

    scene: Scene
    slides: Mapping[Position, Position]
    seconds: float
    crashes: tuple[Position, ...] = ()
    player_to: Position | None = None


def beats(before: Scene, turns: Sequence[Turn]) -> list[Beat]:
    """The animation of `turns`, played from `before`."""
    found = list(_beats(before, turns))
    pace = min(1, MAX_SECONDS / sum(beat.seconds for beat in found))
    found = [replace(beat, seconds=beat.seconds * pace) for beat in found]
    if turns[-1].cleared and turns[-1].status == "playing":
        # Linger on the cleared board before the next level takes its place.
        found[-1] = replace(
            found[-1], seconds=CLEARED_SECONDS, scene=replace(found[-1].scene, status="won")
        )
    return found


def _beats(scene: Scene, turns: Sequence[Turn]) -> Iterator[Beat]:
    for turn in turns:
        push = {turn.end: turn.pushed} if turn.pushed else {}
        crushed = tuple(cell for cell in push.values() if cell in scene.pieces)
        if turn.end != turn.start:
            seconds = 3 * WALK_SECONDS if "teleport" in turn.action else WALK_SECONDS
            yield Beat(scene, push, seconds, crushed, turn.end)
        scene = replace(_slid(scene, push, ()), player=turn.end)
        for step in turn.steps:
            slides = dict(step.moves)
            crashes = tuple(crash.cell for crash in step.crashes if crash.into != "player")
            yield Beat(scene, slides, STEP_SECONDS, crashes)
            scene = _slid(scene, slides, crashes)
            wrecks = {crash.cell: "wreck" for crash in step.crashes if crash.leaves_wreck}
            scene = replace(scene, pieces={**scene.pieces, **wrecks})
    yield Beat(scene, {}, 0)


def _slid(scene: Scene, slides: Mapping[Position, Position], crashes: Sequence[Position]) -> Scene:
    """The scene after `slides`, without the robots that crashed."""
    wrecked = set(crashes)
    pieces = {
        cell: name
        for cell, name in scene.pieces.items()
        if cell not in slides and not (cell in wrecked and name.endswith("robot"))
    }
    pieces |= {to: scene.pieces[cell] for cell, to in slides.items() if to not in wrecked}
    return replace(scene, pieces=pieces)
