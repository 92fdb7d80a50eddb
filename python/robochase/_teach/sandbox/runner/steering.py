"""The commands with which a program of the first steps steers the player."""

import difflib
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.common.keyboards import keyboard_advice
from robochase._teach.common.step_game import Walk
from robochase._teach.common.step_words import WAYS
from robochase._teach.sandbox.runner.errors import Refused


class WalkEnded(BaseException):
    """Ends the program at the move that ended the game."""


class Steering:
    def __init__(self, walk: Walk, filename: str) -> None:
        self._walk, self._filename = walk, filename
        self.moves: list[tuple[str, int]] = []
        """The way of each move, and the line that made it."""
        self.before_move: Callable[[], None] = lambda: None
        self._safe_moves: tuple[object, ...] | None = None

    def commands(self) -> dict[str, Callable[..., Any]]:
        walk = self._walk
        commands: dict[str, Callable[..., Any]] = {
            **{way: partial(self._move, way) for way in WAYS},
            "move": self._move,
            "look": walk.look,
            "at_star": walk.is_at_star,
            "position": walk.player,
            "star_position": walk.star,
            "is_safe": self._is_safe,
            "playing": lambda: not walk.ending,
        }
        return {name: _checked(name, command) for name, command in commands.items()}

    def _is_safe(self, way: str) -> bool:
        # Finding them plays a turn for each way, and a loop that is stuck asks thousands of times.
        if self._safe_moves is None:
            self._safe_moves = self._walk.game.safe_moves
        return WAYS[way] in self._safe_moves

    def _move(self, way: str) -> None:
        if not self._walk.ending:
            self.before_move()
            frame = sys._getframe()
            while frame.f_back and frame.f_code.co_filename != self._filename:
                frame = frame.f_back
            self.moves.append((way, frame.f_lineno))
            self._walk.move(way)
            self._safe_moves = None
        if self._walk.ending:
            raise WalkEnded


def _checked(name: str, command: Callable[..., Any]) -> Callable[..., Any]:
    """A command takes a way, or nothing. Python's own errors would speak of our insides."""
    takes_way = name in ("move", "look", "is_safe")

    def checked(*given: object, **named: object) -> Any:
        given = (*given, *named.values())
        if given and not takes_way:
            advice = tr("Write {name}(), with nothing between the brackets.", name=name)
            if name in WAYS:
                advice += " " + tr("To take more steps, use it again.")
            headline = gettext_noop("At line {line}, {name}() has something between its brackets.")
            raise Refused(headline, "too-much", advice, name=name)
        if takes_way and len(given) != 1:
            advice = tr('Put one way between the brackets, as in {name}("up").', name=name)
            headline = gettext_noop("At line {line}, {name}() is not told one way.")
            raise Refused(headline, "no-way", advice, name=name)
        if takes_way and not (isinstance(given[0], str) and given[0] in WAYS):
            raise _no_way(name, given[0])
        return command(*given)

    checked.__name__ = checked.__qualname__ = name
    return checked


def _no_way(name: str, given: object) -> Refused:
    if given is None:
        advice = tr("None is what a function gives when it ends without a return of a value.")
        headline = gettext_noop("At line {line}, {name}() is told None, which is not a way.")
        return Refused(headline, "missing-return", advice, name=name)
    if isinstance(given, list):
        advice = tr("Go through the list with for, and give it one way at a time.")
        headline = gettext_noop("At line {line}, {name}() is told a whole list.")
        return Refused(headline, "whole-list", advice, name=name)
    shown = getattr(given, "__name__", None) or values.shown(given)[:40]
    close = difflib.get_close_matches(str(given).lower(), WAYS, 1)
    advice = tr('The ways are "up", "down", "left" and "right", in small letters and in quotes.')
    if isinstance(given, str) and (keyboard := keyboard_advice(given, WAYS)):
        advice = keyboard
    elif isinstance(given, str) and sum(it in WAYS for it in re.findall(r"\w+", given)) > 1:
        advice = tr('Each way needs quotes of its own, as in ["up", "left"].')
    elif close:
        advice += " " + tr('Did you mean "{way}"?', way=close[0])
    headline = gettext_noop("At line {line}, {name}({given}) is not told a way that it knows.")
    return Refused(headline, "unknown-way", advice, name=name, given=shown)
