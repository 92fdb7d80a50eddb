"""Each game's screen in the terminal."""

from collections.abc import Callable
from typing import Any, NamedTuple

from robochase._games import entry_of
from robochase._terminal.adventure import help as adventure_help
from robochase._terminal.adventure.play import AdventureScreen
from robochase._terminal.help import Help
from robochase._terminal.robots import help as robots_help
from robochase._terminal.robots.play import RobotsScreen
from robochase._terminal.shell import Screen, Shell
from robochase._terminal.survival import help as survival_help
from robochase._terminal.survival.play import SurvivalScreen


class View(NamedTuple):
    screen: Callable[[Shell, Any], Screen]
    help: Help


VIEWS = {
    "robots": View(RobotsScreen, robots_help.HELP),
    "survival": View(SurvivalScreen, survival_help.HELP),
    "adventure": View(AdventureScreen, adventure_help.HELP),
}


def screen_for(shell: Shell, game: object) -> Screen:
    shell.last_played = entry_of(game).name
    return VIEWS[shell.last_played].screen(shell, game)
