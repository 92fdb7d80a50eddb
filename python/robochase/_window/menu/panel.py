"""A menu's keys, and the order in which it stacks whichever parts its view has."""

from dataclasses import replace

from robochase._protocol import Choice, View
from robochase._window import clipboard, parts, theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.menu import reading
from robochase._window.menu.choices import choice_grid
from robochase._window.menu.tabs import tab_rows
from robochase._window.panel import Panel
from robochase._window.parts import Part

WIDTH, LONGEST_TEXT = 1020, 20_000


class MenuPanel(Panel):
    def update(self) -> None:
        view = self.client.view
        self.takes_text = view["field"] is not None
        chosen = next((choice["id"] for choice in view["choices"] if choice["is_on"]), None)
        is_on_a_board = any(choice["id"] == self.focus for choice in view["choices"])
        # The focus follows the editor's chosen board, so that two boards never seem chosen.
        if view["layout"] == "boards" and is_on_a_board and chosen:
            self.focus = chosen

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
        view, is_narrow = self.client.view, canvas.is_narrow
        page = Box(0, 0, canvas.width, canvas.height).inset(12 if is_narrow else 24)
        page, gap = page.narrowed(min(page.width, WIDTH)), 8 if is_narrow else 12
        buttons = [self.button(choice) for choice in view["footer"]]
        least = min(210, page.width / max(3, len(buttons)) - parts.GAP)
        footer = parts.button_rows(canvas, buttons, page.width, 38 if is_narrow else 44, least)
        column = self._heading(canvas, page.width) + self._content(canvas, page.width)
        if _is_announcement(view):
            parts.stack(page, [*column, footer], 1.5 * gap, drop=0.42)
        else:
            body, foot = page.split_top(page.height - parts.height_of([footer], 0) - gap, gap)
            # Tabs and pages keep to the top, so that turning them does not move the heading.
            turns = not view["choices"] or (view["tabs"] and not view["toolbar"])
            is_short = view["layout"] in ("list", "cards", "map") and not turns
            parts.stack(body, column, gap, drop=0.45 if is_short else 0)
            parts.stack(foot, [footer], 0)

    def _heading(self, canvas: Canvas, width: float) -> list[Part | None]:
        view, palette, is_narrow = self.client.view, canvas.palette, canvas.is_narrow
        return [
            _banner(canvas, view),
            parts.heading(canvas, view["title"], 21 if is_narrow else 26, theme.TEXT, centre=True),
            tab_rows(canvas, view["tabs"], self.button, width),
            parts.words(
                canvas, view["subtitle"], width, 14 if is_narrow else 17, palette.dim, True
            ),
            parts.badges(canvas, view["badges"], width, centre=True),
        ]

    def _content(self, canvas: Canvas, width: float) -> list[Part | None]:
        view, is_narrow = self.client.view, canvas.is_narrow
        message, size = view["message"], 15 if is_narrow else 17
        tools = [self._tool_button(choice) for choice in view["toolbar"]]
        tool_height, tool_width = 34 if is_narrow else 38, 60
        if any(tool.picture for tool in tools):
            tool_height, tool_width = 46, 184
        strip = min(width, 150 * len(view["figures"]))
        notes = [
            parts.words(canvas, message["text"], width, size, theme.TONES[message["tone"]], True),
            parts.words(canvas, view["caption"], width, size, canvas.palette.dim, True),
        ]
        # A caption that goes with a link tells how to use it, so it follows the link.
        notes_come_first = _is_announcement(view) and not view["links"]
        return [
            parts.picture(canvas, view["picture"], 110 if is_narrow else 150),
            parts.stars(canvas, view["stars"], 56 if is_narrow else 72),
            parts.figures(canvas, view["figures"], strip, 56 if is_narrow else 68),
            *(notes if notes_come_first else []),
            reading.field(canvas, view["field"]),
            parts.button_rows(canvas, tools, width, tool_height, least=tool_width),
            reading.lessons(canvas, view["lessons"], width),
            reading.table(canvas, view["table"]),
            # Links go above a list, whose choices act on them.
            reading.links(canvas, view["links"], width) if view["layout"] == "list" else None,
            choice_grid(canvas, view, self.button, width),
            reading.links(canvas, view["links"], width) if view["layout"] != "list" else None,
            *([] if notes_come_first else notes),
        ]

    def _tool_button(self, choice: Choice) -> Button:
        return replace(self.button(choice), is_strong=False, is_on=bool(choice["is_on"]))


def _is_announcement(view: View) -> bool:
    """True for a screen such as a result, which has a little to tell and then a choice or two."""
    introduces = bool(view["lessons"] and view["choices"])
    return introduces or view["celebrates"] or view["stars"] is not None or bool(view["picture"])


def _banner(canvas: Canvas, view: View) -> Part | None:
    text, tone = view["banner"]["text"], view["banner"]["tone"]
    if not text:
        return None
    height = 84 if view["screen"] == "title" else 56
    tint = canvas.palette.accent if tone == "plain" else theme.TINTS[tone]
    return Part(44 if canvas.is_narrow else height, lambda box: canvas.banner(text, box, tint))
