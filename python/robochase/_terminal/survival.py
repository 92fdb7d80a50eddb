"""Survival: the figures and the goal, then the world, then the inventory and the keys."""

import re
from functools import lru_cache

from robochase._host.scenes import survival_scene
from robochase._protocol import Figure, Picture, Slot, SurvivalScene, View
from robochase._terminal.frame import Cell, Frame, Viewport
from robochase._terminal.panel import COLOURS, TONES, Panel, key_lines
from robochase._text import columns, wrap

HEADER_ROWS, FOOTER_ROWS = 2, 4
SLOT, GAUGE, CARD = 10, 6, 76
INK = re.compile("[^ ]+")
TITLE_STYLES = {"day": "bold", "dusk": "bold_bright_yellow", "night": "bold_bright_blue"}
# The world has colours of its own, or day would be as dark as night on a dark theme. They are
# X11's names, for which blessed finds the nearest that the terminal has.
GROUNDS = {"day": "beige", "dusk": "burlywood1", "night": "black"}
DAY_INKS = {
    **{"w": "gray0", "r": "red3", "g": "darkgreen", "y": "darkorange4", "b": "blue3"},
    **{"m": "magenta4", "c": "deepskyblue4", "s": "gray30", "d": "gray50"},
}
NIGHT_INKS = {
    **{"w": "bright_white", "r": "bright_red", "g": "green", "y": "bright_yellow"},
    **{"b": "bright_blue", "m": "bright_magenta", "c": "bright_cyan", "s": "white"},
    **{"d": "bright_black"},
}
ALARM_STYLE = "bold_bright_white_on_red"


class SurvivalPanel(Panel):
    def draw(self, frame: Frame) -> None:
        view, floor = self.client.view, frame.height - FOOTER_ROWS
        scene = survival_scene(view)
        self._draw_world(frame, range(HEADER_ROWS, floor), scene)
        frame.write(0, 0, view["title"], TITLE_STYLES[scene["lighting"]["phase"]])
        _draw_figures(frame, view["figures"], columns(view["title"]))
        frame.write(0, 1, view["subtitle"], "bright_green")
        frame.write(0, floor, "-" * frame.width, "blue")
        _draw_slots(frame, floor + 1, scene["slots"])
        # If the labels are long, the keys that do not fit are dropped. Help comes first, since it
        # lists them all.
        choices = sorted(view["choices"] + view["other_keys"], key=lambda it: it["id"] != "help")
        keys = key_lines(choices, frame.width - 4 * SLOT - 1)[: FOOTER_ROWS - 1]
        for y, line in enumerate(keys, floor + 1):
            frame.write(4 * SLOT + 1, y, line, "cyan")
        if view["screen"] != "finished":
            _draw_words(frame, floor, view["message"]["text"], scene)
        if view["screen"] != "playing":
            self._draw_card(frame, view)

    def _draw_world(self, frame: Frame, band: range, scene: SurvivalScene) -> None:
        phase = scene["lighting"]["phase"]
        rows, colours = self.client.session.characters(frame.width, len(band))
        for y, symbols, letters in zip(band, rows, colours, strict=True):
            frame.rows[y] = [*_cells(" ", "d", phase)] * frame.width
            for ink in INK.finditer(symbols):
                start, end = ink.span()
                frame.rows[y][start:end] = _cells(ink[0], letters[start:end], phase)
        for dx, dy in scene["alarms"]:
            x, y = frame.width // 2 + dx, band[len(band) // 2] + dy
            for row in filter(band.__contains__, (y - 1, y, y + 1)):
                for column in range(max(0, x - 2), min(frame.width, x + 3)):
                    frame.rows[row][column] = (frame.rows[row][column][0], ALARM_STYLE)
        frame.viewport = Viewport(band, *scene["player"])

    def _draw_card(self, frame: Frame, view: View) -> None:
        """Draws the pause or ending card at the top, so that the player stays in view."""
        style, left = TONES[view["banner"]["tone"]], (frame.width - CARD) // 2
        verdict = view["message"]["text"] if view["screen"] == "finished" else ""
        lines = [*filter(None, [verdict, view["caption"]]), ""]
        frame.write(
            left, HEADER_ROWS, f"+{' ' + view['banner']['text'] + ' ':-^{CARD - 2}}+", style
        )
        for y, line in enumerate(lines, HEADER_ROWS + 1):
            frame.write(left, y, f"|{'':{CARD - 2}}|", style)
            frame.centre(y, line, "bold")
        frame.write(left, y + 1, f"+{'-' * (CARD - 2)}+", style)
        x = (frame.width - sum(columns(it["label"]) + 3 for it in view["choices"])) // 2
        for choice in view["choices"]:
            self.draw_choice(frame, x, y, choice, choice["label"] + " ")
            x += columns(choice["label"]) + 3


@lru_cache(maxsize=1024)
def _cells(symbols: str, colours: str, phase: str) -> tuple[Cell, ...]:
    inks = NIGHT_INKS if phase == "night" else DAY_INKS
    styles = (f"{inks[letter]}_on_{GROUNDS[phase]}" for letter in colours)
    return tuple(zip(symbols, styles, strict=True))


def _draw_figures(frame: Frame, figures: list[Figure], left: int) -> None:
    """The gauges shrink to leave the first `left` columns to the title."""
    for gauge in range(GAUGE, -1, -1):
        texts = [_figure_text(figure, gauge) for figure in figures]
        if left + sum(len(text) + 2 for text in texts) <= frame.width:
            break
    x = frame.width
    for figure, text in zip(reversed(figures), reversed(texts), strict=True):
        frame.write(x - len(text), 0, text, "bold_bright_red" if figure["is_low"] else "bold")
        x -= len(text) + 2


def _figure_text(figure: Figure, gauge: int) -> str:
    if (share := figure["share"]) is None:
        return f"{figure['label']} {figure['value']}"
    bar = "#" * max(round(share * gauge), 1 if share > 0 else 0)
    return f"{figure['label']} {figure['value']:>3} {bar[:gauge]:.<{gauge}}"


def _draw_slots(frame: Frame, top: int, slots: list[Slot]) -> None:
    for index, slot in enumerate(slots):
        picture: Picture = slot["picture"] or {"shapes": "", "rows": [], "colour": "d"}
        for y, row in enumerate(["", "", *picture["rows"], slot["name"]][-3:], top):
            frame.write(index * SLOT, y, row.center(SLOT - 1), COLOURS[picture["colour"]])
            frame.write((index + 1) * SLOT - 1, y, "|", "blue")
        if slot["is_selected"]:
            frame.write(index * SLOT, top + 2, slot["name"].center(SLOT - 1), "bold_reverse")


def _draw_words(frame: Frame, floor: int, speech: str, scene: SurvivalScene) -> None:
    """Draws speech and the prompt upward from the line under the world.

    A one-line message then hides none of the world.
    """
    parts = [
        (speech, "bold"),
        (scene["prompt"], TONES["warning"] if scene["is_warning"] else "bright_yellow"),
    ]
    lines = [(line, style) for text, style in parts for line in wrap(text, frame.width - 2)]
    for y, (line, style) in enumerate(lines, floor + 1 - len(lines)):
        # Scenery beside a line would read as part of it.
        frame.centre(y, f" {line} " if y == floor else line.center(frame.width), style)
