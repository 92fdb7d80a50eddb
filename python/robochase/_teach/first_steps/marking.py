"""Marking a step: its program's moves are played again here, on each of its boards."""

import hashlib
import json
import re
from dataclasses import replace
from typing import Any

from robochase._language import gettext_noop, spoken, tr, trn
from robochase._teach import values
from robochase._teach.failure import Failed, Failure
from robochase._teach.first_steps.sections import Section, given_lines, is_begun, sections_of
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.pictures import BEFORE, side_by_side
from robochase._teach.program import Program
from robochase._teach.runner.errors import quote_line
from robochase._teach.student import Outcome, Student
from robochase._teach.verdict import Verdict
from robochase._teach.walk import Walk

CIRCLES = gettext_noop(
    "The player is going round in circles. Step through the program to see where that begins."
)
FATAL = {
    "wall": gettext_noop("Line {line} walked into a wall, on move {move}."),
    "edge": gettext_noop("Line {line} walked off the edge of the board, on move {move}."),
    "transformer": gettext_noop("Line {line} walked into a transformer, on move {move}."),
    "robot": gettext_noop("Line {line} made move {move}, and there a robot caught the player."),
    "too far": gettext_noop("Line {line} was still moving the player after {move} moves."),
}
# By whether it is one line, and whether it belongs further right.
SHIFTED = {
    (True, True): gettext_noop("Look at line {first}: not indented enough."),
    (True, False): gettext_noop("Look at line {first}: indented too far."),
    (False, True): gettext_noop("Look at lines {first} to {last}: not indented enough."),
    (False, False): gettext_noop("Look at lines {first} to {last}: indented too far."),
}


def check_steps(lesson: Lesson, student: Student) -> Verdict:
    program = student.program
    assert isinstance(program, Program)
    sections, results = sections_of(program), dict[str, Failure | None]()
    for exercise in lesson.exercises:
        section, number = sections.get(exercise.name), exercise.name.removeprefix("step")
        failure: Failure | None
        if program.fault:
            failure = Failure(program.fault, status="error")
        elif section and (is_begun(exercise, section) or not any(results.values())):
            failure = Attempt(exercise, section, student).with_picture()
        elif section or program.steps:
            failure = Failure(tr("Step {number} is not begun.", number=number))
        else:
            advice = tr(
                "Its program goes under a line that says: {line}", line=f"# %% Step {number}"
            )
            failure = Failure(tr("Step {number} is not in the file.", number=number), advice=advice)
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
        at_star = tr(
            "The player was on the star after move {move}, and must end there.",
            move=self._last_at_star,
        )
        advice = tr(CIRCLES) if walk.ending == "too far" else at_star * bool(self._last_at_star)
        if walk.ending:
            headline = tr(FATAL[walk.ending], line=self._line, move=moves)
            return Failure(headline, advice=advice, line=self._line)
        return Failure(_unfinished(moves, has_star=bool(walk.star)), advice=advice)

    @property
    def picture(self) -> str:
        before = [*map(" ".join, self.board.split()), *given_lines(self.given)]
        return side_by_side(
            {tr(BEFORE): before, tr("picture::after"): [*map(" ".join, self.walk.rows)]}
        )


def _unfinished(moves: int, *, has_star: bool) -> str:
    if has_star and moves:
        return trn(
            "The program ended after {n} move, and the player is not on the star.",
            "The program ended after {n} moves, and the player is not on the star.",
            moves,
        )
    if has_star:
        return tr("The program ended without a move, and the player is not on the star.")
    if moves:
        return trn(
            "The program ended after {n} move, and not every robot is destroyed.",
            "The program ended after {n} moves, and not every robot is destroyed.",
            moves,
        )
    return tr("The program ended without a move, and not every robot is destroyed.")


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
            reply = student.exchange(request, bool, tr("The program"), student.call_seconds)
            if "failure" in reply:
                raise Failed(**reply["failure"])
            if not reply["plain"]:
                raise Failed(tr("There is no program here yet."), line=section.first_line)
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
            # Only English runs the two together. Others have "Board 2." and then the sentence.
            sentence = headline[0].lower() + headline[1:] if spoken() == "en" else headline
            headline = tr(
                "On board {number}, {sentence}", number=self.runs.index(run) + 1, sentence=sentence
            )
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
            advice = tr(SHIFTED[first == last, spaces > 0], first=first, last=last)
            advice += " " + tr("Indenting says what belongs to a loop, an if or a def.")
            return self._pointed(failure, first, "indentation", advice)
        if not failure.advice and any(not run.failure for run in self.runs):
            advice = tr("It wins on another board. One program must win on all of them.")
            return replace(failure, advice=advice)
        return failure

    def _pointed(self, failure: Failure, line: int, mistake: str, advice: str) -> Failure:
        named = replace(failure, mistake=mistake, advice=advice, line=line)
        return replace(named, quote=self._quote(named) * (line != failure.line))

    def _lacking(self, plain: str) -> Failure | None:
        needs = self._exercise.step.needs if self._exercise.step else []
        headline = tr("The program wins, but not in the way that this step teaches.")
        lacks = (advice for pattern, advice in needs if not re.search(pattern, plain))
        return next((Failure(headline, mistake="other-way", advice=it) for it in lacks), None)

    def _quote(self, failure: Failure) -> str:
        lines = dict(enumerate(self._section.text.split("\n"), self._section.first_line))
        return quote_line(failure.line, lines.get(failure.line, ""))
