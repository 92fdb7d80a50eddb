"""Taking a teacher's grid game out of its file, to go in the lesson without its levels."""

import ast
import copy
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from robochase._pieces import PIECES
from robochase._teach.authoring.copying import needed_statements
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.common.step_game import Walk
from robochase._teach.lessons.lesson import GAME
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.runner.folder import modules_in
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Statement
from robochase.maker import GameDefinition

IN_THE_PACK = "The game's code goes into the packed lesson, where students could read it."
PICTURE_FILES = (".png", ".svg")


def game_code(game: GameDefinition, module: StudentModule, exercises: Collection[str]) -> str:
    """Return Python that defines `GAME`, with only what the game's functions need."""
    turn, keywords = game._function, game._keywords
    functions = [turn, *filter(None, [keywords["setup"]])]
    statements = _statements_round(turn, module)
    for function in functions:
        _check_is_at_the_left_edge(game, function, statements)
    behind = needed_statements(statements, turn.__globals__, [it.__name__ for it in functions])
    if turn.__globals__ is module.names and (
        answer := next((it.name for it in behind if it.name in exercises), "")
    ):
        headline = f"The game {game.__name__} uses the model answer {answer}."
        raise Failed(Failure(headline, advice=IN_THE_PACK))
    needed = [it.tree for it in behind]
    _check_imports(game, needed)
    # A sandbox has no picture files, and draws nothing. The classroom is given the pictures.
    pieces = {
        letter: "tile" if _is_file(picture) else picture
        for letter, picture in keywords["pieces"].items()
    }
    setup = keywords["setup"] and keywords["setup"].__name__
    parts = (
        f"{GAME} = {{'turn': {turn.__name__}, 'setup': {setup}, 'pieces': {pieces!r}, "
        f"'legend': {keywords['legend']!r}, 'actions': {keywords['actions']!r}}}"
    )
    return "\n".join([*map(ast.unparse, needed), parts])


def _statements_round(turn: Callable[..., object], module: StudentModule) -> list[Statement]:
    """Return the statements of the game's file. Its levels are left out, as they may be hidden."""
    names = getattr(turn, "__globals__", {})
    trees: list[Any] = [it.tree for it in module.statements]
    if names is not module.names:
        trees = ast.parse(Program.from_file(Path(names.get("__file__", ""))).text).body
    trees = [copy.copy(tree) for tree in trees]
    for tree in trees:
        if isinstance(tree, ast.FunctionDef) and tree.name == getattr(turn, "__name__", ""):
            tree.decorator_list = [it for it in tree.decorator_list if not _makes_a_game(it, names)]
    return [Statement(tree, "") for tree in trees]


def _makes_a_game(decorator: ast.expr, names: dict[str, Any]) -> bool:
    """`grid_game` may have been imported under another name."""
    name = called_name(decorator)
    return "grid_game" in (name, getattr(names.get(name), "__name__", ""))


def _check_is_at_the_left_edge(
    game: GameDefinition, function: Callable[..., object], statements: list[Statement]
) -> None:
    name, home = getattr(function, "__qualname__", ""), getattr(function, "__globals__", None)
    is_in_the_file = home is getattr(game._function, "__globals__", {})
    if not (name and is_in_the_file and name in [it.name for it in statements]):
        headline = f"The game {game.__name__} cannot be copied into the lesson."
        advice = "Write its function, and any setup, each as a def at the left edge of one file."
        raise Failed(Failure(headline, advice=advice))


def _check_imports(game: GameDefinition, trees: Collection[ast.AST]) -> None:
    beside = {name for name in modules_in(Path.cwd()) if not name.startswith("robochase")}
    for node in (node for tree in trees for node in ast.walk(tree)):
        imported = [it.name for it in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            imported = [node.module or ""]
        for name in beside.intersection(imported):
            file = Path(sys.modules[name].__file__ or name).name
            headline = f"The game {game.__name__} needs {file}, which students do not have."
            raise Failed(Failure(headline, advice="Move what it needs into the game's own file."))


def sights_in(game: GameDefinition) -> dict[str, str]:
    """Say what `look` calls each piece that can be seen, which is the name of its picture."""
    sights = {piece.symbol: piece.name for piece in PIECES.values()} | dict(Walk.sights)
    for letter, picture in game._keywords["pieces"].items():
        sights[letter] = Path(picture).stem if _is_file(picture) else " ".join(picture.split())
    letters = game._rules.letters
    return {it: sights[it] for it in letters if sights[it].lower() != "invisible"}


def _is_file(picture: str) -> bool:
    return picture.lower().endswith(PICTURE_FILES)
