"""The vector environment against numba and NumPy doing the same work."""

import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import psutil
from measure import best_seconds, report
from yardsticks import bench_numba, bench_numpy

GAMES = 4096
STEPS = 200
BSD_STEPS = 20


def random_actions(games: int, steps: int) -> Any:
    return np.random.default_rng(1).integers(0, 8, (steps, games), dtype=np.uint8)


def stepping(env: Any, actions: Any) -> Callable[[], None]:
    def job() -> None:
        for row in actions:
            env.step(row)

    job()  # numba compiles, and the games get out of step with each other.
    return job


def ours(games: int, rules: str = "hard", threads: int = 1, **options: Any) -> Any:
    options = {"rules": rules, "copy": False, "threads": threads, **options}
    env = gymnasium.make_vec("robochase.gym:Robots-v0", games, **options)
    env.reset(seed=0)
    return env


def real_share(env: Any, actions: Any) -> float:
    """The share of steps that are moves, and not just resets."""
    ends = [env.step(row)[2:4] for row in actions]
    return 1 - float(np.mean([terminated | truncated for terminated, truncated in ends]))


def against_the_yardsticks() -> None:
    actions, env = random_actions(GAMES, STEPS), ours(GAMES)
    source, target = np.ones((2, GAMES, 484), np.uint8)

    def copy() -> None:
        for _ in actions:
            np.copyto(target, source)

    seconds, numba, numpy, copying, fresh, same_step, centred, safe, bsd = best_seconds(
        stepping(env, actions),
        stepping(bench_numba.Env(GAMES), actions),
        stepping(bench_numpy.Env(GAMES), actions),
        copy,
        stepping(ours(GAMES, copy=True), actions),
        stepping(ours(GAMES, autoreset_mode="SameStep"), actions),
        stepping(ours(GAMES, observation="centred"), actions),
        stepping(ours(GAMES, safe_mask=True), actions),
        stepping(bsd_env := ours(GAMES, "bsd"), actions[:BSD_STEPS]),
        rounds=9,
    )
    share = real_share(env, actions)
    seconds /= share
    report("4,096 hard games, one core, resets not counted", actions.size / seconds, "steps/s")
    report("  against numba", numba / seconds, "times", "3")
    report("  against NumPy", numpy / seconds, "times", "4")
    report("  against only copying the observations", copying / seconds, "times")
    report("  with copy=True", seconds * share / fresh, "times")
    report("  with the centred view", seconds * share / centred, "times", "1")
    report("  with the safe mask", seconds * share / safe, "times")
    report("  with same-step autoreset", seconds / same_step, "times", "0.6")
    bsd_moves = actions[:BSD_STEPS].size * real_share(bsd_env, actions[:BSD_STEPS])
    report("bsd, on the ordinary engine", bsd_moves / bsd, "steps/s")
    report(
        "  slower than hard by", actions.size / seconds / (bsd_moves / bsd), "times", "at most 8"
    )


def wall_seconds(job: Callable[[], None]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def larger_batches() -> None:
    small, large = random_actions(GAMES, STEPS), random_actions(10 * GAMES, STEPS // 10)
    jobs = [
        stepping(ours(actions.shape[1], threads=threads), actions)
        for actions in (small, large)
        for threads in (1, 2)
    ]
    one, two, large_one, large_two = np.min([list(map(wall_seconds, jobs)) for _ in range(9)], 0)
    report("Gain from a second thread, 4,096 games", one / two, "times")
    report("Gain from a second thread, 40,960 games", large_one / large_two, "times")
    report("Cost of a step at 40,960 games against 4,096", large_one / one, "times")


def memory() -> None:
    games, process = 200_000, psutil.Process()
    ours(1)
    before = process.memory_info().rss
    env = ours(games)
    stepping(env, random_actions(games, 20))
    report(
        "Memory for a game", (process.memory_info().rss - before) / games, "bytes", "under 2,048"
    )


if __name__ == "__main__":
    memory()
    against_the_yardsticks()
    larger_batches()
