# The types that `_core.pyi` uses and that no table of the engine gives. There is no such module at
# run time, so import it only under `TYPE_CHECKING`.

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, SupportsIndex, TypeAlias, TypedDict, TypeVar

from robochase._core import Rules
from robochase._names import Action, Direction, RulesName, Way, WorldName

Position: TypeAlias = tuple[int, int]
Status: TypeAlias = Literal["playing", "won", "lost"]
Mode: TypeAlias = Literal["story", "endless", "siege", "empty"]
RulesNameOrCustom: TypeAlias = RulesName | Literal["custom"]
Setting: TypeAlias = int | bool | str | tuple[Position, ...]

GridAction: TypeAlias = str | Position

# These are arguments. Names are accepted in any letter case, so any str will do, and the literals
# are there for completion.
Pair: TypeAlias = Sequence[SupportsIndex]
Move: TypeAlias = Action | str | Pair
Walk: TypeAlias = Direction | str | Pair | None
RulesLike: TypeAlias = RulesName | str | Rules
World: TypeAlias = WorldName | str | PathLike[str]
Weights: TypeAlias = Sequence[Sequence[Sequence[SupportsIndex]]]
Results: TypeAlias = Sequence[Mapping[str, object]]

class GameResult(TypedDict):
    table: str
    title: str
    seed: int
    status: Status
    score: int
    moves: int
    par: int | None
    stars: int
    level: int

class ScoreTable(TypedDict):
    name: str
    headings: list[str]
    rows: list[list[str]]

class CompassPoint(TypedDict):
    direction: Way
    command: str
    open: bool

class MapExit(TypedDict):
    direction: Way
    to: str | None
    locked: bool
    hidden: bool

class MapRoom(TypedDict):
    id: str
    name: str
    floor: int
    x: int
    y: int
    here: bool
    exits: list[MapExit]

Item = TypeVar("Item")
