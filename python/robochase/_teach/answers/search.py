"""A model answer to the lesson `search`."""

from collections import deque

from robochase import Game


def next_games(game: Game) -> list[tuple[str, Game]]:
    found: list[tuple[str, Game]] = []
    for action in game.safe_moves:
        after = game.copy()
        after.move(action)
        found.append((action, after))
    return found


def shortest_win(game: Game) -> list[str] | None:
    queue: deque[tuple[Game, list[str]]] = deque([(game, [])])
    seen = {game.position}
    while queue:
        current, actions = queue.popleft()
        for action, after in next_games(current):
            if after.status == "won":
                return [*actions, action]
            if after.position not in seen:
                seen.add(after.position)
                queue.append((after, [*actions, action]))
    return None
