"""Each game's screen in the terminal."""

from collections.abc import Callable
from typing import Any

from robochase._games import entry_of
from robochase._terminal.adventure.play import AdventureScreen
from robochase._terminal.robots import RobotsScreen
from robochase._terminal.shell import Screen, Shell
from robochase._terminal.survival.play import SurvivalScreen

VIEWS: dict[str, Callable[[Shell, Any], Screen]] = {
    "robots": RobotsScreen,
    "survival": SurvivalScreen,
    "adventure": AdventureScreen,
}


def screen_for(shell: Shell, game: object) -> Screen:
    shell.last_played = entry_of(game).name
    return VIEWS[shell.last_played](shell, game)
