"""The .lesson file, which is what students get of a lesson. docs/formats.md describes it."""

import gzip
import json
import zlib
from dataclasses import asdict, replace
from typing import Any

from robochase._language import tr
from robochase._teach.lessons.data_files import is_plain_file_name
from robochase._teach.lessons.lesson import Case, Exercise, Lesson, OwnGame, Step, WrongVersion

VERSION = 4
MAX_PACKED_MB = 50


def pack(lesson: Lesson) -> bytes:
    """Return the file, which has no hidden case."""
    fields = {
        "robochase": "lesson",
        "version": VERSION,
        "name": lesson.name,
        "summary": lesson.summary,
        "task": lesson.task,
        "exercises": [_fields_of(it) for it in lesson.exercises],
    }
    return gzip.compress(json.dumps(fields).encode(), mtime=0)


def _fields_of(exercise: Exercise) -> dict[str, Any]:
    without_secrets = replace(exercise, cases=exercise.visible_cases, hidden_files={})
    return asdict(without_secrets) | {"step": exercise.step and exercise.step._asdict()}


def unpack(data: bytes, name: str, *, is_bundled: bool = False) -> Lesson:
    """Raises a `ValueError` whose message calls the file `name`."""
    try:
        fields = json.loads(zlib.decompressobj(wbits=31).decompress(data, MAX_PACKED_MB * 10**6))
        if fields["version"] <= VERSION:
            exercises = [_exercise(it, is_bundled) for it in fields["exercises"]]
            return Lesson(fields["name"], fields["summary"], fields["task"], exercises, is_bundled)
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError):
        raise ValueError(
            tr("{name} is damaged, or is no packed lesson. Get it again.", name=name)
        ) from None
    raise ValueError(tr("{name} was packed by a newer robochase. Upgrade this one.", name=name))


def _step(fields: dict[str, Any] | list[Any]) -> Step:
    if isinstance(fields, list):  # Version 3 has these in a row, with four that teachers never set.
        number, _, _, text, starter, _, _, *rules = fields
        step = Step(number, text, starter, *rules)
    else:
        step = Step(**fields)
    return step._replace(game=OwnGame(*step.game) if step.game else None)


def _exercise(fields: dict[str, Any], is_bundled: bool) -> Exercise:
    exercise = replace(
        Exercise(**fields),
        cases=[Case(*it) for it in fields["cases"]],
        variations=[Case(*it) for it in fields.get("variations", [])],
        mistakes=[WrongVersion(*it) for it in fields["mistakes"]],
        step=_step(fields["step"]) if fields.get("step") else None,
    )
    for name in [*(exercise.files or {}), *exercise.hidden_files]:
        if not is_plain_file_name(name):  # It would be written to the student's disk.
            raise ValueError(name)
    # Hooks name code to run outside the sandbox, so only our own files may have them.
    return exercise if is_bundled else replace(exercise, hooks="", play="")
