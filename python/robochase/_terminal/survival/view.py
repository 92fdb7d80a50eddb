"""The figures and the goal, then the world, then the inventory and the keys."""

import textwrap
from functools import lru_cache

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS, ACTION_NAMES
from robochase._survival.match import GAUGES, LOW, SurvivalMatch
from robochase._survival.pictures import item_picture, world_runs
from robochase._terminal.frame import Cell, Frame, Viewport
from robochase.art import sprite_colour

# By the letters of `Survival.colours`. Named colours suit the user's own background.
STYLES = {
    **{"w": "bold", "r": "bold_bright_red", "g": "green", "y": "bright_yellow"},
    **{"b": "bold_bright_blue", "m": "bright_magenta", "c": "bright_cyan"},
    **{"s": "", "d": "bright_black"},
}
ABOVE, BELOW = 2, 4
SLOT, GAUGE = 10, 6
ACTION_HELP = [f"{key} {ACTION_NAMES[action]}" for key, action in ACTION_KEYS.items()]
WAYS_OUT = "? help  Esc menu  q quit"


def draw(frame: Frame, match: SurvivalMatch, is_on_a_run: bool) -> None:
    game, floor = match.game, frame.height - BELOW
    for x, y, symbols, colours in world_runs(game, frame.width, floor - ABOVE):
        frame.rows[ABOVE + y][x : x + len(symbols)] = _cells(symbols, colours)
    frame.viewport = Viewport(range(ABOVE, floor), *game.player)
    _draw_figures(frame, game)
    frame.write(0, 1, "" if match.is_over else game.goal, "bright_green")
    frame.write(0, floor, "-" * frame.width, "blue")
    _draw_inventory(frame, floor + 1, game)
    _draw_keys(frame, floor + 1, is_on_a_run and match.is_running)
    _draw_words(frame, floor, match)
    if match.is_over:
        heading, style = ("YOU WIN!", "green") if game.status == "won" else ("GAME OVER", "red")
        lines = [game.verdict, f"Score {game.score}, on seed {game.seed}."]
        _draw_card(frame, heading, lines, f"Enter play again  {WAYS_OUT}", f"bright_{style}")
    elif match.is_waiting:
        _draw_card(frame, "READY", [], "Take a step to go on.", "cyan")
    elif match.is_paused:
        _draw_card(frame, "PAUSED", [], f"p go on  {WAYS_OUT}", "cyan")


@lru_cache(maxsize=1024)
def _cells(symbols: str, colours: str) -> tuple[Cell, ...]:
    return tuple(zip(symbols, map(STYLES.__getitem__, colours), strict=True))


def _draw_figures(frame: Frame, game: Survival) -> None:
    frame.write(0, 0, game.title, "bold_bright_blue" if game.is_night else "bold")
    x = frame.width
    for label, value in reversed(game.figures.items()):
        text, style = f"{label} {value}", "bold"
        if label in GAUGES:
            bar = "#" * max(round(value * GAUGE / 100), value > 0)
            text = f"{label} {value:>3} {bar:.<{GAUGE}}"
            style = "bold_bright_red" if value < LOW else style
        frame.write(x - len(text), 0, text, style)
        x -= len(text) + 2


def _draw_inventory(frame: Frame, top: int, game: Survival) -> None:
    for slot, name in enumerate(game.inventory):
        for y, row in enumerate([*item_picture(name), name or "empty"], top):
            style = STYLES[sprite_colour(name)] if name else "bright_black"
            frame.write(slot * SLOT, y, row.center(SLOT - 1), style)
            frame.write((slot + 1) * SLOT - 1, y, "|", "blue")


def _draw_keys(frame: Frame, top: int, is_on_a_run: bool) -> None:
    lines = [
        "Running: Space stops" if is_on_a_run else "wasd, arrows step  Shift or Space runs",
        "  ".join(ACTION_HELP[:4]),
        "  ".join([*ACTION_HELP[4:], "p pause  ? help"]),
    ]
    for y, line in enumerate(lines, top):
        frame.write(4 * SLOT + 1, y, line, "cyan")


def _draw_words(frame: Frame, floor: int, match: SurvivalMatch) -> None:
    """Upward from the rule under the world, so that a short message hides none of it."""
    message, prompt = match.words
    parts = [(match.notice, "bold_bright_red"), (message, "bold"), (prompt, "bright_yellow")]
    lines = [
        (line, style) for text, style in parts for line in textwrap.wrap(text, frame.width - 2)
    ]
    for y, (line, style) in enumerate(lines, floor + 1 - len(lines)):
        # Scenery beside a line would read as part of it.
        frame.centre(y, f" {line} " if y == floor else line.center(frame.width), style)


def _draw_card(frame: Frame, heading: str, lines: list[str], keys: str, style: str) -> None:
    """At the top of the world, to leave the player in view."""
    rows = [*lines, keys]
    width = max(map(len, rows)) + 4
    frame.centre(ABOVE, f"+{f' {heading} ':-^{width}}+", f"bold_{style}")
    for y, row in enumerate(rows, ABOVE + 1):
        frame.centre(y, f"|{'':{width}}|", f"bold_{style}")
        frame.centre(y, row.center(width), "cyan" if row is keys else "bold")
    frame.centre(ABOVE + 1 + len(rows), f"+{'-' * width}+", f"bold_{style}")
