"""The job that plays a student's bot, in the student's process."""

import ast
import linecache
import random
from dataclasses import asdict

from robochase import Game
from robochase._teach.calls import Function, find_function, shown
from robochase._teach.failure import Failed
from robochase._teach.isolation.child import Job, Message

MAX_MOVES = 500
SOLVER_NAMES = {"solve", "hint", "advice", "expert"}


def start(rules: str) -> Job:
    def answer(names: dict[str, object], seed: int | None) -> Message:
        """Play the board of `seed`. With none, only look the bot over."""
        bot = find_function("bot", names)
        if seed is None:
            return {"uses_solver": _uses_solver(bot)}
        game = Game(rules, seed=seed, winnable=True)
        random.seed(game.blind_copy().seed)
        try:
            _play_out(bot, game)
        except Failed as failed:
            return {"actions": game.history, "failure": asdict(failed.failure)}
        return {"actions": game.history}

    return answer


def _play_out(bot: Function, game: Game) -> None:
    for _ in range(MAX_MOVES):
        action = bot.call((game,), (game.blind_copy(),))
        if action is None:
            raise bot.returned_nothing((game,))
        try:
            game.move(action)
        except (ValueError, TypeError) as error:
            headline = f"bot chose {shown(action)}, which is not a move that it can make."
            raise Failed(headline, call=bot.source((game,)), advice=f"{error!s:.300}") from error
        if game.status != "playing":
            return
    raise Failed(f"bot did not finish the game within {MAX_MOVES} moves.")


def _uses_solver(bot: Function) -> bool:
    """Only by name: a note for the teacher, and no proof either way."""
    tree = ast.parse("".join(linecache.getlines(bot.filename)))
    names = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    names |= {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    return bool(SOLVER_NAMES & {*names, getattr(bot.code, "__name__", "")})
