"""The log beside the player's panel, over the suggestions, the command line and the keys."""

import math
from collections.abc import Iterator

from robochase._host.command_line import CommandLine
from robochase._host.scenes import adventure_scene
from robochase._host.scroll import Scroll
from robochase._language import tr
from robochase._protocol import CompassPoint, LogEntry, View
from robochase._terminal.frame import Frame
from robochase._terminal.panel import TONES, key_lines
from robochase._text import cells, columns, shorten, wrap

PANEL, FOOTER_ROWS, GAUGE = 22, 5, 6
WIDEST_PROSE = 90
COMMAND_STYLE, OLD_STYLE = "bright_cyan", "bright_black"
PASSAGE_STYLES = {
    "room": "bold_bright_yellow",
    "route": "yellow",
    "prose": "",
    "list": "green",
    "refusal": TONES["warning"],
    "note": "",
}
# These follow the line above them with no blank line between.
ATTACHED = ("list", "note")
# The compass, line by line. A line is left out if the world has none of its directions.
COMPASS_LINES = [
    ["north"],
    ["northwest", "northeast"],
    ["west", "east"],
    ["southwest", "southeast"],
    ["south"],
    ["up", "down"],
    ["in", "out"],
]
# For a line of one word or of two, the columns of their middles.
MIDDLES = {1: [11], 2: [5, 17]}


def draw(frame: Frame, view: View, line: CommandLine, scroll: Scroll) -> None:
    scene, floor, score = adventure_scene(view), frame.height - FOOTER_ROWS, view["figures"][-1]
    frame.write(0, 0, shorten(view["title"], frame.width - PANEL - 3), "bold_bright_blue")
    frame.write(frame.width - PANEL, 0, f"{score['label']} {score['value']}", "bold")
    for y in range(floor):
        frame.write(frame.width - PANEL - 2, y, "|", "blue")
    frame.write(0, floor, "-" * frame.width, "blue")
    _draw_log(frame, scene["log"], scroll)
    below = _draw_compass(frame, frame.width - PANEL, 2, scene["compass"]) + 1
    _draw_lines(frame, (frame.width - PANEL, below), floor - below, list(_panel(view)))
    _draw_lines(frame, (0, floor + 1), 2, _advice(view, line, frame.width))
    _draw_command_line(frame, floor + 3, line)
    default = [f"Enter {it['label']}" for it in view["choices"] if it["is_default"]]
    # The default choice takes the place of the first key, which is the one that completes.
    other_keys = view["other_keys"][1:] if default else view["other_keys"]
    keys = key_lines(other_keys + view["choices"], frame.width)
    frame.write(0, floor + 4, "  ".join([*default, *keys]), "cyan")


def scroll_to_newest(frame: Frame, log: list[LogEntry]) -> Scroll:
    """Scrolls to the end of the log, or to the start of the last entry if it is too tall to fit."""
    width, height = _log_size(frame)
    return Scroll(max(0, len(_entry_lines(log[0], width)) - 1 - height))


def _entry_lines(entry: LogEntry, width: int) -> list[tuple[str, str]]:
    """Returns the entry's lines, each with its style. The first line is blank."""
    texts = [("", "")]
    if entry["command"]:
        texts.append((f"> {entry['command']}", COMMAND_STYLE))
    previous = None
    for passage in entry["passages"]:
        if previous not in (None, "room") and passage["kind"] not in ATTACHED:
            texts.append(("", ""))
        texts.append((passage["label"] + passage["text"], PASSAGE_STYLES[passage["kind"]]))
        previous = passage["kind"]
    return [
        (line, OLD_STYLE if entry["is_old"] else style)
        for text, style in texts
        for line in list(wrap(text, width)) or [""]
    ]


def _log_size(frame: Frame) -> tuple[int, int]:
    return min(frame.width - PANEL - 3, WIDEST_PROSE), frame.height - FOOTER_ROWS - 1


def _draw_log(frame: Frame, log: list[LogEntry], scroll: Scroll) -> None:
    """Draws the log from the bottom up, so that the newest entry is next to the command line."""
    width, height = _log_size(frame)
    upward = (line for entry in log for line in reversed(_entry_lines(entry, width)))
    for y, (line, style) in enumerate(reversed(scroll.visible(upward, height)), 1):
        frame.write(0, y, line, style)
    if scroll.offset:
        frame.write(2, height + 1, f" {tr('PgDn for more')} ", "bold_bright_yellow")


def _draw_compass(frame: Frame, left: int, top: int, compass: list[CompassPoint]) -> int:
    """Draws the compass, and returns the next free line."""
    points = {point["direction"]: point for point in compass}
    lines = [line for line in COMPASS_LINES if points.keys() & line]
    for y, line in enumerate(lines, top):
        if "west" in line:
            frame.write(left + PANEL // 2, y, "+", "blue")
        for direction, middle in zip(line, MIDDLES[len(line)], strict=True):
            point = points.get(direction)
            word, style = ".", "bright_black"
            if point and point["open"]:
                word, style = shorten(point["command"], PANEL // 2 - 1), "bold_bright_green"
            frame.write(left + middle - columns(word) // 2, y, word, style)
    return top + len(lines)


def _panel(view: View) -> Iterator[tuple[str, str]]:
    for gauge in view["figures"][:-1]:
        figures = f" {gauge['value']} {'#' * math.ceil((gauge['share'] or 0) * GAUGE):.<{GAUGE}}"
        label = shorten(gauge["label"], PANEL - len(figures))
        style = TONES["warning" if gauge["is_low"] else "plain"]
        yield label + figures.rjust(PANEL - columns(label)), style
    for label, names in adventure_scene(view)["belongings"]:
        yield "", ""
        yield label, "bold"
        yield from ((line, "") for line in wrap(", ".join(names) or "-", PANEL))


def _advice(view: View, line: CommandLine, width: int) -> list[tuple[str, str]]:
    if view["screen"] == "finished":
        verdict = shorten(view["message"]["text"], width), TONES[view["message"]["tone"]]
        return [verdict, (view["caption"], "")]
    label, found = adventure_scene(view)["labels"]["actions"], ", ".join(line.suggestions)
    return [(text, "yellow") for text in wrap(f"{label}: {found}" if found else "", width - 4)]


def _draw_lines(
    frame: Frame, corner: tuple[int, int], height: int, lines: list[tuple[str, str]]
) -> None:
    """Draws as many lines as fit, ending in dots if there are more."""
    x, top = corner
    for y, (text, style) in enumerate(lines[:height], top):
        is_cut = len(lines) > height and y == top + height - 1
        frame.write(x, y, shorten(f"{text} ..", frame.width - x) if is_cut else text, style)


def _draw_command_line(frame: Frame, y: int, line: CommandLine) -> None:
    before = "> " + "".join(cells(line.before)[6 - frame.width :])
    under_cursor = line.after[:1] or " "
    frame.write(0, y, before + line.after, "bold")
    frame.write(columns(before), y, under_cursor, "reverse")
