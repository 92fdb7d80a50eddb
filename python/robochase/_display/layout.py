"""What goes where in a picture of a board, whatever it is drawn with."""

from robochase import Game

Position = tuple[int, int]
PLAYER_SPRITES = {"playing": "player", "won": "player_won", "lost": "player_lost"}


def pieces(game: Game) -> list[tuple[str, Position]]:
    """The name and cell of every piece but the player, with robots last so that they lie on top."""
    return game._pieces()


def fitting_cell(game: Game, width: int, height: int) -> int:
    """The pixels of a cell that suit a space. They are even, since video encoders need that."""
    fitting = min(width // (game.width + 2), height // (game.height + 2))
    return min(max(2, fitting - fitting % 2), 48)
