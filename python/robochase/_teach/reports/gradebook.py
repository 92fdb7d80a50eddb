"""Filling in a Moodle grading worksheet, or a Canvas gradebook export."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from robochase._teach.common.failure import showable
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.csv_file import CsvFile, Row
from robochase._teach.submissions.file_names import version_of, without_copy_number
from robochase._teach.submissions.roster import Entry
from robochase._teach.submissions.work import Owner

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
# In Canvas these mean that a student is excused, or was not set the work. No mark replaces them.
NOT_TO_BE_MARKED = ("ex", "n/a")
# Moodle writes a number with no separator for thousands, and with any number of decimals.
PLAIN_NUMBER = re.compile(r"(?P<whole>\d+)(?:[.,](?P<decimals>\d+))?")
GROUPED_NUMBER = re.compile(r"(?P<whole>\d{1,3}(?:[., \xa0\u202f]\d{3})+)[.,](?P<decimals>\d\d?)")


@dataclass
class Filling:
    """What `Gradebook.fill` did, with a line for each student whom the teacher should look at."""

    column: str
    marks: int = 0
    kept: list[str] = field(default_factory=list)
    """Marks and comments that were there already, and that `--overwrite` would replace."""
    unmarked: list[str] = field(default_factory=list)


class Gradebook:
    """All that is wrong with the file is found as it is read, before any grading."""

    def __init__(self, path: Path, lesson: str, column: str | None) -> None:
        self._path, self._file = path, CsvFile(path)
        self._headings, *self._rows = self._file.rows
        headings = [heading.strip().casefold() for heading in self._headings]
        self._columns = {
            role: headings.index(name)
            for role, names in MOODLE.items()
            for name in names
            if name in headings
        }
        self._is_moodle = "identifier" in self._columns
        if not self._is_moodle:
            if "id" not in headings[1:3]:
                raise self._refusal("is no Moodle grading worksheet or Canvas gradebook export")
            self._columns = {"identifier": headings.index("id")}
        elif "grade" not in self._columns or "maximum" not in self._columns:
            raise self._refusal("has no Grade and Maximum grade. Set the assignment to use points")
        self._students = [row for row in self._rows if self._identifier(row)]
        if not self._is_moodle:
            self._columns["grade"] = self._assignment(lesson, column)
        for row in self._students:
            self._maximum(row)

    def fill(
        self, entries: Mapping[str, Entry], verdicts: Mapping[str, Verdict], overwrite: bool
    ) -> Filling:
        filling = Filling(_one_line(self._headings[self._columns["grade"]]))
        rows = {student: self._rows_of(entry.owner) for student, entry in entries.items()}
        # If ann_v2 is nobody else, it may be a later try of ann's, so ann's row is in doubt.
        claimed = [
            row
            for student, entry in entries.items()
            for row in rows[student] or self._rows_named(version_of(entry.owner.name, "")[0])
        ]
        claims = Counter(map(id, claimed))
        for student, entry in entries.items():
            if not rows[student]:
                filling.unmarked.append(f"{student} handed in work, but is not in the gradebook.")
            elif any(claims[id(row)] > 1 for row in rows[student]):
                filling.unmarked.append(
                    f"{student} matches the same row as another, so it is left as it was."
                )
            elif not entry.has_program or not verdicts[student].is_graded:
                filling.unmarked.append(
                    f"{student} could not be graded, so the mark is left as it was."
                )
            else:
                for row in rows[student]:
                    self._mark(row, student, verdicts[student], overwrite, filling)
        for row in self._students:
            if id(row) not in claims:
                name = " ".join(row[:2])
                filling.unmarked.append(f"{name} is in the gradebook, but has no work here.")
        filling.kept = list(map(_one_line, filling.kept))
        filling.unmarked = list(map(_one_line, filling.unmarked))
        return filling

    def to_bytes(self) -> bytes:
        return self._file.to_bytes()

    def _mark(
        self, row: Row, student: str, verdict: Verdict, overwrite: bool, filling: Filling
    ) -> None:
        maximum, decimals = self._maximum(row)
        possible = sum(verdict.points.values())
        mark = f"{verdict.total * maximum / (possible or 1):.{decimals}f}"
        earlier = row[self._columns["grade"]].strip()
        if earlier.casefold() in NOT_TO_BE_MARKED:
            filling.unmarked.append(f"{student} has {earlier}, which is never replaced.")
            return
        if earlier and not overwrite and not _is_same_number(earlier, mark):
            filling.kept.append(f"{student} keeps the mark {earlier:.20}. This work earns {mark}.")
            return
        row[self._columns["grade"]] = mark
        filling.marks += 1
        if (column := self._columns.get("feedback")) is None:
            return
        comment = _as_html(verdict)
        if overwrite or row[column].strip() in ("", comment):
            row[column] = comment
        else:
            filling.kept.append(f"{student} has the mark {mark}, and keeps the earlier comment.")

    def _assignment(self, lesson: str, column: str | None) -> int:
        """Find Canvas's column for the lesson, or else the `column` that the teacher has named."""
        titles = {
            number: found[1]
            for number, heading in enumerate(self._headings)
            if (found := CANVAS_ASSIGNMENT.fullmatch(heading.strip()))
        }
        wanted = _words(column or lesson)
        exact = [n for n in titles if wanted in (_words(titles[n]), _words(self._headings[n]))]
        containing = [n for n in titles if f" {wanted} " in f" {_words(titles[n])} "]
        # The only assignment may be another one, unless it has no marks yet.
        is_unused = not any(row[n].strip() for row in self._students for n in titles)
        fitting = exact or containing or (list(titles) if is_unused and not column else [])
        if len(fitting) == 1:
            return fitting[0]
        choices = ", ".join(map(repr, titles.values())) or "none"
        raise self._refusal(f"has these assignments: {choices}. Say which it is with --column")

    def _identifier(self, row: Row) -> str:
        """Moodle writes a word before the number."""
        return "".join(re.findall(r"\d+$", row[self._columns["identifier"]].strip()))

    def _rows_of(self, owner: Owner) -> list[Row]:
        # In Moodle's zip, a group's number is no participant's.
        group, name = self._columns.get("group"), _key(owner.name)
        members = [row for row in self._students if group and name and _key(row[group]) == name]
        if members:
            return members
        if owner.identifier:
            return [row for row in self._students if self._identifier(row) == owner.identifier]
        return self._rows_named(without_copy_number(owner.name))

    def _rows_named(self, name: str) -> list[Row]:
        """A file that is named after its student must fit just one row."""
        named = [row for row in self._students if _key(name) in self._names(row)]
        return named if len(named) == 1 else []

    def _names(self, row: Row) -> set[str]:
        """Return the student's names, logins and numbers."""
        cells = row[1:4] if self._is_moodle else row[:4]
        turned = (" ".join(cell.split(",")[::-1]) for cell in cells)
        return {_key(cell.partition("@")[0]) for cell in (*cells, *turned)} - {""}

    def _maximum(self, row: Row) -> tuple[float, int]:
        """Return the most points that the row can have, and how many decimals to write."""
        if self._is_moodle:
            text = row[self._columns["maximum"]].strip()
        else:
            # "Points Possible" is the row near the top that has a name but no number.
            tops = [it for it in self._rows[:3] if it[0].strip() and not self._identifier(it)]
            text = tops[0][self._columns["grade"]].strip() if tops else ""
        number = PLAIN_NUMBER.fullmatch(text) or GROUPED_NUMBER.fullmatch(text)
        if text and not number:
            raise self._refusal(f"has {text!r:.40} as the most points, which is no number")
        if not number or not re.search("[1-9]", text):
            whose = " ".join(row[:2]) if self._is_moodle else self._headings[self._columns["grade"]]
            raise self._refusal(f"gives no most points for {whose}, so marks cannot be scaled")
        whole, decimals = re.sub(r"\D", "", number["whole"]), number["decimals"] or ""
        # Canvas itself writes two decimals, so three digits there may as well be thousands.
        if not self._is_moodle and len(decimals) == 3:
            raise self._refusal(
                f"has {text} as the most points, which could be {whole} or {whole}{decimals}. "
                "Write it with two decimals"
            )
        return float(f"{whole}.{decimals}"), max(len(decimals), 2)

    def _refusal(self, words: str) -> ValueError:
        return ValueError(showable(f"{self._path} {words}."))


def _is_same_number(text: str, mark: str) -> bool:
    return bool(PLAIN_NUMBER.fullmatch(text)) and float(text.replace(",", ".")) == float(mark)


def _words(title: str) -> str:
    """Part a title into words and numbers, so that week1 fits "Week 1" but not "Week 10"."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFC", title).casefold()))


def _key(name: str) -> str:
    return _words(name).replace(" ", "")


def _one_line(text: str) -> str:
    return showable(" ".join(text.split()))


def _as_html(verdict: Verdict) -> str:
    """Moodle shows feedback as HTML. It is plain ASCII, with no sign that begins a formula."""
    lines = []
    for name, failure in verdict.results.items():
        lines.append(f"{name}: {verdict.marks[name]:g} of {verdict.points[name]:g}")
        if failure:
            lines.append(f"{failure}\n")
    text = html.escape("\n".join(lines))
    text = re.sub(r"[^\n -~]|[-+=@\\]", lambda sign: f"&#{ord(sign[0])};", text)
    return f"<pre>{text.strip()}</pre>".replace("\n", "<br>")
