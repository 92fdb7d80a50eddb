"""The terminal's title screen: a tab for each game, over its ways to start."""

from robochase._games import GAMES
from robochase._terminal.frame import Frame
from robochase._terminal.help import HELP_KEYS
from robochase._terminal.scores import ScoresScreen
from robochase._terminal.shell import Screen, Shell
from robochase._terminal.views import VIEWS, screen_for
from robochase.art import block_letters

STEPS = {
    **dict.fromkeys(["KEY_UP", "k", "8"], -1),
    **dict.fromkeys(["KEY_DOWN", "j", "2"], 1),
}
TURNS = {
    **dict.fromkeys(["KEY_LEFT", "KEY_BTAB", "h", "4"], -1),
    **dict.fromkeys(["KEY_RIGHT", "KEY_TAB", "l", "6"], 1),
}
TAB_WIDTH = 22


class TitleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept = {name: entry.continuation(shell.storage) for name, entry in GAMES.items()}
        self._menus = {
            name: self._kept[name] + entry.new_games(shell.storage) for name, entry in GAMES.items()
        }
        self._notices = shell.storage.folder.take_notices()
        self._open_tab(shell.last_played or next(iter(GAMES)))

    def _open_tab(self, name: str) -> None:
        self._tab, self._offers = name, self._menus[name]
        self._chosen = [offer.is_usual for offer in self._offers].index(True)

    def on_key(self, key: str) -> None:
        if key in STEPS:
            self._chosen = (self._chosen + STEPS[key]) % len(self._offers)
        elif key in TURNS:
            names = list(GAMES)
            self._open_tab(names[(names.index(self._tab) + TURNS[key]) % len(names)])
        elif key == "KEY_ENTER":
            self.shell.show(screen_for(self.shell, self._offers[self._chosen].game()))
        elif key in HELP_KEYS:
            VIEWS[self._tab].help.open_over(self)
        elif key == "s":
            self.shell.last_played = self._tab
            self.shell.show(ScoresScreen(self.shell))
        elif key == "q":
            self.shell.quit()

    def draw(self, frame: Frame) -> None:
        for y, row in enumerate(block_letters("ROBOCHASE")):
            frame.centre(y, row.replace(".", " "), "bold_blue")
        self._draw_tabs(frame, 6)
        frame.centre(7, GAMES[self._tab].tagline)
        left = (frame.width - 78) // 2
        for index, offer in enumerate(self._offers):
            chosen = index == self._chosen
            label = f"{'>' if chosen else ' '} {offer.label:<14}"
            frame.write(left, 9 + index, label, "bold_black_on_green" if chosen else "bold")
            frame.write(left + 17, 9 + index, offer.note)
        if self._notices:
            frame.paragraph(left, 21, (78, 3), self._notices, "bold_red")
        else:
            frame.centre(22, "Left and Right change game, Up and Down choose, Enter plays.", "cyan")
            frame.centre(23, "? how to play  s scores  q quit", "cyan")

    def _draw_tabs(self, frame: Frame, y: int) -> None:
        left = (frame.width - TAB_WIDTH * len(GAMES)) // 2
        for index, name in enumerate(GAMES):
            label = name.title() + (" (saved)" if self._kept[name] else "")
            label, style = (f"[ {label} ]", "bold_reverse") if name == self._tab else (label, "")
            frame.write(left + index * TAB_WIDTH + (TAB_WIDTH - len(label)) // 2, y, label, style)
