"""`robochase lesson play`: the real window, run by a student's code."""

import runpy
from collections.abc import Callable
from pathlib import Path

from robochase import Game
from robochase._host.client import Client
from robochase._launch import check_display
from robochase._teach.catalogue import PLAYABLE
from robochase._teach.failure import Failed
from robochase._teach.kits.players import choice_of
from robochase._teach.lesson import Lesson
from robochase._teach.own_rule import OwnRuleGame
from robochase._teach.own_rule_client import OwnRuleClient
from robochase._teach.process.submission import submission
from robochase._teach.program import Program
from robochase._teach.student import Function
from robochase._teach.values import shown


def play_file(lesson: Lesson, path: Path, seed: int | None) -> None:
    if not (lesson.is_bundled and lesson.name in PLAYABLE):
        raise ValueError(
            f"The lesson {lesson.name} has nothing to play. These do: {', '.join(PLAYABLE)}."
        )
    check_display()
    if lesson.name == "window":
        _run_main(path)
        return
    game, last = (
        Game("normal" if lesson.name == "chase" else "easy", seed=seed),
        lesson.exercises[-1],
    )
    try:
        with submission(Program.from_file(path)) as student:
            student.echo = print
            steps = max(case.steps for case in last.cases)
            _open(student.function(last.name, steps=steps), game)
    except Failed as failed:
        raise ValueError(str(failed.failure)) from None


def _run_main(path: Path) -> None:
    """It has a window of its own, so it runs here, and as Python would run it."""
    if not callable(main := runpy.run_path(str(path)).get("main")):
        raise ValueError("There is no function called main.")
    main()


def _open(function: Function, game: Game) -> None:
    from robochase._window import KEYS, show  # Only now, since it loads pygame.

    if function.name == "move_robots":
        show(OwnRuleClient(KEYS, OwnRuleGame(function, game)))
        return

    def ask_bot(game: Game) -> str:
        return game.copy().move(choice_of(function, game)).action

    client = Client(KEYS, is_embedded=True)
    choose = ask_bot if function.name == "bot" else _follow(function, game)
    client.watch(game, choose, f"Your {function.name} is playing.")
    show(client)


def _follow(search: Function, game: Game) -> Callable[[Game], str]:
    actions, call = search(game).value, search.source((game,))
    if not isinstance(actions, list | tuple):
        raise Failed(f"This board can be won, but shortest_win gave {shown(actions)}.", call=call)

    def choose(game: Game) -> str:
        if len(game.history) == len(actions):
            raise Failed(f"{shown(actions)} leaves robots alive.", call=call)
        return str(actions[len(game.history)])

    return choose
