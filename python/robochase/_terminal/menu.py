"""The one renderer of menus. It stacks whichever parts a view has."""

import math

from robochase._language import tr
from robochase._protocol import Choice, Lesson, Table, View
from robochase._terminal.frame import Frame
from robochase._terminal.panel import COLOURS, TONES, Panel, pack_into_lines
from robochase._text import cells, columns, shorten, wrap
from robochase.art import block_letters

WIDTH, PICTURE, WIDEST_VALUE, WIDEST_TAB = 80, 9, 25, 34
COLUMNS = {"list": 1, "cards": 1, "tiles": 3, "weeks": 4, "columns": 2}
SIDEWAYS_KEYS = {"Left": -1, "h": -1, "4": -1, "Right": 1, "l": 1, "6": 1}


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
            self.move_focus(
                SIDEWAYS_KEYS[name] * (_rows(view) if COLUMNS[view["layout"]] > 1 else 1)
            )

    def draw(self, frame: Frame) -> None:
        view, left = self.client.view, (frame.width - WIDTH) // 2
        heading = [shorten(view["title"], frame.width) or view["banner"]["text"].capitalize()]
        if view["screen"] == "title":
            heading = [row.replace(".", " ") for row in block_letters(view["banner"]["text"])]
        for y, line in enumerate(heading):
            frame.centre(y, line, "bold_bright_blue")
        y = _draw_tabs(frame, len(heading) + 1, view["tabs"])
        if view["subtitle"]:
            frame.centre(y, view["subtitle"])
            y += 2
        if field := view["field"]:
            typed = "".join(cells(field["value"])[6 - WIDTH :])
            frame.write(left + 1, y, f"{field['label']}:")
            frame.write(
                left + 1, y + 1, f"{typed}_ {'' if typed else field['placeholder']}", "bold"
            )
            y += 3
        y = _draw_lessons(frame, left, y, view["lessons"])
        y = _draw_table(frame, left + 4, y, view["table"]) if view["table"] else y
        y = self._draw_choices(frame, left, y, view)
        for text, style in (
            (view["message"]["text"], TONES[view["message"]["tone"]]),
            (view["caption"], ""),
        ):
            for line in wrap(text, WIDTH - 2):
                y += 1
                frame.centre(y, line, style)
        labels = [f"{choice['label']} {choice['note']}".strip() + " " for choice in view["footer"]]
        x = (frame.width - sum(columns(label) + 2 for label in labels)) // 2
        for choice, label in zip(view["footer"], labels, strict=True):
            self.draw_choice(frame, x, frame.height - 3, choice, label)
            x += columns(label) + 2
        keys = [tr("Left, Right: tabs")] if len(view["tabs"]) > 1 else []
        keys.append(tr("Up, Down, Enter: choose"))
        keys += [f"{it['key']} {it['label']}" for it in view["footer"] if it["key"]]
        frame.centre(frame.height - 1, next(pack_into_lines(keys, frame.width)), "cyan")

    def _draw_choices(self, frame: Frame, left: int, top: int, view: View) -> int:
        choices, rows, width = view["choices"], _rows(view), WIDTH // COLUMNS[view["layout"]]
        labels = [shorten(choice["label"], 42) for choice in choices]
        notes = [f"{it['note']} {'*' * (it['stars'] or 0)}".strip() for it in choices]
        gap = max(map(columns, labels), default=0) + 2
        if width == WIDTH:
            left += max(0, WIDTH - gap - max(map(columns, notes), default=0)) // 2
        for index, (choice, label, note) in enumerate(zip(choices, labels, notes, strict=True)):
            x, y = left + index // rows * width, top + index % rows
            self.draw_choice(frame, x, y, choice, label + " " * (gap - 1 - columns(label)))
            frame.write(
                x + gap + 1,
                y,
                shorten(note, width - gap - 1),
                "bright_black" if choice["is_disabled"] else "",
            )
        return top + rows


def _rows(view: View) -> int:
    return math.ceil(len(view["choices"]) / COLUMNS[view["layout"]])


def _draw_tabs(frame: Frame, y: int, tabs: list[Choice]) -> int:
    """Draws the tabs and returns the next free line, scrolling to keep the chosen tab in view."""
    if not tabs:
        return y
    labels = [
        shorten(tab["label"], WIDEST_TAB) + (f" ({tab['note']})" if tab["note"] else "")
        for tab in tabs
    ]
    labels = [
        f"[ {it} ]" if tab["is_on"] else f"  {it}  " for tab, it in zip(tabs, labels, strict=True)
    ]
    chosen = [tab["is_on"] for tab in tabs].index(True)
    x = max(0, frame.width - sum(map(columns, labels))) // 2
    x = min(x, frame.width - sum(map(columns, labels[: chosen + 2])))
    for index, label in enumerate(labels):
        frame.write(x, y, label, "bold_reverse" if index == chosen else "")
        x += columns(label)
    return y + 2


def _draw_lessons(frame: Frame, left: int, top: int, lessons: list[Lesson]) -> int:
    for index, lesson in enumerate(lessons):
        x, y = left + index % 2 * WIDTH // 2, top + index // 2 * 5
        for line, row in enumerate(lesson["picture"]["rows"], y):
            frame.write(x, line, row.center(PICTURE), COLOURS[lesson["picture"]["colour"]])
        frame.paragraph(x + PICTURE, y, (WIDTH // 2 - PICTURE - 1, 4), lesson["text"])
    return top + 5 * math.ceil(len(lessons) / 2)


def _draw_table(frame: Frame, x: int, top: int, table: Table) -> int:
    for column in zip(table["headings"], *table["rows"], strict=True):
        values = [shorten(value, WIDEST_VALUE) for value in column]
        for y, value in enumerate(values, top):
            frame.write(x, y, value, "bold" if y == top else "")
        x += max(map(columns, values)) + 3
    return top + len(table["rows"]) + 1
