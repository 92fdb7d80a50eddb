"""The terminal's title screen."""

from collections.abc import Callable
from functools import partial

from robochase import CAMPAIGN, RULES, Game
from robochase._match import campaign_stars, unfinished_game
from robochase._terminal.frame import Frame
from robochase._terminal.robots import RobotsScreen
from robochase._terminal.shell import Screen, Shell
from robochase.art import block_letters

STEPS = {"KEY_UP": -1, "k": -1, "8": -1, "KEY_DOWN": 1, "j": 1, "2": 1}


class TitleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        stage = min(max(campaign_stars(shell.storage), default=0) + 1, len(CAMPAIGN))
        self._choices: list[tuple[str, str, Callable[[], Game]]] = [
            *((name, rules.summary, partial(Game, name)) for name, rules in RULES.items()),
            ("campaign", f"Stage {stage}: {CAMPAIGN[stage - 1]}", partial(Game.campaign, stage)),
            ("daily board", "The same for everyone today.", Game.daily),
        ]
        self._chosen = list(RULES).index("normal")
        if kept := unfinished_game(shell.storage):
            note = f"{kept.title}, move {len(kept.history) + 1}"
            self._choices.insert(0, ("continue", note, lambda: kept))
            self._chosen = 0
        self._notices = shell.storage.folder.take_notices()

    def on_key(self, key: str) -> None:
        if key in STEPS:
            self._chosen = (self._chosen + STEPS[key]) % len(self._choices)
        elif key == "KEY_ENTER":
            self.shell.screen = RobotsScreen(self.shell, self._choices[self._chosen][2]())
        elif key == "q":
            self.shell.quit()

    def draw(self, frame: Frame) -> None:
        for y, row in enumerate(block_letters("ROBOCHASE"), 1):
            frame.centre(y, row.replace(".", " "), "bold_blue")
        left = (frame.width - 78) // 2
        for index, (name, note, _) in enumerate(self._choices):
            chosen = index == self._chosen
            label = f"{'>' if chosen else ' '} {name:<14}"
            frame.write(left, 7 + index, label, "bold_black_on_green" if chosen else "bold")
            frame.write(left + 17, 7 + index, note)
        frame.centre(20, "Up and Down choose, Enter plays, q quits.", "cyan")
        frame.paragraph(left, 21, (78, 3), self._notices, "bold_red")
