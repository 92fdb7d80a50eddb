"""Comparing text that is printed or written to a file, and finding where it first differs."""

import json
import math
import re
import unicodedata
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.lessons.lesson import Exercise

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)")
PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2212", "''\"\"---")


class Difference(NamedTuple):
    row: int
    """The line of the student's text, counted from 0."""
    column: int
    expected: str | None
    """The line that should be there, or None if the text should have ended."""
    yours: str | None


def tidy(text: str) -> str:
    """Spaces at the ends of lines, and empty lines at the end, never count."""
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


def as_compared(file_name: str, text: str | None) -> str | None:
    """The layout of JSON and the order of its keys never count."""
    if text and file_name.lower().endswith(".json"):
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(text), indent=1, sort_keys=True, ensure_ascii=False)
    return text


def first_difference(expected: str, yours: str, exercise: Exercise) -> Difference | None:
    wanted, given = tidy(expected).splitlines(), tidy(yours).splitlines()
    if exercise.compare == "any order":
        wanted = _in_order_of(given, wanted, exercise.tolerance)
    for row, (right, line) in enumerate(zip_longest(wanted, given)):
        if right is None or line is None:
            return Difference(row, 0, right, line)
        if (column := _differing_column(right, line, exercise.tolerance)) is not None:
            return Difference(row, column, right, line)
    return None


def _in_order_of(given: list[str], wanted: list[str], tolerance: float) -> list[str]:
    """Put the wanted lines in the order of the given ones, up to the first that is not wanted."""
    if sorted(given) == sorted(wanted):
        return given
    left, ordered = list(wanted), list[str]()
    for line in given:
        alike = (it for it in left if _differing_column(it, line, tolerance) is None)
        if (match := line if line in left else next(alike, None)) is None:
            break
        left.remove(match)
        ordered.append(match)
    written = set(given)
    return ordered + sorted(left, key=lambda line: line in written)


def _differing_column(expected: str, yours: str, tolerance: float) -> int | None:
    if expected == yours:
        return None
    # Splitting at the numbers leaves them in the odd places.
    parts = [NUMBER.split(line) for line in (expected, yours)]
    column = 0
    for place, (right, part) in enumerate(zip_longest(*parts, fillvalue="")):
        are_numbers = place % 2 == 1 and right and part
        if right != part and not (are_numbers and _are_near(right, part, tolerance)):
            return column + _letters_in_common(right, part)
        column += len(part)
    return None


def _are_near(expected: str, yours: str, tolerance: float) -> bool:
    """With no tolerance, only the last digits of floats that were printed in full may differ."""
    if tolerance:
        return is_within(float(expected), float(yours), tolerance)
    are_in_full = all(repr(float(number)) == number for number in (expected, yours))
    return are_in_full and math.isclose(float(expected), float(yours), rel_tol=1e-12)


def _letters_in_common(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def is_within(expected: float, answer: float, tolerance: float) -> bool:
    """A float's last digit must not decide, as it would for 1.1 and 1.0 with 0.1."""
    return math.isclose(expected, answer, rel_tol=0, abs_tol=tolerance * (1 + 1e-9))


def invisible_difference(difference: Difference) -> str:
    """Name a difference that a student could look straight at and not see."""
    _, column, expected, yours = difference
    if yours == "":
        return tr("It has an empty line that should not be there.")
    if expected == "":
        return tr("An empty line is missing.")
    if expected is None or yours is None:
        return ""
    right, letter = expected[column : column + 1], yours[column : column + 1]
    if letter == "\t" and right == " ":
        return tr("It has a tab where there should be a space.")
    if right == "\t" and letter == " ":
        return tr("It has a space where there should be a tab.")
    if _looks_alike(right, letter):
        return tr(
            "It has the character {yours} where there should be {expected}.",
            yours=_name_of(letter),
            expected=_name_of(right) if right else tr("character::nothing"),
        )
    if letter == " " and yours[column:].lstrip().startswith(right) and right:
        return tr("It has a space too many.")
    if right == " " and expected[column:].lstrip().startswith(letter) and letter:
        return tr("A space is missing.")
    words = [re.split(r"\W", line[column:].casefold())[0] for line in (expected, yours)]
    if words[0] == words[1] != "":
        return tr("Capital and small letters count as different.")
    return ""


def _looks_alike(right: str, letter: str) -> bool:
    if (right + letter).isascii():
        return not letter.isprintable()
    if not letter.isprintable() or unicodedata.combining(letter or " "):
        return True
    is_other_alphabet = _name_of(right).split()[:1] != _name_of(letter).split()[:1]
    if right.isalpha() and letter.isalpha():
        return is_other_alphabet or len(unicodedata.normalize("NFD", right + letter)) > 2
    return right.translate(PLAIN_MARKS) == letter.translate(PLAIN_MARKS)


def _name_of(letter: str) -> str:
    return unicodedata.name(letter, f"U+{ord(letter):04X}") if letter else ""
