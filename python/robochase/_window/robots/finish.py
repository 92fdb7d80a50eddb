"""The finish screen. The board stays in view."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from robochase._robots.campaign import leads_to_next_stage
from robochase._robots.match import RobotsMatch
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.robots import cards, keys
from robochase._window.robots.help import RobotsHelp
from robochase._window.robots.watch import watch
from robochase._window.shell import Screen

if TYPE_CHECKING:
    from robochase._window.robots.play import RobotsScreen

CHANGES = {"undo": RobotsMatch.undo, "restart": RobotsMatch.restart}


class FinishScreen(Screen):
    def __init__(self, play: "RobotsScreen") -> None:
        super().__init__(play.shell)
        self._play = play
        self._match = play.match
        self._verdict = play.match.game.verdict

    def advance(self) -> bool:
        return self._play.advance()

    def on_key(self, event: pygame.event.Event) -> bool:
        if self._match.has_just_ended:
            return True
        meaning = keys.meaning(event)
        if meaning == "help":
            RobotsHelp.open_over(self)
        elif meaning in CHANGES:
            self._play.change(CHANGES[meaning])
        return meaning in ("help", *CHANGES)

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
        canvas.paragraph(self._verdict, words, 16, theme.TEXT, centre=True)

    def _draw_banner(self, canvas: Canvas, board: Box) -> None:
        """Across the half of the board that the player is not in."""
        view = self._play.view
        is_high = view.centre(view.scene.player).y < view.rect.centery
        top, height = view.rect.top / canvas.scale, view.rect.height / canvas.scale
        middle = top + height / 2 + max(0.28 * height, 110) * (1 if is_high else -1)
        band = Box(board.x, middle - 60, board.width, 120)
        shade = pygame.Surface(canvas.rect(band).size)
        shade.fill(theme.NIGHT)
        shade.set_alpha(170)
        canvas.surface.blit(shade, canvas.rect(band))
        text, tint = theme.ENDINGS[self._match.game.status]
        canvas.banner(text, band.inset(18), tint)

    def _replay(self) -> None:
        game, actions = self._match.game.copy(), self._match.game.history
        game.rewind()
        watch(self, game, lambda game: actions[len(game.history)], "Replay")

    def _buttons(self) -> list[Button]:
        play, match, stage = self._play, self._match, self._match.game.stage
        goes_on = leads_to_next_stage(match.game)
        onward = Button(
            "Next stage" if goes_on else "Play again",
            lambda: play.begin(match.game.next_game()),
            "" if goes_on else "a new board",
        )
        buttons = [] if stage and match.game.status == "lost" else [onward]
        if match.turning_point is not None:
            note = f"move {match.turning_point + 1}"
            buttons.append(
                Button("Retry from there", partial(play.change, RobotsMatch.retry), note)
            )
        buttons.append(Button("Same board again", partial(play.change, RobotsMatch.restart), "R"))
        buttons.append(Button("Watch the replay", self._replay, f"{len(match.game.history)} moves"))
        buttons.append(Button("Menu", self.back, "Esc"))
        return [replace(buttons[0], strong=True), *buttons[1:]]
