"""Play in a notebook. This needs an extra: pip install 'robochase[notebook]'."""

from robochase import Adventure, Game, Survival
from robochase._extras import needs_extra
from robochase.maker import GameDefinition, GridGame

with needs_extra("notebook"):
    from robochase.notebook._widget import GameWidget

__all__ = ["play"]


def play(game: Game | Survival | Adventure | GameDefinition | GridGame | None = None) -> GameWidget:
    """A widget in which to play `game`, or else a new game of Robots.

    End a cell with it, or `display` it. Moves made in the widget change that very object, which
    is also the widget's `game`, and changes made from Python show in the widget. Its `close()`
    ends the link. A game of Survival starts paused.

    `game` may also be one that `robochase.maker` has made. A definition starts at level 1.
    """
    if isinstance(game, GameDefinition):
        return GameWidget(game())
    return GameWidget(Game() if game is None else game)
