"""Checking the options that a teacher gives to `exercise`. Each error says what to write."""

import keyword
import math
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

from robochase._teach.common import values
from robochase._teach.lessons.data_files import MAX_FILES, MAX_FILES_MB, is_plain_file_name
from robochase._teach.marking.required_words import NODES

MAX_TITLE = 80


def amount(what: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError(f"{what} must be a number, 0 or more, not {value!r}.")
    return value


def choose(what: str, value: object, choices: Iterable[str]) -> None:
    if value not in list(choices):
        raise ValueError(
            f"{what} cannot be {value!r}. The choices are {', '.join(map(repr, choices))}."
        )


def strings(what: str, given: Any) -> list[str]:
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(each, str) for each in items):
        raise TypeError(f"{what} must be text, in quotes, not {values.shown(items)}.")
    return items


def line(what: str, given: object) -> str:
    if not isinstance(given, str):
        raise TypeError(f"{what} must be text, in quotes, not {values.shown(given)}.")
    if len(given) > MAX_TITLE or "\n" in given.strip():
        raise ValueError(f"{what} must be one line, of at most {MAX_TITLE} letters.")
    return given.strip()


def meanings(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping):
        raise TypeError(
            'teaches must give what each piece of code does, as in {"len(word)": "Its length."}.'
        )
    strings("teaches", [*given, *given.values()])
    return dict(given)


def code(what: str, given: object) -> str:
    """Move the lines to the left edge. They need not be valid Python."""
    if not isinstance(given, str):
        raise TypeError(f"{what} must be code in quotes, or in triple quotes for several lines.")
    return textwrap.dedent(given).strip("\n").rstrip()


def words(what: str, given: Iterable[str]) -> list[str]:
    """A function or a method may be written as it is called, as `sorted()` or `.sort()` is."""
    found = [word.strip().removesuffix("()").lstrip(".") for word in strings(what, given)]
    for word in found:
        is_name = all(part.isidentifier() for part in word.split("."))
        if word not in NODES and (keyword.iskeyword(word) or not is_name):
            raise ValueError(
                f'{what} cannot have {word!r}. It takes names, "recursion", and these: '
                f"{' '.join(NODES)}"
            )
    return found


def reasons(what: str, given: Iterable[str]) -> dict[str, str]:
    if not isinstance(given, Mapping):
        return {}
    return dict(zip(words(what, given), strings(what, given.values()), strict=True))


def errors(given: Any) -> tuple[type[BaseException], ...]:
    kinds = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(it, type) and issubclass(it, Exception | SystemExit) for it in kinds):
        raise TypeError("raises must list kinds of error, with no quotes, as in [ValueError].")
    return tuple(kinds)


def data_files(given: object) -> dict[str, str]:
    if not (isinstance(given, Mapping) and all(isinstance(it, str) for it in given.values())):
        raise TypeError(
            'files must give the text of each file, as in {"scores.txt": "Ann 12"}. For a file '
            'beside the lesson, that is open("scores.txt", encoding="utf-8").read().'
        )
    for name in given:
        if not (isinstance(name, str) and is_plain_file_name(name)):
            raise ValueError(f'files cannot have {name!r}. Use a name such as "data/scores.txt".')
        if any(other.startswith(f"{name}/") for other in given):
            raise ValueError(f"files has {name!r} both as a file and as a folder.")
    size = sum(len(text.encode()) for text in given.values())
    if len(given) > MAX_FILES or size > MAX_FILES_MB * 10**6:
        raise ValueError(f"files can have up to {MAX_FILES} files, and {MAX_FILES_MB} MB in all.")
    # Notepad may have begun the file with a byte order mark, which is no part of its text.
    return {name: text.removeprefix("\ufeff") for name, text in given.items()}
