"""What Robots puts on the title screen."""

from robochase import CAMPAIGN, Game
from robochase._robots.campaign import campaign_stars
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.robots.menus import CampaignPage, NewGamePage
from robochase._window.robots.play import start
from robochase._window.shell import Shell

PARADE = ("robot", "robot", "transformer", "", "player")


def draw_emblem(canvas: Canvas, box: Box) -> None:
    for name, place in zip(PARADE, box.grid(len(PARADE), 1), strict=True):
        for layer in (name, "spark_a") if name == "transformer" else filter(None, [name]):
            canvas.sprite(layer, *place.middle, place.height)


def buttons(shell: Shell) -> list[Button]:
    stars = f"{sum(campaign_stars(shell.storage))} of {3 * len(CAMPAIGN)} stars"
    return [
        Button("Play", lambda: start(shell, Game()), "A new board."),
        Button("Campaign", lambda: shell.show(CampaignPage(shell)), stars),
        Button("Daily board", lambda: start(shell, Game.daily()), "The same for everyone."),
        Button("Choose a game", lambda: shell.show(NewGamePage(shell)), "Rules and seed."),
    ]
