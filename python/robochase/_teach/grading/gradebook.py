"""Filling in a Moodle grading worksheet, or a Canvas gradebook export."""

import codecs
import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from robochase._teach.failure import showable
from robochase._teach.grading.roster import Entry
from robochase._teach.verdict import Verdict

MAX_MB = 50
# Moodle translates its headings: here into English, French, Polish and Russian.
MOODLE = {
    "identifier": ("identifier", "identifiant", "identyfikator", "идентификатор"),
    "grade": ("grade", "note", "ocena", "оценка"),
    "maximum": ("maximum grade", "note maximale", "maksymalna ocena", "максимальная оценка"),
    "feedback": (
        "feedback comments",
        "feedback par commentaires",
        "komentarz zwrotny",
        "отзыв в виде комментария",
    ),
    "group": ("group", "groupe", "grupa", "группа"),
}
CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
Row = list[str]


class Gradebook:
    """All that is wrong with the file is found as it is read, before any grading."""

    def __init__(self, path: Path, lesson: str, column: str | None) -> None:
        self._path, self._has_mark, self._rows = path, *_read(path)
        headings = [heading.strip().casefold() for heading in self._rows[0]]
        self._columns = {
            role: headings.index(it)
            for role, names in MOODLE.items()
            for it in names
            if it in headings
        }
        self._points_row: Row | None = None
        if "identifier" not in self._columns:
            if "id" not in headings[1:3]:
                raise self._refusal("is no Moodle grading worksheet or Canvas gradebook export")
            self._columns = {
                "identifier": headings.index("id"),
                "grade": self._assignment(column or lesson, bool(column)),
            }
            self._points_row = next(
                (
                    it
                    for it in self._rows[1:4]
                    if not it[headings.index("id")].strip() and it[0].strip()
                ),
                None,
            )
        elif "grade" not in self._columns or "maximum" not in self._columns:
            raise self._refusal("has no Grade and Maximum grade. Set the assignment to use points")
        self._students = [row for row in self._rows[1:] if self._identifier(row)]
        for row in self._students:
            self._maximum(row)

    def fill(self, entries: Mapping[str, Entry], verdicts: Mapping[str, Verdict]) -> list[str]:
        """Returns a line for whoever has no mark in it."""
        problems, marked = [], dict[int, str]()
        rows = {student: self._rows_of(entry) for student, entry in entries.items()}
        claims = Counter(id(row) for own in rows.values() for row in own)
        for student, entry in entries.items():
            marked |= dict.fromkeys(map(id, rows[student]), student)
            if not rows[student]:
                problems.append(f"{student} handed in work, but is not in the gradebook.")
            elif any(claims[id(row)] > 1 for row in rows[student]):
                problems.append(
                    f"{student} matches the same row as another, so it is left as it was."
                )
            elif not entry.has_program or not verdicts[student].is_graded:
                problems.append(f"{student} could not be graded, so the mark is left as it was.")
            else:
                for row in rows[student]:
                    self._mark(row, verdicts[student])
        for row in (row for row in self._students if id(row) not in marked):
            problems.append(f"{' '.join(row[:2])} is in the gradebook, but has no work here.")
        return [showable(" ".join(problem.split())) for problem in problems]

    def to_bytes(self) -> bytes:
        """With commas, as both sites write it and as Moodle reads it unless told otherwise."""
        csv.writer(text := io.StringIO()).writerows(self._rows)
        return codecs.BOM_UTF8 * self._has_mark + text.getvalue().encode(errors="surrogateescape")

    def _assignment(self, wanted: str, is_asked_for: bool) -> int:
        titles = {
            n: found[1]
            for n, it in enumerate(self._rows[0])
            if (found := CANVAS_ASSIGNMENT.fullmatch(it.strip()))
        }
        exact = [
            n
            for n, title in titles.items()
            if _key(wanted) in (_key(title), _key(self._rows[0][n]))
        ]
        whole = re.compile(rf"{_key(wanted)}(?!(?<=\d)\d)")  # week1 is not Week 10.
        near = [n for n, title in titles.items() if whole.search(_key(title))]
        # The only assignment may be another one, whose marks must not be lost.
        marked = [row for row in self._rows[1:] if any(it.strip().isdigit() for it in row[1:3])]
        is_unused = not any(row[n].strip() for row in marked for n in titles)
        only = list(titles) if is_unused and not is_asked_for else []
        if len(fitting := exact or near or only) == 1:
            return fitting[0]
        choices = ", ".join(map(repr, titles.values())) or "none"
        raise self._refusal(f"has these assignments: {choices}. Say which it is with --column")

    def _identifier(self, row: Row) -> str:
        """Moodle writes a word before it."""
        return "".join(re.findall(r"\d+$", row[self._columns["identifier"]].strip()))

    def _rows_of(self, entry: Entry) -> list[Row]:
        name, identifier = _key(entry.owner.name), entry.owner.identifier
        # In Moodle's zip, a group's number is no participant's.
        group = self._columns.get("group")
        if members := [row for row in self._students if group and _key(row[group]) == name != ""]:
            return members
        if identifier:
            return [row for row in self._students if self._identifier(row) == identifier]
        named = [row for row in self._students if name in self._names(row)]
        return named if len(named) == 1 else []

    def _names(self, row: Row) -> set[str]:
        """For a file that is named after its student: the names, logins and numbers."""
        cells = row[:4] if self._points_row or "maximum" not in self._columns else row[1:4]
        turned = (" ".join(cell.split(",")[::-1]) for cell in cells)
        return {_key(cell.partition("@")[0]) for cell in (*cells, *turned)} - {""}

    def _maximum(self, row: Row) -> float | None:
        if "maximum" in self._columns:
            text = row[self._columns["maximum"]]
        else:
            text = self._points_row[self._columns["grade"]] if self._points_row else ""
        # Either site writes two decimals, after the mark of its user's language.
        number = re.fullmatch(r"([\d., \xa0]*?\d)(?:[.,](\d\d?))?", text.strip())
        if text.strip() and not number:
            raise self._refusal(f"has {text!r} as the most points, which is no number")
        return number and float(f"{re.sub('[^0-9]', '', number[1])}.{number[2] or 0}")

    def _mark(self, row: Row, verdict: Verdict) -> None:
        possible = sum(verdict.points.values())
        mark = verdict.total * (self._maximum(row) or possible) / (possible or 1)
        row[self._columns["grade"]] = f"{mark:.2f}"
        if "feedback" in self._columns:
            row[self._columns["feedback"]] = _as_html(verdict)

    def _refusal(self, words: str) -> ValueError:
        return ValueError(showable(f"{self._path} {words}."))


def _read(path: Path) -> tuple[bool, list[Row]]:
    """Bytes that are not UTF-8, as in a name that Excel saved, are carried through unread."""
    if path.stat().st_size > MAX_MB * 10**6:
        raise ValueError(f"{path} is over {MAX_MB} MB.")
    text = (data := path.read_bytes()).decode("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise ValueError(f'{path} is not a CSV file in UTF-8. In Excel, save it as "CSV UTF-8".')
    text = re.sub(r"^sep=.\s+", "", text).lstrip("\r\n")
    separator = max(",;\t", key="".join(text.splitlines()[:1]).count)
    try:
        rows = [
            row
            for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            if any(row)
        ]
    except csv.Error as error:
        raise ValueError(f"{path} cannot be read as CSV: {error}.") from None
    rows = rows or [[""]]
    return data.startswith(codecs.BOM_UTF8), [
        row + [""] * (len(rows[0]) - len(row)) for row in rows
    ]


def _key(name: str) -> str:
    return "".join(re.findall(r"[^\W_]", unicodedata.normalize("NFC", name).casefold()))


def _as_html(verdict: Verdict) -> str:
    """Moodle shows feedback as HTML. It is plain ASCII, with no sign that begins a formula."""
    lines = [
        f"{name}: {verdict.marks[name]:g} of {verdict.points[name]:g}"
        + f"\n{failure}\n" * bool(failure)
        for name, failure in verdict.results.items()
    ]
    text = re.sub(
        r"[^\n -~]|[-+=@\\]", lambda it: f"&#{ord(it[0])};", html.escape("\n".join(lines))
    )
    return f"<pre>{text.strip()}</pre>".replace("\n", "<br>")
