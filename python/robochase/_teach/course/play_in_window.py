"""`robochase lesson play`: the real window, run by a student's code."""

import runpy
from pathlib import Path

from robochase import Game
from robochase._host.client import Client
from robochase._language import tr
from robochase._launch import check_display
from robochase._teach.common.failure import Failed
from robochase._teach.common.program import Program
from robochase._teach.course.own_rule import OwnRuleGame
from robochase._teach.course.own_rule_client import OwnRuleClient
from robochase._teach.course.playing import as_bot, deal_for, function_to_play
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.bundled import NAMES, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.sandbox.process.client import sandboxed
from robochase._teach.sandbox.subject import Function


def play_file(lesson: Lesson, path: Path, seed: int | None) -> None:
    exercise = lesson.playable
    if not exercise:
        raise ValueError(
            tr(
                "The lesson {name} has nothing to play. These do: {names}.",
                name=lesson.name,
                names=", ".join(name for name in NAMES if bundled(name).playable),
            )
        )
    check_display()
    if exercise.play == "window":
        _run_main(path)
        return
    try:
        with sandboxed(Program.from_file(path)) as client:
            client.echo = print
            _open(exercise, function_to_play(exercise, client), deal_for(exercise, seed))
    except Failed as failed:
        raise ValueError(str(with_advice_on_error(failed.failure))) from None


def _run_main(path: Path) -> None:
    """It has a window of its own, so it runs here, and as Python would run it."""
    if not callable(main := runpy.run_path(str(path)).get("main")):
        raise ValueError(tr("There is no function called main."))
    main()


def _open(exercise: Exercise, function: Function, game: Game) -> None:
    from robochase._window import show  # Only now, since it loads pygame.

    if exercise.play == "robots":
        show(OwnRuleClient(OwnRuleGame(function, game)))
        return
    client = Client(is_embedded=True)
    caption = tr("Your {name} is playing.", name=function.name)
    client.watch(game, as_bot(exercise, function, game), caption)
    show(client)
