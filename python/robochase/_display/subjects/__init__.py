"""A subject is a game as pictures and replays see it. Each kind of game has a file here."""

from typing import TYPE_CHECKING

from robochase import Game
from robochase._display.subjects.base import Subject
from robochase._display.subjects.grid import GridSubject
from robochase._display.subjects.robots import RobotsSubject

if TYPE_CHECKING:
    from robochase._maker.game import GridGame


def subject_of(game: "Game | GridGame") -> Subject:
    """The game must not change while its subject is in use."""
    return RobotsSubject(game) if isinstance(game, Game) else GridSubject(game)
