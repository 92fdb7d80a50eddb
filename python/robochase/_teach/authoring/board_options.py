"""Checking the `boards` and the `game` that a teacher gives to `exercise`."""

import keyword
import random
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from robochase._maker.game_file import load_or_explain
from robochase._teach.common import values
from robochase._teach.common.step_game import game_on
from robochase._teach.common.step_words import COMMANDS, SIGHTS, WAYS
from robochase.maker import GameDefinition, GridGame, grid_game

MAX_BOARDS = 100
OneBoard = str | tuple[str, Mapping[str, Any]]
"""A board's text, alone or with the variables that come with it."""
Boards = Iterable[OneBoard] | Callable[[random.Random], Iterable[OneBoard]]
Game = GameDefinition | str | Path


def refuse_with_boards(**options: object) -> None:
    """Each of the `options` is true if the teacher has given it."""
    for name in filter(options.get, options):
        raise ValueError(
            f"{name} cannot go with boards, since any program that wins every board passes."
        )


def definition_of(game: object) -> GameDefinition | None:
    if game is None:
        return None
    if isinstance(game, str | Path):
        if not Path(game).is_file():
            raise ValueError(f"game names the file {game}, which is not beside the lesson.")
        game = load_or_explain(Path(game))
    if not isinstance(game, GameDefinition):
        raise TypeError(
            "game must be a function that has @grid_game, with no brackets after its name, or "
            'the name of its file, as in "sokoban.py".'
        )
    if game._rules.every is not None:
        raise ValueError(f"{game.__name__} runs in real time, so a program cannot play it.")
    if not set(WAYS.values()).intersection(game._rules.actions(game._rules.start(1, 0))):
        raise ValueError(
            f'{game.__name__} has none of the actions "n", "s", "e" and "w", which are those '
            "that up(), down(), right() and left() play."
        )
    return game


def start_on(board: str, game: GameDefinition) -> GridGame:
    """Start the teacher's own game on a board, with the guards that it has in any program."""
    keywords = dict(game._keywords)
    keywords["pieces"] = dict.fromkeys(keywords["pieces"], "tile")  # Files are slow to read.
    return grid_game(board, **keywords)(game._function)(seed=0)


def board_texts(what: str, given: Any, name: str, game: GameDefinition | None) -> list[str]:
    """Return each board and its variables as a case's text. `what` is the keyword."""
    made = given(random.Random(f"{name} {what}")) if callable(given) else given
    if not isinstance(made, Iterable) or isinstance(made, str):
        raise TypeError(f'{what} must be a list of boards, as in ["@.S", "@. .S"].')
    texts = []
    for number, entry in enumerate(islice(made, MAX_BOARDS + 1), 1):
        if number > MAX_BOARDS:
            raise ValueError(f"{what} has over {MAX_BOARDS} boards.")
        try:
            texts.append(values.dumps(_checked(entry, game)))
        except ValueError as error:
            raise ValueError(f"Number {number} of {what} is no board to play. {error}") from None
    return list(dict.fromkeys(texts))


def _checked(entry: object, game: GameDefinition | None) -> tuple[str, dict[str, Any]]:
    match entry:
        case str(text):
            variables = {}
        case [str(text), Mapping() as given]:
            variables = _variables(given)
        case _:
            raise ValueError(
                'Write its text, as in "@.S", or a pair, as in ("@.S", {"length": 2}).'
            )
    rows = _rows_in(text)
    fields = [line.strip() for line in text.splitlines() if ":" in line]
    if not rows:
        raise ValueError("It is empty.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"Row {number} is {len(row)} long, but row 1 is {len(rows[0])}. Spaces or newlines "
                "go between rows, and . is an empty cell."
            )
    board = "\n".join([*fields, *rows])
    if game:
        _check_in_game(board, game)
    else:
        _check_by_usual_rules(board)
    return board, variables


def _rows_in(text: str) -> list[str]:
    """Where rows are on lines of their own, they may be spaced out, as a game's levels are."""
    lines = [line.split() for line in text.splitlines() if line.strip() and ":" not in line]
    words = [word for line in lines for word in line]
    if "\n" in text and all(len(word) == 1 for word in words):
        return ["".join(line) for line in lines]
    return words


def _variables(given: Mapping[Any, Any]) -> dict[str, Any]:
    for name in given:
        is_name = isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
        if not is_name or name in COMMANDS:
            raise ValueError(f"A variable cannot be called {name!r:.30}.")
    if '{"unknown":' in values.dumps(dict(given)):
        raise ValueError("Its variables must be numbers, text and collections of those.")
    return dict(given)


def _check_by_usual_rules(board: str) -> None:
    if unknown := [it for it in board if it not in {"@", "\n", *SIGHTS}]:
        raise ValueError(
            f"It has {unknown[0]!r}. Use @ for the player, S a star, W a wall, R a robot, "
            "T a transformer and . for nothing, or else give a game."
        )
    if board.count("@") != 1:
        raise ValueError("It needs just one @, which is the player.")
    if board.count("S") > 1 or not {"S", "R"} & set(board):
        raise ValueError("It needs just one star, S, to end on, or else robots, R, to destroy.")
    game_on(board)  # The engine has limits on a board's size.


def _check_in_game(board: str, game: GameDefinition) -> None:
    if len(start_on(board, game).board.find("@")) != 1:
        raise ValueError("It needs just one @, which is the player.")
