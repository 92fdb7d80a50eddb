"""The finish screen. The board stays in view."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from robochase import CAMPAIGN
from robochase._match import Match
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.robots import cards, keys
from robochase._window.shell import Screen

if TYPE_CHECKING:
    from robochase._window.robots.play import PlayScreen

# Keys this soon after the end were meant for the game.
DEAF_SECONDS = 0.4


class FinishScreen(Screen):
    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self._play = play
        self._match = play.match
        self._listens_from = time.monotonic() + DEAF_SECONDS

    def advance(self) -> bool:
        return self._play.advance()

    def on_key(self, event: pygame.event.Event) -> bool:
        if time.monotonic() < self._listens_from:
            return True
        change = {"undo": Match.undo, "restart": Match.restart}.get(keys.meaning(event) or "")
        if change:
            self._play.change(change)
        return change is not None

    def draw(self, canvas: Canvas) -> None:
        match, view = self._match, self._play.view
        board, (status, result, actions) = cards.lay_out(canvas, match.game)
        view.draw(canvas.surface, canvas.rect(board), {})
        cards.draw_status(canvas, status, match.game, match.message, match.game.status == "lost")
        self._draw_result(canvas, result)
        cards.draw_buttons(canvas, actions, self._buttons(), columns=1)
        if not view.is_sliding:
            self._draw_banner(canvas, board)

    def _draw_result(self, canvas: Canvas, box: Box) -> None:
        game, x = self._match.game, box.middle[0]
        canvas.plate(box)
        if game.status == "won":
            canvas.stars(game.stars, x, box.y + 80, 76)
        else:
            canvas.sprite("player_lost", x, box.y + 58, 120)
        words = Box(box.x + 18, box.y + 148, box.width - 36, 70)
        canvas.paragraph(self._match.verdict(), words, 16, theme.TEXT, centre=True)

    def _draw_banner(self, canvas: Canvas, board: Box) -> None:
        """Across the half of the board that the player is not in."""
        view, won = self._play.view, self._match.game.status == "won"
        is_high = view.centre(view.scene.player).y < view.rect.centery
        middle = board.y + board.height * (0.78 if is_high else 0.22)
        band = Box(board.x, middle - 60, board.width, 120)
        shade = pygame.Surface(canvas.rect(band).size)
        shade.fill(theme.NIGHT)
        shade.set_alpha(170)
        canvas.surface.blit(shade, canvas.rect(band))
        text, tint = ("YOU WIN!", theme.GREEN) if won else ("GAME OVER", theme.RED)
        canvas.banner(text, band.inset(18), tint)

    def _buttons(self) -> list[Button]:
        play, match, stage = self._play, self._match, self._match.game.stage
        goes_on = stage and stage < len(CAMPAIGN)
        onward = Button(
            "Next stage" if goes_on else "Play again",
            lambda: play.begin(match.following_game()),
            "" if goes_on else "a new board",
        )
        buttons = [] if stage and match.game.status == "lost" else [onward]
        if match.turning_point is not None:
            note = f"move {match.turning_point + 1}"
            buttons.append(Button("Retry from there", partial(play.change, Match.retry), note))
        buttons.append(Button("Same board again", partial(play.change, Match.restart), "R"))
        buttons.append(Button("Menu", self.back, "Esc"))
        return [replace(buttons[0], strong=True), *buttons[1:]]
