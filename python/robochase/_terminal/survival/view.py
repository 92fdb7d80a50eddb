"""The figures and the goal, then the world, then the inventory and the keys."""

import textwrap

from robochase import Survival
from robochase._survival.controls import ACTION_HELP
from robochase._survival.match import GAUGES, LOW, SurvivalMatch
from robochase._survival.pictures import item_picture, world_cells
from robochase._terminal.frame import Frame

# By the letters of `Survival.colours`. Named colours suit the user's own background.
STYLES = {
    **{"w": "bold", "r": "bold_bright_red", "g": "green", "y": "bright_yellow"},
    **{"b": "bold_bright_blue", "m": "bright_magenta", "c": "bright_cyan"},
    **{"s": "", "d": "bright_black"},
}
ABOVE, BELOW = 2, 4
SLOT, GAUGE = 10, 6
WALKING_HELP = (
    "WASD or arrows  take a step; hold to walk",
    "7 9 1 3         step diagonally, as on the keypad",
    "with Shift      run, until a step or Space stops you",
    "Space or 5      run in the direction of your last step",
)


def draw(frame: Frame, match: SurvivalMatch, is_on_a_run: bool) -> None:
    game, floor = match.game, frame.height - BELOW
    for x, y, symbol, colour in world_cells(game, frame.width, floor - ABOVE):
        frame.cells[ABOVE + y, x] = (symbol, STYLES[colour])
    _draw_figures(frame, game)
    frame.write(0, 1, game.goal, "bright_green")
    frame.write(0, floor, "-" * frame.width, "blue")
    _draw_inventory(frame, floor + 1, game)
    _draw_keys(frame, floor + 1, is_on_a_run and match.is_running)
    _draw_words(frame, floor, match)
    if match.is_over:
        heading, style = ("YOU WIN!", "green") if game.status == "won" else ("GAME OVER", "red")
        lines = [game.verdict, f"Score {game.score}, on seed {game.seed}."]
        _draw_card(frame, heading, lines, "Enter plays again  M menu  Q quit", f"bright_{style}")
    elif match.is_waiting:
        _draw_card(frame, "READY", [], "Take a step to go on.", "cyan")
    elif match.is_paused:
        width = max(map(len, WALKING_HELP))
        lines = [line.ljust(width) for line in WALKING_HELP]
        _draw_card(frame, "PAUSED", lines, "P goes on  M menu  Q quit", "cyan")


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
            style = "bright_cyan" if name else "bright_black"
            frame.write(slot * SLOT, y, row.center(SLOT - 1), style)
            frame.write((slot + 1) * SLOT - 1, y, "|", "blue")


def _draw_keys(frame: Frame, top: int, is_on_a_run: bool) -> None:
    lines = [
        "Running: Space stops" if is_on_a_run else "WASD, arrows step  Shift or Space runs",
        "  ".join(ACTION_HELP[:4]),
        "  ".join([*ACTION_HELP[4:], "P pause, help  Q quit"]),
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
