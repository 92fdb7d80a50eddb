"""The command line. Its cursor does not blink, so that the window can rest."""

from robochase._adventure.command_line import CommandLine
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas

SIZE = 19


def draw_field(canvas: Canvas, box: Box, line: CommandLine, button: Button) -> None:
    is_focused, _ = canvas.claim(button, box)
    canvas.plate(box, theme.NIGHT, theme.BLUE if is_focused else theme.BUTTON_LIT)
    x, y, room = box.x + 38, box.middle[1], box.width - 54
    canvas.text(">", (box.x + 16, y), SIZE, theme.BLUE)
    typed = canvas.measure(line.before, SIZE)
    left = x - max(0, typed - room)
    with canvas.clipped(Box(x, box.y, room, box.height)):
        if line.text:
            canvas.text(line.text, (left, y), SIZE)
        else:
            canvas.text(button.label, (x + 6, y), SIZE, theme.FAINT)
    if is_focused:
        canvas.fill(Box(left + typed, y - 11, 2, 22), theme.TEXT)
    if line.text and (found := line.suggestions) and line.text not in found:
        hint = f"Tab: {found[0]}"
        if canvas.measure(f"{line.text}    {hint}", SIZE) < room:
            canvas.text(hint, (x + room, y), 15, theme.DIM, "midright")
