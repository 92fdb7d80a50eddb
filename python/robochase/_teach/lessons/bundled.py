"""The lessons that come with robochase."""

from functools import cache
from pathlib import Path

from robochase._language import speaking, spoken, tr
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.packing import unpack
from robochase._teach.lessons.translation import reworded

NAMES = ("chase", "gamemaker", "field", "window", "testing", "bot", "search", "sprites", "rooms")
BUNDLED = ("steps", *NAMES)
# scripts/pack-lessons fills this folder from lessons/, which is not installed.
COURSE_FOLDER = Path(__file__).parents[1] / "course"


def bundled(name: str) -> Lesson:
    """Return a bundled lesson in the language that is being spoken."""
    return _translated(name, spoken())


@cache
def _translated(name: str, language: str) -> Lesson:
    if language == "en":
        return unpack((COURSE_FOLDER / f"{name}.lesson").read_bytes(), name, is_bundled=True)
    with speaking(language):
        return reworded(_translated(name, "en"), tr)
