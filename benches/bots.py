"""How well the built-in bots play, and what the expert costs."""

import resource
import time

from measure import report
from robochase import Game
from robochase.bots import evaluate, expert, greedy, random_safe


def slowest_game() -> float:
    slowest = 0.0
    for seed in range(200):
        game, start = Game("bsd", seed=seed), time.process_time()
        while game.status == "playing":
            game.move(expert(game))
        slowest = max(slowest, time.process_time() - start)
    return slowest


if __name__ == "__main__":
    for rules in ("easy", "normal", "hard", "bsd"):
        for bot in (random_safe, greedy, expert):
            start = time.process_time()
            print(evaluate(bot, rules), flush=True)
    report("expert on bsd, mean game", (time.process_time() - start) / 1000, "s", "under 1")
    report("  slowest of 200", slowest_game(), "s")
    report(
        "  peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3, "MB", "under 200"
    )
