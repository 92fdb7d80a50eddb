"""Watching a game play itself: a replay, or a bot."""

import time
from collections.abc import Callable

import pygame

from robochase import Game
from robochase._window import theme
from robochase._window.canvas import Button, Canvas
from robochase._window.robots import cards
from robochase._window.robots.scene import Scene, beats
from robochase._window.robots.view import BoardView
from robochase._window.shell import Screen, Shell

# The rest between two moves, in seconds.
SPEEDS = {"normal": 0.25, "fast": 0.0, "slow": 0.9}


def watch(opener: Screen, game: Game, choose: Callable[[Game], str], caption: str) -> None:
    """Watch, and then come back to `opener`."""
    shell = opener.shell
    shell.show(WatchScreen(shell, game, choose, caption, lambda: shell.show(opener)))


class WatchScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        game: Game,
        choose: Callable[[Game], str],
        caption: str,
        leave: Callable[[], None],
    ) -> None:
        """`game` is this screen's own to move, by the actions that `choose` gives."""
        super().__init__(shell)
        self._leave, self._game, self._choose, self._caption = leave, game, choose, caption
        self._view = BoardView(Scene.of(game))
        self._first_move = len(game.history)
        self._message = ""
        self._paused = False
        self._speeds = list(SPEEDS)
        self._busy_at = time.monotonic()

    @property
    def _is_running(self) -> bool:
        return not self._paused and self._game.status == "playing"

    def back(self) -> None:
        self._leave()

    def advance(self) -> bool:
        running = self._is_running
        if self._view.is_sliding:
            self._busy_at = time.monotonic()
        elif running and time.monotonic() >= self._busy_at + SPEEDS[self._speeds[0]]:
            self._forward()
        return running or self._view.is_moving

    def on_key(self, event: pygame.event.Event) -> bool:
        steps = {pygame.KSCAN_LEFT: self._step_back, pygame.KSCAN_RIGHT: self._step_forward}
        if step := steps.get(event.scancode):
            step()
        return step is not None

    def draw(self, canvas: Canvas) -> None:
        board, (status, actions, note) = cards.lay_out(canvas, self._game)
        self._view.draw(canvas.surface, canvas.rect(board), {})
        cards.draw_status(canvas, status, self._game, self._message, self._game.status == "lost")
        buttons = [
            Button("Pause" if self._is_running else "Play", self._toggle_pause),
            Button("Step forward", self._step_forward, "Right"),
            Button("Step back", self._step_back, "Left"),
            Button("Speed", lambda: self._speeds.append(self._speeds.pop(0)), self._speeds[0]),
            Button("Stop watching", self.back, "Esc"),
        ]
        cards.draw_buttons(canvas, actions, buttons, columns=1)
        canvas.plate(note)
        canvas.sprite("robot", note.middle[0], note.y + 76, 84)
        canvas.paragraph(self._caption, note.inset(20).grid(1, 3)[2], 17, theme.TEXT, centre=True)

    def _toggle_pause(self) -> None:
        self._paused = self._is_running
        if self._game.status != "playing":  # From the end, it plays once more.
            self._game.rewind(self._first_move)
            self._message, self._busy_at = "", time.monotonic()
            self._view.show(Scene.of(self._game))

    def _forward(self) -> None:
        if self._game.status == "playing":
            turn = self._game.move(self._choose(self._game))
            self._message = turn.message
            self._view.show(Scene.of(self._game), beats(self._view.scene, [turn]))

    def _step_forward(self) -> None:
        self._paused = True
        self._forward()

    def _step_back(self) -> None:
        self._paused = True
        if self._game.history:
            self._game.undo()
            self._message = ""
            self._view.show(Scene.of(self._game))
