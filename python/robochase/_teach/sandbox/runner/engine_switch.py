"""Switching off the parts of the engine that would do an exercise for the student."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from types import ClassMethodDescriptorType
from typing import Any, NamedTuple

from robochase import Game, _core
from robochase._language import gettext_noop, tr
from robochase._pieces import PIECES
from robochase._teach.sandbox.runner.errors import Refused
from robochase._teach.sandbox.statement import Patch, patched


class Part(NamedTuple):
    names: tuple[str, ...]
    """Members of `Game`, and functions, that give this part's answers away."""
    reason: str


# `handle`, `step` and `answer` are the private session's, batch's and grid games' ways to the same
# answers.
SOLVER = (
    *("solve", "analyse", "hint", "advice", "par", "stars", "verdict", "figures", "result"),
    *("turning_point", "expert", "handle", "answer"),
)
PARTS = {
    "solver": Part(SOLVER, gettext_noop("The engine's solver would do the thinking for you.")),
    "bots": Part((*SOLVER, "greedy"), gettext_noop("The engine's own bots would choose for you.")),
    "safe_moves": Part(
        (*SOLVER, "greedy", "random_safe", "safe_moves", "dangerous_cells", "run", "step"),
        gettext_noop(
            "The engine knows what is safe. Work it out yourself, from where the pieces are."
        ),
    ),
    "move": Part(
        ("move", "run", "from_link", "handle", "step", "chase"),
        gettext_noop("The engine would move the robots for you. Write the rule yourself."),
    ),
}
# A test fails if a member of `Game` is neither here nor in a part, so a new one must be judged.
ALWAYS_ON = (
    *("from_cells", "from_text", "from_file", "load", "campaign", "daily", "puzzle"),
    *("daily_puzzle", "next_game", "copy", "blind_copy", "replace", "undo", "rewind", "restart"),
    *("save", "link", "draw", "replay", "legend", "campaign_stars", "score_tables", "table"),
    *("to_text", "at", "cells", "position", "player", "width", "height", "rules", "seed", "title"),
    *(piece.plural for piece in PIECES.values() if piece.plural),
    *("status", "score", "level", "stage", "history", "helped", "legal_moves", "safe_teleports"),
)
SWITCHED = {name for part in PARTS.values() for name in part.names}
USED = gettext_noop("{who} uses {name} at line {line}, which is switched off for this exercise.")

_reasons: dict[str, str] = {}


def switches() -> list[Patch]:
    """A name that is imported while these are fitted keeps its switch, whatever it is called."""
    classes = (Game, _core.Session, _core.Batch, _core.Board, _core.GridRules)
    owners = (*classes, _core, sys.modules.get("robochase.bots"))
    return [
        (owner, name, _switched(name, vars(owner)[name]))
        for owner in filter(None, owners)
        for name in SWITCHED & vars(owner).keys()
    ]


@contextmanager
def switched_off(parts: Iterable[str]) -> Iterator[None]:
    for part in parts:
        _reasons.update(dict.fromkeys(PARTS[part].names, PARTS[part].reason))
    try:
        with patched(switches()):
            yield
    finally:
        _reasons.clear()


@cache
def _switched(name: str, member: Any) -> Any:
    def refuse_if_off() -> None:
        if name in _reasons:
            raise Refused(USED, "engine-answer", tr(_reasons[name]), name=name)

    def call(*arguments: Any, **keywords: Any) -> Any:
        refuse_if_off()
        return member(*arguments, **keywords)

    def read(game: Game) -> Any:
        refuse_if_off()
        return member.__get__(game)

    call.__name__ = name
    if isinstance(member, ClassMethodDescriptorType):
        return classmethod(call)
    return call if callable(member) else property(read)
