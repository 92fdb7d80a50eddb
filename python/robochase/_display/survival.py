"""A game of Survival as a picture in a notebook."""

import html
from itertools import groupby

from robochase import Survival
from robochase._display.marks import NIGHT
from robochase._display.palette import PALETTE

SIZE = (80, 19)


def as_html(game: Survival) -> str:
    figures = "  ".join(f"{label} {value}" for label, value in game.figures.items())
    carried = ", ".join(filter(None, game.inventory)) or "nothing"
    rows = map(_coloured, game.screen(*SIZE), game.colours(*SIZE))
    words = filter(None, [f"Carrying {carried}.", game.goal, game.verdict or game.message])
    lines = [html.escape(f"{game.title}  {figures}"), *rows, *map(html.escape, words)]
    style = f"background:{NIGHT};color:{PALETTE['w']};padding:1em;line-height:1.2"
    return (
        f'<pre style="{style};width:{SIZE[0]}ch;white-space:pre-wrap">'
        + "\n".join(lines)
        + "</pre>"
    )


def _coloured(row: str, colours: str) -> str:
    parts = []
    for colour, run in groupby(zip(row, colours, strict=True), lambda cell: cell[1]):
        text = html.escape("".join(symbol for symbol, _ in run))
        parts.append(
            text if colour == " " else f'<span style="color:{PALETTE[colour]}">{text}</span>'
        )
    return "".join(parts)
