"""The frame of every menu page: a heading, and a way back."""

from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.shell import Screen


class Page(Screen):
    heading: str

    def draw(self, canvas: Canvas) -> None:
        canvas.banner(self.heading, canvas.centred(36, 900, 70), theme.BLUE)
        self.draw_body(canvas, canvas.centred(136, 960, 530))
        canvas.button(Button("Back", self.back, "Esc"), canvas.centred(690, 200, 44))

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError
