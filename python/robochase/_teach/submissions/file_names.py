"""What a file's name says of it."""

import re
import unicodedata
from pathlib import PurePosixPath

from robochase._teach.common.failure import showable
from robochase._teach.submissions.download import PROGRAM

# What a browser, Canvas or a student adds to the name of a later attempt.
VERSION = re.compile(r"(?: ?\((\d+)\)|[-_ ]?v?(\d{1,2})|[-_ ]+(?:copy|final|fixed|new))", re.I)
# Teams keeps each hand-in in such a folder, and translates the word.
VERSION_FOLDER = re.compile(
    r"(?i:versi[oó]ne?|versie|versão|wersja|версия|バージョン)\s?(?P<attempt>\d{1,4}) ?"
)
SCRATCH = re.compile(
    r"(?:^|[-_ ]+)(?:tests?|scratch|te?mp|old|backup|draft|conftest|setup)(?:\d+|[-_ ]+|$)", re.I
)
NAMELESS = re.compile(
    r"(main|untitled|solution|answers?|homework|hw|exercise|work|code|mine|my|final|attempt|try|v)"
    r"[-_ ]?\d*",
    re.IGNORECASE,
)
# Such files may be the output of an earlier run, so they never stand for a student.
OUTPUTS = (".csv", ".html", ".json", ".lesson")


def stem_of(name: str) -> str:
    return PROGRAM.sub("", name)


def without_copy_number(name: str) -> str:
    """Take off the " (1)" that a browser adds to a second download of one name."""
    return re.sub(r" ?\(\d+\)$", "", stem_of(name))


def without_upload_number(name: str) -> str:
    """Canvas and browsers number a file that comes a second time."""
    path = PurePosixPath(name)
    return re.sub(r"(-\d+| ?\(\d+\))$", "", path.stem) + path.suffix


def version_of(stem: str, lesson: str) -> tuple[str, int]:
    """Return the name of the first attempt, and this one's number. The lesson week3 has none."""
    own = re.fullmatch(rf"({re.escape(lesson)}){VERSION.pattern}?", stem, re.IGNORECASE)
    found = own or re.fullmatch(rf"(.+?){VERSION.pattern}", stem, re.IGNORECASE)
    if not found or found[1] == stem:
        return stem, 0
    return found[1], int(found[2] or found[3] or 1)


def is_scratch(stem: str, lesson: str) -> bool:
    return bool(SCRATCH.search(re.sub(re.escape(lesson), "x", stem, flags=re.IGNORECASE)))


def is_nameless(stem: str, lesson: str) -> bool:
    """Return whether a file of this name could be anybody's."""
    first = version_of(stem, lesson)[0]
    is_usual = NAMELESS.fullmatch(first) or VERSION_FOLDER.fullmatch(stem)
    return first.casefold() in (lesson.casefold(), "") or bool(is_usual)


def folded(name: str) -> str:
    """Return what names share if they differ only in letter case, or in how accents are stored."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def readable(name: PurePosixPath | str) -> str:
    # A Mac stores an accent apart from its letter.
    text = unicodedata.normalize("NFC", str(name))
    return showable(text).replace("\n", r"\n").replace("\t", r"\t")
