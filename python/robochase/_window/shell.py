"""The one loop that every screen runs in: events, keyboard focus and redrawing."""

import time
from collections.abc import Callable

import pygame

from robochase._storage import Storage
from robochase._window import theme
from robochase._window.canvas import Canvas
from robochase._window.display import wait_for_input

FRAME = 1 / 60
DOUBLE_CLICK = 0.35
KEY_REPEAT_MILLISECONDS = (400, 35)
CONFIRM = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE)
FOCUS_KEYS = {
    **dict.fromkeys([pygame.KSCAN_UP, pygame.KSCAN_KP_8], (0, -1)),
    **dict.fromkeys([pygame.KSCAN_DOWN, pygame.KSCAN_KP_2], (0, 1)),
    **dict.fromkeys([pygame.KSCAN_LEFT, pygame.KSCAN_KP_4], (-1, 0)),
    **dict.fromkeys([pygame.KSCAN_RIGHT, pygame.KSCAN_KP_6], (1, 0)),
}
NOWHERE = (-1, -1)


class Screen:
    """One page of the window."""

    focus: int | None = 0
    """Which button Enter presses, or None on a screen whose keys do other things."""
    takes_text = False
    """Whether it is for typing, so that held keys repeat, and keys do not hide the pointer."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def due(self) -> float | None:
        """When the next frame is wanted, on a screen that keeps its own pace."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self) -> bool:
        """Let time pass. Returns whether anything is moving, and so needs another frame."""
        return False

    def on_key(self, event: pygame.event.Event) -> bool:
        """Returns whether the key was used. If not, the shell treats it as in any menu."""
        return False

    def on_text(self, text: str) -> None:
        """Letters were typed, on whatever keyboard."""

    def on_wheel(self, notches: int, position: tuple[int, int]) -> None:
        """The wheel was turned, upward if `notches` is positive."""

    def on_release(self, event: pygame.event.Event) -> None:
        """A key was let go."""

    def pause(self) -> None:
        """The window has lost the keyboard."""

    def leave(self) -> None:
        """The title screen is about to open, or the window to close."""

    def on_click(self, position: tuple[int, int]) -> None:
        """A click that hit no button."""

    def back(self) -> None:
        self.leave()
        self.shell.go_home()


class Shell:
    screen: Screen

    def __init__(self, home: Callable[["Shell"], Screen]) -> None:
        self.storage = Storage()
        self.running = True
        self.last_played: str | None = None
        self._home = home
        self._pointer = NOWHERE
        self._canvas: Canvas | None = None
        self._clicks_count_from = 0.0

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.forget_buttons()
        pygame.key.set_repeat(*(KEY_REPEAT_MILLISECONDS if screen.takes_text else ()))

    def refocus(self) -> None:
        """The buttons have changed. The focus stays with its label, or else goes to the first."""
        old, focus = self._canvas.buttons if self._canvas else [], self.screen.focus
        if focus and focus < len(old):
            labels, label = [button.label for _, button in self.draw().buttons], old[focus][1].label
            self.screen.focus = labels.index(label) if label in labels else 0
        self.forget_buttons()

    def forget_buttons(self) -> None:
        """Those of the last frame are gone, and must not be pressed."""
        self._canvas = None

    def go_home(self) -> None:
        self.show(self._home(self))

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        try:
            self._loop()
        finally:
            self.screen.leave()

    def _loop(self) -> None:
        was_moving, due = True, time.monotonic()
        while self.running:
            events = pygame.event.get()
            for event in events:
                self.handle(event)
            moving = self.screen.advance()
            if events or moving or was_moving or self._canvas is None:
                self.draw()
                pygame.display.flip()
                due = self.screen.due or max(due + FRAME, time.monotonic())
                time.sleep(max(0, due - time.monotonic()))
            else:
                wait_for_input()
            was_moving = moving

    def draw(self) -> Canvas:
        surface = pygame.display.get_surface()
        assert surface
        surface.fill(theme.NIGHT)
        self._canvas = canvas = Canvas(surface, self._pointer, self.screen.focus)
        self.screen.draw(canvas)
        return canvas

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = NOWHERE
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pointer = event.pos
            self._click(event.pos)
        elif event.type == pygame.MOUSEWHEEL:
            self.screen.on_wheel(event.y, self._pointer)
        elif event.type == pygame.TEXTINPUT:
            self.screen.on_text(event.text)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.screen.pause()
        elif event.type == pygame.KEYUP:
            self.screen.on_release(event)
        elif event.type == pygame.KEYDOWN:
            if not self.screen.takes_text:
                self._pointer = NOWHERE
            if not self.screen.on_key(event):
                self._menu_key(event)

    def _click(self, position: tuple[int, int]) -> None:
        if time.monotonic() < self._clicks_count_from:
            return
        screen, buttons = self.screen, (self._canvas or self.draw()).buttons
        hit = next((button for rect, button in buttons if rect.collidepoint(position)), None)
        if hit:
            hit.press()
        else:
            screen.on_click(position)
        if self.screen is not screen:
            # The second half of a double click must not land on the new screen.
            self._clicks_count_from = time.monotonic() + DOUBLE_CLICK

    def _menu_key(self, event: pygame.event.Event) -> None:
        screen = self.screen
        if event.scancode == pygame.KSCAN_ESCAPE:
            screen.back()
        elif screen.focus is not None and (buttons := (self._canvas or self.draw()).buttons):
            focus = min(screen.focus, len(buttons) - 1)
            if event.scancode in CONFIRM:
                buttons[focus][1].press()
            elif event.scancode == pygame.KSCAN_TAB:
                screen.focus = (focus + (-1 if event.mod & pygame.KMOD_SHIFT else 1)) % len(buttons)
            elif way := FOCUS_KEYS.get(event.scancode):
                screen.focus = _neighbour([rect for rect, _ in buttons], focus, way)


def _neighbour(rects: list[pygame.Rect], index: int, way: tuple[int, int]) -> int:
    """The nearest rectangle in direction `way`, or `index` again at the edge."""
    here = rects[index]

    def distance(other: pygame.Rect) -> float:
        dx, dy = other.centerx - here.centerx, other.centery - here.centery
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        in_line = here.inflate(abs(way[0]) * 10**5, abs(way[1]) * 10**5).colliderect(other)
        return ahead + aside * (0.01 if in_line else 10) if ahead > 2 else float("inf")

    nearest = min(range(len(rects)), key=lambda other: distance(rects[other]))
    return nearest if distance(rects[nearest]) < float("inf") else index
