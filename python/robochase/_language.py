"""The player's language, for the texts that are made in Python. See docs/languages.md.

Everything is English except inside `speaking`, so the API and the teacher's commands stay so.
"""

import gettext
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from robochase._core import languages, speak, translation

OVERRIDE = "ROBOCHASE_LANG"
PSEUDO = "en-XA"
CONTEXT_MARK = "::"
# tools/catalogues.py compiles locales/python into this folder.
CATALOGUES = Path(__file__).with_name("_locales")

Result = TypeVar("Result")

_spoken = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def override() -> str | None:
    """Returns the language that ROBOCHASE_LANG or `--lang` has set, if there is one."""
    tag = os.environ.get(OVERRIDE, "").strip()
    known = {code.lower(): code for code in (*languages(), PSEUDO)}
    if tag and tag.lower() not in known:
        choices = ", ".join(languages())
        raise ValueError(f"{OVERRIDE} is {tag!r:.40}, but the languages are {choices}.")
    return known.get(tag.lower())


def gettext_noop(english: str) -> str:
    """Note a text for the catalogues. It is translated later, where it is given to `tr`."""
    return english


def tr(english: str, /, **blanks: object) -> str:
    """Translate a whole sentence, and fill its `{blanks}`. With none, braces are only braces."""
    context, text = split_context(english)
    if spoken() == PSEUDO:
        text = translation(PSEUDO, english, None) or text
    elif context:
        text = _catalogue(spoken()).pgettext(context, text)
    elif text:  # To gettext, the empty text stands for the catalogue's header.
        text = _catalogue(spoken()).gettext(text)
    return text.format(**blanks) if blanks else text


def trn(one: str, many: str, n: int, /, **blanks: object) -> str:
    """Translate a sentence whose form depends on the count `{n}`."""
    if spoken() == PSEUDO:
        return tr(one if n == 1 else many, n=n, **blanks)
    return _catalogue(spoken()).ngettext(one, many, abs(n)).format(n=n, **blanks)


def in_spoken_language(work: Callable[[], Result]) -> Result:
    """Calls `work`, with the engine's messages translated. Elsewhere they are in English."""
    return work() if spoken() == "en" else cast(Result, speak(spoken(), work))


def split_context(english: str) -> tuple[str, str]:
    """Split "a replay::Play" into the note for translators and the text itself."""
    context, _, text = english.partition(CONTEXT_MARK)
    # Code may have the mark too, as in items[::2].
    if text and context.replace(" ", "").replace(",", "").isalpha():
        return context, text
    return "", english


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
