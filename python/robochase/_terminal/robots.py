"""Robots in the terminal: a key table and a view."""

from robochase import CAMPAIGN, DIRECTIONS, Game
from robochase._robots.fatal_wait import WaitGuard
from robochase._robots.match import Match
from robochase._terminal.frame import Frame
from robochase._terminal.help import HELP_KEYS, Help, Lesson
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
    **dict.fromkeys(["z", "KEY_BACKSPACE", "KEY_DELETE"], Match.undo),
    **{"i": Match.hint, "r": Match.restart},
}
STYLES = {
    **{"#": "blue", ".": "bright_black", "@": "bold_bright_green", "R": "bold_bright_red"},
    **{"F": "bold_bright_magenta", "T": "bold_bright_yellow", "*": "bold_white"},
}
PANEL = 18
WAYS_OUT = ("? help  Esc menu", "q quit")
SYMBOLS = {"player": "@", "robot": "R", "transformer": "T", "wreck": "*", "fast_robot": "F"}
HELP = Help(
    "Robots",
    [
        Lesson([SYMBOLS.get(name, "***")], STYLES[SYMBOLS.get(name, "T")], text)
        for name, text in Game.legend().items()
    ],
    {
        **{"hjkl yubn": "step", "digits, arrows": "step"},
        **{"HJKL YUBN": "run while it is safe", "., Space, 5": "stay; > while safe"},
        **{"w": "wait for the robots", "t, s": "teleport; safely"},
        **{"z, Backspace": "undo", "r": "restart the board"},
        **{"i": "hint", "o": "show deadly cells"},
        **{"?, F1": "help", "Ctrl-L": "redraw", "Esc, m": "menu", "q": "quit"},
    },
)


class RobotsScreen(Screen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self._match = Match(game, shell.storage)
        self._shows_danger = False
        self._wait_guard = WaitGuard()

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
            self._match = Match(match.game.next_game(), self.shell.storage)
        elif over and key == "e":
            match.retry()
        elif not over and action and self._wait_guard.allows(match, action):
            match.move(action, run=key in RUNS)

    def draw(self, frame: Frame) -> None:
        used, hidden = self._draw_board(frame)
        match, game = self._match, self._match.game
        x, width = used + 1, min(34, frame.width - used - 1)
        lines = [(game.title, "bold"), (f"Seed {game.seed}", "")]
        if game.helped:
            lines.append(("With help", ""))
        for label, value in game.figures.items():
            lines.append((f"{label} {'-' if value is None else value}", "bold"))
        if hidden:
            lines.append((f"{hidden} out of view", "bright_red"))
        keys = self._key_help()
        for y, (text, style) in enumerate(lines):
            frame.write(x, y, text, style)
        for y, text in enumerate(keys, 24 - len(keys)):
            frame.write(x, y, text, "cyan")
        ending = {"won": f"YOU WIN! {'*' * game.stars}", "lost": "GAME OVER."}.get(game.status, "")
        message = f"{ending} {match.message} {game.verdict}".strip()
        style = "bold_bright_red" if match.is_warning or game.status == "lost" else "bright_green"
        frame.paragraph(x, len(lines) + 1, (width, 23 - len(keys) - len(lines)), message, style)

    def _draw_board(self, frame: Frame) -> tuple[int, int]:
        """Returns the columns used, and how many robots have scrolled out of view."""
        game, room = self._match.game, frame.width - PANEL - 1
        rows, (px, py) = str(game).split(), game.player
        pitch = 2 if 2 * len(rows[0]) <= room else 1  # Two columns make a cell square.
        across, down = min(len(rows[0]), room // pitch), min(len(rows), frame.height)
        left = min(max(px + 1 - across // 2, 0), len(rows[0]) - across)
        top = min(max(py + 1 - down // 2, 0), len(rows) - down)
        marks, visible = self._marks(), 0
        for y, row in enumerate(rows[top : top + down]):
            for x, symbol in enumerate(row[left : left + across]):
                cell = (left + x - 1, top + y - 1)
                visible += symbol in "RF" or (symbol == "@" and cell in game.robots)
                mark = marks.get(cell) if symbol in ".@" else None
                frame.write(x * pitch, y, *(mark or (symbol, STYLES[symbol])))
        return across * pitch, len(game.robots) - visible

    def _marks(self) -> dict[tuple[int, int], tuple[str, str]]:
        game, (x, y) = self._match.game, self._match.game.player
        marks = dict.fromkeys(game.dangerous_cells if self._shows_danger else (), ("x", "red"))
        marks.pop((x, y), None)
        if step := DIRECTIONS.get(self._match.hinted or ""):
            marks[x + step[0], y + step[1]] = ("+", "bold_black_on_green")
        if game.status == "lost":
            marks[x, y] = ("@", "bold_white_on_red")
        return marks

    def _key_help(self) -> list[str]:
        match, actions = self._match, self._match.game.rules.actions
        if match.game.status != "playing":
            retry = ["e retry from there"] if match.turning_point is not None else []
            stage = match.game.stage
            goes_on = stage and stage < len(CAMPAIGN) and match.game.status == "won"
            onward = "Enter next stage" if goes_on else "Enter play again"
            return [onward, *retry, "z undo  r restart", *WAYS_OUT]
        special = {
            "wait": "w wait: FATAL" if match.wait_is_fatal else "w wait: safe",
            "teleport": "t teleport",
            "safe_teleport": "s safe teleport",
        }
        return [
            "y k u   7 8 9",
            "h . l   4 5 6" if "stay" in actions else "h   l   4   6",
            "b j n   1 2 3",
            "arrows; Shift runs",
            *(text for action, text in special.items() if action in actions),
            "z undo  r restart",
            "i hint  o danger",
            *WAYS_OUT,
        ]
