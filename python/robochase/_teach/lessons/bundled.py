"""The lessons that come with robochase."""

from functools import cache
from pathlib import Path

from robochase._language import speaking, spoken, tr
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.packing import unpack
from robochase._teach.lessons.translation import reworded

NAMES = ("chase", "field", "window", "testing", "bot", "search", "sprites", "rooms")
# A lesson's number is its place here, and never changes. The other lessons came later, when
# teachers may have had their names already, so those give way to a teacher's own.
NUMBERED = ("steps", *NAMES)
# This is the order of the course.
BUNDLED = (
    "steps",
    "chatter",
    "scoring",
    "backpack",
    "blueprints",
    "mishaps",
    "pursuit",
    "chase",
    "gamemaker",
    "field",
    "window",
    "testing",
    "bot",
    "search",
    "sprites",
    "rooms",
)
UNNUMBERED = tuple(name for name in BUNDLED if name not in NUMBERED)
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
