"""Choosing the language of a pupil's commands."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from robochase._core import languages
from robochase._language import override, speaking, spoken
from robochase._teach.common.program import Program

NOTE = "# language: "


@contextmanager
def in_pupils_language() -> Iterator[None]:
    """It is the player's. Python in a browser has neither the settings nor a system to ask."""
    if sys.platform == "emscripten":
        language = override() or "en"
    else:
        from robochase._host.client import players_language

        language = players_language()
    with speaking(language):
        yield


def with_language_noted(starter: str) -> str:
    """`--lang` lasts for one command, but the pupil goes on to run the file and to check it."""
    return f"{NOTE}{spoken()}\n{starter}" if override() else starter


def language_of(program: Program) -> str:
    """The one that is noted in it, unless another is insisted on."""
    noted = re.match(rf"{NOTE}(\S+)", program.text)
    return noted[1] if noted and noted[1] in languages() and not override() else spoken()
