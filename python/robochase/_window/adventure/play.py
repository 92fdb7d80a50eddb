"""The play screen: where each panel goes, and what the keys do."""

from collections.abc import Callable
from functools import partial

import pygame

from robochase import Adventure
from robochase._adventure.command_line import CommandLine
from robochase._adventure.match import AdventureMatch
from robochase._window import card, theme
from robochase._window.adventure.actions import ActionsPanel
from robochase._window.adventure.compass import draw_compass
from robochase._window.adventure.field import draw_field
from robochase._window.adventure.help import AdventureHelp
from robochase._window.adventure.log import LogPanel
from robochase._window.adventure.map import MapPanel
from robochase._window.adventure.player import PlayerPanel
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.shell import Screen, Shell

MARGIN, GAP = 12, 8
WIDEST, SIDE, BAR, COMPASS = 1400, 340, 44, 176
# The command line takes the focus like a button, and is the first.
FIELD = 0
EDITS: dict[int, Callable[[CommandLine], None]] = {
    pygame.KSCAN_UP: CommandLine.older,
    pygame.KSCAN_DOWN: CommandLine.newer,
    pygame.KSCAN_LEFT: CommandLine.left,
    pygame.KSCAN_RIGHT: CommandLine.right,
    pygame.KSCAN_HOME: CommandLine.home,
    pygame.KSCAN_END: CommandLine.end,
    pygame.KSCAN_BACKSPACE: CommandLine.backspace,
    pygame.KSCAN_DELETE: CommandLine.delete,
}
ENTER = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
PAGES = {pygame.KSCAN_PAGEUP: -1, pygame.KSCAN_PAGEDOWN: 1}
LINES_PER_NOTCH = 3


def start(shell: Shell, game: Adventure) -> None:
    shell.show(AdventureScreen(shell, game))


def _is_shortcut(event: pygame.event.Event) -> bool:
    """Windows sends AltGr, which types such letters as Polish ż, as Ctrl and Alt."""
    return bool(
        event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    )


class AdventureScreen(Screen):
    takes_text = True

    def __init__(self, shell: Shell, game: Adventure) -> None:
        super().__init__(shell)
        self.match = AdventureMatch(game, shell.storage)
        self.line = CommandLine(game)
        self._player = PlayerPanel(self.match)
        self._renew_panels()

    def advance(self) -> bool:
        return self._log.is_sliding

    def on_text(self, text: str) -> None:
        if self.focus == FIELD or text.strip():  # On a button, Space presses it.
            self.focus = FIELD
            self.line.type(text)

    def on_wheel(self, notches: int, position: tuple[int, int]) -> None:
        panel = self._player if self._player.area.collidepoint(position) else self._log
        panel.scroll.by_lines(-notches * LINES_PER_NOTCH)

    def on_key(self, event: pygame.event.Event) -> bool:
        if event.scancode in PAGES:
            self._log.scroll.by_pages(PAGES[event.scancode])
        elif event.scancode == pygame.KSCAN_F1:
            AdventureHelp.open_over(self)
        elif event.key == pygame.K_z and _is_shortcut(event):
            self._do(self.match.game.labels["undo"])
        elif event.scancode == pygame.KSCAN_F2:
            self._toggle_map()
        elif event.scancode == pygame.KSCAN_ESCAPE:
            self._escape()
        else:
            return self.focus == FIELD and self._edit(event)
        return True

    def draw(self, canvas: Canvas) -> None:
        game, width = self.match.game, min(canvas.width, WIDEST)
        page = Box((canvas.width - width) / 2, 0, width, canvas.height).inset(MARGIN)
        main, side = page.split_across(page.width - SIDE - GAP, GAP)
        heading, main = main.split_down(BAR, GAP)
        field, main = main.split_down(BAR, GAP)
        is_over = game.status != "playing"
        below = card.HEIGHT if is_over else self._actions.height(canvas, main)
        log, actions = main.split_down(main.height - GAP - below, GAP)
        buttons, side = side.split_down(BAR, GAP)
        compass, side = side.split_down(COMPASS, GAP)
        player, small_map = side.split_down(side.height * 0.52, GAP)

        # Tab visits the buttons in the order of drawing.
        draw_field(canvas, field, self.line, Button(game.labels["command"], self._focus_field))
        draw_compass(canvas, compass, game, self._do)
        if self._shows_large_map:
            self._map.draw_large(canvas, main)
        else:
            self._log.draw(canvas, log)
            (self._draw_ending if is_over else self._actions.draw)(canvas, actions)
        self._map.draw_small(canvas, small_map, self._toggle_map)
        self._draw_heading(canvas, heading, buttons)
        self._player.draw(canvas, player)

    def _draw_heading(self, canvas: Canvas, box: Box, buttons: Box) -> None:
        game, (x, y, width, height) = self.match.game, box
        title = canvas.shorten(game.title, width - 200, 24)
        canvas.text(title, (x + 6, y + height / 2), 24, theme.BLUE)
        score = f"{game.labels['score']} {game.score}"
        canvas.text(score, (x + width - 6, y + height / 2), 19, theme.GOLD, "midright", 170)
        show_help = Button("Help", partial(AdventureHelp.open_over, self), "F1")
        row = [self._undo_button(), show_help, Button("Menu", self.back, "Esc")]
        for button, place in zip(row, buttons.grid(len(row), 1, GAP), strict=True):
            canvas.button(button, place)

    def _draw_ending(self, canvas: Canvas, box: Box) -> None:
        game = self.match.game
        again = Button("Play again", partial(self._do, game.labels["restart"]), "Enter", True)
        buttons = [again, self._undo_button(), Button("Menu", self.back, "Esc")]
        words = " ".join(game.verdict.split())
        card.draw_card(canvas, box, theme.ENDINGS[game.status], words, buttons)

    def _undo_button(self) -> Button:
        undo = self.match.game.labels["undo"]
        return Button(undo.capitalize(), partial(self._do, undo))

    def _edit(self, event: pygame.event.Event) -> bool:
        key, line = event.scancode, self.line
        if key == pygame.KSCAN_TAB:
            if not (line.text and line.suggestions):
                return False  # With nothing to complete, it moves on to the buttons.
            line.complete(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif key in ENTER and (command := line.take()):
            self._do(command)
        elif key == pygame.KSCAN_BACKSPACE and event.mod & pygame.KMOD_CTRL:
            line.delete_word()
        elif key in EDITS:
            EDITS[key](line)
        return True

    def _escape(self) -> None:
        """One step back at a time."""
        if self._shows_large_map:
            self._toggle_map()
        elif self.focus != FIELD:
            self._focus_field()
        elif self.line.text:
            self.line.clear()
        else:
            self.back()

    def _do(self, command: str) -> None:
        self.match.do(command)
        self.line.note_command()
        self._renew_panels()
        self._log.slide_in()
        self.shell.refocus()

    def _renew_panels(self) -> None:
        self._log = LogPanel(self.match)
        self._actions = ActionsPanel(self.match.game, self._do)
        self._map = MapPanel(self.match.game)
        self._shows_large_map = False

    def _toggle_map(self) -> None:
        self._shows_large_map = not self._shows_large_map
        self.shell.refocus()

    def _focus_field(self) -> None:
        self.focus = FIELD
