"""Build your own pygame window on Game, with title, play and finish modes.

The engine knows the rules. You decide how the game looks, and what the keys do. The program is
always in one of three modes: "title", "play" or "finish". Read main(), at the bottom, and then
write the three functions that it needs.
"""

from itertools import product

import pygame  # given
from robochase import Game  # given
from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake

CELL = 30  # pixels  # given

KEYS = dict(zip("qweadzxc", ["nw", "n", "ne", "w", "e", "sw", "s", "se"], strict=True))
PRESSES = [
    (mode, key, status)
    for mode, key, status in product(
        ("title", "play", "finish"), ("space", "w", "escape"), ("playing", "won", "lost")
    )
    if (mode, status) != ("finish", "playing")
]


@exercise(
    chapter="A window of your own",
    title="Keys and directions",
    cases=[(key,) for key in [*KEYS, "s", "space", "f1"]],
    hints=[
        "A dictionary from keys to directions saves you eight ifs.",
        "Careful: the key 'w' means north, but the direction 'w' means west.",
        "A dictionary's get(key) gives None for a key that it does not have.",
    ],
)
def direction_for(key: str) -> str | None:
    """Return the direction that a key stands for, or None for any other key.

        q w e        nw n ne
        a   d   ->   w     e
        z x c        sw s se

    >>> direction_for("x")
    's'
    """
    return KEYS.get(key)


@exercise(
    title="Title, play and finish",
    cases=PRESSES,
    hints=[
        "Draw three circles, one for each mode, and an arrow for each change.",
        "Deal with escape first, since it does the same in every mode.",
        "In play, only the status matters. In the other two modes, only the key does.",
    ],
)
def next_mode(mode: str, key: str, status: str) -> str:
    """Return the mode to be in after a key press. status is "playing", "won" or "lost".

    - "escape" always leads to "title".
    - In "title" and "finish", "space" leads to "play".
    - "play" leads to "finish" when the game is over.
    - Otherwise the mode stays as it is.

    >>> next_mode("title", "space", "playing")
    'play'
    """
    if key == "escape":
        return "title"
    if mode == "play":
        return "play" if status == "playing" else "finish"
    return "play" if key == "space" else mode


@mistake(next_mode, "Only the space bar starts a game, or a late key would skip the finish screen.")
def any_key(mode: str, key: str, status: str) -> str:
    return next_mode(mode, key.replace("w", "space"), status)


# It is judged by its pixels, and not by cases.
@with_hooks("robochase._teach.course.window:DRAW", play="window")
@exercise(
    title="Draw the game",
    cases=[],
    hints=[
        "Fill the screen first. Then loop over game.transformers and game.robots.",
        "The cell (x, y) is the rectangle (x * CELL, y * CELL, CELL, CELL).",
        "pygame.draw.rect(screen, 'red', rectangle) draws one. Use a colour for each kind.",
    ],
)
def draw(screen: pygame.Surface, game: Game) -> None:
    """Draw game.player, game.robots and game.transformers, so that each kind looks different.

    Each cell is a square of CELL pixels, and (0, 0) is at the top left. The screen still holds
    the last picture. Try screen.fill, pygame.draw.rect and pygame.draw.ellipse.
    """
    screen.fill("black")
    for colour, cells in (
        ("gold", game.transformers),
        ("red", game.robots),
        ("green", [game.player]),
    ):
        for x, y in cells:
            pygame.draw.rect(screen, colour, (x * CELL, y * CELL, CELL, CELL))


def main() -> None:  # given
    pygame.init()
    screen = pygame.display.set_mode((20 * CELL, 20 * CELL))
    font = pygame.font.Font(None, 48)
    mode, game = "title", Game("easy")
    while (event := pygame.event.wait()).type != pygame.QUIT:
        if event.type == pygame.KEYDOWN:
            key = pygame.key.name(event.key)
            direction = direction_for(key)
            if mode == "play" and direction in game.legal_moves:
                game.move(direction)
            before, mode = mode, next_mode(mode, key, game.status)
            if mode == "play" and before != "play":
                game = Game("easy")
        draw(screen, game)
        if mode != "play":
            words = "Robots!" if mode == "title" else f"You {game.status}!"
            screen.blit(font.render(f"{words} Press space.", True, "white", "black"), (100, 280))
        pygame.display.flip()
    pygame.quit()
