"""Where each part of Adventure goes, and the keys of its command line."""

from dataclasses import replace
from functools import partial

import pygame

from robochase._host.client import Client
from robochase._host.command_line import EDITING_KEYS, CommandLine
from robochase._host.scenes import adventure_scene
from robochase._language import tr
from robochase._window import card, theme
from robochase._window.adventure.actions import ActionsPanel, height_for
from robochase._window.adventure.compass import draw_compass, draw_compass_row
from robochase._window.adventure.log import LogPanel
from robochase._window.adventure.map import MapPanel
from robochase._window.adventure.player import PlayerPanel
from robochase._window.adventure.serif import Serif
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.panel import Panel

MARGIN, GAP = 12, 8
WIDEST, SIDE, BAR, COMPASS = 1400, 340, 44, 176
# The command line takes the focus like a button.
FIELD = "field"
PAGES = {"PgUp": -1, "PgDn": 1}
SCROLL_PER_NOTCH = 75
NARROW_MARGIN, NARROW_GAP, NARROW_BAR, NARROW_BUTTON = 8, 6, 36, 88


class AdventurePanel(Panel):
    takes_text = True
    first_focus = FIELD

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.line = CommandLine(client)
        self._serif = Serif()
        self._player = PlayerPanel(self._serif)
        self._actions = ActionsPanel(adventure_scene(client.view), self._command_button)
        self._pane = "actions"
        """A narrow window shows one of these at a time: actions, map, inventory or tools."""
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
        self._log, self._map = LogPanel(scene["log"], self._serif), MapPanel(scene)
        self._actions.show(scene)
        self._shows_large_map = False

    def _command_button(self, command: str) -> Button:
        return Button(f"> {command}", command, lambda _: self.client.send("type", text=command))

    def on_text(self, text: str) -> None:
        if self.focus == FIELD or text.strip():  # On a button, Space presses it.
            self.focus = FIELD
            self.line.type(text)

    def on_wheel(self, notches: int, position: tuple[int, int]) -> None:
        panel = self._player if self._player.area.collidepoint(position) else self._log
        panel.prose.scroll(-notches * SCROLL_PER_NOTCH)

    def on_key(self, name: str, shift: bool) -> bool:
        line = self.line
        if name in PAGES:
            self._log.prose.turn_pages(PAGES[name])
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
        # Tab visits the buttons in the order of drawing.
        if canvas.is_narrow:
            self._draw_narrow(canvas)
        else:
            self._draw_wide(canvas)

    def _draw_wide(self, canvas: Canvas) -> None:
        view, width = self.client.view, min(canvas.width, WIDEST)
        page = Box((canvas.width - width) / 2, 0, width, canvas.height).inset(MARGIN)
        main, side = page.split_left(page.width - SIDE - GAP, GAP)
        heading, main = main.split_top(BAR, GAP)
        field, main = main.split_top(BAR, GAP)
        is_over = view["screen"] == "finished"
        below = card.HEIGHT if is_over else height_for(rows=3)
        log, actions = main.split_top(main.height - GAP - below, GAP)
        bar, side = side.split_top(0, 0) if is_over else side.split_top(BAR + 32, GAP)
        compass, side = side.split_top(COMPASS, GAP)
        player, small_map = side.split_top(side.height * 0.5, GAP)
        buttons = [self.button(choice) for choice in view["choices"]]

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
        canvas.text(canvas.shorten(view["title"], width - 190, 24), (x, y), 24)
        canvas.text(
            f"{score['label']} {score['value']}", (x + width, y), 19, theme.GOLD, "midright", 170
        )

    def _draw_narrow(self, canvas: Canvas) -> None:
        view, gap = self.client.view, NARROW_GAP
        page = Box(0, 0, canvas.width, canvas.height).inset(NARROW_MARGIN)
        heading, page = page.split_top(NARROW_BAR + 4, gap)
        heading, menu = heading.split_left(heading.width - NARROW_BUTTON - gap, gap)
        field, page = page.split_top(NARROW_BAR + 2, gap)
        field, undo = field.split_left(field.width - NARROW_BUTTON - gap, gap)
        is_over = view["screen"] == "finished"
        below = card.HEIGHT if is_over else height_for(rows=4) + 2 * (NARROW_BAR + gap)
        log, controls = page.split_top(page.height - gap - below, gap)
        buttons = [replace(self.button(choice), note="") for choice in view["choices"]]
        self._player.area = pygame.Rect(0, 0, 0, 0)

        self._draw_field(canvas, field if not is_over else field._replace(width=page.width))
        self._draw_narrow_heading(canvas, heading)
        if self._shows_large_map:
            self._map.draw_large(canvas, log)
        else:
            self._log.draw(canvas, log)
        if is_over:
            card.draw_card(canvas, controls, view, buttons)
            return
        places = {"undo": undo, "back": menu}
        compass, controls = controls.split_top(NARROW_BAR, gap)
        draw_compass_row(canvas, compass, self._scene, self._command_button)
        self._draw_panes(canvas, controls, [it for it in buttons if it.id not in places])
        for button in buttons:
            if button.id in places:
                canvas.button(button, places[button.id])

    def _draw_narrow_heading(self, canvas: Canvas, box: Box) -> None:
        view = self.client.view
        canvas.text(canvas.shorten(view["title"], box.width, 16), (box.x + 2, box.y + 10), 16)
        texts = [f"{figure['label']} {figure['value']}" for figure in view["figures"]]
        is_low = view["figures"][0]["is_low"]
        colour = theme.WARNING if is_low else theme.DIM
        canvas.text("    ".join(texts), (box.x + 2, box.y + 31), 14, colour, fit=box.width)

    def _draw_panes(self, canvas: Canvas, box: Box, tools: list[Button]) -> None:
        pane, tabs = box.split_top(box.height - NARROW_BAR - NARROW_GAP, NARROW_GAP)
        if self._pane == "actions":
            self._actions.draw(canvas, pane)
        elif self._pane == "map":
            self._map.draw_pane(canvas, pane, lambda _: self._toggle_map())
        elif self._pane == "inventory":
            self._player.draw(canvas, pane, [], self._scene)
        else:
            for button, place in zip(tools, pane.grid(1, max(3, len(tools))), strict=False):
                canvas.button(button, place)
        labels = self._scene["labels"]
        names = {
            "actions": labels["actions"],
            "map": labels["map"],
            "inventory": labels["inventory"],
            "tools": tr("More"),
        }
        for (name, label), place in zip(names.items(), tabs.grid(len(names), 1, 4), strict=True):
            tab = Button(f"pane {name}", label, partial(self._show_pane, name))
            canvas.button(replace(tab, is_dim=name != self._pane), place)
            if name == self._pane:
                underline = Box(place.x + 10, place.y + place.height - 3, place.width - 20, 3)
                canvas.fill(underline, theme.GREEN)

    def _show_pane(self, name: str, _how: str) -> None:
        self._pane, self._shows_large_map = name, False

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
