"""Lesson 1: how the robots move."""

from itertools import product

from robochase._teach import shapes
from robochase._teach.boards import draw_boards, real_step, real_survivors, symbols
from robochase._teach.examples import Examples, Trial, behaves_like, plain_values
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.lessons import chase_cases, chase_mistakes, planted
from robochase._teach.shapes import Cell


def _step_cases() -> list[tuple[Cell, Cell]]:
    players, offsets = [(3, 4), (12, 9)], product(range(-3, 4), repeat=2)
    near = [((x + dx, y + dy), (x, y)) for dx, dy in offsets for x, y in players if dx or dy]
    # Two cells apart first: there, a step can be seen.
    near.sort(key=lambda case: (chase_cases.distance(*case) != 2, case[1], _apart(*case)))
    return [*near, ((0, 0), (19, 19)), ((19, 0), (0, 7)), ((0, 19), (0, 0))]


def _apart(robot: Cell, player: Cell) -> int:
    return abs(robot[0] - player[0]) + abs(robot[1] - player[1])


def _draw(trial: Trial, player: Cell, transformers: list[Cell], *robots: list[Cell]) -> str:
    titled = zip(("before", "expected", "yours"), robots, strict=True)
    boards = {title: symbols(player, cells, transformers) for title, cells in titled}
    drawn = set(boards["yours"].values())
    key = ["! is a robot on top of another piece."] * ("!" in drawn)
    key += ["A number is that many robots on one cell."] * any(map(str.isdigit, drawn))
    return "\n".join([draw_boards(boards), *key, "", plain_values(trial)])


def _draw_step(trial: Trial) -> str:
    robot, player = trial.arguments
    return _draw(trial, player, [], [robot], [trial.expected], [trial.answer])


def _draw_turn(trial: Trial) -> str:
    robots, player, transformers = trial.arguments
    return _draw(trial, player, transformers, robots, trial.expected, trial.answer)


_STEP_MISTAKES = [
    behaves_like(
        "no-diagonal",
        "A robot moves along both axes at once. Deal with x and y separately, not with elif.",
        planted.across_first,
        planted.down_first,
    ),
    behaves_like(
        "never-level",
        "A robot that is already in the player's row or column must stay in it. There are three "
        "cases for each axis: less, more and equal.",
        planted.never_level,
        planted.never_level_the_other_way,
    ),
    behaves_like(
        "runs-away", "Your robot steps away from the player. Swap the signs.", planted.runs_away
    ),
    behaves_like("jumps", "A robot takes one step, however far the player is.", planted.jumps),
    behaves_like(
        "returns-the-step",
        "That is the direction of the step. Add it to the robot's cell.",
        planted.returns_the_step,
    ),
    behaves_like(
        "y-upside-down",
        "y grows downward, but the rule is the same as for x: if the player's is larger, add 1.",
        planted.upside_down,
    ),
]

LESSON = Lesson(
    "chase",
    "Move the robots: tuples, conditions and lists.",
    (
        Exercise(
            "toward",
            Examples(_step_cases, real_step, shapes.pair, _draw_step, _STEP_MISTAKES),
            (
                "Unpack the tuples first: x, y = robot. Then think about x alone.",
                "If the player's x is larger, add 1 to x. If smaller, take 1. If equal, keep it.",
                "Use if/elif for x, then a separate if/elif for y, and end with: return (x, y)",
            ),
        ),
        Exercise(
            "move_robots",
            Examples(
                chase_cases.cases, real_survivors, shapes.cells, _draw_turn, chase_mistakes.MISTAKES
            ),
            (
                "Work in two stages: first move every robot, and only then look for crashes.",
                "Make a new list, landed, with toward(robot, player) for each robot.",
                "Keep a cell of landed if landed.count(cell) == 1 and cell not in transformers.",
            ),
        ),
    ),
)
