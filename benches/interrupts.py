"""The longest that Ctrl-C can go unheard in the slowest calls, at the limits."""

import signal
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import gymnasium
import numpy as np
from measure import report
from robochase import Adventure, Game, Survival, worlds

ROBOTS = "robochase.gym:Robots-v0"


def deaf_seconds(job: Callable[[], object]) -> float:
    """A timer's signal is heard just where Ctrl-C would be."""
    heard = [time.perf_counter()]
    signal.signal(signal.SIGALRM, lambda *_: heard.append(time.perf_counter()))
    signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
    job()
    signal.setitimer(signal.ITIMER_REAL, 0)
    return max(later - earlier for earlier, later in pairwise([*heard, time.perf_counter()]))


def jobs(folder: Path) -> dict[str, Callable[[], object]]:
    rooms = (f'rooms.r{n}.exits.north = "r{n + 1}"\n' for n in range(130_000))
    (world := folder / "large.toml").write_text("".join(rooms) + "rooms.r130000 = {}")
    crowded = Game("bsd", width=500, height=500, robots=60_000, transformers=100_000, seed=1)
    values, arrows = (
        np.random.default_rng(0).random((500, 500)),
        dict.fromkeys(crowded.robots, "ne"),
    )
    survival = Survival(seed=1)
    for number in range(45_000):
        survival.add("rock", number, 99)

    def play_batch(games: int, **options: object) -> None:
        envs = gymnasium.make_vec(ROBOTS, games, **options)  # type: ignore[arg-type]
        envs.reset(seed=0)
        envs.step(np.zeros(games, int))

    return {
        "loading a world": lambda: Adventure.load(Adventure(world).save()),
        "checking it": lambda: worlds.check(world, budget=1000),
        "a crowded game's save and moves": lambda: Game.load(crowded.save()).safe_moves,
        "its PNG": lambda: crowded.draw(values=values, arrows=arrows, size=4096).png,
        "a full world of Survival": lambda: Survival.load(survival.save()).screen(1000, 1000),
        "4 million games": lambda: play_batch(4_000_000, width=8, height=8),
        "winnable deals": lambda: play_batch(20_000, winnable=True),
        "vast boards": lambda: play_batch(300, rules=crowded.rules),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, job in jobs(Path(scratch)).items():
            report(f"Ctrl-C goes unheard in {name} for", deaf_seconds(job), "s", "under 1")
