"""Switching off the parts of the engine that would do an exercise for the student."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from robochase import Game, _core
from robochase._language import gettext_noop, tr

_SOLVER = "solve hint advice par stars verdict figures result turning_point expert"
# For each part: the names that give its answers away, and why they are off.
PARTS = {
    "solver": (_SOLVER, gettext_noop("The engine's solver would do the thinking for you.")),
    "bots": (f"{_SOLVER} greedy", gettext_noop("The engine's own bots would choose for you.")),
    "safe_moves": (
        f"{_SOLVER} greedy random_safe safe_moves dangerous_cells run",
        gettext_noop(
            "The engine knows what is safe. Work it out yourself, from where the pieces are."
        ),
    ),
    "move": (
        "move run",
        gettext_noop("The engine would move the robots for you. Write the rule yourself."),
    ),
}
_NAMES = {name for names, _ in PARTS.values() for name in names.split()}
_reasons: dict[str, str] = {}


class SwitchedOff(Exception):
    def __init__(self, name: str, why: str) -> None:
        self.name, self.why = name, why


def switch_off(parts: Iterable[str]) -> None:
    """And switch the others on."""
    _reasons.clear()
    for names, why in map(PARTS.__getitem__, parts):
        _reasons.update(dict.fromkeys(names.split(), why))


@contextmanager
def switches_fitted() -> Iterator[None]:
    """A name that is imported meanwhile has its switch too, whatever it is then called."""
    owners = filter(None, (Game, _core, sys.modules.get("robochase.bots")))
    real = [(it, name, vars(it)[name]) for it in owners for name in _NAMES & {*vars(it)}]
    for owner, name, member in real:
        setattr(owner, name, _switched(name, member))
    try:
        yield
    finally:
        switch_off([])
        for owner, name, member in real:
            setattr(owner, name, member)


def _switched(name: str, member: Any) -> Any:
    use = member if callable(member) else member.__get__

    def switched(*arguments: Any, **keywords: Any) -> Any:
        if name in _reasons:
            raise SwitchedOff(name, tr(_reasons[name]))
        return use(*arguments, **keywords)

    switched.__name__ = name
    return switched if callable(member) else property(switched)
