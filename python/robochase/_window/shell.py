"""The window's main loop: it turns events into commands, keeps the focus, and redraws."""

import math
import time

import pygame

from robochase._host.client import Client
from robochase._host.scenes import colours_of, panel_name
from robochase._language import speaking
from robochase._protocol import View
from robochase._window import clipboard, display, keys, theme
from robochase._window.adventure.panel import AdventurePanel
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.confetti import Confetti
from robochase._window.menu.panel import MenuPanel
from robochase._window.panel import Panel
from robochase._window.robots.panel import RobotsPanel
from robochase._window.speaker import Speaker
from robochase._window.survival import SurvivalPanel

PANELS: dict[str, type[Panel]] = {
    "menu": MenuPanel,
    "robots": RobotsPanel,
    "grid": RobotsPanel,
    "survival": SurvivalPanel,
    "adventure": AdventurePanel,
}
FRAME_SECONDS = 1 / 60
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.4, 8
FOCUS_STEPS = {
    **{"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)},
    **{"Num8": (0, -1), "Num2": (0, 1), "Num4": (-1, 0), "Num6": (1, 0)},
}
NOWHERE = (-1, -1)
NOTICE_HEIGHT = 40
# A notice with more characters than this, such as an author's error, gets twice the height.
LONG_NOTICE = 220


class Shell:
    panel: Panel

    def __init__(self, client: Client) -> None:
        self.client = client
        self._panels: dict[tuple[str, ...], Panel] = {}
        """The panels that Back can return to are kept, so that their focus and text survive."""
        self._shown: View | None = None
        self._screen = ""
        self._is_typing: bool | None = None
        self._pointer = NOWHERE
        self._canvas: Canvas | None = None
        self._last_click = (-math.inf, NOWHERE, "")
        self._confetti = Confetti()
        self._speaker = Speaker()
        client.play_sound, client.copy = self._speaker.play, clipboard.copy
        self._windowed_size: tuple[int, int] | None = None
        self._update_panel()

    def run(self) -> None:
        try:
            self._loop()
        finally:
            self._speaker.close()
            self.client.send("pause")

    @property
    def is_moving(self) -> bool:
        return self.panel.is_moving or self._confetti.is_falling

    def _loop(self) -> None:
        was_moving, due = True, time.monotonic()
        while not self.client.has_quit:
            events = pygame.event.get()
            for event in events:
                self.handle(event)
            self.advance()
            is_moving = self.is_moving
            if events or is_moving or was_moving or self._canvas is None:
                self.draw()
                pygame.display.flip()
                due = max(due + FRAME_SECONDS, time.monotonic())
                time.sleep(max(0, due - time.monotonic()))
            else:
                self._speaker.close_if_idle()
                display.wait_for_input(self.client.seconds_to_tick)
            was_moving = is_moving

    def advance(self) -> None:
        self.client.tick()
        self._update_panel()

    def _update_panel(self) -> None:
        view = self.client.view
        if view is self._shown:
            return
        kind, screen = view["game"] if view["scene"] else "menu", view["screen"]
        name = panel_name(view)
        is_new = name not in self._panels
        self.panel = PANELS[kind](self.client) if is_new else self._panels[name]
        # Entering a game or the title screen discards all the other panels.
        if kind != "menu" or screen == "title":
            self._panels.clear()
        self._panels[name] = panel = self.panel
        ids = _likeliest_first(view)
        if is_new or (kind != "menu" and screen != self._screen):
            panel.focus = panel.first_focus or (ids[0] if ids and screen != "playing" else None)
        self._shown, self._screen, self._canvas = view, screen, None
        panel.update()
        self._confetti.update(view)
        if panel.takes_text != self._is_typing:
            self._is_typing = panel.takes_text
            display.set_typing(self._is_typing)
        if view["full_screen"] != bool(self._windowed_size):
            self._windowed_size = display.switch_full_screen(self._windowed_size)

    def draw(self) -> Canvas:
        surface, notices = pygame.display.get_surface(), self.client.view["notices"]
        assert surface
        palette = theme.palette_of(colours_of(self.client.view))
        surface.fill(palette.backdrop)
        is_narrow = surface.get_width() < theme.NARROW_ASPECT * surface.get_height()
        whole = Canvas(surface, self._pointer, None, is_narrow)
        longest = LONG_NOTICE * min(1, whole.width / theme.DESIGN_SIZE[0])
        is_long = any(len(notice["text"]) > longest for notice in notices)
        height = NOTICE_HEIGHT * len(notices) * (2 if is_long else 1)
        top = max(whole.height / 2, whole.height - height)
        bands = Box(0, top, whole.width, whole.height - top).grid(1, max(1, len(notices)), 0)
        for notice, band in zip(notices, bands, strict=False):
            whole.fill(band, palette.card)
            whole.paragraph(notice["text"], band.inset(2), 14, theme.TONES[notice["tone"]], True)
        if notices:
            surface = surface.subsurface(
                0, 0, surface.get_width(), surface.get_height() * top // whole.height
            )
        self._canvas = canvas = Canvas(surface, self._pointer, self.panel.focus, is_narrow, palette)
        self._confetti.draw(canvas)
        with speaking(self.client.view["language"]):
            self.panel.draw(canvas)
        ids = [button.id for _, button in canvas.buttons]
        if self.panel.focus is not None and ids and self.panel.focus not in ids:
            likeliest = (it for it in _likeliest_first(self.client.view) if it in ids)
            self.panel.focus = next(likeliest, ids[0])
            return self.draw()
        return canvas

    def handle(self, event: pygame.event.Event) -> None:
        client = self.client
        if event.type == pygame.QUIT:
            client.has_quit = True
        elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
            self._pointer = getattr(event, "pos", NOWHERE)
            self.panel.on_pointer(self._pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pointer = event.pos
            self._click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.panel.on_release()
        elif event.type == pygame.MOUSEWHEEL:
            self.panel.on_wheel(event.y, self._pointer)
        elif event.type == pygame.TEXTINPUT:
            self.panel.on_text(event.text)
        elif event.type == pygame.DROPFILE:
            client.open_file(event.file)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.panel.on_release()
            client.send("pause")
        elif event.type == pygame.KEYUP and client.view["wake_at"]:
            client.send("release", by=keys.NAMES.get(event.scancode, ""))
        elif event.type == pygame.KEYDOWN and (name := keys.name_of(event)):
            # Some systems send a Shift of their own with the keypad, to undo Num Lock.
            self._press(name, bool(event.mod & pygame.KMOD_SHIFT) and not name.startswith("Num"))
        self._update_panel()

    def _buttons(self) -> list[tuple[pygame.Rect, Button]]:
        return (self._canvas or self.draw()).buttons

    def _click(self, position: tuple[int, int]) -> None:
        last_time, last_position, last_screen = self._last_click
        now = time.monotonic()
        hit = next((it for rect, it in self._buttons() if rect.collidepoint(position)), None)
        is_near = math.dist(last_position, position) < DOUBLE_CLICK_PIXELS
        repeats = last_screen == self._screen and _takes_quick_clicks(self.client.view, hit)
        if now < last_time + DOUBLE_CLICK_SECONDS and is_near and not repeats:
            return
        self._last_click = now, position, self._screen
        if hit:
            hit.press("click")
        else:
            self.panel.on_click(position)

    def _press(self, name: str, shift: bool) -> None:
        panel = self.panel
        if not panel.takes_text:
            self._pointer = NOWHERE
        if panel.on_key(name, shift):
            return
        if self.client.session.control(name):
            self.client.send("key", name=name, shift=shift)
        elif panel.focus is not None and (buttons := self._buttons()):
            index = [button.id for _, button in buttons].index(panel.focus)
            if name in ("Enter", "Space"):
                buttons[index][1].press("choose")
                return
            if name == "Tab":
                index = (index + (-1 if shift else 1)) % len(buttons)
            elif way := FOCUS_STEPS.get(name):
                index = _neighbour([rect for rect, _ in buttons], index, way)
            panel.focus = buttons[index][1].id


def _takes_quick_clicks(view: View, button: Button | None) -> bool:
    """True if a quick second click on `button`, or on the board if that is None, is meant."""
    if view["screen"] == "editing":
        return button is not None
    if button is None:
        return view["game"] == "grid" and view["screen"] == "playing"
    if view["screen"] == "boards":
        return button.id in ("earlier", "later")
    # The actions are those that a grid game's author has named.
    is_action = view["game"] == "grid" and button.id.startswith("action")
    return is_action or any(move["id"] == button.id for move in view["pad"])


def _likeliest_first(view: View) -> list[str]:
    """Returns the ids of the choices that can have the focus, with the default one first."""
    choices = [
        it for it in view["choices"] + view["footer"] if it["is_default"] or not it["is_disabled"]
    ]
    return [it["id"] for it in sorted(choices, key=lambda it: not it["is_default"])]


def _neighbour(rects: list[pygame.Rect], index: int, way: tuple[int, int]) -> int:
    """Returns the index of the nearest rectangle in direction `way`, or `index` at the edge."""
    here = rects[index]

    def distance(other: pygame.Rect) -> float:
        dx, dy = other.centerx - here.centerx, other.centery - here.centery
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        in_line = here.inflate(abs(way[0]) * 10**5, abs(way[1]) * 10**5).colliderect(other)
        if ahead <= 2:
            return float("inf")
        return ahead + aside * (0.01 if in_line else 10)

    nearest = min(range(len(rects)), key=lambda other: distance(rects[other]))
    return nearest if distance(rects[nearest]) < float("inf") else index
