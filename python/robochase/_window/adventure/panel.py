"""Where each part of Adventure goes, and the keys of its command line."""

from robochase._host.client import Client
from robochase._host.command_line import EDITING_KEYS, CommandLine
from robochase._host.scenes import adventure_scene
from robochase._window import card, theme
from robochase._window.adventure.actions import ActionsPanel
from robochase._window.adventure.compass import draw_compass
from robochase._window.adventure.log import LogPanel
from robochase._window.adventure.map import MapPanel
from robochase._window.adventure.player import PlayerPanel
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.panel import Panel

MARGIN, GAP = 12, 8
WIDEST, SIDE, BAR, COMPASS = 1400, 340, 44, 176
# The command line takes the focus like a button.
FIELD = "field"
PAGES = {"PgUp": -1, "PgDn": 1}
LINES_PER_NOTCH = 3


class AdventurePanel(Panel):
    takes_text = True
    first_focus = FIELD

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.line = CommandLine(client)
        self._player = PlayerPanel()
        self._rebuild_parts()

    @property
    def is_moving(self) -> bool:
        return self._log.is_sliding

    def update(self) -> None:
        if adventure_scene(self.client.view) != self._scene:
            self._rebuild_parts()
            self._log.slide_in()
        self._shows_large_map |= self.client.asks_for_map

    def _rebuild_parts(self) -> None:
        self._scene = scene = adventure_scene(self.client.view)
        self._log, self._map = LogPanel(scene["log"]), MapPanel(scene)
        self._actions = ActionsPanel(scene, self._command_button)
        self._shows_large_map = False

    def _command_button(self, command: str) -> Button:
        return Button(f"> {command}", command, lambda _: self.client.send("type", text=command))

    def on_text(self, text: str) -> None:
        if self.focus == FIELD or text.strip():  # On a button, Space presses it.
            self.focus = FIELD
            self.line.type(text)

    def on_wheel(self, notches: int, position: tuple[int, int]) -> None:
        panel = self._player if self._player.area.collidepoint(position) else self._log
        panel.scroll.by_lines(-notches * LINES_PER_NOTCH)

    def on_key(self, name: str, shift: bool) -> bool:
        line = self.line
        if name in PAGES:
            self._log.scroll.by_pages(PAGES[name])
        elif name == "F2" or (name == "Esc" and self._shows_large_map):
            self._toggle_map()
        elif name == "Esc" and self.focus != FIELD:
            self.focus = FIELD
        elif self.focus != FIELD:
            return False
        elif name == "Esc" and line.text:
            line.clear()
        elif name == "Tab" and line.text and line.suggestions:  # Or it moves on to the buttons.
            line.complete(-1 if shift else 1)
        elif name in EDITING_KEYS:
            EDITING_KEYS[name](line)
        else:
            return name == "Space" or name.startswith("Num")
        return True

    def draw(self, canvas: Canvas) -> None:
        view, width = self.client.view, min(canvas.width, WIDEST)
        page = Box((canvas.width - width) / 2, 0, width, canvas.height).inset(MARGIN)
        main, side = page.split_left(page.width - SIDE - GAP, GAP)
        heading, main = main.split_top(BAR, GAP)
        field, main = main.split_top(BAR, GAP)
        is_over = view["screen"] == "finished"
        below = card.HEIGHT if is_over else self._actions.height(canvas, main)
        log, actions = main.split_top(main.height - GAP - below, GAP)
        bar, side = side.split_top(BAR + 32, GAP)
        compass, side = side.split_top(COMPASS, GAP)
        player, small_map = side.split_top(side.height * 0.5, GAP)
        buttons = [self.button(choice) for choice in view["choices"]]

        # Tab visits the buttons in the order of drawing.
        self._draw_field(canvas, field)
        draw_compass(canvas, compass, self._scene, self._command_button)
        if self._shows_large_map:
            self._map.draw_large(canvas, main)
        else:
            self._log.draw(canvas, log)
            if is_over:
                card.draw_card(canvas, actions, view, buttons)
            else:
                self._actions.draw(canvas, actions)
        self._map.draw_small(canvas, small_map, lambda _: self._toggle_map())
        for button, place in zip([] if is_over else buttons, bar.grid(2, 2, 6), strict=False):
            canvas.button(button, place)
        *gauges, score = view["figures"]
        self._player.draw(canvas, player, gauges, self._scene)
        (x, _, width, _), y = heading.inset(6), heading.middle[1]
        canvas.text(canvas.shorten(view["title"], width - 190, 24), (x, y), 24, theme.BLUE)
        canvas.text(
            f"{score['label']} {score['value']}", (x + width, y), 19, theme.GOLD, "midright", 170
        )

    def _draw_field(self, canvas: Canvas, box: Box) -> None:
        line, label = self.line, self._scene["labels"]["command"]
        is_focused, _ = canvas.register_button(
            Button(FIELD, label, lambda _: self._focus_field()), box
        )
        found = line.suggestions if line.text else []
        hint = f"Tab: {found[0]}" if found and line.text not in found else ""
        canvas.text_field(box, line.before, line.after, label, is_focused=is_focused, hint=hint)

    def _toggle_map(self) -> None:
        self._shows_large_map = not self._shows_large_map

    def _focus_field(self) -> None:
        self.focus = FIELD
