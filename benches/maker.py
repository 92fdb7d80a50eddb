"""Grid games: the general solver against a search written for one game, and the cost of a turn."""

import random
import sys
from pathlib import Path

from measure import best_seconds, report
from robochase._maker.game_file import GameFile
from robochase.maker import GameDefinition, grid_game
from yardsticks import bench_sokoban

EXAMPLE = GameFile(Path(__file__).parents[1] / "examples/games/sokoban.py").load()
EXAMPLE_LEVELS: list[str] = sys.modules[EXAMPLE.__module__].LEVELS
TURNS = 20_000


def sokoban_on(levels: list[str]) -> GameDefinition:
    rules = grid_game(levels, pieces={"o": "target", "B": "box"}, actions=["n", "e", "s", "w"])
    return rules(EXAMPLE._function)


def random_levels(side: int, boxes: int, count: int) -> list[str]:
    """Returns levels that can be won, and that nothing was tuned on."""
    chance, levels = random.Random(side), list[str]()
    while len(levels) < count:
        cells = list(f"@{'Bo' * boxes}{'W' * side}".ljust(side * side, "."))
        chance.shuffle(cells)
        level = "\n".join("".join(cells[row * side :][:side]) for row in range(side))
        if bench_sokoban.solve(level):
            levels.append(level)
    return levels


def compare_solvers(name: str, levels: list[str]) -> None:
    sokoban = sokoban_on(levels)

    def ours() -> list[int]:
        return [len(sokoban(level).solve(limit=20_000_000) or ()) for level in sokoban.levels]

    def plain() -> list[int]:
        return [len(bench_sokoban.solve(level)) for level in levels]

    assert ours() == plain()
    our_seconds, plain_seconds = best_seconds(ours, plain)
    report(f"solve(), {name}", 1000 * our_seconds / len(levels), "ms")
    report(
        "  against a search for Sokoban alone", our_seconds / plain_seconds, "x time", "at most 4"
    )


def walk_to_and_fro() -> None:
    game = EXAMPLE()
    for _ in range(TURNS // 2):
        game.move("s")
        game.move("n")


if __name__ == "__main__":
    compare_solvers("the example's levels", EXAMPLE_LEVELS)
    compare_solvers("random 5 x 5, one box", random_levels(5, 1, 50))
    compare_solvers("random 7 x 7, three boxes", random_levels(7, 3, 5))
    compare_solvers("random 12 x 12, two boxes", random_levels(12, 2, 2))
    report("move()", 1e6 * best_seconds(walk_to_and_fro)[0] / TURNS, "µs")
