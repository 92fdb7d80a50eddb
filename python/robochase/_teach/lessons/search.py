"""Lesson 6: breadth-first search, checked against par."""

from typing import Any

from robochase import Game
from robochase._teach import shapes
from robochase._teach.answers import search as model
from robochase._teach.calls import Function, shown
from robochase._teach.examples import Examples, behaves_like
from robochase._teach.failure import Failed
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.lessons.bot import draw_game, small_games
from robochase._teach.shapes import WrongShape

_WANTED = "a list of (action, game) pairs"


def _read_move(item: Any) -> tuple[str, str]:
    match item:
        case (str(action), Game() as game):
            return action, " ".join(game.history)
    raise WrongShape(_WANTED)


def _read_moves(value: Any) -> dict[str, str]:
    """Each action, and all that was played in the game that came with it."""
    return dict(sorted(shapes.collection(value, _read_move, _WANTED)))


def _examine_search(search: Function) -> None:
    for game in [*small_games(), *(Game("easy", seed=seed) for seed in range(5))]:
        if fault := _fault(game, search(game), search):
            headline, mistake, advice = fault
            raise Failed(
                headline, str(game), call=search.source((game,)), mistake=mistake, advice=advice
            )


def _fault(game: Game, answer: Any, search: Function) -> tuple[str, str, str] | None:
    """The headline, the mistake's name and the advice."""
    best = game.solve()
    if answer is None:
        if best and search.forgot_to_answer:
            raise search.returned_nothing((game,))
        return (best and (f"shortest_win found no win here, but {best} is one.", "", "")) or None
    if best is None:
        return f"This board cannot be won, so the answer is None, not {shown(answer)}.", "", ""
    if ending := _ending(game, answer):
        if isinstance(answer, list) and not _ending(game, answer[::-1]):
            return (
                f"{shown(answer)} {ending}.",
                "backwards",
                "It wins if it is played from its end.",
            )
        return f"{shown(answer)} {ending}.", "", f"One shortest win is {best}."
    if len(answer) > len(best):
        advice = "Try near positions before far ones: take from the queue's front, add to its back."
        return f"{shown(answer)} wins, but par is {len(best)}: {best}.", "not-shortest", advice
    return None


def _ending(game: Game, answer: Any) -> str:
    """What is wrong with playing `answer`, or nothing if it wins."""
    if not isinstance(answer, list | tuple):
        return "is not a list of actions"
    game = game.copy()
    for action in answer:
        try:
            game.move(action)
        except (ValueError, TypeError) as refusal:
            return f"cannot be played ({refusal})"
    return {"won": "", "lost": "loses"}.get(game.status, "leaves robots alive")


LESSON = Lesson(
    "search",
    "Find the shortest win with breadth-first search.",
    (
        Exercise(
            "next_games",
            Examples(
                lambda: [(game,) for game in small_games()],
                lambda game: _read_moves(model.next_games(game)),
                _read_moves,
                draw_game,
                [
                    behaves_like(
                        "includes-fatal",
                        "Leave out the moves that lose: use game.safe_moves.",
                        lambda game: {action: action for action in sorted(game.legal_moves)},
                    )
                ],
            ),
            (
                "Loop over game.safe_moves.",
                "Each action needs a copy of its own. Make it inside the loop.",
                "move() returns a Turn, not the game: append (action, the copy).",
            ),
        ),
        Exercise(
            "shortest_win",
            _examine_search,
            (
                "Keep a queue of (game, actions so far), which starts as [(game, [])].",
                "Take the oldest from the queue, and add each of its next_games. Stop at a win.",
                "Keep a set of every game.position that you have queued, and queue none twice.",
            ),
        ),
    ),
)
