"""What goes where in a picture of a board, whatever it is drawn with."""

from robochase import Game

Position = tuple[int, int]
PLAYER_SPRITES = {"playing": "player", "won": "player_won", "lost": "player_lost"}


def pieces(game: Game) -> list[tuple[str, Position]]:
    """Return the name and cell of every piece but the player. Robots are last, to lie on top."""
    return game._pieces()


def fitting_cell(game: Game, width: int, height: int) -> int:
    """Return the cell size at which the board fits in a space. It is even, for video encoders."""
    fitting = min(width // (game.width + 2), height // (game.height + 2))
    return min(max(2, fitting - fitting % 2), 48)
