"""`Game` and its solver, against plain Python doing the same work."""

import random
import time
from collections import deque

from measure import best_seconds, report
from robochase import DIRECTIONS, RULES, Game, IllegalMove
from yardsticks import bench_python

Position = tuple[int, int]
STEPS = 200_000


def random_play() -> None:
    numbers = random.Random(1).choices(range(8), k=STEPS)
    names = [list(DIRECTIONS)[number] for number in numbers]

    def plain() -> None:
        step = bench_python.Env(obs=False).step
        for number in numbers:
            step(number)

    def ours() -> None:
        game = Game("hard", winnable=False)
        for name in names:
            try:
                game.move(name)
            except IllegalMove:
                continue
            if game.status != "playing":
                game = Game("hard", winnable=False)

    baseline, seconds = best_seconds(plain, ours)
    report("Random play through Game", STEPS / seconds, "steps/s")
    report("  against plain Python", baseline / seconds, "times", "12")


def plain_search(game: Game) -> int | None:
    """The length of a shortest win, by a breadth-first search as a tutorial would write it."""
    transformers, width, height = set(game.transformers), game.width, game.height
    start = (game.player, frozenset(game.robots))
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        ((x, y), robots), moves = queue.popleft()
        for dx, dy in DIRECTIONS.values():
            px, py = player = (x + dx, y + dy)
            if not (0 <= px < width and 0 <= py < height) or player in transformers:
                continue
            moved = [(rx + (rx < px) - (rx > px), ry + (ry < py) - (ry > py)) for rx, ry in robots]
            if player in moved:
                continue
            left = frozenset(r for r in moved if r not in transformers and moved.count(r) == 1)
            if not left:
                return moves + 1
            if (player, left) not in seen:
                seen.add((player, left))
                queue.append(((player, left), moves + 1))
    return None


def solving() -> None:
    games = [Game("hard", seed=seed) for seed in range(100)]
    baseline, seconds = best_seconds(
        lambda: [plain_search(game) for game in games],
        lambda: [game.solve() for game in games],
        rounds=3,
    )
    report("solve() on hard, mean", 1000 * seconds / len(games), "ms")
    report("  against a plain Python search", baseline / seconds, "times", "100")


def dealing() -> None:
    def seconds(seed: int) -> float:
        start = time.process_time()
        Game(RULES["hard"], seed=seed)
        return time.process_time() - start

    report("Slowest of 10,000 winnable hard deals", 1000 * max(map(seconds, range(10_000))), "ms")


if __name__ == "__main__":
    random_play()
    solving()
    dealing()
