"""Packs: reading them, opening their maps, and the editor's search for a board."""

import os
import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from measure import best_seconds, report
from robochase import Game, load_pack
from robochase._host.client import Client

WISHES_FOR_EACH_DIFFICULTY = 60
# Each wish turns some of these switches from how they begin. Plain robots always stay on.
SWITCHES = ["fast_robot", "crawler", "knight", "transformer", "wall", "mine", "wreck"]


def choose(client: Client, *ids: str) -> None:
    for choice in ids:
        client.send("choose", id=choice)


def measure_pack(name: str, games: list[Game], folder: Path) -> None:
    path = folder / "pack.txt"
    path.write_text(f"pack: {name}\n---\n" + "---\n".join(game.to_text() for game in games))
    (seconds,) = best_seconds(partial(load_pack, path))
    report(f"load_pack, {name}", 1000 * seconds, "ms")
    client = Client()
    (seconds,) = best_seconds(partial(client.open_file, str(path)), rounds=1)
    report("  Opening it, up to the view of its map", 1000 * seconds, "ms")


def measure_surprises(difficulty: str) -> None:
    chance, times, misses = random.Random(1), [], 0
    for _ in range(WISHES_FOR_EACH_DIFFICULTY):
        client = Client()
        choose(client, "create", "editor", "surprise", f"wish:{difficulty}")
        choose(client, *(f"wish:{kind}" for kind in SWITCHES if chance.random() < 0.4))
        start = time.process_time()
        choose(client, "find")
        while client.view["screen"] == "searching":
            client.send("tick")
        times.append(time.process_time() - start)
        misses += "nearest" in client.view["message"]["text"]
    report(f"Surprise me, {difficulty}: the median", 1000 * statistics.median(times), "ms")
    report("  The slowest", 1000 * max(times), "ms")
    report(f"  Only the nearest board, of {WISHES_FOR_EACH_DIFFICULTY}", misses, "times")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ROBOCHASE_HOME"] = folder
        small = [Game(seed=seed, width=8, height=8, transformers=5, robots=4) for seed in range(10)]
        large = [Game(seed=seed, width=60, height=60, robots=99) for seed in range(200)]
        measure_pack("10 boards of 8 x 8", small, Path(folder))
        measure_pack("200 boards of 60 x 60", large, Path(folder))
        client = Client()
        (seconds,) = best_seconds(partial(choose, client, "puzzles", "back"))
        report("Opening and closing the map of the puzzles", 1000 * seconds, "ms")
        for difficulty in ["easy", "medium", "hard"]:
            measure_surprises(difficulty)


if __name__ == "__main__":
    main()
