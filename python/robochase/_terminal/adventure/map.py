"""The rooms seen, on the whole screen."""

from math import floor

from robochase._display import chart
from robochase._display.text_map import KEY, LINES, TextMap
from robochase._language import tr
from robochase._protocol import AdventureScene
from robochase._terminal.frame import Frame

LONGEST_NAME, ROOMS_ACROSS = 14, 4


class MapView:
    def __init__(self, scene: AdventureScene) -> None:
        seen = chart.on_one_sheet(chart.floors(scene["map"]), ROOMS_ACROSS)
        self._heading = scene["labels"]["map"]
        self._drawing = TextMap(seen, lambda room: room.name, LONGEST_NAME)
        self._here = self._drawing.corner(seen.rooms[0].place)
        self._middle = [self._here[0] + self._drawing.box // 2, self._here[1]]

    def pan(self, dx: int, dy: int) -> None:
        self._middle[0] += dx * self._drawing.pitch
        self._middle[1] += dy * LINES

    def draw(self, frame: Frame) -> None:
        pieces, height = self._drawing.pieces, frame.height - 3
        across = [column + end for (column, _), text in pieces.items() for end in (0, len(text))]
        down = [line + end for _, line in pieces for end in (0, 1)]
        self._middle = [
            floor(chart.middle_of_view(self._middle[0], min(across), max(across), frame.width)),
            floor(chart.middle_of_view(self._middle[1], min(down), max(down), height)),
        ]
        left, top = self._middle[0] - frame.width // 2, self._middle[1] - height // 2
        for (column, line), text in pieces.items():
            if 0 <= line - top < height:
                style = "bold_bright_green" if (column, line) == self._here else ""
                frame.write(column - left, 1 + line - top, text, style)
        frame.write(0, 0, self._heading, "bold")
        frame.centre(frame.height - 2, f"@ {tr('on a map::you')}  {tr(KEY)}", "bright_black")
        frame.centre(frame.height - 1, tr("Arrows move the map  F2 or Esc closes it"), "cyan")
