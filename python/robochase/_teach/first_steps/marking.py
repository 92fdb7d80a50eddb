"""Marking a step: its program's moves are played again here, on each of its boards."""

import hashlib
import json
import re
from dataclasses import replace
from typing import Any

from robochase._teach import values
from robochase._teach.failure import Failed, Failure
from robochase._teach.first_steps.sections import Section, given_lines, is_begun, sections_of
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.pictures import side_by_side
from robochase._teach.program import Program
from robochase._teach.runner.errors import quote_line
from robochase._teach.student import Outcome, Student
from robochase._teach.verdict import Verdict
from robochase._teach.walk import MAX_MOVES, Walk

CIRCLES = "The player is going round in circles. Step through the program to see where that begins."
FATAL = {
    "wall": "Line {line} walked into a wall, on move {move}.",
    "edge": "Line {line} walked off the edge of the board, on move {move}.",
    "transformer": "Line {line} walked into a transformer, on move {move}.",
    "robot": "Line {line} made move {move}, and there a robot caught the player.",
    "too far": f"Line {{line}} was still moving the player after {MAX_MOVES} moves.",
}


def check_steps(lesson: Lesson, student: Student) -> Verdict:
    program = student.program
    assert isinstance(program, Program)
    sections, results = sections_of(program), dict[str, Failure | None]()
    for exercise in lesson.exercises:
        section, title = sections.get(exercise.name), exercise.name.replace("step", "Step ")
        failure: Failure | None
        if program.fault:
            failure = Failure(program.fault, status="error")
        elif section and (is_begun(exercise, section) or not any(results.values())):
            failure = Attempt(exercise, section, student).with_picture()
        elif section or program.steps:
            failure = Failure(f"{title} is not begun.")
        else:
            advice = f"Its program goes under a line that says: # %% {title}"
            failure = Failure(f"{title} is not in the file.", advice=advice)
        # One step that cannot be read or does not end is no fault in the whole file.
        results[exercise.name] = failure and replace(
            failure, status="error" if program.fault else "failed"
        )
    return Verdict(results, {exercise.name: exercise.points for exercise in lesson.exercises})


class Run:
    """Of a program on one board."""

    def __init__(self, case: str, reply: dict[str, Any]) -> None:
        self.board, self.given = values.loads(case)
        self.reply, self.walk = reply, Walk(self.board)
        self._line, self._moves, self._last_at_star = 0, 0, 0
        for way, line in reply["moves"]:
            if not self.walk.ending:
                self._last_at_star = self._moves if self.walk.is_at_star else self._last_at_star
                self._line, self._moves = line, self._moves + 1
                self.walk.move(way)
        self.failure = self._judged()

    def _judged(self) -> Failure | None:
        walk, moves = self.walk, self._moves
        if self.reply["failure"] and not walk.ending:
            return Failure(**self.reply["failure"])
        if walk.is_won:
            return None
        at_star = f"The player was on the star after move {self._last_at_star}, and must end there."
        advice = CIRCLES if walk.ending == "too far" else at_star * bool(self._last_at_star)
        if walk.ending:
            headline = FATAL[walk.ending].format(line=self._line, move=moves)
            return Failure(headline, advice=advice, line=self._line)
        made = f"after {moves} move{'s' * (moves != 1)}" if moves else "without a move"
        left = "the player is not on the star" if walk.star else "not every robot is destroyed"
        return Failure(f"The program ended {made}, and {left}.", advice=advice)

    @property
    def picture(self) -> str:
        before = [*map(" ".join, self.board.split()), *given_lines(self.given)]
        return side_by_side({"before": before, "after": [*map(" ".join, self.walk.rows)]})


class Attempt:
    """One program, tried on all the boards of its step."""

    def __init__(
        self, exercise: Exercise, section: Section, student: Student, *, is_filmed: bool = False
    ) -> None:
        self._exercise, self._section = exercise, section
        self.runs: list[Run] = []
        self.failing: Run | None = None
        self.failure: Failure | None = None
        cases = [case.arguments for case in exercise.cases]
        details = {**section._asdict(), "cases": cases, "is_filmed": is_filmed}
        request = {"do": "walk", "off": [], "with": details}
        try:
            reply = student.exchange(request, bool, "The program", student.call_seconds)
            if "failure" in reply:
                raise Failed(**reply["failure"])
            if not reply["plain"]:
                raise Failed("There is no program here yet.", line=section.first_line)
        except Failed as failed:
            self.failure = failed.failure
            return
        self.runs = [Run(*pair) for pair in zip(cases, reply["runs"], strict=True)]
        self.failing = next((run for run in self.runs if run.failure), None)
        if self.failing and (failure := self.failing.failure):
            self.failure = self._named(self._placed(failure, self.failing), reply)
        else:
            self.failure = self._lacking(reply["plain"])

    @property
    def digest(self) -> str:
        """Of what it does on all the boards, however it is written."""
        does = [([way for way, _ in it.reply["moves"]], it.reply["error"]) for it in self.runs]
        return hashlib.sha256(json.dumps(does).encode()).hexdigest()[:16]

    def with_picture(self) -> Failure | None:
        """For where the program cannot be watched."""
        if not (self.failure and self.failing):
            return self.failure
        details = "\n\n".join(filter(None, [self.failure.details, self.failing.picture]))
        printed = Outcome(self.failing.reply["printed"], 0).first_printed
        return replace(self.failure, details=details, printed=printed)

    def _placed(self, failure: Failure, run: Run) -> Failure:
        headline = failure.headline
        if len(self.runs) > 1:
            headline = f"On board {self.runs.index(run) + 1}, {headline[0].lower()}{headline[1:]}"
        return replace(failure, headline=headline, details=failure.details or self._quote(failure))

    def _named(self, failure: Failure, reply: dict[str, Any]) -> Failure:
        for line, mistake, advice in reply["slips"]:
            # A slip that comes after the line that failed is seldom its cause, but in a loop.
            if line <= failure.line or not failure.line or failure.status == "timeout":
                headline = re.sub(r"\. Did you mean.*", "", failure.headline)
                return self._pointed(replace(failure, headline=headline), line, mistake, advice)
        for version in self._exercise.mistakes:
            if version.digest == self.digest and not failure.mistake:
                return replace(failure, mistake=version.name, advice=version.advice)
        if reply["shift"]:
            first, last, spaces = reply["shift"]
            first, last = first + self._section.first_line, last + self._section.first_line
            lines = f"line {first}" if first == last else f"lines {first} to {last}"
            side = "not indented enough" if spaces > 0 else "indented too far"
            advice = (
                f"Look at {lines}: {side}. Indenting says what belongs to a loop, an if or a def."
            )
            return self._pointed(failure, first, "indentation", advice)
        if not failure.advice and any(not run.failure for run in self.runs):
            advice = "It wins on another board. One program must win on all of them."
            return replace(failure, advice=advice)
        return failure

    def _pointed(self, failure: Failure, line: int, mistake: str, advice: str) -> Failure:
        named = replace(failure, mistake=mistake, advice=advice, line=line)
        return replace(named, quote=self._quote(named) * (line != failure.line))

    def _lacking(self, plain: str) -> Failure | None:
        needs = self._exercise.step.needs if self._exercise.step else []
        headline = "The program wins, but not in the way that this step teaches."
        lacks = (advice for pattern, advice in needs if not re.search(pattern, plain))
        return next((Failure(headline, mistake="other-way", advice=it) for it in lacks), None)

    def _quote(self, failure: Failure) -> str:
        lines = dict(enumerate(self._section.text.split("\n"), self._section.first_line))
        return quote_line(failure.line, lines.get(failure.line, ""))
