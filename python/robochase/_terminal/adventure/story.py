"""The log beside the player's panel, over the suggestions, the command line and the keys."""

import math
from collections.abc import Iterator
from typing import Any

from robochase._host.command_line import CommandLine, log_text
from robochase._host.scroll import Scroll
from robochase._host.view import View
from robochase._terminal.frame import Frame
from robochase._terminal.panel import TONES, key_lines
from robochase._text import cells, columns, shorten, wrap

PANEL, BELOW, GAUGE = 22, 5, 6
WIDEST_PROSE = 90
# Each direction's line, and the column of its middle.
ROSE = {
    **{"north": (0, 11), "west": (1, 5), "east": (1, 17), "south": (2, 11)},
    **{"up": (3, 5), "down": (3, 17)},
}


def draw(frame: Frame, view: View, line: CommandLine, scroll: Scroll) -> None:
    scene, floor, score = view["scene"], frame.height - BELOW, view["figures"][-1]
    frame.write(0, 0, shorten(view["title"], frame.width - PANEL - 3), "bold_bright_blue")
    frame.write(frame.width - PANEL, 0, f"{score['label']} {score['value']}", "bold")
    for y in range(floor):
        frame.write(frame.width - PANEL - 2, y, "|", "blue")
    frame.write(0, floor, "-" * frame.width, "blue")
    _draw_log(frame, scene["log"], scroll)
    _draw_compass(frame, frame.width - PANEL, 2, scene["compass"])
    _draw_lines(frame, (frame.width - PANEL, 7), floor - 7, list(_panel(view)))
    _draw_lines(frame, (0, floor + 1), 2, _advice(view, line, frame.width))
    _draw_command_line(frame, floor + 3, line)
    default = [f"Enter {it['label']}" for it in view["choices"] if it["is_default"]]
    keys = key_lines(view["other_keys"][bool(default) :] + view["choices"], frame.width)
    frame.write(0, floor + 4, "  ".join([*default, *keys]), "cyan")


def scroll_to_newest(frame: Frame, log: list[Any]) -> Scroll:
    """At the end of the log, or at the start of a last entry that is too tall for the screen."""
    (width, height), text = _log_size(frame), log_text(log[0])
    return Scroll(max(0, len(list(wrap(text, width))) - height))


def _log_size(frame: Frame) -> tuple[int, int]:
    return min(frame.width - PANEL - 3, WIDEST_PROSE), frame.height - BELOW - 1


def _draw_log(frame: Frame, log: list[Any], scroll: Scroll) -> None:
    """Upward, so that the newest entry is next to the command line."""
    width, height = _log_size(frame)
    upward = (
        (line, "bright_black" if entry["is_old"] else TONES["plain" if entry["ok"] else "warning"])
        for entry in log
        for line in reversed(["", *wrap(log_text(entry), width)])
    )
    for y, (line, style) in enumerate(reversed(scroll.visible(upward, height)), 1):
        frame.write(0, y, line, style)
    if scroll.offset:
        frame.write(2, height + 1, " PgDn for more ", "bold_bright_yellow")


def _draw_compass(frame: Frame, left: int, top: int, compass: list[Any]) -> None:
    frame.write(left + PANEL // 2, top + 1, "+", "blue")
    for point in compass:
        line, middle = ROSE[point["direction"]]
        word = shorten(point["command"], PANEL // 2 - 1) if point["open"] else "."
        style = "bold_bright_green" if point["open"] else "bright_black"
        frame.write(left + middle - columns(word) // 2, top + line, word, style)


def _panel(view: View) -> Iterator[tuple[str, str]]:
    for gauge in view["figures"][:-1]:
        figures = f" {gauge['value']} {'#' * math.ceil((gauge['share'] or 0) * GAUGE):.<{GAUGE}}"
        label = shorten(gauge["label"], PANEL - len(figures))
        style = TONES["warning" if gauge["is_low"] else "plain"]
        yield label + figures.rjust(PANEL - columns(label)), style
    for label, names in view["scene"]["belongings"]:
        yield "", ""
        yield label, "bold"
        yield from ((line, "") for line in wrap(", ".join(names) or "-", PANEL))


def _advice(view: View, line: CommandLine, width: int) -> list[tuple[str, str]]:
    if view["screen"] == "finished":
        verdict = shorten(view["message"]["text"], width), TONES[view["message"]["tone"]]
        return [verdict, (view["caption"], "")]
    label, found = view["scene"]["labels"]["actions"], ", ".join(line.suggestions)
    return [(text, "yellow") for text in wrap(f"{label}: {found}" if found else "", width - 4)]


def _draw_lines(
    frame: Frame, corner: tuple[int, int], height: int, lines: list[tuple[str, str]]
) -> None:
    """As many as fit, ending in dots if there are more."""
    x, top = corner
    for y, (text, style) in enumerate(lines[:height], top):
        is_cut = len(lines) > height and y == top + height - 1
        frame.write(x, y, shorten(f"{text} ..", frame.width - x) if is_cut else text, style)


def _draw_command_line(frame: Frame, y: int, line: CommandLine) -> None:
    before = "> " + "".join(cells(line.before)[6 - frame.width :])
    under_cursor = line.after[:1] or " "
    frame.write(0, y, before + line.after, "bold")
    frame.write(columns(before), y, under_cursor, "reverse")
