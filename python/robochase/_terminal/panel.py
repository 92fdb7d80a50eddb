"""What fills the terminal: the menus, or one game."""

from collections.abc import Iterable, Iterator

from robochase._host.client import Client
from robochase._protocol import Badge, Choice
from robochase._terminal.frame import Frame
from robochase._text import columns

TONES = {"plain": "bold", "good": "bright_green", "warning": "bold_bright_red"}
# This maps the letters of `Survival.colours` to named colours, which follow the user's theme.
COLOURS = {
    **{"w": "bold", "r": "bold_bright_red", "g": "green", "y": "bright_yellow"},
    **{"b": "bold_bright_blue", "m": "bright_magenta", "c": "bright_cyan"},
    **{"s": "", "d": "bright_black"},
}
FOCUS_STEPS = {"Up": -1, "k": -1, "8": -1, "Down": 1, "j": 1, "2": 1, "Tab": 1}


class Panel:
    def __init__(self, client: Client) -> None:
        self.client = client
        self._focus = ("", "")
        """The screen, and the id of the choice that Enter takes there."""

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def on_key(self, name: str, shift: bool, typed: str) -> None:
        """`typed` is the key's character, if it has one."""
        if self.client.session.control(name):
            self.client.send("key", name=name, shift=shift)
        elif name == "Enter" and (focus := self.focus):
            self.client.send("choose", id=focus)
        elif name in FOCUS_STEPS:
            self.move_focus(-1 if shift and name == "Tab" else FOCUS_STEPS[name])

    @property
    def focus(self) -> str | None:
        ids, (screen, chosen) = self._focusable(), self._focus
        if screen == self.client.view["screen"] and chosen in ids:
            return chosen
        choices = self.client.view["choices"] + self.client.view["footer"]
        defaults = [it["id"] for it in choices if it["is_default"] and it["id"] in ids]
        others = [it["id"] for it in choices if it["id"] in ids]
        return next(iter(defaults + others + ids), None)

    def move_focus(self, step: int) -> None:
        if focus := self.focus:
            ids = self._focusable()
            self._focus = self.client.view["screen"], ids[(ids.index(focus) + step) % len(ids)]

    def _focusable(self) -> list[str]:
        view = self.client.view
        if view["screen"] == "playing":
            return []
        choices = view["toolbar"] + view["choices"] + view["footer"]
        return [choice["id"] for choice in choices if not choice["is_disabled"]]

    def draw_choice(self, frame: Frame, x: int, y: int, choice: Choice, text: str) -> None:
        is_focused = choice["id"] == self.focus
        style = "bright_black" if choice["is_disabled"] else "bold"
        frame.write(
            x,
            y,
            f"{'>' if is_focused else ' '}{text}",
            "bold_black_on_green" if is_focused else style,
        )


def badge_line(badges: list[Badge]) -> str:
    return ", ".join(badge["label"] for badge in badges)


def key_lines(choices: Iterable[Choice], width: int) -> list[str]:
    """Returns lines that list the choices that have keys, as many to a line as fit."""
    hints = (
        f"{it['key']} {it['label']}" + (f": {it['note']}" if it["note"] else "")
        for it in choices
        if it["key"]
    )
    return list(pack_into_lines(hints, width))


def pack_into_lines(parts: Iterable[str], width: int) -> Iterator[str]:
    line = ""
    for part in parts:
        if line and columns(f"{line}  {part}") > width:
            yield line
            line = ""
        line = f"{line}  {part}".lstrip()
    yield line
