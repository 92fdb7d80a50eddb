# Generated from the Rust by scripts/generate-stubs. Do not edit.
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from os import PathLike
from random import Random
from typing import Any, ClassVar, Final, SupportsFloat, SupportsIndex, final

from _typeshed import Incomplete, SupportsGetItem
from typing_extensions import Self, Unpack, disjoint_base

from robochase._display.analysis import Analysis
from robochase._display.picture import Arrows, Picture
from robochase._display.replay import Replay
from robochase._display.values import Values
from robochase._names import (
    Action,
    Direction,
    Intent,
    Piece,
    RuleAttributes,
    RuleChanges,
    SurvivalAction,
    Way,
)
from robochase._types import (
    CompassPoint,
    GameResult,
    GridAction,
    Item,
    MapRoom,
    Mode,
    Move,
    Pair,
    Position,
    Results,
    RulesLike,
    RulesNameOrCustom,
    ScoreTable,
    Setting,
    Status,
    Walk,
    Weights,
    World,
)

__all__ = [
    "CAMPAIGN",
    "DIRECTIONS",
    "PIECES",
    "PUZZLES",
    "RULES",
    "WORLDS",
    "Adventure",
    "Batch",
    "Board",
    "Chance",
    "Counters",
    "Crash",
    "Game",
    "GridRules",
    "GridSearches",
    "GridState",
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
    "is_pack_file",
    "landlock_version",
    "languages",
    "load_pack",
    "mean_interval",
    "pack_title_and_text",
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

class IllegalMove(ValueError):
    """The rules refuse the action, or the game is over. Nothing has changed."""

class SearchLimit(RuntimeError):
    """A search ended before it found a win or proved that there is none."""

CAMPAIGN: Final[tuple[str, ...]]
"The names of the campaign's stages."
DIRECTIONS: Final[Mapping[str, tuple[int, int]]]
"Each direction's `(dx, dy)`, clockwise from north."
PIECES: Final[list[tuple[str, str, str, str, int, bool, str | None]]]
"The rows that `robochase._pieces` gives names to."
PUZZLES: Final[tuple[str, ...]]
"The puzzles' names, in playing order."
RULES: Final[Mapping[str, Rules]]
"Each rule set, by name."
WORLDS: Final[tuple[str, ...]]
"The names of the bundled worlds of Adventure."
__version__: Final[str]

@disjoint_base
class Adventure:
    """A text role-playing game: rooms, things and people, in a world that is data.

    >>> game = Adventure("house")
    >>> game.do("go north").ok, game.room
    (True, 'kitchen')
    >>> game.do("take the fish").text
    'You take the sardine.'

    `world` is "manor", "house" or "cloak", or the path of a world or a save. The same seed and
    commands always give the same game. A save has its own seed.
    """

    def __copy__(self, /) -> Self: ...
    def __init__(self, /, world: World = "manor", *, seed: SupportsIndex | None = None) -> None: ...
    def __new__(cls, /, world: World = "manor", *, seed: SupportsIndex | None = None) -> Self: ...
    def _all_commands(self, /) -> list[str]:
        """Every command that `commands` can ever have in this world, and its secret ones."""

    def _become(self, /, other: Self) -> None:
        """Replaces this object's game with `other`'s. A widget does so when its player starts a
        new game, so that the notebook's variable follows.
        """

    def _finish_reply(self, /, before: Adventure, command: Any, text: Any | None) -> None:
        """Completes the reply that a subclass's `do` has made to `command`, in the game `before`."""

    @property
    def _last_reply(self, /) -> Reply: ...
    def _repr_html_(self, /) -> str: ...
    def answer(self, /, command: str, text: str, *, ok: bool = True) -> Reply:
        """Answer a command in your own words, as a subclass's `do` may, and return that `Reply`.

        It joins the `log`, and takes no turn. With `ok=False` it shows as a refusal.
        """

    @property
    def carrying(self, /) -> tuple[str, ...]:
        """The names of the items in `inventory`, with what is worn and wielded marked."""

    @property
    def commands(self, /) -> tuple[str, ...]:
        """The commands that make sense now, as the player would type them."""

    @property
    def compass(self, /) -> tuple[CompassPoint, ...]:
        """For each of the six directions, a dictionary: its `direction`, the `command` for it in the
        world's language, and whether it is `open`.
        """

    def copy(self, /) -> Self:
        """An independent copy."""

    @property
    def description(self, /) -> str:
        """The room's name, and on the next lines what the player sees."""

    def do(self, /, command: str) -> Reply:
        """Answer a command with a `Reply`. Nothing that a player types raises."""

    @property
    def exits(self, /) -> tuple[Way, ...]:
        """The directions that are passable now."""

    def flag(self, /, name: str) -> int:
        """The value of one of the world's flags or numbers. A flag is 0 or 1."""

    @classmethod
    def from_file(cls, /, path: str | PathLike[str], *, seed: SupportsIndex | None = None) -> Self:
        """Open a file: a world, or a save, which has its own seed."""

    @classmethod
    def from_text(cls, /, text: str | bytes, *, seed: SupportsIndex | None = None) -> Self:
        """A game in the world that this TOML describes."""

    @property
    def health(self, /) -> int:
        """The player's health. At 0 the player dies."""

    @property
    def inventory(self, /) -> tuple[str, ...]:
        """The ids of the items that the player has."""

    @property
    def labels(self, /) -> dict[str, str]:
        """Words for a front end's panels, in the world's language."""

    @property
    def language(self, /) -> str:
        """The world's language, such as "en"."""

    @classmethod
    def load(cls, /, text: str | bytes) -> Self:
        """The game that `save()` wrote, with its world and its log. Undo still works."""

    @property
    def log(self, /) -> tuple[Reply, ...]:
        """The last thousand replies, oldest first."""

    @property
    def mana(self, /) -> int:
        """The player's mana, which casting a spell uses up."""

    def map(self, /, *, everything: bool = False) -> tuple[MapRoom, ...]:
        """The rooms seen, or `everything`, as dictionaries.

        A room has `id`, `name`, `here`, `exits`, and its place: `x` and `y` on a numbered `floor`.
        An exit has `direction`, `to` (None until that room is seen), `locked` and `hidden`.
        """

    @property
    def max_health(self, /) -> int:
        """The most health that the player can have."""

    @property
    def max_mana(self, /) -> int:
        """The most mana that the player can have. It is 0 in a world with no magic."""

    @property
    def result(self, /) -> GameResult | None:
        """A dictionary to keep for `score_tables`, once the game has ended in a way that
        counts. Otherwise None.
        """

    @property
    def room(self, /) -> str:
        """The id of the player's room."""

    def save(self, /) -> str:
        """The whole game as JSON text, for `load`."""

    @property
    def score(self, /) -> int:
        """The points so far."""

    @staticmethod
    def score_tables(results: Results) -> tuple[ScoreTable, ...]:
        """Rank these `result`s into score tables, each with the best on every board.

        A table is a dictionary of `name`, `headings`, and up to ten `rows` of text. Give a
        result a `day` to fill the column "Played".
        """

    @property
    def seed(self, /) -> int:
        """The number that decides all chance in this game, from 0 to 2**32 - 1."""

    def set_flag(self, /, name: str, value: SupportsIndex) -> None:
        """Set one of the world's flags or numbers, such as "score". True is 1, and False is 0.

        Triggers fire at once, and what they say joins the next reply. A change keeps the game out
        of the score tables.
        """

    @property
    def source(self, /) -> str:
        """The world's TOML."""

    @property
    def spells(self, /) -> tuple[str, ...]:
        """The names of the spells that the player knows."""

    @property
    def stats(self, /) -> dict[str, int]:
        """The player's stats and skills, by name."""

    @property
    def status(self, /) -> Status:
        """ "playing", "won" or "lost"."""

    @property
    def table(self, /) -> str | None:
        """The score table for this game: a bundled world's name, until a program changes a flag."""

    @property
    def title(self, /) -> str:
        """The world's title."""

    @property
    def turns(self, /) -> int:
        """How many commands have taken time."""

    def undo(self, /) -> Reply:
        """Take back the last turn, as typing "undo" does in any language."""

    @property
    def verdict(self, /) -> str:
        """A sentence on a finished game, or "" while it goes on."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Batch:
    def __new__(
        cls,
        /,
        rules: Rules,
        games: SupportsIndex,
        autoreset: str,
        max_steps: SupportsIndex | None,
        keep_history: bool,
        radius: SupportsIndex | None,
        has_safe_masks: bool,
    ) -> Batch: ...
    def __setstate__(self, /, save: str) -> None: ...
    def check_start(self, /, game: Game) -> None: ...
    def game(self, /, index: SupportsIndex) -> Game | None: ...
    @property
    def is_tuned(self, /) -> bool: ...
    @property
    def planes(self, /) -> list[int]:
        """The codes of the pieces that an observation can show, in the order of its planes."""

    def reset(
        self,
        /,
        chosen: Incomplete,
        starts: SupportsGetItem[int, Game],
        views: tuple[Incomplete, Incomplete, Incomplete],
    ) -> None: ...
    def seed(self, /, seeds: SupportsGetItem[int, SupportsIndex | None]) -> None:
        """Restart each game's stream of deals, where its seed is not None."""

    def step(
        self,
        /,
        actions: Incomplete,
        threads: SupportsIndex,
        views: tuple[Incomplete, Incomplete, Incomplete],
        results: tuple[Incomplete, Incomplete, Incomplete],
    ) -> tuple[Any, Any, Any, Any] | None:
        """Plays one action in every game. If a same-step reset deals some games again, this returns
        their indices and their final views.
        """

@final
class Board:
    """The pieces and counters of a grid game. A turn changes them, and does nothing else.

    A piece is named by its letter. A cell is `(x, y)` from the top-left cell, `(0, 0)`, and y grows
    downward. A cell holds any number of kinds of piece, and each at most once.
    """

    def add(self, /, letter: str, cell: Pair) -> None:
        """Put a piece on a cell. Nothing changes if the cell has one of that kind already."""

    def at(self, /, cell: Pair) -> str:
        """The letters of the pieces on a cell, with the top one last. It is "" for an empty cell."""

    def beside(self, /, cell: Pair, direction: str) -> Position:
        """The next cell in a direction such as "n" or "se". It may be outside the board."""

    def chase(self, /, *, deadly: bool = True) -> list[Position]:
        """Play the robots' part of a turn, by the rules of Robots. Returns the cell of each robot
        that was destroyed.

        The game is lost if "@" is caught, or stands on a robot, a transformer or a mine. It is
        never won by this. Robots are held up by "W" and "#", and pass over your own pieces.

        For a game with lives, give `deadly=False`, and then see what shares the player's cell.
        """

    @property
    def counters(self, /) -> Counters:
        """Whole numbers by name, as in `board.counters["coins"] += 1`. Each is 0 until it is set.

        They are shown beside the board, unless the name starts with "_".
        """

    def find(self, /, letter: str) -> list[Position]:
        """The cells that hold this piece, or any of these, in reading order. "." finds the empty ones."""

    def has(self, /, cell: Pair, letters: str) -> bool:
        """Whether the cell holds any of these pieces. Outside the board there is only "#"."""

    @property
    def height(self, /) -> int:
        """The number of cells down."""

    @property
    def level(self, /) -> int:
        """The number of the level, from 1."""

    def lose(self, /, message: object = "") -> None:
        """Lose the game, unless this turn has already won or lost it."""

    def move(self, /, letter: str, start: Pair, end: Pair) -> None:
        """Slide a piece from one cell to another. It is an error if it is not on `start`."""

    @property
    def random(self, /) -> Chance:
        """The game's own chance, with `choice`, `randint`, `random`, `sample` and `shuffle`.

        Use it in place of Python's `random`, so that undo and replays repeat.
        """

    def remove(self, /, letter: str, cell: Pair) -> None:
        """Take a piece off a cell. It is an error if it is not there."""

    def say(self, /, message: object) -> None:
        """Show a message beside the board. If the turn changes nothing, it says why that was refused."""

    @property
    def width(self, /) -> int:
        """The number of cells across."""

    def win(self, /, message: object = "") -> None:
        """Win the game, unless this turn has already won or lost it."""

@final
class Chance:
    """A game's own chance. It is part of the board, so that undo and replays repeat it."""

    def choice(self, /, items: Sequence[Item]) -> Item:
        """One of the items."""

    def randint(self, /, low: SupportsIndex, high: SupportsIndex) -> int:
        """A whole number from `low` to `high`, including both."""

    def random(self, /) -> float:
        """A number from 0 up to, but not including, 1."""

    def sample(self, /, items: Sequence[Item], count: SupportsIndex) -> list[Item]:
        """A list of `count` of the items, none of them twice."""

    def shuffle(self, /, items: list[Any]) -> None:
        """Put a list in a random order."""

@final
class Counters:
    """Whole numbers by name, as in `board.counters["coins"] += 1`. Each is 0 until it is set."""

    def __getitem__(self, key: Any, /) -> int: ...
    def __iter__(self, /) -> Any: ...
    def __len__(self, /) -> int: ...
    def __setitem__(self, key: Any, value: Any, /) -> None: ...
    def get(self, /, key: str, default: SupportsIndex = 0) -> int:
        """A counter's value. It is there for those who are used to a dictionary."""

    def items(self, /) -> list[tuple[str, int]]:
        """Each name with its value."""

    def keys(self, /) -> list[str]:
        """The names of the counters that have been set."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Crash:
    """Robots destroyed on one cell."""

    @property
    def cell(self, /) -> Position:
        """Where it happened."""

    @property
    def into(self, /) -> Piece:
        """The piece that they hit: "robot" when they hit only each other."""

    @property
    def leaves_wreck(self, /) -> bool:
        """Whether a new wreck stands there now."""

    @property
    def robots(self, /) -> int:
        """How many robots it destroyed."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@disjoint_base
class Game:
    """A game of Robots. You move; then every robot takes one step toward you.
    Lure them into each other and into transformers until none is left.

    >>> game = Game("easy", seed=7)
    >>> for action in game.solve():
    ...     turn = game.move(action)
    >>> game.status
    'won'

    `rules` is a name from `RULES`, or a `Rules`. Keywords change single rules, as in
    `Game("hard", robots=12, width=24, winnable=False)`. The same rules and `seed`
    always give the same game; with no seed, one is picked.

    Positions are `(x, y)` from the top-left cell, `(0, 0)`, and y grows downward.
    """

    def __array__(self, /, dtype: Any | None = None, copy: bool | None = None) -> Any: ...
    def __copy__(self, /) -> Self: ...
    def __init__(
        self,
        /,
        rules: RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[RuleChanges],
    ) -> None: ...
    def __new__(
        cls,
        /,
        rules: RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[RuleChanges],
    ) -> Self: ...
    @property
    def _author_title(self, /) -> str | None:
        """The title that the board's text gave it, if any."""

    def _become(self, /, other: Self) -> None:
        """Replaces this object's game with `other`'s. A widget does so when its player starts a
        new game, so that the notebook's variable follows.
        """

    def _pieces(self, /) -> list[tuple[str, Position]]:
        """The name and cell of every piece but the player, in the order in which to draw them."""

    def _repeatable_copy(self, /) -> Game:
        """A blind copy that depends only on the position, for the loop that runs a bot."""

    def _repr_svg_(self, /) -> str: ...
    def _svg_with(
        self, /, under: str, over: str, pixels: tuple[SupportsIndex, SupportsIndex]
    ) -> str:
        """The board with more shapes under and over its pieces."""

    def advice(self, /) -> tuple[Action | None, str]:
        """The hint, and a sentence that gives it or says why there is none."""

    def analyse(self, /, *, limit: SupportsIndex | None = None) -> Analysis:
        """A dictionary from each legal action to the length of the shortest win that begins with it,
        or None. In a notebook it shows as the board, with each move marked.

        As in `solve`, a win has no teleport, and each search may raise `SearchLimit`.
        """

    def at(self, /, x: SupportsIndex, y: SupportsIndex) -> Piece:
        """The name of the piece on a cell, which is "fence" anywhere outside.

        The help of `from_text` lists the names.
        """

    def blind_copy(self, /, seed: SupportsIndex | None = None) -> Game:
        """A copy to hand to a bot: it tells nothing of future teleports and levels.

        Its seed and generator are unrelated to this game's, and its history cannot be undone. With
        no `seed`, it draws one from Python's `random`, so every copy has another future, and
        `random.seed` repeats them.
        """

    @classmethod
    def campaign(cls, /, stage: SupportsIndex) -> Self:
        """A stage of the campaign, from 1 to `len(CAMPAIGN)`."""

    @staticmethod
    def campaign_stars(results: Results) -> tuple[int, ...]:
        """The most stars won on each open stage, according to the `result`s that you have kept."""

    @property
    def cells(self, /) -> bytes:
        """The board as bytes, row by row with its fence: 22 x 22 by default.

        The help of `from_text` lists the code of each piece.
        """

    def copy(self, /) -> Self:
        """An independent copy."""

    @property
    def crawlers(self, /) -> tuple[Position, ...]:
        """The position of each "crawler", in reading order."""

    @classmethod
    def daily(cls, /, day: date | str | None = None) -> Self:
        """The board of a day, given as a `datetime.date` or as "2027-01-31". The default is today."""

    @classmethod
    def daily_puzzle(cls, /, day: date | str | None = None) -> Self:
        """The puzzle of a day, given as for `daily`. Monday's is gentle, and Sunday's hard."""

    @property
    def dangerous_cells(self, /) -> tuple[Position, ...]:
        """The cells where the player would die if this turn's move ended there."""

    def draw(
        self,
        /,
        *,
        arrows: Arrows | None = None,
        values: Values | None = None,
        size: SupportsIndex | None = None,
        coordinates: bool = False,
        colour_bar: bool = False,
    ) -> Picture:
        """A picture of the board that shows itself in a notebook, and has `svg`, `png` and `save(path)`.

        `arrows` is a list of actions to trace from here, such as `solve()` gives, or a direction
        for some cells, as `{(x, y): "ne"}`. `values` colours cells by a number: give
        `{(x, y): number}`, or rows of numbers such as a numpy array. `size` is the board's longer
        side in pixels. `coordinates` and `colour_bar` add a margin with those.
        """

    @property
    def fast_robots(self, /) -> tuple[Position, ...]:
        """The position of each "fast_robot", in reading order."""

    @property
    def figures(self, /) -> dict[str, int | None]:
        """The numbers to keep in view, such as the level and the score, by their labels."""

    @classmethod
    def from_cells(
        cls,
        /,
        cells: Iterable[Iterable[SupportsIndex]] | bytes,
        rules: RulesLike = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[RuleChanges],
    ) -> Self:
        """A game on a board given as rows of the codes of `cells`, fence included: the inverse of
        `numpy.asarray(game)`, and of a Gymnasium observation.
        """

    @classmethod
    def from_file(
        cls,
        /,
        path: str | PathLike[str],
        rules: RulesLike | None = "normal",
        *,
        seed: SupportsIndex | None = None,
    ) -> Self:
        """Open a file: a text board as for `from_text`, or a save, which has its own rules and seed."""

    @classmethod
    def from_link(cls, /, link: str) -> Self:
        """The board or the replay in a link from the web page, or from `link()`."""

    @classmethod
    def from_text(
        cls,
        /,
        text: str | bytes,
        rules: RulesLike | None = "normal",
        *,
        seed: SupportsIndex | None = None,
        **changes: Unpack[RuleChanges],
    ) -> Self:
        """A game on a board drawn as text, which also sets its size.

        The fence of `#` is optional, and spaces, blank lines and letter case do not matter. These
        are the pieces, with their codes in `cells`:

        - robot: `R`, code 30
        - fast_robot: `F`, code 31
        - empty: `.`, code 0
        - fence: `#`, code 10
        - player: `@`, code 20
        - wreck: `*`, code 35
        - transformer: `T`, code 40
        - wall: `W`, code 11
        - mine: `M`, code 41
        - crawler: `C`, code 32
        - knight: `K`, code 33

        >>> Game.from_text("@..T.R").robots
        ((5, 0),)

        Lines such as `wrecks: true` may stand above the board, for `title`, `hint`, `rules` and
        any keyword of `Rules`. If you give `rules`, even "normal", they replace all the rules of
        the text. A keyword that you give changes that one rule.
        """

    @property
    def height(self, /) -> int:
        """The number of rows inside the fence."""

    @property
    def helped(self, /) -> bool:
        """Whether the player had help, such as an undo or a hint. Front ends set this."""

    @helped.setter
    def helped(self, /, helped: bool) -> None: ...
    def hint(self, /) -> Action | None:
        """The best next action, or None when the game is over or cannot be won.

        Under rules with levels, or on a board too large to solve, it is `bots.expert`'s choice.
        """

    @property
    def history(self, /) -> tuple[Action, ...]:
        """The names of the actions so far."""

    @property
    def knights(self, /) -> tuple[Position, ...]:
        """The position of each "knight", in reading order."""

    @property
    def legal_moves(self, /) -> tuple[Action, ...]:
        """The actions that the rules would not refuse. Some may be fatal."""

    @staticmethod
    def legend() -> dict[str, str]:
        """How to play: for some names of `art.sprite_svg`, a sentence to show beside each."""

    @property
    def level(self, /) -> int:
        """The level, from 1."""

    def link(self, /, *, moves: bool = True) -> str:
        """What to put after the web page's address and a "#" to share this game.

        With `moves=False` it carries only the first board.
        """

    @classmethod
    def load(cls, /, text: str | bytes) -> Self:
        """The game that `save()` wrote, with its history, so that undo still works."""

    @property
    def mines(self, /) -> tuple[Position, ...]:
        """The position of each "mine", in reading order."""

    def move(self, /, action: Move) -> Turn:
        """Play one turn, and return a `Turn` that says what happened.

        `action` is a direction, "n", "ne", "e", "se", "s", "sw", "w" or "nw", or a step
        such as `(1, -1)`; or "stay", "wait", "teleport" or "safe_teleport" where the rules
        have them. Raises `IllegalMove` if the rules refuse it; nothing changes then.
        """

    def next_game(self, /) -> Game:
        """The game to offer after this one: the stage or the puzzle that is due, or another deal."""

    @property
    def par(self, /) -> int | None:
        """The length of the shortest win from the first board, or None if a quick search finds none."""

    @property
    def player(self, /) -> Position:
        """The player's position."""

    @property
    def position(self, /) -> bytes:
        """A hashable value for where the pieces stand, to keep in a set during a search."""

    @classmethod
    def puzzle(cls, /, name: str) -> Self:
        """One of `PUZZLES`, by its name."""

    def replace(self, /, *, player: Pair | None = None, **pieces: Iterable[Pair] | None) -> Self:
        """A new game that starts from this position, with the player or some pieces put elsewhere.

        >>> Game.from_text("@..T.R").replace(player=(1, 0), transformers=[(4, 0)]).solve()
        ['e']

        A keyword such as `robots`, `walls` or `knights` lists all the cells of that piece. `robots`
        counts every kind, and one that stays on its cell keeps its kind. The new game has this
        one's rules and seed, and no history or score.
        """

    def replay(self, /) -> Replay:
        """The moves so far, with play, step and a slider. It shows itself in a notebook, and has
        `html` and `save(path)`, for a page or a GIF.
        """

    def restart(self, /) -> None:
        """Start again, as a player's second try. Where chance plays a part, this sets `helped`."""

    @property
    def result(self, /) -> GameResult | None:
        """A dictionary to keep for `score_tables`, once the game has ended in a way that
        counts. Otherwise None.
        """

    def rewind(self, /, moves: SupportsIndex = 0) -> None:
        """Go back to the point where `moves` actions had been played: by default, the start."""

    @property
    def robots(self, /) -> tuple[Position, ...]:
        """The robots' positions, those of every kind included, in reading order."""

    @property
    def rules(self, /) -> Rules:
        """The `Rules` in force."""

    def run(self, /, action: Move) -> tuple[Turn, ...]:
        """Repeat a direction or "stay" for as long as it is safe, and return the turns.

        It stops at the end of a level. Raises `IllegalMove` if not even one is safe. A subclass's
        own `move` plays each turn.
        """

    @property
    def safe_moves(self, /) -> tuple[Action, ...]:
        """The legal actions that are sure to survive this turn."""

    @property
    def safe_teleports(self, /) -> int:
        """How many safe teleports the player holds."""

    def save(self, /) -> str:
        """The whole game as JSON text, for `load`."""

    @property
    def score(self, /) -> int:
        """The points so far: 10 for each robot destroyed, and 20 for a fast one."""

    @staticmethod
    def score_tables(results: Results) -> tuple[ScoreTable, ...]:
        """Rank these `result`s into score tables, each with the best on every board.

        A table is a dictionary of `name`, `headings`, and up to ten `rows` of text. Give a
        result a `day` to fill the column "Played".
        """

    @property
    def seed(self, /) -> int:
        """The number that decides all chance in this game, from 0 to 2**32 - 1."""

    def solve(self, /, *, limit: SupportsIndex | None = None) -> list[Action] | None:
        """A shortest list of actions that clears the board with no teleport, or None when there is
        provably none.

        Raises `SearchLimit` after looking at about `limit` positions, two million by default.
        """

    @property
    def stage(self, /) -> int | None:
        """Which stage of the campaign this is, or None."""

    @property
    def stars(self, /) -> int:
        """3 for a win at par without help, 2 within two moves of par, 1 for any other win, else 0."""

    @property
    def status(self, /) -> Status:
        """ "playing", "won" or "lost"."""

    @property
    def table(self, /) -> str | None:
        """The score table for this game: "puzzles", "daily-puzzle", "campaign", "daily", a rule set's
        name, or None.
        """

    @property
    def title(self, /) -> str:
        """What to call this board on screen."""

    def to_text(self, /) -> str:
        """The position as a text board with its rules, title and hint, for `from_text`.

        >>> Game.from_text("@.R", wrecks=True).to_text().splitlines()
        ['rules: normal', 'wrecks: true', '', '#####', '#@.R#', '#####']

        It holds no seed, history, level or score. A finished game is no puzzle, so `rewind` first.
        """

    @property
    def transformers(self, /) -> tuple[Position, ...]:
        """The position of each "transformer", in reading order."""

    def turning_point(self, /) -> int | None:
        """How many moves had been played when a win was last possible; `rewind` to it to retry.

        None when the game can still be won, never could be, or is too large to tell quickly.
        """

    def undo(self, /) -> Action:
        """Take back the last action, and return its name. Raises `IllegalMove` if there is none."""

    @property
    def verdict(self, /) -> str:
        """A sentence on a finished game, or "" while it goes on."""

    @property
    def walls(self, /) -> tuple[Position, ...]:
        """The position of each "wall", in reading order."""

    @property
    def width(self, /) -> int:
        """The number of columns inside the fence."""

    @property
    def wrecks(self, /) -> tuple[Position, ...]:
        """The position of each "wreck", in reading order."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class GridRules:
    """What `robochase.maker.GameDefinition` holds."""

    def __new__(
        cls,
        /,
        name: str,
        docstring: str,
        levels: SupportsGetItem[int, str],
        pieces: SupportsGetItem[int, tuple[str, str]],
        legend: SupportsGetItem[int, tuple[str, str]],
        actions: SupportsGetItem[int, str] | None,
        every: SupportsFloat | SupportsIndex | None,
        function: Any,
        setup: Any | None,
    ) -> GridRules: ...
    def actions(self, /, state: GridState) -> tuple[GridAction, ...]:
        """Lists every action that can be asked for, whether or not it would be refused."""

    def animation(self, /, state: GridState) -> Any:
        """The stages of the game's last turn."""

    def answer(self, /, request: str, searches: GridSearches) -> str:
        """Answers a request of the session's. A search works for a moment, and then pauses."""

    def board(self, /, state: GridState) -> Board: ...
    @property
    def every(self, /) -> float | None: ...
    def hint(self, /, state: GridState) -> GridAction | None: ...
    def legal_moves(self, /, state: GridState) -> tuple[GridAction, ...]: ...
    @property
    def letters(self, /) -> str:
        """Every letter that the game can have, in the order of drawing."""

    @property
    def level_count(self, /) -> int: ...
    def load(self, /, text: str | bytes) -> GridState:
        """Opens a save, if it can go on under these rules."""

    def par(self, /, state: GridState) -> int | None: ...
    def play(self, /, state: GridState, action: str | Pair) -> tuple[GridState, GridAction]:
        """Returns the game after a turn, and the action as the function was given it."""

    def probe(self, /, state: GridState) -> list[tuple[int, Status] | None]:
        """Returns what the first few actions would do, in a form to compare."""

    def safe_moves(self, /, state: GridState) -> tuple[GridAction, ...]: ...
    def scene(self, /, state: GridState) -> Any:
        """The game's board as a `RobotsScene`."""

    def set_up(self, /, state: GridState) -> GridState: ...
    def solve(
        self, /, state: GridState, limit: SupportsIndex | None
    ) -> tuple[list[GridAction] | None, bool]:
        """Returns a shortest win if there is one, and false if it did not win when played again."""

    def start(self, /, level: SupportsIndex, seed: SupportsIndex | None) -> GridState:
        """Starts a game, which may then need to be `set_up`."""

    def to_json(self, /) -> str:
        """The definition as JSON, for the session's command `define`."""

@final
class GridSearches:
    """The searches that are under way for one front end."""

    def __new__(cls, /) -> GridSearches: ...

@final
class GridState:
    """What `robochase.maker.GridGame` holds."""

    @property
    def awaits_setup(self, /) -> bool: ...
    def blind_copy(self, /) -> GridState: ...
    @property
    def history(self, /) -> tuple[GridAction, ...]: ...
    @property
    def level(self, /) -> int: ...
    @staticmethod
    def load(text: str | bytes) -> GridState: ...
    @property
    def message(self, /) -> str: ...
    def save(self, /) -> str: ...
    @property
    def score(self, /) -> int: ...
    @property
    def seed(self, /) -> int: ...
    def stars(self, /, par: SupportsIndex | None) -> int: ...
    @property
    def status(self, /) -> Status: ...
    def undone(self, /) -> tuple[GridState, GridAction]:
        """Returns the game before its last turn, and that turn's action."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Reply:
    """The game's answer to one command."""

    def _repr_html_(self, /) -> str: ...
    @property
    def command(self, /) -> str:
        """What the player typed. The opening has ""."""

    @property
    def ok(self, /) -> bool:
        """False for a refusal. One that rolled a die or changed something has still taken a turn,
        as the game's `turns` shows.
        """

    @property
    def text(self, /) -> str:
        """The answer. It is not wrapped, and a blank line parts its paragraphs."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Rules(RuleAttributes):
    """A rule set: a named one, with any rules changed by keyword.

    >>> Rules("hard", robots=12)
    Rules('hard', robots=12)
    >>> RULES["hard"].robots
    10

    Rules never change once made. `settings` lists them all.
    """

    def __hash__(self, /) -> int: ...
    def __new__(cls, /, rules: RulesLike = "normal", **changes: Unpack[RuleChanges]) -> Rules: ...
    @property
    def actions(self, /) -> tuple[Action, ...]:
        """The actions that these rules have: the directions, and any of the others."""

    @property
    def goal(self, /) -> str:
        """What the player must do, in a sentence."""

    @property
    def is_puzzle(self, /) -> bool:
        """Whether nothing is left to chance after the deal: there are no teleports and no levels."""

    @property
    def name(self, /) -> RulesNameOrCustom:
        """The rule set's name, or "custom" when a rule has been changed."""

    @property
    def settings(self, /) -> dict[str, Setting]:
        """A dictionary of every rule. Each is also an attribute."""

    @property
    def summary(self, /) -> str:
        """A line on what makes this rule set special, or "" for custom rules."""

@final
class Session:
    MAX_FILE_BYTES: Final[int]

    def __new__(cls, /, host: bytes) -> Session: ...
    @staticmethod
    def animation(turn: Turn) -> Any: ...
    def characters(
        self, /, columns: SupportsIndex, rows: SupportsIndex
    ) -> tuple[list[str], list[str]]: ...
    def control(self, /, key: str) -> str | None: ...
    @staticmethod
    def decode(contents: bytes) -> str: ...
    def handle(self, /, command: bytes, now: bytes) -> list[Any]: ...
    def list_of_games(self, /) -> Any: ...
    def list_of_tables(self, /) -> Any: ...
    def open_file(
        self, /, contents: SupportsGetItem[int, SupportsIndex], now: bytes
    ) -> list[Any]: ...
    @staticmethod
    def player_looks(width: SupportsIndex) -> Any: ...
    def view(self, /) -> Any: ...

@final
class Sprite:
    """A picture made of characters, a line for each row. The spaces around it are transparent.

    >>> boat = Sprite(" |>\\n\\\\__/")
    >>> boat.width, boat.height
    (4, 2)
    >>> boat.draw(["~~~~~", "~~~~~"], (2, 0))
    ('~~~|>', '~~\\\\__')
    """

    def __hash__(self, /) -> int: ...
    def __new__(cls, /, text: str | bytes) -> Sprite: ...
    def draw(self, /, rows: SupportsGetItem[int, str], position: Pair) -> tuple[str, ...]:
        """The `rows` of a screen with this sprite on them. What falls outside is cut off."""

    @property
    def height(self, /) -> int:
        """The number of lines."""

    @staticmethod
    def named(name: str) -> Sprite:
        """One of the game's own sprites, such as "player", "house" or "meat"."""

    def overlaps(self, /, position: Pair, other: Sprite | str, other_position: Pair) -> bool:
        """Whether the two bounding boxes share a cell. A position is a sprite's top left."""

    @property
    def width(self, /) -> int:
        """The length of the longest line."""

@final
class Step:
    """One step that the robots took together."""

    @property
    def crashes(self, /) -> tuple[Crash, ...]:
        """The crashes when they landed."""

    @property
    def moves(self, /) -> tuple[tuple[Position, Position], ...]:
        """For each robot that stepped, the cell it left and the cell it landed on."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@disjoint_base
class Survival:
    """A world of text sprites that scrolls round a hungry player, in 20 ticks a second.

    >>> game = Survival("endless", seed=7)
    >>> meat = game.add("meat", 3, 1)
    >>> game.step("e").message
    'You can pick up the meat (F).'
    >>> tick = game.step(action="pick_up")
    >>> game.inventory
    ('meat', None, None, None)

    `mode` is "story", "endless", "siege" or "empty". The same seed and steps always give the same
    game. `weights` gives the villagers another network: see `robochase.villagers`.

    For a game of your own, start from "empty", which has no objects and no hunger. Override `step`,
    and set `title`, `goal`, `score`, `status` and `verdict`.
    """

    TICKS_PER_SECOND: Final[int]
    "How many ticks make a second."

    def __copy__(self, /) -> Self: ...
    def __init__(
        self,
        /,
        mode: Mode | str = "story",
        *,
        seed: SupportsIndex | None = None,
        weights: Weights | None = None,
    ) -> None: ...
    def __new__(
        cls,
        /,
        mode: Mode | str = "story",
        *,
        seed: SupportsIndex | None = None,
        weights: Weights | None = None,
    ) -> Self: ...
    def _become(self, /, other: Self) -> None:
        """Replaces this object's game with `other`'s. A widget does so when its player starts a
        new game, so that the notebook's variable follows.
        """

    @staticmethod
    def _kind_names() -> list[str]: ...
    def _kinds(self, /, width: SupportsIndex, height: SupportsIndex) -> bytes:
        """For each cell round the player, the index of its kind in `_kind_names()`."""

    def _repr_html_(self, /) -> str: ...
    def _time_of_day(self, /) -> float: ...
    def add(
        self,
        /,
        name: str,
        x: SupportsIndex,
        y: SupportsIndex,
        *,
        sprite: Sprite | str | None = None,
        above: bool = False,
        solid: bool = False,
        data: Any = None,
    ) -> int:
        """Put an object in the world, with its top left at `(x, y)`, and return its id.

        A known name such as "meat" or "wolf" brings its own sprite and behaviour. Any other needs
        a `sprite`. `above` draws it over the player, `solid` blocks the way, and `data` is
        anything that JSON can hold.
        """

    def colours(self, /, width: SupportsIndex, height: SupportsIndex) -> tuple[str, ...]:
        """A letter for the colour of each character of `screen`: white, red, green, yellow, blue,
        magenta, cyan, stone or dim, by its initial. A blank has a space.
        """

    def copy(self, /) -> Self:
        """An independent copy."""

    @property
    def figures(self, /) -> dict[str, int]:
        """The numbers to keep in view, such as fullness and the score, by their labels."""

    @classmethod
    def from_file(cls, /, path: str | PathLike[str]) -> Self:
        """Open a file that holds a save."""

    @property
    def fullness(self, /) -> float:
        """How well fed the player is, from 100 down to 0, at which the player starves."""

    @property
    def goal(self, /) -> str:
        """What to do next, and which way that is. You can set it."""

    @goal.setter
    def goal(self, /, goal: str) -> None: ...
    @property
    def health(self, /) -> int:
        """The player's health, from 100 down to 0, at which the player dies."""

    @property
    def inventory(self, /) -> tuple[str | None, ...]:
        """The names of the items in the four slots, with None for an empty one."""

    @property
    def is_night(self, /) -> bool:
        """Whether it is night, when wolves hunt."""

    @staticmethod
    def legend() -> dict[str, str]:
        """How to play: for some names of `Sprite.named`, a sentence to show beside each."""

    @classmethod
    def load(cls, /, text: str | bytes) -> Self:
        """The game that `save()` wrote."""

    @property
    def message(self, /) -> str:
        """The most urgent of a warning, what was last said, and the `prompt`."""

    @property
    def mode(self, /) -> Mode:
        """ "story", "endless", "siege" or "empty"."""

    def move_object(self, /, id: SupportsIndex, x: SupportsIndex, y: SupportsIndex) -> None:
        """Put the top left of the object with this id at `(x, y)`. Nothing blocks it."""

    def next_game(self, /) -> Survival:
        """The game to offer after this one: a new world, whose villagers keep their network."""

    @property
    def objects(self, /) -> tuple[WorldObject, ...]:
        """Everything in the world but the player and the inventory, as `WorldObject`s."""

    @property
    def player(self, /) -> tuple[int, int]:
        """The top left of the player's sprite, which is 3 x 3. It starts at 0, 0."""

    @property
    def prompt(self, /) -> str:
        """A warning, or what can be done just here, or ""."""

    def remove(self, /, id: SupportsIndex) -> None:
        """Take the object with this id out of the world."""

    @property
    def result(self, /) -> GameResult | None:
        """A dictionary to keep for `score_tables`, once the game has ended in a way that
        counts. Otherwise None.
        """

    def save(self, /) -> str:
        """The whole game as JSON text, for `load`."""

    @property
    def score(self, /) -> int:
        """The seconds survived; in the story, points for what has been done; in a siege, the nights.

        Once you set it, only you change it.
        """

    @score.setter
    def score(self, /, score: SupportsIndex) -> None: ...
    @staticmethod
    def score_tables(results: Results) -> tuple[ScoreTable, ...]:
        """Rank these `result`s into score tables, each with the best on every board.

        A table is a dictionary of `name`, `headings`, and up to ten `rows` of text. Give a
        result a `day` to fill the column "Played".
        """

    def screen(self, /, width: SupportsIndex, height: SupportsIndex) -> tuple[str, ...]:
        """Rows of characters, centred on the player."""

    @property
    def seed(self, /) -> int:
        """The number that decides all chance in this game, from 0 to 2**32 - 1."""

    @property
    def selected(self, /) -> int | None:
        """The place in `inventory` of the item that actions use, or None for the first that suits."""

    @property
    def status(self, /) -> Status:
        """ "playing", "won" or "lost"."""

    @status.setter
    def status(self, /, status: str) -> None: ...
    def step(self, /, move: Walk = None, action: SurvivalAction | str | None = None) -> Tick:
        """Play one tick, and return a `Tick` that says what happened.

        `move` is a direction such as "ne": one cell that way. `action` is "pick_up", "eat",
        "drop", "talk", "build" or "wear"; in a siege also "strike", "make", or "call_night", which
        plays the rest of the day at once; or "select_1" to "select_4", for the slot to use. One
        that is impossible just now only gives a message.
        Raises `IllegalMove` once the game is over.
        """

    def stride(self, /, held: Walk) -> Direction | None:
        """The move that holding a key for this direction makes on the next tick, if any.

        Rows are twice as tall as columns are wide, so vertical steps come at half the pace.
        """

    @property
    def table(self, /) -> str | None:
        """The score table for this game: its mode, or none once a program has changed its world."""

    @property
    def ticks(self, /) -> int:
        """How many ticks have been played."""

    @property
    def title(self, /) -> str:
        """What to call this game on screen, with the time of day. You can set it."""

    @title.setter
    def title(self, /, title: str) -> None: ...
    @property
    def touching(self, /) -> tuple[WorldObject, ...]:
        """The objects whose bounding boxes overlap the player's."""

    @property
    def verdict(self, /) -> str:
        """A sentence on a finished game, or "" while it goes on."""

    @verdict.setter
    def verdict(self, /, verdict: str) -> None: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Tick:
    """What happened in one tick. `Survival.step` returns it."""

    @property
    def events(self, /) -> tuple[str, ...]:
        """The names of what happened, in order, such as "walked" and "ate"."""

    @property
    def message(self, /) -> str:
        """What there is to tell the player, or ""."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Turn:
    """What happened in one turn: all that an animation needs. `Game.move` returns it."""

    def _repr_svg_(self, /) -> str: ...
    @property
    def action(self, /) -> Action:
        """The action's name."""

    @property
    def cleared(self, /) -> bool:
        """Whether the last robot was destroyed. Under rules with levels, the next is then dealt."""

    @property
    def crashes(self, /) -> tuple[Crash, ...]:
        """Every crash of the turn."""

    @property
    def destroyed(self, /) -> int:
        """How many robots were destroyed."""

    @property
    def end(self, /) -> Position:
        """Where the player went."""

    @property
    def killer(self, /) -> Piece | None:
        """The piece that killed the player, at `end`, or None."""

    @property
    def message(self, /) -> str:
        """A sentence on what happened, or "" for a quiet turn."""

    @property
    def points(self, /) -> int:
        """The score gained."""

    @property
    def pushed(self, /) -> Position | None:
        """Where the wreck that stood on `end` was pushed to, or None."""

    @property
    def start(self, /) -> Position:
        """Where the player stood before."""

    @property
    def status(self, /) -> Status:
        """The game's status after the turn."""

    @property
    def steps(self, /) -> tuple[Step, ...]:
        """The robots' steps, in order. There is none if the player walked into something deadly."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class WorldObject:
    """One thing in a game of Survival, as it was when it was asked for."""

    @property
    def above(self, /) -> bool:
        """Whether it is drawn over the player."""

    @property
    def data(self, /) -> Any:
        """A copy of the data that it was added with."""

    @property
    def id(self, /) -> int:
        """Its number, which no other object in the game has."""

    @property
    def intent(self, /) -> Intent | None:
        """What a villager is doing: "rest", "forage", "flee", "follow" or "share", or in a siege
        "fight" or "mend". Otherwise None.
        """

    @property
    def name(self, /) -> str:
        """What it is, such as "meat"."""

    @property
    def solid(self, /) -> bool:
        """Whether it blocks the way."""

    @property
    def sprite(self, /) -> Sprite:
        """Its picture, which also sets its size."""

    @property
    def trust(self, /) -> int | None:
        """How the player has treated a villager, from -64 to 64. Otherwise None."""

    @property
    def x(self, /) -> int:
        """The column of its sprite's left edge."""

    @property
    def y(self, /) -> int:
        """The row of its sprite's top."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

def block_letters(text: str) -> tuple[str, ...]:
    """Spell `text` as five rows of "#" for a block and "." for a gap.

    >>> block_letters("Hi")[2]
    '####..#.'
    """

def check_world(
    world: World | Adventure, seed: int, budget: SupportsIndex | None
) -> tuple[
    tuple[list[tuple[int, str]], list[tuple[int, str]], str, list[str]],
    tuple[list[list[str]], int, bool],
    list[tuple[int, str] | None],
]: ...
def expert(game: Game) -> Action:
    """A shortest win where there is one to find. Under rules with levels, a search for a way to
    clear the board, or else for the safest moment to teleport.
    """

def greedy(game: Game) -> Action:
    """The safe step that leaves the fewest robots, and of those the one furthest from them."""

def is_pack_file(path: str | PathLike[str]) -> bool:
    """Whether a file holds a pack, and not one board or game."""

def landlock_version() -> int:
    """The version of Landlock that this system enforces, or 0 if it has none."""

def languages() -> dict[str, str]:
    """Each language's code, and what its speakers call it."""

def load_pack(path: str | PathLike[str]) -> list[Game]:
    """The boards of a pack's file, in order, as a list of new games.

    A pack is text boards with a line of `---` between them. Its first part may give `pack`, the
    title, and `author`. A mistake raises `ValueError`, which names the board and the line.
    """

def mean_interval(
    values: SupportsGetItem[int, SupportsFloat | SupportsIndex],
) -> tuple[float, float]: ...
def pack_title_and_text(path: str | PathLike[str]) -> tuple[str, str]:
    """The title and the text of the pack in a file."""

def random_safe(game: Game, rng: Random | None = None) -> Action:
    """Any action that survives this turn.

    The choice is drawn from `rng`, a `random.Random`. By default it is drawn from Python's `random`,
    so `random.seed` repeats it.
    """

def rate_interval(wins: SupportsIndex, games: SupportsIndex) -> tuple[float, float]: ...
def repeat_seeds(first: SupportsIndex) -> None:
    """Makes games that are given no seed take `first`, then `first + 1` and so on. 0 undoes that."""

def restrict_with_landlock(
    readable: SupportsGetItem[int, str | PathLike[str]],
    listable: SupportsGetItem[int, str | PathLike[str]],
    writable: SupportsGetItem[int, str | PathLike[str]],
) -> None:
    """Confines this thread, and all that it starts later, to these paths. It may then use no network,
    run no program and signal no other process. Where there is no Landlock, this does nothing.
    """

def speak(language: str, work: Callable[[], Any]) -> Any:
    """Calls `work` with the engine's own messages in `language`."""

def sprite_colour(name: str) -> str:
    """The colour of one of Survival's sprites, as a letter of `Survival.colours`."""

def sprite_svg(name: str, size: SupportsIndex) -> str:
    """One sprite as SVG text, `size` pixels square. `pygame.image.load` can read it.

    `name` is a piece, as `Game.at` names it; one of "player_won", "player_lost", "spark_a",
    "spark_b" and "star"; or a sprite of `robochase.maker`, such as "coin".
    """

def system_languages() -> list[str]:
    """The tags of the languages that the system's user prefers, the best first."""

def translation(language: str, english: str, count: SupportsIndex | None) -> str | None:
    """Returns the translation in the plural form for `count`, with its blanks unfilled. Returns None
    if there is no translation.
    """

def villager_network() -> tuple[list[str], list[str], list[list[list[int]]]]:
    """The names of the senses and of the intents, and the trained weights."""

def villager_trial(weights: Weights | None, seed: int) -> tuple[int, int, int, int]: ...
