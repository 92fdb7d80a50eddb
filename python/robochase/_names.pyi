# Generated from the Rust by scripts/generate-stubs. Do not edit.
from collections.abc import Collection, Sequence
from typing import Final, Literal, SupportsIndex, TypeAlias, TypedDict, type_check_only

Action: TypeAlias = Literal[
    "n", "ne", "e", "se", "s", "sw", "w", "nw", "stay", "teleport", "safe_teleport", "wait"
]
Direction: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Intent: TypeAlias = Literal["rest", "forage", "flee", "follow", "share", "fight", "mend"]
Piece: TypeAlias = Literal[
    "robot",
    "fast_robot",
    "empty",
    "fence",
    "player",
    "wreck",
    "transformer",
    "wall",
    "mine",
    "crawler",
    "knight",
]
Protection: TypeAlias = Literal["off", "safe", "super-safe"]
RulesName: TypeAlias = Literal[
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
SurvivalAction: TypeAlias = Literal[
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
    "call_night",
]
Way: TypeAlias = Literal[
    "north",
    "south",
    "east",
    "west",
    "up",
    "down",
    "northeast",
    "southwest",
    "northwest",
    "southeast",
    "in",
    "out",
]
WorldName: TypeAlias = Literal["manor", "house", "cloak"]

class RuleChanges(TypedDict, total=False):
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
    protection: Protection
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

@type_check_only
class RuleAttributes:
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
    protection: Final[Protection]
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
    robot_steps: Final[tuple[tuple[int, int], ...]]
    walls: Final[int]
    mines: Final[int]
    crawlers: Final[int]
    knights: Final[int]
