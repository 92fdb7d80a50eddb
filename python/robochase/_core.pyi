import datetime
import os
import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import (
    Any,
    ClassVar,
    Final,
    Literal,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    final,
    type_check_only,
)

from typing_extensions import Self, Unpack, disjoint_base

from robochase._display.analysis import Analysis
from robochase._display.picture import Arrows, Picture
from robochase._display.replay import Replay
from robochase._display.values import Values

__all__ = [
    "CAMPAIGN",
    "DIRECTIONS",
    "PIECES",
    "PUZZLES",
    "RULES",
    "WORLDS",
    "Adventure",
    "Batch",
    "Crash",
    "Game",
    "IllegalMove",
    "Reply",
    "Rules",
    "SearchLimit",
    "Session",
    "Sprite",
    "Step",
    "Survival",
    "Tick",
    "Turn",
    "WorldObject",
    "__version__",
    "block_letters",
    "check_world",
    "expert",
    "greedy",
    "landlock_version",
    "languages",
    "mean_interval",
    "random_safe",
    "rate_interval",
    "repeat_seeds",
    "restrict_with_landlock",
    "speak",
    "sprite_colour",
    "sprite_svg",
    "system_languages",
    "translation",
    "villager_network",
    "villager_trial",
]

_Position: TypeAlias = tuple[int, int]
_Positions: TypeAlias = tuple[_Position, ...]
_Direction: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
_Action: TypeAlias = _Direction | Literal["stay", "teleport", "safe_teleport", "wait"]
_Protection: TypeAlias = Literal["off", "safe", "super-safe"]
_Piece: TypeAlias = Literal[
    "empty",
    "fence",
    "player",
    "robot",
    "fast_robot",
    "crawler",
    "knight",
    "wreck",
    "transformer",
    "wall",
    "mine",
]
_Status: TypeAlias = Literal["playing", "won", "lost"]
_RulesName: TypeAlias = Literal[
    "easy",
    "normal",
    "hard",
    "bsd",
    "gnome-classic",
    "gnome-safe",
    "robots2",
    "robots2-easy",
    "nightmare",
]
# Names are accepted in any letter case, so any str will do; the literals are for completion.
_RulesLike: TypeAlias = _RulesName | str | Rules

class _Changes(TypedDict, total=False):
    width: SupportsIndex
    height: SupportsIndex
    robots: SupportsIndex
    fast_robots: SupportsIndex
    transformers: SupportsIndex
    winnable: bool
    centred: bool
    wrecks: bool
    push: bool
    stay: bool
    wait: bool
    protection: _Protection
    teleport: bool
    teleport_in_place: bool
    safe_teleports: SupportsIndex
    safe_teleports_per_level: SupportsIndex
    safe_teleport_price: SupportsIndex
    max_safe_teleports: SupportsIndex
    levels: bool
    max_robots: SupportsIndex
    restart_above: SupportsIndex
    wait_bonus: SupportsIndex
    score_on_player: bool
    robot_steps: Collection[Sequence[SupportsIndex]]
    walls: SupportsIndex
    mines: SupportsIndex
    crawlers: SupportsIndex
    knights: SupportsIndex

__version__: str
CAMPAIGN: tuple[str, ...]
DIRECTIONS: Mapping[str, _Position]
PIECES: list[tuple[str, str, str, int, bool, str | None]]
PUZZLES: tuple[str, ...]
RULES: Mapping[str, Rules]

class IllegalMove(ValueError): ...
class SearchLimit(RuntimeError): ...

def random_safe(game: Game, rng: random.Random | None = None) -> _Action: ...
def greedy(game: Game) -> _Action: ...
def expert(game: Game) -> _Action: ...
def rate_interval(wins: int, games: int) -> tuple[float, float]: ...
def mean_interval(values: Sequence[float]) -> tuple[float, float]: ...
def landlock_version() -> int: ...
def restrict_with_landlock(
    readable: Sequence[os.PathLike[str]],
    listable: Sequence[os.PathLike[str]],
    writable: Sequence[os.PathLike[str]],
) -> None: ...
def repeat_seeds(first: int) -> None: ...
def block_letters(text: str) -> tuple[str, ...]: ...
def sprite_colour(name: str) -> str: ...
def sprite_svg(name: str, size: SupportsIndex) -> str: ...

@type_check_only
class _Result(TypedDict):
    table: str
    title: str
    seed: int
    status: _Status
    score: int
    moves: int
    par: int | None
    stars: int
    level: int

@type_check_only
class _ScoreTable(TypedDict):
    name: str
    headings: list[str]
    rows: list[list[str]]

@type_check_only
class _AnyGame:
    @staticmethod
    def score_tables(results: Sequence[Mapping[str, object]]) -> tuple[_ScoreTable, ...]: ...
    def copy(self) -> Self: ...
    def save(self) -> str: ...
    @property
    def status(self) -> _Status: ...
    @property
    def seed(self) -> int: ...
    @property
    def title(self) -> str: ...
    @property
    def score(self) -> int: ...
    @property
    def verdict(self) -> str: ...
    @property
    def table(self) -> str | None: ...
    @property
    def result(self) -> _Result | None: ...
    def __copy__(self) -> Self: ...
    def _become(self, other: Self) -> None: ...

@type_check_only
class _Settings:
    width: Final[int]
    height: Final[int]
    robots: Final[int]
    fast_robots: Final[int]
    transformers: Final[int]
    winnable: Final[bool]
    centred: Final[bool]
    wrecks: Final[bool]
    push: Final[bool]
    stay: Final[bool]
    wait: Final[bool]
    protection: Final[_Protection]
    teleport: Final[bool]
    teleport_in_place: Final[bool]
    safe_teleports: Final[int]
    safe_teleports_per_level: Final[int]
    safe_teleport_price: Final[int]
    max_safe_teleports: Final[int]
    levels: Final[bool]
    max_robots: Final[int]
    restart_above: Final[int]
    wait_bonus: Final[int]
    score_on_player: Final[bool]
    robot_steps: Final[_Positions]
    walls: Final[int]
    mines: Final[int]
    crawlers: Final[int]
    knights: Final[int]

@final
class Rules(_Settings):
    def __new__(cls, rules: _RulesLike = "normal", **changes: Unpack[_Changes]) -> Self: ...
    @property
    def name(self) -> _RulesName | Literal["custom"]: ...
    @property
    def summary(self) -> str: ...
    @property
    def actions(self) -> tuple[_Action, ...]: ...
    @property
    def goal(self) -> str: ...
    @property
    def is_puzzle(self) -> bool: ...
    @property
    def settings(self) -> dict[str, int | bool | str | _Positions]: ...
    def __hash__(self) -> int: ...

@final
class Crash:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def cell(self) -> _Position: ...
    @property
    def robots(self) -> int: ...
    @property
    def leaves_wreck(self) -> bool: ...
    @property
    def into(self) -> _Piece: ...

@final
class Step:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def moves(self) -> tuple[tuple[_Position, _Position], ...]: ...
    @property
    def crashes(self) -> tuple[Crash, ...]: ...

@final
class Turn:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def action(self) -> _Action: ...
    @property
    def start(self) -> _Position: ...
    @property
    def end(self) -> _Position: ...
    @property
    def pushed(self) -> _Position | None: ...
    @property
    def cleared(self) -> bool: ...
    @property
    def steps(self) -> tuple[Step, ...]: ...
    @property
    def crashes(self) -> tuple[Crash, ...]: ...
    @property
    def destroyed(self) -> int: ...
    @property
    def killer(self) -> _Piece | None: ...
    @property
    def points(self) -> int: ...
    @property
    def status(self) -> _Status: ...
    @property
    def message(self) -> str: ...
    def _repr_svg_(self) -> str: ...

@disjoint_base
class Game(_AnyGame):
    __hash__: ClassVar[None]  # type: ignore[assignment]
    helped: bool
    def __new__(
        cls,
        rules: _RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[_Changes],
    ) -> Self: ...
    def __init__(
        self,
        rules: _RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[_Changes],
    ) -> None: ...
    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        rules: _RulesLike | None = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[_Changes],
    ) -> Self: ...
    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        rules: _RulesLike | None = "normal",
        *,
        seed: SupportsIndex | None = None,
    ) -> Self: ...
    @classmethod
    def load(cls, text: str | bytes) -> Self: ...
    @classmethod
    def from_link(cls, link: str) -> Self: ...
    @classmethod
    def campaign(cls, stage: SupportsIndex) -> Self: ...
    @staticmethod
    def campaign_stars(results: Sequence[Mapping[str, object]]) -> tuple[int, ...]: ...
    @classmethod
    def daily(cls, day: datetime.date | str | None = None) -> Self: ...
    @classmethod
    def puzzle(cls, name: str) -> Self: ...
    @classmethod
    def daily_puzzle(cls, day: datetime.date | str | None = None) -> Self: ...
    @staticmethod
    def legend() -> dict[str, str]: ...
    def _pieces(self) -> list[tuple[str, _Position]]: ...
    def move(self, action: _Action | str | Sequence[SupportsIndex]) -> Turn: ...
    def run(self, action: _Action | str | Sequence[SupportsIndex]) -> tuple[Turn, ...]: ...
    def blind_copy(self, seed: SupportsIndex | None = None) -> Game: ...
    def _repeatable_copy(self) -> Game: ...
    def replace(
        self,
        *,
        player: Sequence[SupportsIndex] | None = None,
        **pieces: Iterable[Sequence[SupportsIndex]] | None,
    ) -> Self: ...
    def analyse(self, *, limit: SupportsIndex | None = None) -> Analysis: ...
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any: ...
    @classmethod
    def from_cells(
        cls,
        cells: Iterable[Iterable[SupportsIndex]] | bytes,
        rules: _RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[_Changes],
    ) -> Self: ...
    def undo(self) -> _Action: ...
    def rewind(self, moves: SupportsIndex = 0) -> None: ...
    def restart(self) -> None: ...
    def solve(self, *, limit: SupportsIndex | None = None) -> list[_Action] | None: ...
    def hint(self) -> _Action | None: ...
    def advice(self) -> tuple[_Action | None, str]: ...
    def next_game(self) -> Game: ...
    def turning_point(self) -> int | None: ...
    def at(self, x: SupportsIndex, y: SupportsIndex) -> _Piece: ...
    def to_text(self) -> str: ...
    def link(self, *, moves: bool = True) -> str: ...
    def draw(
        self,
        *,
        arrows: Arrows | None = None,
        values: Values | None = None,
        size: SupportsIndex | None = None,
        coordinates: bool = False,
        colour_bar: bool = False,
    ) -> Picture: ...
    def replay(self) -> Replay: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def player(self) -> _Position: ...
    @property
    def robots(self) -> _Positions: ...
    @property
    def fast_robots(self) -> _Positions: ...
    @property
    def crawlers(self) -> _Positions: ...
    @property
    def knights(self) -> _Positions: ...
    @property
    def walls(self) -> _Positions: ...
    @property
    def mines(self) -> _Positions: ...
    @property
    def wrecks(self) -> _Positions: ...
    @property
    def level(self) -> int: ...
    @property
    def safe_teleports(self) -> int: ...
    @property
    def transformers(self) -> _Positions: ...
    @property
    def dangerous_cells(self) -> _Positions: ...
    @property
    def legal_moves(self) -> tuple[_Action, ...]: ...
    @property
    def safe_moves(self) -> tuple[_Action, ...]: ...
    @property
    def history(self) -> tuple[_Action, ...]: ...
    @property
    def cells(self) -> bytes: ...
    @property
    def position(self) -> bytes: ...
    @property
    def par(self) -> int | None: ...
    @property
    def stars(self) -> int: ...
    @property
    def stage(self) -> int | None: ...
    @property
    def figures(self) -> dict[str, int | None]: ...
    def _svg_with(self, under: str, over: str, pixels: tuple[int, int]) -> str: ...
    def _repr_svg_(self) -> str: ...

@final
class Batch:
    def __new__(
        cls,
        rules: Rules,
        games: SupportsIndex,
        autoreset: str,
        max_steps: SupportsIndex | None,
        keep_history: bool,
        radius: SupportsIndex | None,
        has_safe_masks: bool,
    ) -> Self: ...
    @property
    def is_tuned(self) -> bool: ...
    @property
    def planes(self) -> list[int]: ...
    def seed(self, seeds: Sequence[int | None]) -> None: ...
    def check_start(self, game: Game) -> None: ...
    def reset(self, chosen: Any, starts: Sequence[Game], views: tuple[Any, Any, Any]) -> None: ...
    def step(
        self, actions: Any, threads: int, views: tuple[Any, Any, Any], results: tuple[Any, Any, Any]
    ) -> tuple[Any, Any, Any, Any] | None: ...
    def __setstate__(self, save: str) -> None: ...
    def game(self, index: int) -> Game | None: ...

_Walk: TypeAlias = _Direction | str | Sequence[SupportsIndex] | None
_Weights: TypeAlias = Sequence[Sequence[Sequence[SupportsIndex]]]
_Deed: TypeAlias = Literal[
    "pick_up",
    "eat",
    "drop",
    "talk",
    "build",
    "wear",
    "strike",
    "make",
    "select_1",
    "select_2",
    "select_3",
    "select_4",
]

def villager_network() -> tuple[list[str], list[str], list[list[list[int]]]]: ...
def villager_trial(weights: _Weights | None, seed: int) -> tuple[int, int, int, int]: ...

@final
class Sprite:
    def __new__(cls, text: str | bytes) -> Self: ...
    @staticmethod
    def named(name: str) -> Sprite: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    def overlaps(
        self,
        position: Sequence[SupportsIndex],
        other: Sprite | str,
        other_position: Sequence[SupportsIndex],
    ) -> bool: ...
    def draw(self, rows: Sequence[str], position: Sequence[SupportsIndex]) -> tuple[str, ...]: ...
    def __hash__(self) -> int: ...

@final
class Tick:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def events(self) -> tuple[str, ...]: ...
    @property
    def message(self) -> str: ...

@final
class WorldObject:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def sprite(self) -> Sprite: ...
    @property
    def above(self) -> bool: ...
    @property
    def solid(self) -> bool: ...
    @property
    def data(self) -> Any: ...
    @property
    def intent(
        self,
    ) -> Literal["rest", "forage", "flee", "follow", "share", "fight", "mend"] | None: ...
    @property
    def trust(self) -> int | None: ...

@disjoint_base
class Survival(_AnyGame):
    __hash__: ClassVar[None]  # type: ignore[assignment]
    TICKS_PER_SECOND: ClassVar[int]
    def __new__(
        cls,
        mode: Literal["story", "endless", "siege"] | str = "story",
        *,
        seed: SupportsIndex | None = None,
        weights: _Weights | None = None,
    ) -> Self: ...
    def __init__(
        self,
        mode: Literal["story", "endless", "siege"] | str = "story",
        *,
        seed: SupportsIndex | None = None,
        weights: _Weights | None = None,
    ) -> None: ...
    @classmethod
    def load(cls, text: str | bytes) -> Self: ...
    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self: ...
    @staticmethod
    def legend() -> dict[str, str]: ...
    def step(self, move: _Walk = None, action: _Deed | str | None = None) -> Tick: ...
    def stride(self, held: _Walk) -> _Direction | None: ...
    def screen(self, width: SupportsIndex, height: SupportsIndex) -> tuple[str, ...]: ...
    def colours(self, width: SupportsIndex, height: SupportsIndex) -> tuple[str, ...]: ...
    def add(
        self,
        name: str,
        x: SupportsIndex,
        y: SupportsIndex,
        *,
        sprite: Sprite | str | None = None,
        above: bool = False,
        solid: bool = False,
        data: Any = None,
    ) -> int: ...
    def next_game(self) -> Survival: ...
    def _kinds(self, width: int, height: int) -> bytes: ...
    @staticmethod
    def _kind_names() -> list[str]: ...
    def _time_of_day(self) -> float: ...
    def remove(self, id: SupportsIndex) -> None: ...
    @property
    def inventory(self) -> tuple[str | None, ...]: ...
    @property
    def selected(self) -> int | None: ...
    @property
    def objects(self) -> tuple[WorldObject, ...]: ...
    @property
    def touching(self) -> tuple[WorldObject, ...]: ...
    @property
    def figures(self) -> dict[str, int]: ...
    @property
    def mode(self) -> Literal["story", "endless", "siege"]: ...
    @property
    def ticks(self) -> int: ...
    @property
    def player(self) -> _Position: ...
    @property
    def fullness(self) -> float: ...
    @property
    def health(self) -> int: ...
    @property
    def is_night(self) -> bool: ...
    @property
    def message(self) -> str: ...
    @property
    def prompt(self) -> str: ...
    @property
    def goal(self) -> str: ...
    def _repr_html_(self) -> str: ...

_Way: TypeAlias = Literal[
    "north", "south", "east", "west", "up", "down",
    "northeast", "southwest", "northwest", "southeast", "in", "out",
]  # fmt: skip
_World: TypeAlias = Literal["manor", "house", "cloak"] | str | os.PathLike[str]
_Problems: TypeAlias = list[tuple[int, str]]

@type_check_only
class _CompassPoint(TypedDict):
    direction: _Way
    command: str
    open: bool

@type_check_only
class _MapExit(TypedDict):
    direction: _Way
    to: str | None
    locked: bool
    hidden: bool

@type_check_only
class _MapRoom(TypedDict):
    id: str
    name: str
    floor: int
    x: int
    y: int
    here: bool
    exits: list[_MapExit]

WORLDS: tuple[str, ...]

def languages() -> dict[str, str]: ...
def system_languages() -> list[str]: ...
def speak(language: str, work: Callable[[], Any]) -> Any: ...
def translation(language: str, english: str, count: int | None) -> str | None: ...
def check_world(
    world: _World, seed: int, budget: int | None
) -> tuple[
    tuple[_Problems, _Problems, str, list[str]],
    tuple[list[list[str]], int, bool],
    list[tuple[int, str] | None],
]: ...

@final
class Reply:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def command(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def ok(self) -> bool: ...
    def _repr_html_(self) -> str: ...

@disjoint_base
class Adventure(_AnyGame):
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, world: _World = "manor", *, seed: SupportsIndex | None = None) -> Self: ...
    def __init__(self, world: _World = "manor", *, seed: SupportsIndex | None = None) -> None: ...
    @classmethod
    def from_text(cls, text: str | bytes, *, seed: SupportsIndex | None = None) -> Self: ...
    @classmethod
    def load(cls, text: str | bytes) -> Self: ...
    @classmethod
    def from_file(
        cls, path: str | os.PathLike[str], *, seed: SupportsIndex | None = None
    ) -> Self: ...
    def do(self, command: str) -> Reply: ...
    def undo(self) -> Reply: ...
    def _all_commands(self) -> list[str]: ...
    @property
    def _last_reply(self) -> Reply: ...
    def map(self, *, everything: bool = False) -> tuple[_MapRoom, ...]: ...
    @property
    def compass(self) -> tuple[_CompassPoint, ...]: ...
    @property
    def log(self) -> tuple[Reply, ...]: ...
    @property
    def stats(self) -> dict[str, int]: ...
    @property
    def labels(self) -> dict[str, str]: ...
    @property
    def language(self) -> str: ...
    @property
    def source(self) -> str: ...
    @property
    def room(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def exits(self) -> tuple[_Way, ...]: ...
    @property
    def inventory(self) -> tuple[str, ...]: ...
    @property
    def carrying(self) -> tuple[str, ...]: ...
    @property
    def spells(self) -> tuple[str, ...]: ...
    @property
    def commands(self) -> tuple[str, ...]: ...
    @property
    def health(self) -> int: ...
    @property
    def max_health(self) -> int: ...
    @property
    def mana(self) -> int: ...
    @property
    def max_mana(self) -> int: ...
    @property
    def turns(self) -> int: ...
    def _repr_html_(self) -> str: ...

@final
class Session:
    MAX_FILE_BYTES: ClassVar[int]
    def __new__(cls, host: bytes) -> Self: ...
    def handle(self, command: bytes, now: bytes) -> list[Any]: ...
    def open_file(self, contents: bytes, now: bytes) -> list[Any]: ...
    def view(self) -> Any: ...
    def control(self, key: str) -> str | None: ...
    def characters(self, columns: int, rows: int) -> tuple[list[str], list[str]]: ...
    def list_of_games(self) -> Any: ...
    def list_of_tables(self) -> Any: ...
    @staticmethod
    def decode(contents: bytes) -> str: ...
    @staticmethod
    def step_toward(dx: int, dy: int) -> tuple[int, int]: ...
    @staticmethod
    def animation(turn: Turn) -> Any: ...
