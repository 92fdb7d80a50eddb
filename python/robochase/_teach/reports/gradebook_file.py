"""The rows and columns of a Moodle grading worksheet, or of a Canvas gradebook export."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from robochase._teach.common.failure import showable
from robochase._teach.reports.csv_file import CsvFile, Row
from robochase._teach.submissions import sites
from robochase._teach.submissions.file_names import without_copy_number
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
    "status": ("status", "statut", "статус"),
}
MOODLE_LATE = re.compile(r"\blate\b|en retard de|срок выполнения закончился", re.IGNORECASE)
CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
# Moodle writes a number with no separator for thousands, and with any number of decimals.
PLAIN_NUMBER = re.compile(r"(?P<whole>\d+)(?:[.,](?P<decimals>\d+))?")
GROUPED_NUMBER = re.compile(r"(?P<whole>\d{1,3}(?:[., \xa0\u202f]\d{3})+)[.,](?P<decimals>\d\d?)")


class GradebookFile:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, CsvFile(path)
        self.headings, *self._rows = self._file.rows
        headings = [heading.strip().casefold() for heading in self.headings]
        self.columns = {
            role: headings.index(name)
            for role, names in MOODLE.items()
            for name in names
            if name in headings
        }
        self.is_moodle = "identifier" in self.columns
        if not self.is_moodle:
            if "id" not in headings[1:3]:
                raise self.refusal("is no Moodle grading worksheet or Canvas gradebook export")
            self.columns = {"identifier": headings.index("id")}
        elif "grade" not in self.columns or "maximum" not in self.columns:
            raise self.refusal("has no Grade and Maximum grade. Set the assignment to use points")
        self.students = [row for row in self._rows if self._identifier(row)]
        self._by_number, self._by_name, self._by_group = (
            defaultdict[str, list[Row]](list) for _ in range(3)
        )
        for row in self.students:
            self._by_number[self._identifier(row)].append(row)
            for name in self._names(row):
                self._by_name[name].append(row)
            if "group" in self.columns and (group := _key(row[self.columns["group"]])):
                self._by_group[group].append(row)

    def to_bytes(self) -> bytes:
        return self._file.to_bytes()

    @property
    def assignments(self) -> dict[int, str]:
        """The title of each column that takes marks."""
        if self.is_moodle:
            return {self.columns["grade"]: self.headings[self.columns["grade"]].strip()}
        return {
            column: found[1]
            for column, heading in enumerate(self.headings)
            if (found := CANVAS_ASSIGNMENT.fullmatch(heading.strip()))
        }

    def columns_titled(self, title: str) -> list[int]:
        """Return the assignments of this title, or else those that have it as whole words."""
        wanted = _title(title)
        titles = {column: _title(it) for column, it in self.assignments.items()}
        exact = [it for it in titles if wanted in (titles[it], _title(self.headings[it]))]
        return exact or [it for it in titles if f" {wanted} " in f" {titles[it]} "]

    def rows_of(self, owner: Owner) -> list[Row]:
        # In Moodle's zip, a group's number is no participant's.
        if members := self._by_group.get(_key(owner.name)):
            return members
        if owner.site == sites.BLACKBOARD:
            return self.rows_named(owner.identifier) or self.rows_named(owner.name)
        if owner.identifier:
            return self.rows_numbered(owner)
        return self.rows_named(without_copy_number(owner.name))

    def rows_numbered(self, owner: Owner) -> list[Row]:
        has_number = owner.site in (sites.MOODLE, sites.CANVAS)
        return self._by_number.get(owner.identifier, []) if has_number else []

    def rows_named(self, name: str) -> list[Row]:
        """A file that is named after its student must fit just one row."""
        named = self._by_name.get(_key(name), [])
        return named if len(named) == 1 else []

    def is_late(self, row: Row) -> bool:
        return "status" in self.columns and bool(MOODLE_LATE.search(row[self.columns["status"]]))

    def maximum(self, row: Row, column: int) -> tuple[float, int]:
        """Return the most points that a cell can have, and how many decimals to write."""
        if self.is_moodle:
            text = row[self.columns["maximum"]].strip()
        else:
            # "Points Possible" is the row near the top that has a name but no number.
            tops = [it for it in self._rows[:3] if it[0].strip() and not self._identifier(it)]
            text = tops[0][column].strip() if tops else ""
        number = PLAIN_NUMBER.fullmatch(text) or GROUPED_NUMBER.fullmatch(text)
        if text and not number:
            raise self.refusal(f"has {text!r:.40} as the most points, which is no number")
        if not number or not re.search("[1-9]", text):
            whose = " ".join(row[:2]) if self.is_moodle else self.headings[column]
            raise self.refusal(f"gives no most points for {whose}, so marks cannot be scaled")
        whole, decimals = re.sub(r"\D", "", number["whole"]), number["decimals"] or ""
        # Canvas itself writes two decimals, so three digits there may as well be thousands.
        if not self.is_moodle and len(decimals) == 3:
            raise self.refusal(
                f"has {text} as the most points, which could be {whole} or {whole}{decimals}. "
                "Write it with two decimals"
            )
        return float(f"{whole}.{decimals}"), max(len(decimals), 2)

    def refusal(self, words: str) -> ValueError:
        return ValueError(showable(f"{self._path} {words}."))

    def _identifier(self, row: Row) -> str:
        """Moodle writes a word before the number."""
        return "".join(re.findall(r"\d+$", row[self.columns["identifier"]].strip()))

    def _names(self, row: Row) -> set[str]:
        """Return the student's names, logins and numbers."""
        cells = row[1:4] if self.is_moodle else row[:4]
        turned = (" ".join(cell.split(",")[::-1]) for cell in cells)
        return {_key(cell.partition("@")[0]) for cell in (*cells, *turned)} - {""}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFC", text).casefold())


def _title(title: str) -> str:
    """Part a title into words and numbers, so that week1 fits "Week 01" but not "Week 10"."""
    return " ".join(word.lstrip("0") or "0" for word in _words(title))


def _key(name: str) -> str:
    return "".join(_words(name))
