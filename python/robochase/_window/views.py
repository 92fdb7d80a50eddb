"""Each game's part of the window."""

from collections.abc import Callable
from typing import Any, NamedTuple

from robochase._games import entry_of
from robochase._window.adventure import map as adventure_map
from robochase._window.adventure import play as adventure_play
from robochase._window.adventure.help import AdventureHelp
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.help import HelpPage
from robochase._window.robots import lobby as robots_lobby
from robochase._window.robots import play as robots_play
from robochase._window.robots.help import RobotsHelp
from robochase._window.shell import Shell
from robochase._window.survival import grid as survival_grid
from robochase._window.survival import play as survival_play
from robochase._window.survival.help import SurvivalHelp


class View(NamedTuple):
    start: Callable[[Shell, Any], None]
    draw_emblem: Callable[[Canvas, Box], None]
    help: type[HelpPage]
    buttons: Callable[[Shell], list[Button]] | None = None
    """For the title screen, in place of a button for each of the entry's new games."""


VIEWS = {
    "robots": View(robots_play.start, robots_lobby.draw_emblem, RobotsHelp, robots_lobby.buttons),
    "survival": View(survival_play.start, survival_grid.draw_emblem, SurvivalHelp),
    "adventure": View(adventure_play.start, adventure_map.draw_emblem, AdventureHelp),
}


def start(shell: Shell, game: object) -> None:
    shell.last_played = entry_of(game).name
    VIEWS[shell.last_played].start(shell, game)
