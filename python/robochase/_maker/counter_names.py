"""Finds the names of a game's counters, which no board has until a turn sets them."""

import dis
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from types import CodeType

from robochase._core import Board, IllegalMove
from robochase._maker.definition import GameDefinition
from robochase._maker.game import GridGame
from robochase._maker.outside_state import with_helpers

TURNS_TRIED = 5000
# One of these follows a whole subscript, in one version of Python or another.
SUBSCRIPTS = ("BINARY_SUBSCR", "BINARY_OP", "STORE_SUBSCR", "COPY", "DUP_TOP_TWO")


@lru_cache(maxsize=8)
def counter_names(definition: GameDefinition) -> tuple[str, ...]:
    """Returns the names that the code spells out, and those that a short search meets.

    The first finds a counter that is set late in a game, and the second one whose name is worked
    out, as in `counters[colour]`. A counter that is both may be missed.
    """
    functions = with_helpers([definition._function])
    names = {name for function in functions for name in _counters_spelt_in(function.__code__)}
    for level in definition.levels:
        boards = _boards_near(definition(level, seed=0))
        # A fault in the function is raised to whoever really plays that turn.
        with suppress(Exception):
            for board in islice(boards, TURNS_TRIED // len(definition.levels)):
                names.update(board.counters)
    return tuple(sorted(names))


def _boards_near(start: GridGame) -> Iterator[Board]:
    """Yields the first board, and then the board after each turn that is tried, nearest first."""
    yield start.board
    actions, waiting, seen = start._rules.actions(start._state), deque([start]), set[str]()
    while waiting:
        game = waiting.popleft()
        for action in actions:
            after = game
            with suppress(IllegalMove):
                after, _ = game._after(action)
            yield (board := after.board)
            if (position := f"{board}{board.counters}") not in seen:
                seen.add(position)
                waiting.append(after)


def _counters_spelt_in(code: CodeType) -> Iterator[str]:
    # A function that was typed at a prompt has no source to read, but every one has bytecode.
    steps = [it for it in dis.get_instructions(code) if it.opname != "EXTENDED_ARG"]
    for owner, key, use in zip(steps, steps[1:], steps[2:], strict=False):
        # Newer Pythons load two variables with one instruction.
        loaded = owner.argval[-1:] if isinstance(owner.argval, tuple) else (owner.argval,)
        is_text = key.opcode in dis.hasconst and isinstance(key.argval, str)
        if loaded == ("counters",) and is_text and use.opname in SUBSCRIPTS:
            yield key.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _counters_spelt_in(constant)
