"""Lesson 3, window: build your own front end.

The engine knows the rules. You decide how the game looks, and what the keys do. The program is
always in one of three modes: "title", "play" or "finish". Read main(), at the bottom, and then
write the three functions that it needs.

    robochase lesson check window.py --watch    checks your work each time you save
    robochase lesson hint window.py             helps when you are stuck
    python window.py                            plays it
"""

import pygame
from robochase import Game

CELL = 30  # pixels


def direction_for(key):
    """Return the direction that a key stands for, or None for any other key.

        q w e        nw n ne
        a   d   ->   w     e
        z x c        sw s se

    >>> direction_for("x")
    's'
    """
    # Your code here.


def next_mode(mode, key, status):
    """Return the mode to be in after a key press. status is "playing", "won" or "lost".

    - "escape" always leads to "title".
    - In "title" and "finish", "space" leads to "play".
    - "play" leads to "finish" when the game is over.
    - Otherwise the mode stays as it is.

    >>> next_mode("title", "space", "playing")
    'play'
    """
    # Your code here.


def draw(screen, game):
    """Draw game.player, game.robots and game.transformers, so that each kind looks different.

    Each cell is a square of CELL pixels, and (0, 0) is at the top left. The screen still holds
    the last picture. Try screen.fill, pygame.draw.rect and pygame.draw.ellipse.
    """
    # Your code here.


def main():
    pygame.init()
    screen = pygame.display.set_mode((20 * CELL, 20 * CELL))
    font = pygame.font.Font(None, 48)
    mode, game = "title", Game("easy")
    while (event := pygame.event.wait()).type != pygame.QUIT:
        if event.type == pygame.KEYDOWN:
            key = pygame.key.name(event.key)
            if mode == "play" and direction_for(key) in game.legal_moves:
                game.move(direction_for(key))
            before, mode = mode, next_mode(mode, key, game.status)
            if mode == "play" and before != "play":
                game = Game("easy")
        draw(screen, game)
        if mode != "play":
            words = "Robots!" if mode == "title" else f"You {game.status}!"
            screen.blit(font.render(f"{words} Press space.", True, "white", "black"), (100, 280))
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
