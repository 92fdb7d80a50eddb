"""The one renderer of menus. It stacks whichever parts a view has."""

import math

from robochase._language import tr
from robochase._protocol import Choice, Layout, View
from robochase._terminal import menu_parts
from robochase._terminal.frame import Frame
from robochase._terminal.menu_parts import WIDTH
from robochase._terminal.panel import TONES, Panel, badge_line, pack_into_lines
from robochase._text import columns, shorten, wrap
from robochase.art import block_letters

COLUMNS: dict[Layout, int] = {"tiles": 3, "weeks": 4, "columns": 2}
"""Any other layout has one column."""
SIDEWAYS_KEYS = {"Left": -1, "h": -1, "4": -1, "Right": 1, "l": 1, "6": 1}
GAUGE_WIDTH, FEWEST_ROWS = 10, 3


class MenuPanel(Panel):
    def on_key(self, name: str, shift: bool, typed: str) -> None:
        view = self.client.view
        field, tabs = view["field"], view["tabs"]
        if field and name in ("Backspace", "Ctrl-U"):
            self.client.send("type", text=field["value"][:-1] if name == "Backspace" else "")
        elif field and (typed.isdigit() if field["is_number"] else typed):
            self.client.send("type", text=field["value"] + typed)
        elif name not in SIDEWAYS_KEYS or self.client.session.control(name):
            super().on_key(name, shift, typed)
        elif tabs:
            index = [tab["is_on"] for tab in tabs].index(True) + SIDEWAYS_KEYS[name]
            self.client.send("choose", id=tabs[index % len(tabs)]["id"])
        else:
            is_in_grid = view["layout"] in COLUMNS and self.focus in _ids(view["choices"])
            self.move_focus(SIDEWAYS_KEYS[name] * (_rows(view) if is_in_grid else 1))

    def draw(self, frame: Frame) -> None:
        view, left = self.client.view, (frame.width - WIDTH) // 2
        y = menu_parts.draw_tabs(frame, _draw_heading(frame, view), view["tabs"])
        y = menu_parts.draw_centred(frame, y, _summary(view))
        y = menu_parts.draw_field(frame, left, y, view["field"])
        if view["toolbar"]:
            y = self._draw_rows(frame, y, _button_rows(view["toolbar"])) + 1
        y = menu_parts.draw_lessons(frame, left, y, view["lessons"])
        y = menu_parts.draw_table(frame, left + 4, y, view["table"])
        y = menu_parts.draw_links(frame, y, view["links"])
        notes = [(line, TONES[view["message"]["tone"]]) for line in _lines(view["message"]["text"])]
        notes += [(line, "") for line in _lines(view["caption"])]
        footer = _button_rows(view["footer"])
        footer_top = frame.height - 2 - len(footer)
        room = footer_top - y - (len(notes) + 1 if notes else 0)
        y = self._draw_choices(frame, left, y, max(FEWEST_ROWS, room))
        menu_parts.draw_centred(frame, y + 1 if view["choices"] else y, notes)
        self._draw_rows(frame, footer_top, footer)
        keys = [tr("Left, Right: tabs")] if len(view["tabs"]) > 1 else []
        keys.append(tr("Up, Down, Enter: choose"))
        keys += [f"{it['key']} {it['label']}" for it in view["footer"] if it["key"]]
        frame.centre(frame.height - 1, next(pack_into_lines(keys, frame.width)), "cyan")

    def _draw_rows(self, frame: Frame, top: int, rows: list[list[Choice]]) -> int:
        for y, row in enumerate(rows, top):
            x = (frame.width - _row_width(row)) // 2
            for choice in row:
                self.draw_choice(frame, x, y, choice, _button_text(choice))
                x += _row_width([choice])
        return top + len(rows)

    def _draw_choices(self, frame: Frame, left: int, top: int, room: int) -> int:
        """If they need more lines than `room`, they scroll to keep the focus in view."""
        view = self.client.view
        choices, rows, width = view["choices"], _rows(view), WIDTH // COLUMNS.get(view["layout"], 1)
        labels = [shorten(choice["label"], 42) for choice in choices]
        if view["layout"] == "boards" and any(it["is_on"] is not None for it in choices):
            marks = ["(o)" if choice["is_on"] else "( )" for choice in choices]
            labels = [f"{mark} {label}" for mark, label in zip(marks, labels, strict=True)]
        notes = [_note(choice) for choice in choices]
        gap = max(map(columns, labels), default=0) + 2
        if width == WIDTH:
            left += max(0, WIDTH - gap - max(map(columns, notes), default=0)) // 2
        first, shown = 0, rows
        if rows > room:
            shown = room - 1
            focused = _ids(choices).index(self.focus) if self.focus in _ids(choices) else 0
            first = max(0, min(focused % rows - shown // 2, rows - shown))
            frame.centre(top + shown, f"{first + 1}-{first + shown} / {rows}", "bright_black")
        for index, (choice, label, note) in enumerate(zip(choices, labels, notes, strict=True)):
            x, y = left + index // rows * width, top + index % rows - first
            if top <= y < top + shown:
                self.draw_choice(frame, x, y, choice, label + " " * (gap - 1 - columns(label)))
                style = "bright_black" if choice["is_disabled"] else ""
                frame.write(x + gap + 1, y, shorten(note, width - gap - 1), style)
        return top + min(rows, room)


def _draw_heading(frame: Frame, view: View) -> int:
    """Returns the next free line. A banner is left out if the title says as much."""
    banner, title = view["banner"]["text"], shorten(view["title"], frame.width)
    lines = [title or banner.capitalize()]
    if view["screen"] == "title":
        lines = [row.replace(".", " ") for row in block_letters(banner)]
    elif banner and title and (view["celebrates"] or view["stars"] is not None):
        lines = [banner, title]
    return menu_parts.draw_centred(frame, 0, [(line, "bold_bright_blue") for line in lines])


def _summary(view: View) -> list[tuple[str, str]]:
    lines = [(line, "") for line in _lines(view["subtitle"])]
    lines += [(line, "bright_cyan") for line in _lines(badge_line(view["badges"]))]
    if view["stars"]:
        lines.append((" ".join("*" * view["stars"]), "bright_yellow"))
    figures = [f"{figure['label']} {figure['value']} " for figure in view["figures"]]
    return lines + [(line, "bold") for line in pack_into_lines(figures, WIDTH) if line]


def _note(choice: Choice) -> str:
    gauge = ""
    if choice["share"] is not None:
        gauge = f"[{'#' * int(choice['share'] * GAUGE_WIDTH):.<{GAUGE_WIDTH}}]"
    return f"{gauge} {choice['note']} {'*' * (choice['stars'] or 0)}".strip()


def _button_text(choice: Choice) -> str:
    switch = {True: "[x]", False: "[ ]", None: ""}[choice["is_on"]]
    return f"{switch} {choice['label']} {choice['note']}".strip() + " "


def _row_width(row: list[Choice]) -> int:
    return sum(columns(_button_text(choice)) + 2 for choice in row)


def _button_rows(choices: list[Choice]) -> list[list[Choice]]:
    rows: list[list[Choice]] = []
    for choice in choices:
        if not rows or _row_width([*rows[-1], choice]) > WIDTH:
            rows.append([])
        rows[-1].append(choice)
    return rows


def _lines(text: str) -> list[str]:
    return list(wrap(text, WIDTH - 2))


def _ids(choices: list[Choice]) -> list[str]:
    return [choice["id"] for choice in choices]


def _rows(view: View) -> int:
    return math.ceil(len(view["choices"]) / COLUMNS.get(view["layout"], 1))
