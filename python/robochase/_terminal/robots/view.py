"""The board, beside the figures, the message and the keys."""

from robochase import DIRECTIONS, Game
from robochase._robots.campaign import leads_to_next_stage
from robochase._robots.match import RobotsMatch
from robochase._terminal.frame import Cell, Frame

Marks = dict[tuple[int, int], Cell]

STYLES = {
    **{"#": "blue", ".": "bright_black", "@": "bold_bright_green", "R": "bold_bright_red"},
    **{"F": "bold_bright_magenta", "T": "bold_bright_yellow", "*": "bold_white"},
}
PANEL = 18
WAYS_OUT = ("? help  Esc menu", "q quit")


def draw(frame: Frame, match: RobotsMatch, shows_danger: bool) -> None:
    game = match.game
    used, hidden = _draw_board(frame, game, _marks(match, shows_danger))
    x, width = used + 1, min(34, frame.width - used - 1)
    lines = [(game.title, "bold"), (f"Seed {game.seed}", "")]
    if game.helped:
        lines.append(("With help", ""))
    for label, value in game.figures.items():
        lines.append((f"{label} {'-' if value is None else value}", "bold"))
    if hidden:
        lines.append((f"{hidden} out of view", "bright_red"))
    keys = _key_help(match)
    for y, (text, style) in enumerate(lines):
        frame.write(x, y, text, style)
    for y, text in enumerate(keys, 24 - len(keys)):
        frame.write(x, y, text, "cyan")
    ending = {"won": f"YOU WIN! {'*' * game.stars}", "lost": "GAME OVER."}.get(game.status, "")
    message = f"{ending} {match.message} {game.verdict}".strip()
    style = "bold_bright_red" if match.is_warning or game.status == "lost" else "bright_green"
    frame.paragraph(x, len(lines) + 1, (width, 23 - len(keys) - len(lines)), message, style)


def _draw_board(frame: Frame, game: Game, marks: Marks) -> tuple[int, int]:
    """Returns the columns used, and how many robots have scrolled out of view."""
    room = frame.width - PANEL - 1
    rows, (px, py) = str(game).split(), game.player
    pitch = 2 if 2 * len(rows[0]) <= room else 1  # Two columns make a cell square.
    across, down = min(len(rows[0]), room // pitch), min(len(rows), frame.height)
    left = min(max(px + 1 - across // 2, 0), len(rows[0]) - across)
    top = min(max(py + 1 - down // 2, 0), len(rows) - down)
    visible = 0
    for y, row in enumerate(rows[top : top + down]):
        for x, symbol in enumerate(row[left : left + across]):
            cell = (left + x - 1, top + y - 1)
            visible += symbol in "RF" or (symbol == "@" and cell in game.robots)
            mark = marks.get(cell) if symbol in ".@" else None
            frame.write(x * pitch, y, *(mark or (symbol, STYLES[symbol])))
    return across * pitch, len(game.robots) - visible


def _marks(match: RobotsMatch, shows_danger: bool) -> Marks:
    game, (x, y) = match.game, match.game.player
    marks = dict.fromkeys(game.dangerous_cells if shows_danger else (), ("x", "red"))
    marks.pop((x, y), None)
    if step := DIRECTIONS.get(match.hinted or ""):
        marks[x + step[0], y + step[1]] = ("+", "bold_black_on_green")
    if game.status == "lost":
        marks[x, y] = ("@", "bold_white_on_red")
    return marks


def _key_help(match: RobotsMatch) -> list[str]:
    actions = match.game.rules.actions
    if match.game.status != "playing":
        retry = ["e retry from there"] if match.turning_point is not None else []
        onward = "Enter next stage" if leads_to_next_stage(match.game) else "Enter play again"
        return [onward, *retry, "z undo  r restart", *WAYS_OUT]
    special = {
        "wait": "w wait: FATAL" if match.wait_is_fatal else "w wait: safe",
        "teleport": "t teleport",
        "safe_teleport": "s safe teleport",
    }
    return [
        "y k u   7 8 9",
        "h . l   4 5 6" if "stay" in actions else "h   l   4   6",
        "b j n   1 2 3",
        "arrows; Shift runs",
        *(text for action, text in special.items() if action in actions),
        "z undo  r restart",
        "i hint  o danger",
        *WAYS_OUT,
    ]
