"""A rectangle in design units, and the ways to divide it."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def narrowed(self, width: float) -> "Box":
        return self._replace(x=self.x + (self.width - width) / 2, width=width)

    def split_left(self, width: float, gap: float) -> tuple["Box", "Box"]:
        """Returns a left part of this `width`, and the rest."""
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def split_top(self, height: float, gap: float) -> tuple["Box", "Box"]:
        """Returns a top part of this `height`, and the rest."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def grid(self, columns: int, rows: int, gap: float = 8) -> list["Box"]:
        """Splits the box into equal parts, and returns them in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]
