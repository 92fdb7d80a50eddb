"""A model answer to the lesson `bot`."""

from robochase import DIRECTIONS, Game


def is_safe(game: Game, action: str) -> bool:
    dx, dy = DIRECTIONS[action]
    x, y = game.player[0] + dx, game.player[1] + dy
    is_caught = any(abs(rx - x) <= 1 and abs(ry - y) <= 1 for rx, ry in game.robots)
    return not is_caught and (x, y) not in game.transformers


def robots_left(game: Game, action: str) -> int:
    trial = game.copy()
    trial.move(action)
    return len(trial.robots)


def bot(game: Game) -> str:
    safe = [action for action in game.legal_moves if is_safe(game, action)]
    if not safe:
        return game.legal_moves[0]
    return min(safe, key=lambda action: robots_left(game, action))
