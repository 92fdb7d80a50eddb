"""What the page knows of the lessons before its Python has started."""

from collections.abc import Iterator, Sequence

from robochase._display import board_art
from robochase._language import tr
from robochase._pieces import PIECES
from robochase._teach.classroom.scenes import Json, scene, shown_file, unplayed_film
from robochase._teach.classroom.site_lessons import task_id
from robochase._teach.common.step_words import COMMANDS, SIGHTS
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson, OwnGame, Step
from robochase._teach.lessons.step_names import NUMBERED_STEPS
from robochase._teach.lessons.steps_file import starting_boards
from robochase._teach.tasks.task import given_code, introduction_of, tasks_of
from robochase.art import sprite_svg


def contents(own: Sequence[Lesson]) -> Json:
    """Return the `lessons` and the `tasks` of an edition."""
    lessons = [*map(bundled, BUNDLED), *own]
    return {
        "lessons": {lesson.reference: _lesson(lesson) for lesson in lessons},
        "tasks": [task for lesson in lessons for task in _tasks(lesson)],
    }


def renamed_tasks() -> dict[str, str]:
    """Stored work and addresses may call a step by its number."""
    return {f"steps/{old}": f"steps/{name}" for old, name in NUMBERED_STEPS.items()}


def art() -> Json:
    """Return the pictures of the boards, and the name of each symbol's sprite."""
    names = {piece.symbol: piece.name for piece in PIECES.values() if piece.name != "empty"}
    # The classroom shows its boards whole and large, so the player gets the look for a small one.
    pictures = board_art.art(names.values(), ("playing", "won", "lost"), width=1)
    # The star is the first steps' own piece, and a grid game's animation names that by its letter.
    names["S"], pictures["sprites"]["S"] = "S", sprite_svg("star", 100)
    # A lost player's pictures usually reach into the next cells, but these boards have no fence
    # to reach into, so they are kept within the one cell.
    lost = pictures["playerLooks"]["lost"]
    lost["under"]["span"] = 1
    lost["over"] = [{"shapes": sprite_svg("player_lost", 100), "span": 1}]
    return {"names": names, **pictures}


def _lesson(lesson: Lesson) -> Json:
    return {
        # The introduction to the first steps is about the desktop's file.
        "introduction": "" if lesson.is_first_steps else introduction_of(lesson),
        "given": given_code(lesson),
        "files": {name: shown_file(text) for name, text in (lesson.files or {}).items()},
    }


def _tasks(lesson: Lesson) -> Iterator[Json]:
    tasks = tasks_of(lesson)
    for exercise in lesson.exercises:
        task = tasks[exercise.name]
        chapter = exercise.chapter or lesson.name
        if not lesson.is_bundled:
            chapter = tr("From your teacher: {chapter}", chapter=chapter)
        common = {
            "id": task_id(lesson, exercise.name),
            "lesson": lesson.reference,
            "name": exercise.name,
            "group": chapter,
            "title": exercise.title,
            "text": task.prose,
            "starter": task.starter,
            "hints": exercise.hints,
            "teaches": exercise.teaches,
            "hasHiddenCases": bool(exercise.hidden_cases),
            "isForDesktop": needs_pygame(lesson),
        }
        if exercise.step:
            yield common | _boards(exercise, exercise.step)
        else:
            yield common | {"kind": "exercise", "isPlayable": bool(exercise.play)}


def _boards(exercise: Exercise, step: Step) -> Json:
    boards, text = starting_boards(exercise), step.text
    starts = step.game.starts if step.game else [scene(board.split()) for board, _ in boards]
    if step.game:
        sights = ", ".join(f'`"{word}"`' for word in _sights_at_the_start(step.game))
        text += "\n\n" + tr("Here `look` can answer {sights}.", sights=sights)
    return {
        "kind": "step",
        "text": text,
        "boardCommands": [it for it in exercise.teaches if it.partition("(")[0] in COMMANDS],
        "films": [unplayed_film(it, given) for it, (_, given) in zip(starts, boards, strict=True)],
        "pieces": step.game and {"sprites": step.game.sprites, "names": _names_in(step.game)},
    }


def _sights_at_the_start(game: OwnGame) -> list[str]:
    """A scene calls a game's own piece by its letter, and one of Robots by its name."""
    pieces = (name for start in game.starts for name, *_ in start["board"]["pieces"] if name != "@")
    words = (
        game.sights.get(name) if name in game.sprites else name.replace("fence", "wall")
        for name in pieces
    )
    return list(dict.fromkeys([SIGHTS["."], SIGHTS["W"], *filter(None, words)]))


def _names_in(game: OwnGame) -> dict[str, str]:
    """Name each letter that the page has no words for, for a screen reader."""
    usual = {"@": "player", **SIGHTS}
    return {it: name for it, name in (game.sights | game.legend).items() if usual.get(it) != name}


def needs_pygame(lesson: Lesson) -> bool:
    return any(it.startswith(("import pygame", "from pygame")) for it in lesson.task.split("\n"))
