"""`robochase lesson play`: the real window, run by a student's code."""

import runpy
from pathlib import Path

from robochase import Game
from robochase._host.client import Client
from robochase._language import spoken, tr
from robochase._launch import check_display
from robochase._maker.server import GameServer, ServedGame
from robochase._teach.common.failure import Failed
from robochase._teach.common.program import Program
from robochase._teach.course.own_robots import with_own_rule, with_real_rule
from robochase._teach.course.playing import as_bot, deal_for, function_to_play
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.bundled import NAMES, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.sandbox.process.client import sandboxed
from robochase._teach.sandbox.subject import Function

BOARDS_TO_CHOOSE_FROM = 20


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

    show(client_for(exercise, function, game))


def client_for(exercise: Exercise, function: Function, game: Game) -> Client:
    """The client is an embedded one, so it keeps no game and no score."""
    client = Client(is_embedded=True, language=spoken())
    if exercise.play == "robots":
        deals = [game, *(deal_for(exercise) for _ in range(BOARDS_TO_CHOOSE_FROM - 1))]
        # Par and hints follow the real rule, so the student's code sees only their own moves.
        server = GameServer(with_own_rule(function, deals), searched=with_real_rule(deals))
        client.play(ServedGame(server, save=None))
    else:
        caption = tr("Your {name} is playing.", name=function.name)
        client.watch(game, as_bot(exercise, function, game), caption)
    return client
