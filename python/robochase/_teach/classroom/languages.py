"""The page's words in every language, so that it can be read before its Python has started."""

import html
import json
import re
from collections.abc import Iterator, Sequence

from robochase import _core
from robochase._language import CONTEXT_MARK, PSEUDO, override, speaking, tr
from robochase._teach.classroom import course
from robochase._teach.classroom.scenes import Json
from robochase._teach.lessons.lesson import Lesson
from robochase._web_page import static

# web/src/classroom/language_chooser.ts looks in the same places.
IN_HTML = re.compile(r'>([^<>]+)<(?!/(?:no)?script)|\b(?:aria-label|title)="([^"]+)"')


def texts_in_html(page: str) -> Iterator[str]:
    """Most are a word or two on a button, so they have a context of their own."""
    for found in IN_HTML.findall(page):
        if re.search("[a-z]", text := " ".join(html.unescape("".join(found)).split())):
            yield f"classroom{CONTEXT_MARK}{text}"


def editions(own: Sequence[Lesson]) -> dict[str, Json]:
    texts = json.loads(static("classroom-texts.json"))
    texts += texts_in_html(static("classroom.html").decode())

    def edition(language: str, name: str) -> Json:
        with speaking(language):
            return {"name": name, "words": {it: tr(it) for it in texts}, **course.contents(own)}

    names = _core.languages() | ({PSEUDO: PSEUDO} if override() == PSEUDO else {})
    return {language: edition(language, name) for language, name in names.items()}
