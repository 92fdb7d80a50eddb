"""Playing against robots that a student's code moves."""

from typing import Protocol

import pygame

from robochase import Game, Turn
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.robots import cards, keys
from robochase._window.robots.scene import Position, Scene, beats
from robochase._window.robots.view import BoardView
from robochase._window.shell import Screen, Shell

HEADINGS = {"playing": "Your own robots", "won": "You win!", "lost": "Game over"}


class OwnRule(Protocol):
    deal: Game
    player: Position
    robots: list[Position]
    status: str
    message: str
    is_warning: bool

    def begin(self, deal: Game) -> None: ...
    def move(self, action: str) -> Turn | None: ...


class OwnRuleScreen(Screen):
    focus = None

    def __init__(self, shell: Shell, game: OwnRule) -> None:
        super().__init__(shell)
        self._game = game
        self._view = BoardView(self._scene())

    def back(self) -> None:
        self.shell.quit()

    def advance(self) -> bool:
        return self._view.is_moving

    def on_key(self, event: pygame.event.Event) -> bool:
        meaning = keys.meaning(event)
        if meaning == "restart":
            self._begin(self._game.deal)
        elif event.scancode == pygame.KSCAN_RETURN:
            self._begin(self._game.deal.next_game())
        elif meaning:
            self._move(meaning)
        return meaning is not None

    def on_click(self, position: tuple[int, int]) -> None:
        if action := self._view.action_toward(position):
            self._move(action)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        board, (status, actions, controls) = cards.lay_out(canvas, game.deal)
        self._view.draw(canvas.surface, canvas.rect(board), {})
        canvas.plate(status)
        x, y, width, height = status.inset(18)
        canvas.text(HEADINGS[game.status], (x, y + 12), 23)
        canvas.text(
            f"Seed {game.deal.seed}, robots left: {len(game.robots)}", (x, y + 39), 14, theme.DIM
        )
        colour = theme.WARNING if game.is_warning or game.status == "lost" else theme.GREEN_LIT
        canvas.paragraph(game.message, Box(x, y + 64, width, height - 64), 16, colour)
        buttons = [
            Button("Restart", lambda: self._begin(game.deal), "R"),
            Button("New board", lambda: self._begin(game.deal.next_game()), "Enter"),
            Button("Quit", self.back, "Esc"),
        ]
        cards.draw_buttons(canvas, actions, buttons, columns=1)
        cards.draw_controls(canvas, controls, can_stay=False)

    def _begin(self, deal: Game) -> None:
        self._game.begin(deal)
        self._view.show(self._scene())

    def _move(self, action: str) -> None:
        if turn := self._game.move(action):
            # Where the student's rule differs, the real rule's animation would mislead.
            shown = [] if self._game.is_warning else beats(self._view.scene, [turn])
            self._view.show(self._scene(), shown)

    def _scene(self) -> Scene:
        game, deal = self._game, self._game.deal
        pieces = dict.fromkeys(deal.transformers, "transformer") | dict.fromkeys(
            game.robots, "robot"
        )
        return Scene(deal.width, deal.height, game.player, pieces, game.status)
