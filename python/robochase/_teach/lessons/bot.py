"""Lesson 5: from a safe move to a greedy player."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from robochase import Game
from robochase._teach import shapes
from robochase._teach.answers import bot as model
from robochase._teach.calls import Function, shown
from robochase._teach.examples import Examples, Trial, behaves_like, plain_values
from robochase._teach.failure import Failed
from robochase._teach.lesson import Exercise, Lesson

GAMES = 100
# On these boards, random safe moves win 15 and the model answer wins 50.
WINS_NEEDED = 38


@cache
def small_games() -> list[Game]:
    """Uniform deals, the smallest first."""
    shapes_of_board = [(3, 1, 0), (4, 1, 2), (5, 2, 2), (6, 3, 4), (8, 4, 7)]
    return [
        Game.from_text(
            str(
                Game(
                    width=side,
                    height=side,
                    robots=robots,
                    transformers=transformers,
                    winnable=False,
                    seed=seed,
                )
            ),
            seed=0,
        )
        for side, robots, transformers in shapes_of_board
        for seed in range(12)
    ]


def draw_game(trial: Trial) -> str:
    return f"{' '.join(str(trial.arguments[0]))}\n\n{plain_values(trial)}".replace("\n ", "\n")


def _moves() -> Iterator[tuple[Game, str]]:
    return ((game, action) for game in small_games() for action in game.legal_moves)


def _try_a_move(function: Function, game: Game, *rest: str) -> Any:
    """Call `function`, which must leave the game as it was."""
    given = game.copy()
    answer = function.call((game, *rest), (given, *rest))
    if given != game:
        raise Failed(
            f"{function.name} played a move in the real game.",
            call=function.source((game, *rest)),
            mistake="changed-argument",
            advice="Try moves on game.copy(), or undo() each one.",
        )
    return answer


def _examine_robots_left(function: Function) -> None:
    _try_a_move(function, *next(_moves()))
    safe = [(game, action) for game, action in _moves() if action in game.safe_moves]
    before = behaves_like(
        "counts-too-soon", "Count after the move.", lambda game, _: len(game.robots)
    )
    Examples(lambda: safe, model.robots_left, shapes.number, draw_game, [before])(function)


def _examine_bot(bot: Function) -> None:
    games = [Game("easy", seed=seed) for seed in range(GAMES)]
    for game in games:
        while game.status == "playing":
            _play_one_move(bot, game)
    if (wins := sum(game.status == "won" for game in games)) < WINS_NEEDED:
        lost = min(
            (game for game in games if game.status == "lost"), key=lambda game: len(game.history)
        )
        raise Failed(
            f"bot wins {wins} of {GAMES} easy boards, and needs {WINS_NEEDED}.",
            f"Its quickest loss, after {' '.join(lost.history)}:\n{lost}",
            call=f"evaluate(bot, 'easy', seeds=[{lost.seed}]).games[0]  # from robochase.bots",
            advice="Of the safe moves, pick the one that leaves the fewest robots.",
        )


def _play_one_move(bot: Function, game: Game) -> None:
    action, safe = bot.call((game,), (game.blind_copy(),)), game.safe_moves
    if action is None and safe:
        raise bot.returned_nothing((game,))
    before = game.copy()
    try:
        game.move(action)
    except (ValueError, TypeError) as refusal:
        advice = "" if safe else "No move is safe here, but a bot must still pick a legal one."
        headline = f"bot chose {shown(action)}. {refusal}"
        raise Failed(headline, str(game), call=bot.source((game,)), advice=advice) from None
    if game.status == "lost" and safe:
        headline = f"bot chose {shown(action)} and died, though {safe[0]!r} was safe."
        advice = "Choose only among the safe moves, while there are any."
        raise Failed(
            headline, str(before), call=bot.source((before,)), mistake="unsafe", advice=advice
        )


def _sees_no_chase(game: Game, action: str) -> bool:
    return game.at(*game.copy().move(action).end) == "empty"


def _sees_no_transformer(game: Game, action: str) -> bool:
    x, y = game.copy().move(action).end
    return all(max(abs(x - rx), abs(y - ry)) > 1 for rx, ry in game.robots)


def _fears_winning(game: Game, action: str) -> bool:
    return game.copy().move(action).status == "playing"


_SAFETY_MISTAKES = [
    behaves_like(
        "forgot-the-chase",
        "The robots step after you, so a cell next to one is deadly too.",
        _sees_no_chase,
    ),
    behaves_like(
        "forgot-transformers", "Stepping on a transformer is fatal.", _sees_no_transformer
    ),
    behaves_like("fears-winning", "A move that wins is safe too.", _fears_winning),
]

LESSON = Lesson(
    "bot",
    "Write a player: first a safe one, then a greedy one.",
    (
        Exercise(
            "is_safe",
            Examples(
                _moves,
                lambda game, action: action in game.safe_moves,
                shapes.truth,
                draw_game,
                _SAFETY_MISTAKES,
            ),
            (
                "DIRECTIONS[action] is (dx, dy). Add it to game.player to find the new cell.",
                "It is deadly if it holds a transformer, or any robot is at most one step away.",
                "A robot is within a step if abs(rx - x) <= 1 and abs(ry - y) <= 1.",
            ),
        ),
        Exercise(
            "robots_left",
            _examine_robots_left,
            (
                "Let the engine do the work: try the move, and look.",
                "game.copy() gives a game that you can spoil.",
                "Call move(action) on the copy, then count its robots with len.",
            ),
        ),
        Exercise(
            "bot",
            _examine_bot,
            (
                "List the actions in game.legal_moves for which is_safe is true.",
                "If that list is empty, return any legal move. Otherwise look for its best one.",
                "min(safe, key=lambda action: robots_left(game, action))",
            ),
        ),
    ),
)
