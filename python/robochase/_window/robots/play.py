"""The play screen."""

from collections.abc import Callable
from functools import partial

import pygame

from robochase import DIRECTIONS, Game
from robochase._robots.match import RobotsMatch
from robochase._window import theme
from robochase._window.canvas import Button, Canvas
from robochase._window.robots import cards, keys, marks
from robochase._window.robots.finish import FinishScreen
from robochase._window.robots.help import RobotsHelp
from robochase._window.robots.scene import Position, Scene, beats
from robochase._window.robots.view import BoardView
from robochase._window.robots.watch import watch
from robochase._window.shell import Screen, Shell
from robochase.bots import expert


def start(shell: Shell, game: Game) -> None:
    RobotsScreen(shell).begin(game)


class RobotsScreen(Screen):
    focus = None
    match: RobotsMatch
    view: BoardView

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shows_danger = False
        self._commands: dict[str, Callable[[], None]] = {
            "undo": partial(self.change, RobotsMatch.undo),
            "hint": partial(self.change, RobotsMatch.hint),
            "danger": self._toggle_danger,
            "restart": partial(self.change, RobotsMatch.restart),
            "bot": self._watch_bot,
            "help": partial(RobotsHelp.open_over, self),
            "menu": shell.go_home,
        }

    def begin(self, game: Game) -> None:
        self.match = RobotsMatch(game, self.shell.storage)
        self.view = BoardView(Scene.of(game))
        self._follow_status()

    def change(self, how: Callable[[RobotsMatch], None]) -> None:
        """Change the game in a way that needs no animation."""
        how(self.match)
        self.view.show(Scene.of(self.match.game))
        self._follow_status()

    def move(self, action: str, run: bool = False) -> None:
        """The game moves at once and the picture catches up, so no key press waits or is lost."""
        match = self.match
        if turns := match.move(action, run=run):
            self.view.show(Scene.of(match.game), beats(self.view.scene, turns))
            self._follow_status()

    def advance(self) -> bool:
        return self.view.is_moving

    def on_key(self, event: pygame.event.Event) -> bool:
        meaning = keys.meaning(event)
        if meaning in self._commands:
            self._commands[meaning]()
        elif meaning:
            self.move(meaning, keys.runs(event))
        return meaning is not None

    def on_click(self, position: tuple[int, int]) -> None:
        if action := self.view.action_toward(position):
            self.move(action)

    def draw(self, canvas: Canvas) -> None:
        match = self.match
        board, (status, actions, controls) = cards.lay_out(canvas, match.game)
        self.view.draw(canvas.surface, canvas.rect(board), self._marks(canvas.pointer))
        cards.draw_status(canvas, status, match.game, match.message, match.is_warning)
        cards.draw_buttons(canvas, actions, self._buttons())
        cards.draw_controls(canvas, controls, match.game.rules.stay)

    def _buttons(self) -> list[Button]:
        actions = self.match.game.rules.actions
        presses = self._commands | {name: partial(self.move, name) for name in actions}
        lit = {self.match.hinted, self.shows_danger and "danger"}
        return [
            Button(label, press, key, name in lit)
            for name, (label, key) in keys.BUTTONS.items()
            if (press := presses.get(name))
        ]

    def _marks(self, pointer: tuple[int, int]) -> dict[Position, str]:
        game = self.match.game
        found = dict.fromkeys(game.dangerous_cells if self.shows_danger else (), marks.DANGER)
        pointed, hinted = self.view.step_toward(pointer), DIRECTIONS.get(self.match.hinted or "")
        for step, colour in ((pointed, theme.DIM), (hinted, theme.GREEN)):
            if step and step != (0, 0):
                found[game.player[0] + step[0], game.player[1] + step[1]] = marks.arrow(
                    *step, colour
                )
        return found

    def _toggle_danger(self) -> None:
        self.shows_danger = not self.shows_danger
        self.match.say("Striped cells are deadly this turn." if self.shows_danger else "")

    def _watch_bot(self) -> None:
        self.match.accept_help("Your own game is as you left it.")
        game = self.match.game.copy()
        watch(self, game, expert, "The expert bot plays on from your position.")

    def _follow_status(self) -> None:
        over = self.match.game.status != "playing"
        self.shell.show(FinishScreen(self) if over else self)
