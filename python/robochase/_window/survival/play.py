"""The play screen: what each key does, and when the game moves."""

from functools import partial

import pygame

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS, ACTION_NAMES
from robochase._survival.match import SurvivalMatch
from robochase._window import theme
from robochase._window.canvas import Button, Canvas
from robochase._window.card import draw_card
from robochase._window.help import HELP_KEYS
from robochase._window.shell import Screen, Shell
from robochase._window.survival import keys, view
from robochase._window.survival.help import SurvivalHelp


def start(shell: Shell, game: Survival) -> None:
    shell.show(SurvivalScreen(shell, SurvivalMatch(game, shell.storage)))


class SurvivalScreen(Screen):
    def __init__(self, shell: Shell, match: SurvivalMatch) -> None:
        super().__init__(shell)
        self.match = match
        self._held: list[int] = []
        self._offer_focus()

    @property
    def due(self) -> float | None:
        return self.match.due if self.match.is_running else None

    def advance(self) -> bool:
        self.match.controls.heading = keys.heading(self._held)
        if self.match.advance():
            self._offer_focus()
        return self.match.is_running

    def pause(self) -> None:
        self._held.clear()  # Their release may go to another window.
        if self.match.is_running:
            self.match.pause()
            self._offer_focus()

    def leave(self) -> None:
        self.match.keep()

    def on_key(self, event: pygame.event.Event) -> bool:
        match, key = self.match, event.scancode
        if match.has_just_ended or event.mod & keys.SHORTCUT:
            return True
        if key in keys.PAUSE:
            (self._resume if match.is_paused else self.pause)()
        elif key in HELP_KEYS:
            self._show_help()
        elif key in keys.WALKS and self._wake():
            self._held.append(key)
            # A tap may be over before the next tick, and must still take its step.
            match.controls.tap(keys.heading(self._held) or keys.WALKS[key])
        elif key in keys.ACTIONS:
            self._act(keys.ACTIONS[key])
        else:
            return False
        return True

    def on_release(self, event: pygame.event.Event) -> None:
        self._held = [key for key in self._held if key != event.scancode]

    def draw(self, canvas: Canvas) -> None:
        match, game = self.match, self.match.game
        card = view.draw(canvas, match, self._play_buttons() if match.is_running else [])
        if match.is_over:
            menu = Button("Menu", self.back, "Esc")
            again = Button("Play again", self._play_again, "Enter", strong=True)
            words = f"{game.verdict}\nScore {game.score}, on seed {game.seed}."
            draw_card(canvas, card, theme.ENDINGS[game.status], words, [again, menu])
        elif match.is_paused:
            heading = ("READY" if match.is_waiting else "PAUSED", theme.BLUE)
            words = "Take a step to go on." if match.is_waiting else view.WALKING_HELP
            go_on = Button("Go on", self._resume, "P", strong=True)
            draw_card(canvas, card, heading, words, [go_on, *self._ways_out()])

    def _play_buttons(self) -> list[Button]:
        actions = [
            Button(ACTION_NAMES[action].capitalize(), partial(self._act, action), key.upper())
            for key, action in ACTION_KEYS.items()
        ]
        return [*actions, Button("Pause", self.pause, "P"), *self._ways_out()]

    def _ways_out(self) -> list[Button]:
        return [Button("Help", self._show_help, "F1"), Button("Menu", self.back, "Esc")]

    def _show_help(self) -> None:
        SurvivalHelp.open_over(self)

    def _act(self, action: str) -> None:
        if self._wake():
            self.match.controls.tap(action)

    def _wake(self) -> bool:
        if self.match.is_waiting:
            self._resume()
        return self.match.is_running

    def _resume(self) -> None:
        self.match.resume()
        self._offer_focus()

    def _play_again(self) -> None:
        self.shell.show(SurvivalScreen(self.shell, self.match.next_match()))

    def _offer_focus(self) -> None:
        """Enter and the arrows work a card's buttons, and no others."""
        focus = None if self.match.is_running else 0
        if focus != self.focus:
            self.focus = focus
            self.shell.forget_buttons()
