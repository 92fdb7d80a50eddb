"""The log beside the player's panel, over the suggestions, the command line and the keys."""

from collections.abc import Iterator

from robochase import Adventure
from robochase._adventure.command_line import CommandLine
from robochase._adventure.log import Scroll, entries
from robochase._adventure.match import AdventureMatch
from robochase._terminal.frame import Frame
from robochase._text import cells, columns, shorten, wrap

STYLES = {"current": "bold", "refusal": "bold_bright_red", "old": "bright_black"}
PANEL, BELOW, GAUGE = 22, 5, 6
WIDEST_PROSE = 90
# Each direction's line, and the column of its middle.
ROSE = {
    **{"north": (0, 11), "west": (1, 5), "east": (1, 17), "south": (2, 11)},
    **{"up": (3, 5), "down": (3, 17)},
}
WAYS_OUT = "F2 map  ? help  Esc menu  Ctrl-D quit"
ENDINGS = {"won": "bold_bright_green", "lost": "bold_bright_red"}


def draw(frame: Frame, match: AdventureMatch, line: CommandLine, scroll: Scroll) -> None:
    game, floor = match.game, frame.height - BELOW
    score = f"{game.labels['score']} {game.score}"
    frame.write(0, 0, shorten(game.title, frame.width - PANEL - 3), "bold_bright_blue")
    frame.write(frame.width - PANEL, 0, score, "bold")
    for y in range(floor):
        frame.write(frame.width - PANEL - 2, y, "|", "blue")
    frame.write(0, floor, "-" * frame.width, "blue")
    _draw_log(frame, game, scroll)
    _draw_compass(frame, frame.width - PANEL, 2, game)
    _draw_lines(frame, (frame.width - PANEL, 7), floor - 7, list(_panel(match)))
    _draw_lines(frame, (0, floor + 1), 2, _advice(match, line, frame.width))
    _draw_command_line(frame, floor + 3, line)
    keys = "Enter play again" if game.status in ENDINGS else "Tab completes  Up recalls"
    frame.write(0, floor + 4, f"{keys}  PgUp scrolls  {WAYS_OUT}", "cyan")


def scroll_to_newest(frame: Frame, game: Adventure) -> Scroll:
    """At the end of the log, or at the start of a last entry that is too tall for the screen."""
    (width, height), (text, _) = _log_size(frame), next(entries(game))
    return Scroll(max(0, len(list(wrap(text, width))) - height))


def _log_size(frame: Frame) -> tuple[int, int]:
    return min(frame.width - PANEL - 3, WIDEST_PROSE), frame.height - BELOW - 1


def _draw_log(frame: Frame, game: Adventure, scroll: Scroll) -> None:
    """Upward, so that the newest entry is next to the command line."""
    width, height = _log_size(frame)
    upward = (
        (line, STYLES[tone])
        for text, tone in entries(game)
        for line in reversed(["", *wrap(text, width)])
    )
    for y, (line, style) in enumerate(reversed(scroll.visible(upward, height)), 1):
        frame.write(0, y, line, style)
    if scroll.offset:
        frame.write(2, height + 1, " PgDn for more ", "bold_bright_yellow")


def _draw_compass(frame: Frame, left: int, top: int, game: Adventure) -> None:
    frame.write(left + PANEL // 2, top + 1, "+", "blue")
    for point in game.compass:
        line, middle = ROSE[point["direction"]]
        word = shorten(point["command"], PANEL // 2 - 1) if point["open"] else "."
        style = "bold_bright_green" if point["open"] else "bright_black"
        frame.write(left + middle - columns(word) // 2, top + line, word, style)


def _panel(match: AdventureMatch) -> Iterator[tuple[str, str]]:
    for label, value, most in match.gauges:
        bar = "#" * min(GAUGE, -(-max(value, 0) * GAUGE // most))
        figures = f" {value}/{most} {bar:.<{GAUGE}}"
        label = shorten(label, PANEL - len(figures))
        style = "bold_bright_red" if 4 * value <= most else "bold"
        yield label + figures.rjust(PANEL - columns(label)), style
    for label, names in match.belongings:
        yield "", ""
        yield label, "bold"
        yield from ((line, "") for line in wrap(", ".join(names) or "-", PANEL))


def _advice(match: AdventureMatch, line: CommandLine, width: int) -> list[tuple[str, str]]:
    game = match.game
    if match.notice:
        return [(text, "bold_bright_red") for text in wrap(match.notice, width)]
    verdict = [(shorten(game.verdict, width), ENDINGS[game.status])] if game.verdict else []
    offers = f"{game.labels['actions']}: {', '.join(line.suggestions)}" if line.suggestions else ""
    return [*verdict, *((text, "yellow") for text in wrap(offers, width - 4))]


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
