"""The title screen."""

from functools import partial

from robochase import CAMPAIGN, Game
from robochase._match import campaign_stars, unfinished_game
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.robots.help import HelpPage
from robochase._window.robots.menus import CampaignPage, NewGamePage
from robochase._window.robots.play import start
from robochase._window.scores import ScoresPage
from robochase._window.shell import Screen, Shell

PARADE = ("robot", "robot", "robot", "transformer", "", "player")


class TitleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished = unfinished_game(shell.storage)
        self._stars = sum(campaign_stars(shell.storage).values())
        self._notices = shell.storage.folder.take_notices()

    def back(self) -> None:
        """Escape pressed once too often should not close the window."""

    def draw(self, canvas: Canvas) -> None:
        canvas.banner("ROBOCHASE", canvas.centred(56, 980, 120), theme.BLUE)
        for name, box in zip(PARADE, canvas.centred(205, 560, 84).grid(6, 1), strict=True):
            for layer in (name, "spark_a") if name == "transformer" else filter(None, [name]):
                canvas.sprite(layer, *box.middle, box.height)
        tagline = "They follow your every step. Make them crash."
        canvas.text(tagline, canvas.centred(320, 0, 0).middle, 19, theme.DIM, "center")

        main, small = self._main_buttons(), self._small_buttons()
        rows = canvas.centred(358, 440, 58 * (len(main) + 1) - 10).grid(1, len(main) + 1, 10)
        last = Box(*rows[-1][:3], 40).grid(len(small), 1, 10)
        for button, box in zip(main + small, rows[:-1] + last, strict=True):
            canvas.button(button, box)
        canvas.paragraph(self._notices, canvas.centred(704, 900, 48), 15, theme.WARNING, True)

    def _main_buttons(self) -> list[Button]:
        shell, kept = self.shell, self._unfinished
        stars = f"{self._stars} of {3 * len(CAMPAIGN)} stars"
        buttons = [
            Button("Play", lambda: start(shell, Game()), "a new board", strong=kept is None),
            Button("Campaign", lambda: shell.show(CampaignPage(shell)), stars),
            Button("Daily board", lambda: start(shell, Game.daily()), "the same for everyone"),
            Button("Choose a game", lambda: shell.show(NewGamePage(shell)), "rules and seed"),
        ]
        if kept:
            note = f"{kept.title}, move {len(kept.history) + 1}"
            buttons.insert(0, Button("Continue", partial(start, shell, kept), note, strong=True))
        return buttons

    def _small_buttons(self) -> list[Button]:
        shell = self.shell
        return [
            Button("How to play", lambda: shell.show(HelpPage(shell, self))),
            Button("Scores", lambda: shell.show(ScoresPage(shell))),
            Button("Quit", shell.quit),
        ]
