"""What the page knows of the lessons before its Python has started."""

import ast
from collections.abc import Sequence

from robochase._display import board_art
from robochase._language import tr
from robochase._pieces import PIECES
from robochase._teach.classroom.lesson_work import task_id, without_boards
from robochase._teach.classroom.scenes import Json, scene, shown_file, unplayed_film
from robochase._teach.common.step_words import SIGHTS
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson, OwnGame, Step
from robochase._teach.lessons.step_names import NUMBERED_STEPS
from robochase._teach.lessons.steps_file import starting_boards
from robochase.art import sprite_svg


def tasks(own: Sequence[Lesson]) -> list[Json]:
    return [task for lesson in [*map(bundled, BUNDLED), *own] for task in _tasks_of(lesson)]


def _tasks_of(lesson: Lesson) -> list[Json]:
    """The exercises that share a text are one task, which stands where the first of them does."""
    found: dict[str, Json] = {}
    for exercise in lesson.exercises:
        if (name := task_id(lesson, exercise)) not in found:
            task = _step(lesson, exercise) if exercise.step else _lesson(without_boards(lesson))
            found[name] = {"id": name, "lesson": lesson.reference, **task}
    return list(found.values())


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


def _step(lesson: Lesson, exercise: Exercise) -> Json:
    step = exercise.step
    assert step
    group, title = tr("First steps: {chapter}", chapter=step.chapter), exercise.title
    if not lesson.is_bundled:
        group, title = tr("From your teacher"), f"{lesson.name}: {exercise.name}"
    boards = starting_boards(exercise)
    starts = step.game.starts if step.game else [scene(board.split()) for board, _ in boards]
    return {
        "kind": "step",
        "name": exercise.name,
        "group": group,
        "title": title,
        "text": step.text if lesson.is_bundled else _own_text(lesson, step),
        "starter": step.starter,
        "commands": step.commands,
        "hints": exercise.hints,
        "films": [unplayed_film(it, given) for it, (_, given) in zip(starts, boards, strict=True)],
        "pieces": step.game and {"sprites": step.game.sprites, "names": _names_in(step.game)},
    }


def _own_text(lesson: Lesson, step: Step) -> str:
    """A lesson with only boards has no other task in which to show its introduction."""
    paragraphs, task = [step.text], parse(lesson.task)
    if isinstance(task, ast.Module) and not without_boards(lesson).exercises:
        paragraphs.insert(0, ast.get_docstring(task) or "")
    if step.game:
        sights = ", ".join(f'`"{word}"`' for word in _sights_at_the_start(step.game))
        paragraphs.append(tr("Here `look` can answer {sights}.", sights=sights))
    return "\n\n".join(filter(None, paragraphs))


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


def _lesson(lesson: Lesson) -> Json:
    title = name = lesson.name
    if lesson.is_bundled:
        title = tr("Lesson {number}. {name}", number=BUNDLED.index(name), name=name)
    return {
        "kind": "lesson",
        "group": tr("Lessons") if lesson.is_bundled else tr("From your teacher"),
        "title": title,
        "text": lesson.summary,
        "starter": lesson.task,
        "hints": {exercise.name: exercise.hints for exercise in lesson.exercises},
        "programs": [exercise.name for exercise in lesson.exercises if exercise.is_script],
        "files": {name: shown_file(text) for name, text in (lesson.files or {}).items()},
        "hasBoards": lesson.is_part,
        "isPlayable": bool(lesson.playable),
        "needsPygame": needs_pygame(lesson),
    }


def needs_pygame(lesson: Lesson) -> bool:
    return any(it.startswith(("import pygame", "from pygame")) for it in lesson.task.split("\n"))
