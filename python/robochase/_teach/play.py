"""`robochase lesson play`: the real window, run by a student's code."""

from collections.abc import Callable
from pathlib import Path

from robochase import Game
from robochase._host.client import Client
from robochase._launch import check_display
from robochase._teach import shapes
from robochase._teach.calls import Function, find_function, shown
from robochase._teach.failure import Failed
from robochase._teach.impatient import ImpatientFunction
from robochase._teach.isolation.source import load
from robochase._teach.lesson import Lesson
from robochase._teach.own_rule import OwnRuleGame
from robochase._teach.own_rule_client import OwnRuleClient
from robochase._teach.shapes import WrongShape

# The function that each playable lesson is played with.
PLAYED = {"chase": "move_robots", "window": "main", "bot": "bot", "search": "shortest_win"}


def play_file(lesson: Lesson, path: Path, seed: int | None) -> None:
    if lesson.name not in PLAYED:
        raise ValueError(
            f"The lesson {lesson.name} has nothing to play. These do: {', '.join(PLAYED)}."
        )
    game = Game("normal" if lesson.name == "chase" else "easy", seed=seed)
    try:
        function = find_function(PLAYED[lesson.name], load(path))
        check_display()
        if lesson.name == "window":
            function()
        else:
            _open(lesson.name, function, game)
    except Failed as failed:
        raise ValueError(str(failed.failure)) from None


def _open(lesson: str, function: Function, game: Game) -> None:
    from robochase._window import KEYS, show  # Only now, since it loads pygame.

    impatient = ImpatientFunction(function.name, function.code)
    if lesson == "chase":
        show(OwnRuleClient(KEYS, OwnRuleGame(impatient, game)))
    else:
        client = Client(KEYS, is_embedded=True)
        choose = _bot(impatient) if lesson == "bot" else _follow(function, game)
        client.watch(game, choose, f"Your {function.name} is playing.")
        show(client)


def _bot(bot: Function) -> Callable[[Game], str]:
    def choose(game: Game) -> str:
        action = bot.call((game,), (game.blind_copy(),))
        try:
            return game.copy().move(action).action
        except (ValueError, TypeError) as refusal:
            raise Failed(
                f"bot chose {shown(action)}. {refusal}", call=bot.source((game,))
            ) from None

    return choose


def _follow(search: Function, game: Game) -> Callable[[Game], str]:
    answer, call = search(game), search.source((game,))
    try:
        actions = shapes.words(answer)
    except WrongShape:
        raise Failed(
            f"This board can be won, but shortest_win gave {shown(answer)}.", call=call
        ) from None

    def choose(game: Game) -> str:
        if len(game.history) == len(actions):
            raise Failed(f"{shown(actions)} leaves robots alive.", call=call)
        return actions[len(game.history)]

    return choose
