"""The play screen: what each key does."""

from robochase import Game
from robochase._robots.match import RobotsMatch
from robochase._terminal.frame import Frame
from robochase._terminal.help import HELP_KEYS
from robochase._terminal.robots import view
from robochase._terminal.robots.help import HELP
from robochase._terminal.shell import MENU_KEYS, Screen, Shell

PAD = ("nw", "n", "ne", "w", "stay", "e", "sw", "s", "se")
# What the keypad and the arrows send without Num Lock.
NAMED = ("HOME", "UP", "PGUP", "LEFT", "CENTER", "RIGHT", "END", "DOWN", "PGDOWN")
MOVES = {
    **dict(zip("ykuh.lbjn", PAD, strict=True)),
    **dict(zip("789456123", PAD, strict=True)),
    **{f"KEY_{name}": action for name, action in zip(NAMED, PAD, strict=True)},
    **{" ": "stay", "w": "wait", "t": "teleport", "s": "safe_teleport"},
}
RUNS = dict(zip("YKUH>LBJN", PAD, strict=True))
CHANGES = {
    **dict.fromkeys(["z", "KEY_BACKSPACE", "KEY_DELETE"], RobotsMatch.undo),
    **{"i": RobotsMatch.hint, "r": RobotsMatch.restart},
}


class RobotsScreen(Screen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self._match = RobotsMatch(game, shell.storage)
        self._shows_danger = False

    def on_key(self, key: str) -> None:
        match, over = self._match, self._match.game.status != "playing"
        action = MOVES.get(key) or RUNS.get(key)
        if key == "q":
            self.shell.quit()
        elif match.has_just_ended:
            return
        elif key in MENU_KEYS:
            self.shell.go_home()
        elif key in HELP_KEYS:
            HELP.open_over(self)
        elif key == "o":
            self._shows_danger = not self._shows_danger
        elif key in CHANGES:
            CHANGES[key](match)
        elif over and key == "KEY_ENTER":
            self._match = RobotsMatch(match.game.next_game(), self.shell.storage)
        elif over and key == "e":
            match.retry()
        elif not over and action:
            match.move(action, run=key in RUNS)

    def draw(self, frame: Frame) -> None:
        view.draw(frame, self._match, self._shows_danger)
