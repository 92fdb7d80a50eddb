"""Filling in a Moodle grading worksheet, or a Canvas gradebook export."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from robochase._teach.common.failure import showable
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.csv_file import Row
from robochase._teach.reports.gradebook_file import PLAIN_NUMBER, GradebookFile
from robochase._teach.submissions import sites
from robochase._teach.submissions.file_names import folded, version_of
from robochase._teach.submissions.roster import Entry, Roster

# In Canvas these mean that a student is excused, or was not set the work. No mark replaces them.
NOT_TO_BE_MARKED = ("ex", "n/a")


@dataclass
class Filling:
    """What was done to one column, with a line for each student whom the teacher should look at."""

    column: str
    lessons: list[str]
    marks: int = 0
    kept: list[str] = field(default_factory=list)
    """Marks and comments that were there already, and that `--overwrite` would replace."""
    unmarked: list[str] = field(default_factory=list)


class Gradebook:
    """All that is wrong with the file is found as it is read, before any grading."""

    def __init__(
        self,
        path: Path,
        lessons: Sequence[Lesson],
        rosters: Mapping[str, Roster],
        choices: Sequence[str] = (),
    ) -> None:
        """Each of `choices` is a `--column`: LESSON=TITLE, or a title for all other lessons."""
        self._file, self._rosters = GradebookFile(path), rosters
        self._points = {lesson.name: lesson.points for lesson in lessons}
        titles = self._titles(choices)
        columns = self._on_moodle(titles) if self._file.is_moodle else self._on_canvas(titles)
        self._lessons = defaultdict[int, list[str]](list)
        """The lessons whose total goes in each column."""
        for lesson, column in columns.items():
            self._lessons[column].append(lesson)
            for row in self._file.students:
                self._file.maximum(row, column)

    def rosters_with_late_work(self) -> dict[str, Roster]:
        """Moodle's zip does not say which work was late, but its worksheet does."""
        rosters = dict(self._rosters)
        for lesson in (it for lessons in self._lessons.values() for it in lessons):
            entries = dict(rosters[lesson].entries)
            for student, entry in entries.items():
                if any(map(self._file.is_late, self._file.rows_of(entry.owner))):
                    entries[student] = replace(entry, is_late=True)
            rosters[lesson] = replace(rosters[lesson], entries=entries)
        return rosters

    def fill(self, verdicts: Mapping[str, Mapping[str, Verdict]], overwrite: bool) -> list[Filling]:
        """The `verdicts` are by lesson, and then by student."""
        return [self._fill(column, verdicts, overwrite) for column in self._lessons]

    def to_bytes(self) -> bytes:
        return self._file.to_bytes()

    def _titles(self, choices: Sequence[str]) -> dict[str, str]:
        """Return the title that the teacher has given, for each lesson that has one."""
        titles, for_others = {}, []
        for choice in choices:
            lesson, equals, title = choice.partition("=")
            lesson = lesson.strip().removesuffix(".py").removesuffix(".lesson")
            if equals and lesson in self._points:
                titles[lesson] = title
            else:
                for_others.append(choice)
        if len(for_others) > 1:
            raise ValueError(
                "Say which lesson each column is for, with --column LESSON=NAME. "
                f"The lessons are {', '.join(self._points)}."
            )
        if for_others:
            titles = dict.fromkeys(self._points, for_others[0]) | titles
        return titles

    def _on_moodle(self, titles: dict[str, str]) -> dict[str, int]:
        """A worksheet is for one assignment, which numbers the participants in its own way."""
        column = self._file.columns["grade"]
        if len(self._points) == 1:
            return dict.fromkeys(self._points, column)
        if titles:
            return {lesson: self._column(lesson, title) for lesson, title in titles.items()}
        fitting = [it for it in self._points if self._has_the_numbers_of(self._rosters[it])]
        if len(fitting) != 1:
            grade, example = self._file.assignments[column], next(iter(self._points))
            raise self._file.refusal(
                "is the worksheet of one assignment, and the download does not tell which lesson "
                f"that is. Name it, as in --column {example}={grade}, or give --column {grade} "
                "for the total of all the lessons"
            )
        return {fitting[0]: column}

    def _has_the_numbers_of(self, roster: Roster) -> bool:
        owners = [entry.owner for entry in roster.entries.values()]
        return 2 * sum(bool(self._file.rows_numbered(it)) for it in owners) > len(owners)

    def _on_canvas(self, titles: dict[str, str]) -> dict[str, int]:
        columns = {lesson: self._column(lesson, titles.get(lesson)) for lesson in self._points}
        for lesson, column in columns.items():
            if lesson not in titles and list(columns.values()).count(column) > 1:
                raise self._file.refusal(
                    f"has the column {self._file.assignments[column]!r}, which fits {lesson} and "
                    f"another lesson. Say which is for {lesson}, with --column {lesson}=NAME"
                )
        return columns

    def _column(self, lesson: str, title: str | None) -> int:
        """Find the column of the `title` that the teacher has given, or else the lesson's."""
        assignments, is_alone = self._file.assignments, len(self._points) == 1
        fitting = self._file.columns_titled(title or lesson)
        # The only assignment may be another one, unless it has no marks yet.
        is_unused = not any(row[it].strip() for row in self._file.students for it in assignments)
        if not fitting and is_alone and is_unused and not title:
            fitting = list(assignments)
        if len(fitting) == 1:
            return fitting[0]
        choices = ", ".join(map(repr, assignments.values())) or "none"
        advice = (
            "it is with --column" if is_alone else f"is for {lesson}, with --column {lesson}=NAME"
        )
        raise self._file.refusal(f"has these assignments: {choices}. Say which {advice}")

    def _fill(
        self, column: int, verdicts: Mapping[str, Mapping[str, Verdict]], overwrite: bool
    ) -> Filling:
        filling = Filling(_one_line(self._file.headings[column]), self._lessons[column])
        entries = defaultdict[str, dict[str, Entry]](dict)
        for lesson in filling.lessons:
            for student, entry in self._rosters[lesson].entries.items():
                entries[student][lesson] = entry
        owners = {student: [it.owner for it in own.values()] for student, own in entries.items()}
        rows = {
            student: next(filter(None, map(self._file.rows_of, own)), list[Row]())
            for student, own in owners.items()
        }
        namesakes = Counter(folded(own[0].name) for own in owners.values())
        unjoined = set[str]()
        for student, (owner, *_) in owners.items():
            # Whoever skipped the worksheet's own assignment has only other assignments' numbers.
            if len(filling.lessons) > 1 and owner.site == sites.MOODLE and not rows[student]:
                rows[student] = self._file.rows_named(owner.name) if self._file.is_moodle else []
                if namesakes[folded(owner.name)] > 1:
                    unjoined.add(folded(owner.name))
        # If ann_v2 is nobody else, it may be a later try of ann's, so ann's row is in doubt.
        claims = Counter(
            id(row)
            for student, own in owners.items()
            for row in rows[student] or self._file.rows_named(version_of(own[0].name, "")[0])
        )
        for student, own in entries.items():
            marked = {lesson: verdicts[lesson][student] for lesson in own}
            if owners[student][0].site == sites.ANONYMOUS:
                filling.unmarked.append(f"{student} is anonymous, so no row is known to be theirs.")
            elif folded(owners[student][0].name) in unjoined:
                filling.unmarked.append(
                    f"{student} has a namesake, so their weeks cannot be added up. "
                    "Unzip the weeks, and give one of the two another name in each."
                )
            elif not rows[student]:
                filling.unmarked.append(f"{student} handed in work, but is not in the gradebook.")
            elif any(claims[id(row)] > 1 for row in rows[student]):
                filling.unmarked.append(
                    f"{student} matches the same row as another, so it is left as it was."
                )
            elif not all(own[it].has_program and marked[it].is_graded for it in own):
                filling.unmarked.append(
                    f"{student} could not be graded, so the mark is left as it was."
                )
            else:
                for row in rows[student]:
                    self._mark(row, column, student, marked, overwrite, filling)
        for row in self._file.students:
            if id(row) not in claims:
                name = " ".join(row[:2])
                filling.unmarked.append(f"{name} is in the gradebook, but has no work here.")
        filling.kept = list(map(_one_line, filling.kept))
        filling.unmarked = list(map(_one_line, filling.unmarked))
        return filling

    def _mark(
        self,
        row: Row,
        column: int,
        student: str,
        verdicts: dict[str, Verdict],
        overwrite: bool,
        filling: Filling,
    ) -> None:
        maximum, decimals = self._file.maximum(row, column)
        total = sum(verdict.total for verdict in verdicts.values())
        possible = sum(self._points[lesson] for lesson in filling.lessons)
        mark = f"{total * maximum / (possible or 1):.{decimals}f}"
        earlier = row[column].strip()
        if earlier.casefold() in NOT_TO_BE_MARKED:
            filling.unmarked.append(f"{student} has {earlier}, which is never replaced.")
            return
        if earlier and not overwrite and not _is_same_number(earlier, mark):
            filling.kept.append(f"{student} keeps the mark {earlier:.20}. This work earns {mark}.")
            return
        row[column] = mark
        filling.marks += 1
        if (feedback := self._file.columns.get("feedback")) is None:
            return
        comment = _as_html(_comment(filling.lessons, verdicts))
        if overwrite or row[feedback].strip() in ("", comment):
            row[feedback] = comment
        else:
            filling.kept.append(f"{student} has the mark {mark}, and keeps the earlier comment.")


def _is_same_number(text: str, mark: str) -> bool:
    return bool(PLAIN_NUMBER.fullmatch(text)) and float(text.replace(",", ".")) == float(mark)


def _one_line(text: str) -> str:
    return showable(" ".join(text.split()))


def _comment(lessons: list[str], verdicts: dict[str, Verdict]) -> str:
    lines = []
    for lesson in lessons:
        if lesson not in verdicts:
            lines.append(f"{lesson}: nothing was handed in")
            continue
        verdict, prefix = verdicts[lesson], f"{lesson}/" if len(lessons) > 1 else ""
        for name, failure in verdict.results.items():
            mark, points = round(verdict.marks[name], 2), round(verdict.points[name], 2)
            lines.append(f"{prefix}{name}: {mark:g} of {points:g}")
            if failure:
                lines.append(f"{failure}\n")
    return "\n".join(lines)


def _as_html(comment: str) -> str:
    """Moodle shows feedback as HTML. It is plain ASCII, with no sign that begins a formula."""
    text = re.sub(r"[^\n -~]|[-+=@\\]", lambda sign: f"&#{ord(sign[0])};", html.escape(comment))
    return f"<pre>{text.strip()}</pre>".replace("\n", "<br>")
