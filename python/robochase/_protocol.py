"""Generated from src/session by scripts/generate-types. Do not edit it."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

Tone: TypeAlias = Literal["plain", "good", "warning"]


class Picture(TypedDict):
    shapes: str
    rows: list[str]
    colour: str


class Figure(TypedDict):
    label: str
    value: str
    share: float | None
    is_low: bool


class Badge(TypedDict):
    picture: Picture
    label: str


class Colours(TypedDict):
    backdrop: str
    fill: str
    accent: str


class Choice(TypedDict):
    id: str
    label: str
    note: str
    key: str
    is_default: bool
    is_disabled: bool
    is_on: bool | None
    is_held: bool
    stars: int | None
    pictures: list[Picture]
    colours: Colours | None
    share: float | None


class Field(TypedDict):
    label: str
    placeholder: str
    value: str
    is_number: bool


class Lesson(TypedDict):
    picture: Picture
    text: str


class Table(TypedDict):
    name: str
    headings: list[str]
    rows: list[list[str]]


class Link(TypedDict):
    label: str
    address: str


Layout: TypeAlias = Literal["list", "cards", "tiles", "weeks", "columns", "map", "boards"]


Status: TypeAlias = Literal["playing", "won", "lost"]


Cell: TypeAlias = tuple[int, int]


class Floor(TypedDict):
    tiles: list[str]
    colours: Colours


class Layer(TypedDict):
    shapes: str
    span: float


SymbolStyle: TypeAlias = Literal["highlighted", "stacked", "danger", "player", "lost_player"] | str


class Mark(TypedDict):
    cells: list[Cell]
    layer: Layer
    symbol: tuple[str, SymbolStyle] | None


class OwnSprite(TypedDict):
    shapes: str
    text: str
    colour: str


Phase: TypeAlias = Literal["day", "dusk", "night"]


class Glow(TypedDict):
    at: tuple[int, int]
    radius: int
    colour: str


class Slot(TypedDict):
    id: str
    name: str
    picture: Picture | None
    is_selected: bool


class Labels(TypedDict):
    health: str
    mana: str
    score: str
    inventory: str
    spells: str
    map: str
    actions: str
    command: str
    open: str
    closed: str
    undo: str
    restart: str


PassageKind: TypeAlias = Literal["room", "route", "prose", "list", "refusal", "note"]


class CompassPoint(TypedDict):
    direction: str
    command: str
    open: bool


class ActionButton(TypedDict):
    command: str
    label: str


class MapExit(TypedDict):
    direction: str
    to: str | None
    locked: bool
    hidden: bool


class SyncEffect(TypedDict):
    do: Literal["sync"]


class SoundEffect(TypedDict):
    do: Literal["sound"]
    rate: int
    samples: list[int]


class ShowMapEffect(TypedDict):
    do: Literal["show_map"]


class CopyEffect(TypedDict):
    do: Literal["copy"]
    text: str


class AskForMoveEffect(TypedDict):
    do: Literal["ask_for_move"]
    save: str


class AskEffect(TypedDict):
    do: Literal["ask"]
    number: int
    request: str


class SaveFileEffect(TypedDict):
    do: Literal["save_file"]
    name: str
    text: str


class SavePageEffect(TypedDict):
    do: Literal["save_page"]
    name: str
    title: str
    pack: str


class ReadFileEffect(TypedDict):
    do: Literal["read_file"]
    name: str | None


class QuitEffect(TypedDict):
    do: Literal["quit"]


class WriteChange(TypedDict):
    action: Literal["write"]
    key: str
    text: str


class DeleteChange(TypedDict):
    action: Literal["delete"]
    key: str


class AddResultChange(TypedDict):
    action: Literal["add_result"]
    key: str
    text: str
    replaces: list[str]


class SetAsideChange(TypedDict):
    action: Literal["set_aside"]
    key: str


StorageChange: TypeAlias = WriteChange | DeleteChange | AddResultChange | SetAsideChange


class SaveReport(TypedDict):
    change: Literal["save"]
    save: str


class TicksReport(TypedDict):
    change: Literal["ticks"]
    since: int
    steps: list[tuple[str | None, str | None]]
    is_running: bool


class CommandReport(TypedDict):
    change: Literal["command"]
    command: str


class NewGameReport(TypedDict):
    change: Literal["new_game"]
    save: str


Report: TypeAlias = SaveReport | TicksReport | CommandReport | NewGameReport


class Message(TypedDict):
    text: str
    tone: Tone


class Board(TypedDict):
    width: int
    height: int
    status: Status
    player: Cell
    shows_player: bool
    pieces: list[tuple[str, Cell, Cell]]
    robots: list[str]


class PlayerLook(TypedDict):
    under: Layer
    over: list[Layer]
    symbol: tuple[str, SymbolStyle]


class Lighting(TypedDict):
    phase: Phase
    ground: str
    inks: dict[str, str]
    glows: list[Glow]


class Passage(TypedDict):
    kind: PassageKind
    label: str
    text: str


class ActionGroup(TypedDict):
    prefix: str
    is_folded: bool
    actions: list[ActionButton]


class MapRoom(TypedDict):
    id: str
    name: str
    floor: int
    x: int
    y: int
    here: bool
    exits: list[MapExit]


class ChangeStorageEffect(TypedDict):
    do: Literal["change_storage"]
    changes: list[StorageChange]


class PlayedEffect(TypedDict):
    do: Literal["played"]
    report: Report


class Stage(TypedDict):
    board: Board
    player_to: Cell
    crashes: list[Cell]
    cheer: str
    ms: float


class PlayerLooks(TypedDict):
    playing: PlayerLook
    won: PlayerLook
    lost: PlayerLook


class SurvivalScene(TypedDict):
    player: tuple[int, int]
    lighting: Lighting
    alarms: list[tuple[int, int]]
    slots: list[Slot]
    prompt: str
    is_warning: bool


class LogEntry(TypedDict):
    command: str
    passages: list[Passage]
    is_old: bool


class ActionSection(TypedDict):
    heading: str
    groups: list[ActionGroup]


class AnimateEffect(TypedDict):
    do: Literal["animate"]
    stages: list[Stage]


Effect: TypeAlias = (
    SyncEffect
    | ChangeStorageEffect
    | AnimateEffect
    | SoundEffect
    | ShowMapEffect
    | CopyEffect
    | PlayedEffect
    | AskForMoveEffect
    | AskEffect
    | SaveFileEffect
    | SavePageEffect
    | ReadFileEffect
    | QuitEffect
)


class RobotsScene(TypedDict):
    board: Board
    floor: Floor
    player_looks: PlayerLooks
    floor_marks: list[Mark]
    marks: list[Mark]
    own_sprites: dict[str, OwnSprite]


class AdventureScene(TypedDict):
    language: str
    labels: Labels
    log: list[LogEntry]
    history: list[str]
    room: str
    compass: list[CompassPoint]
    commands: list[str]
    actions: list[ActionSection]
    map: list[MapRoom]
    belongings: list[tuple[str, list[str]]]
    stats: list[tuple[str, int]]


Scene: TypeAlias = RobotsScene | SurvivalScene | AdventureScene


class View(TypedDict):
    screen: str
    game: str
    language: str
    banner: Message
    title: str
    subtitle: str
    message: Message
    caption: str
    notices: list[Message]
    picture: Picture | None
    stars: int | None
    figures: list[Figure]
    badges: list[Badge]
    colours: Colours | None
    celebrates: bool
    tabs: list[Choice]
    field: Field | None
    lessons: list[Lesson]
    table: Table | None
    links: list[Link]
    toolbar: list[Choice]
    layout: Layout
    choices: list[Choice]
    footer: list[Choice]
    scene: Scene | None
    pad: list[Choice]
    other_keys: list[Choice]
    announcement: str
    scene_in_words: list[str]
    wake_at: float | None
    link: str
    full_screen: bool


Protocol: TypeAlias = View | Effect
