"""The one renderer of menus. It stacks whichever parts a view has."""

import math
from dataclasses import replace

from robochase._protocol import Choice, Field, Lesson, Table, View
from robochase._window import clipboard, theme
from robochase._window.canvas import Box, Canvas
from robochase._window.panel import Panel

WIDTH, FOOTER_TOP, GAP = 980, 692, 10
# For each layout: its columns, its width, and the height of a choice.
GRIDS = {
    "list": (1, 620, 52),
    "cards": (3, WIDTH, 128),
    "tiles": (6, WIDTH, 132),
    "weeks": (7, WIDTH, 112),
    "columns": (3, WIDTH, 50),
}
LONGEST_TEXT = 20_000
MOST_TAB_ROWS = 3


class MenuPanel(Panel):
    def update(self) -> None:
        self.takes_text = self.client.view["field"] is not None

    def on_text(self, text: str) -> None:
        if (field := self.client.view["field"]) and (text.isdigit() or not field["is_number"]):
            self.client.send("type", text=(field["value"] + text).lstrip()[:LONGEST_TEXT])

    def on_key(self, name: str, shift: bool) -> bool:
        view = self.client.view
        if field := view["field"]:
            if name in ("Backspace", "Ctrl-U"):
                self.client.send("type", text=field["value"][:-1] if name == "Backspace" else "")
            elif name == "Ctrl-V":
                self.on_text(clipboard.paste())
            return name.startswith("Num") or (name == "Space" and not field["is_number"])
        is_in_list = any(choice["id"] == self.focus for choice in view["choices"])
        turns = view["tabs"] and view["layout"] == "list" and (is_in_list or view["table"])
        if turns and name in ("Left", "Right"):
            index = [tab["is_on"] for tab in view["tabs"]].index(True)
            index += 1 if name == "Right" else -1
            self.client.send("choose", id=view["tabs"][index % len(view["tabs"])]["id"])
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        view = self.client.view
        page = canvas.centred(26, WIDTH, FOOTER_TOP - 26 - GAP)
        banner, page = page.split_top(92 if view["screen"] == "title" else 54, 20)
        canvas.banner(view["banner"]["text"], banner, theme.BLUE)
        if view["title"]:
            line, page = page.split_top(30, GAP)
            canvas.text(canvas.shorten(view["title"], WIDTH, 22), line.middle, 22, align="center")
        page = self._draw_tabs(canvas, page, view["tabs"])
        if view["subtitle"]:
            line, page = page.split_top(24, GAP)
            canvas.text(view["subtitle"], line.middle, 17, theme.DIM, "center", WIDTH)
        if view["field"]:
            line, page = page.split_top(78, 2 * GAP)
            _draw_field(canvas, line.narrowed(620), view["field"])
        notes = [
            (view["message"]["text"], theme.TONES[view["message"]["tone"]]),
            (view["caption"], theme.DIM),
        ]
        notes = [note for note in notes if note[0]]
        body, _ = page.split_top(page.height - 44 * len(notes), 0)
        _, page = page.split_top(self._draw_body(canvas, body, view), GAP)
        for text, colour in notes:
            line, page = page.split_top(44, 0)
            canvas.paragraph(text, line, 16, colour, centre=True)
        self._draw_row(canvas, canvas.centred(FOOTER_TOP, WIDTH, 44), view["footer"], 220)

    def _draw_row(self, canvas: Canvas, box: Box, choices: list[Choice], widest: float) -> None:
        row = box.narrowed(min(box.width, widest * len(choices)))
        for choice, place in zip(choices, row.grid(max(1, len(choices)), 1, GAP), strict=False):
            canvas.button(self.button(choice), place)

    def _draw_tabs(self, canvas: Canvas, page: Box, tabs: list[Choice]) -> Box:
        """Draws the tabs, and returns the part of `page` that is left."""
        if not (tabs and tabs[0]["pictures"]):
            return self._draw_plain_tabs(canvas, page, tabs)
        row, page = page.split_top(150, 2 * GAP)
        for tab, poster in zip(
            tabs, row.narrowed(260 * len(tabs)).grid(len(tabs), 1, 16), strict=True
        ):
            is_focused, is_lit = canvas.register_button(self.button(tab), poster)
            outline = None
            if is_focused:
                outline = theme.TEXT
            elif tab["is_on"]:
                outline = theme.GREEN
            elif is_lit:
                outline = theme.BUTTON_LIT
            canvas.rounded_rect(poster, outline=outline)
            scene, (x, _) = poster.inset(14)._replace(height=72), poster.middle
            for picture, place in zip(
                tab["pictures"], scene.grid(len(tab["pictures"]), 1), strict=True
            ):
                canvas.picture(picture, place)
            canvas.text(
                tab["label"],
                (x, poster.y + 108),
                22,
                theme.TEXT if tab["is_on"] else theme.DIM,
                "center",
            )
            canvas.text(tab["note"], (x, poster.y + 132), 13, theme.GREEN_LIT, "center")
        return page

    def _draw_plain_tabs(self, canvas: Canvas, page: Box, tabs: list[Choice]) -> Box:
        """Draws tabs with no pictures, and returns the part of `page` that is left.

        If there are too many, only those near the chosen one are shown.
        """
        longest = max((canvas.measure(tab["label"], 16) for tab in tabs), default=0)
        across, widest = (7, 180) if longest < 160 else (4, WIDTH / 4)
        most = across * MOST_TAB_ROWS
        chosen = next((index for index, tab in enumerate(tabs) if tab["is_on"]), 0)
        start = max(0, min(chosen - most // 2, len(tabs) - most))
        tabs = tabs[start : start + most]
        tabs = [{**tab, "label": canvas.shorten(tab["label"], WIDTH / 4, 16)} for tab in tabs]
        for first in range(0, len(tabs), across):
            row, page = page.split_top(36, GAP)
            self._draw_row(canvas, row, tabs[first:][:across], widest)
        return page

    def _draw_body(self, canvas: Canvas, box: Box, view: View) -> float:
        """Draws the table, the help or the choices, and returns the height that they took."""
        if view["table"]:
            return _draw_table(canvas, box, view["table"])
        if view["lessons"]:
            return _draw_lessons(canvas, box, view["lessons"])
        columns, width, height = GRIDS[view["layout"]]
        rows = max(1, math.ceil(len(view["choices"]) / columns))
        box = box.narrowed(width)._replace(height=min(box.height, rows * (height + GAP) - GAP))
        for choice, place in zip(view["choices"], box.grid(columns, rows, GAP), strict=False):
            self._draw_choice(canvas, place, choice, view["layout"])
        return box.height

    def _draw_choice(self, canvas: Canvas, box: Box, choice: Choice, layout: str) -> None:
        button = replace(self.button(choice), note=choice["note"] or choice["key"])
        if layout in ("list", "columns"):
            canvas.button(button, box, is_live=not choice["is_disabled"])
            return
        canvas.button_background(
            replace(button, is_strong=False), box, is_live=not choice["is_disabled"]
        )
        colour, (x, y, width, height) = theme.FAINT if button.is_dim else theme.TEXT, box.inset(16)
        if layout == "cards":
            canvas.text(button.label, (x, y + 10), 21, colour)
            canvas.paragraph(button.note, Box(x, y + 30, width, height - 26), 15)
            return
        x = box.middle[0]
        canvas.text(button.label, (x, y + 0.16 * height), 30, colour, "center")
        canvas.text(button.note, (x, y + 0.52 * height), 15, colour, "center", box.width - 12)
        if choice["stars"] is not None:
            canvas.stars(choice["stars"], x, y + 0.87 * height, 24)


def _draw_field(canvas: Canvas, box: Box, field: Field) -> None:
    label, line = box.split_top(24, 6)
    canvas.text(field["label"], label.middle, 15, theme.DIM, "center")
    canvas.text_field(line, field["value"], "", field["placeholder"], is_focused=True)


def _draw_lessons(canvas: Canvas, box: Box, lessons: list[Lesson]) -> float:
    box = box._replace(height=min(box.height, 150 * math.ceil(len(lessons) / 2)))
    for lesson, place in zip(lessons, box.grid(2, math.ceil(len(lessons) / 2), GAP), strict=False):
        canvas.rounded_rect(place)
        picture, words = place.inset(16).split_left(84, 16)
        canvas.picture(lesson["picture"], picture)
        canvas.paragraph(lesson["text"], words.split_top(14, 0)[1], 18, theme.TEXT)
    return box.height


def _draw_table(canvas: Canvas, box: Box, table: Table) -> float:
    rows = [table["headings"], *table["rows"]]
    box = box.narrowed(820)._replace(height=min(box.height, 32 + 36 * len(rows)))
    canvas.rounded_rect(box)
    for row, line in zip(rows, box.inset(16).grid(1, len(rows), 0), strict=True):
        colour = theme.DIM if row is table["headings"] else theme.TEXT
        name, rest = line.split_left(250, GAP)
        canvas.text(row[0], (name.x, name.middle[1]), 17, colour, fit=name.width)
        for value, column in zip(row[1:], rest.grid(len(row) - 1, 1), strict=True):
            if value.startswith("*"):
                canvas.stars(len(value), *column.middle, 22)
            else:
                canvas.text(value, column.middle, 17, colour, "center")
    return box.height
