"""Robots in a page of pygame. window.js is its twin in JavaScript."""

import pygame
from robochase import Game

CELL = 30  # pixels
KEYS = {"q": "nw", "w": "n", "e": "ne", "a": "w", "d": "e", "z": "sw", "x": "s", "c": "se"}


def direction_for(key: str) -> str | None:
    return KEYS.get(key)


def next_mode(mode: str, key: str, status: str) -> str:
    if key == "escape":
        return "title"
    if mode == "play":
        return "play" if status == "playing" else "finish"
    return "play" if key == "space" else mode


def draw(screen: pygame.Surface, game: Game) -> None:
    screen.fill("midnightblue")
    for x, y in game.transformers:
        left, top = x * CELL, y * CELL
        corners = [(left + CELL / 2, top), (left + CELL, top + CELL), (left, top + CELL)]
        pygame.draw.polygon(screen, "gold", corners)
    for x, y in game.robots:
        pygame.draw.rect(screen, "tomato", (x * CELL + 2, y * CELL + 2, CELL - 4, CELL - 4))
    x, y = game.player
    pygame.draw.circle(screen, "springgreen", ((x + 0.5) * CELL, (y + 0.5) * CELL), CELL * 0.4)


def main() -> None:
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


if __name__ == "__main__":
    main()
