"""Marking a first step. The moves that its program made are played again here, on each board."""

import ast
import json
import re
from dataclasses import replace
from functools import cached_property

from robochase._language import gettext_noop, spoken, tr, trn
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.pictures import BEFORE, side_by_side, step_board
from robochase._teach.common.step_game import (
    ending_of,
    game_on,
    is_at_star,
    is_solved,
    player_of,
    star_of,
)
from robochase._teach.common.step_words import WAYS
from robochase._teach.common.syntax import MAX_SOURCE, parse
from robochase._teach.lessons.lesson import Case, Exercise
from robochase._teach.lessons.sections import Section, is_begun
from robochase._teach.lessons.steps_file import section_text
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.step_code import missing_brackets_advice, outline, unasked_question
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.statement import does_nothing
from robochase._teach.sandbox.subject import Outcome, StepProgram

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


class WalkTrial(Trial):
    """One run of a program on one board."""

    def __init__(self, exercise: Exercise, case: Case, outcome: Outcome) -> None:
        super().__init__(exercise, case, outcome)
        self.board, self.given = values.loads(case.arguments)
        self.game = game_on(self.board)
        self.star = star_of(self.game)
        self.ways: list[str] = []
        self._last_line, self._last_move_at_star = 0, 0
        for way, line in outcome.value:
            if ending_of(self.game):
                break
            if is_at_star(self.game):
                self._last_move_at_star = len(self.ways)
            self.ways.append(way)
            self._last_line = line
            self.game.move(WAYS[way])

    @property
    def is_stopped_by_error(self) -> bool:
        """An error after the end of the game does not count."""
        return bool(self.outcome.error) and not ending_of(self.game)

    @property
    def is_wrong(self) -> bool:
        return self.is_stopped_by_error or not is_solved(self.game)

    @property
    def is_roundabout(self) -> bool:
        """Whether it takes more moves to the star than the model answer does."""
        return bool(self.star) and len(self.ways) > int(self.case.expected)

    @property
    def behaviour(self) -> str:
        return json.dumps([self.ways, self.outcome.error])

    @property
    def distance(self) -> float:
        """A program that gets nearer to the star is less wrong."""
        if not self.star:
            return 1
        (x, y), (star_x, star_y) = player_of(self.game), self.star
        away = abs(x - star_x) + abs(y - star_y)
        return 1 - 0.5 / (1 + away) + (0.1 if self.is_stopped_by_error else 0)

    @cached_property
    def failure(self) -> Failure:
        ending, moves = ending_of(self.game), len(self.ways)
        if self.is_stopped_by_error:
            headline = tr(
                "{who} stopped with {error}", who=tr("The program"), error=self.outcome.error
            )
            return Failure(**self.outcome.failure) if self.outcome.failure else Failure(headline)
        advice = ""
        if ending == "too far":
            advice = tr(CIRCLES)
        elif self._last_move_at_star:
            advice = tr(
                "The player was on the star after move {move}, and must end there.",
                move=self._last_move_at_star,
            )
        if ending:
            headline = tr(FATAL[ending], line=self._last_line, move=moves)
            return Failure(headline, advice=advice, line=self._last_line)
        return Failure(_unfinished(moves, has_star=bool(self.star)), advice=advice)

    @property
    def picture(self) -> str:
        before, after = step_board(self.board, self.given), step_board(str(self.game), {})
        return side_by_side({tr(BEFORE): before, tr("picture::after"): after})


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


class StepAttempt(Attempt):
    def __init__(
        self, exercise: Exercise, client: SandboxClient, section: Section | None, is_next: bool
    ) -> None:
        """An untouched starter is run only if this `is_next`, the first step that is not done."""
        super().__init__(exercise, client)
        assert exercise.step
        self._step, self._section, self._is_next = exercise.step, section, is_next

    def find(self) -> StepProgram:
        exercise, section, program = self.exercise, self._section, self.client.program
        number = self._step.number
        if program.fault:
            raise Failed(Failure(program.fault, status="error"))
        if not section and not program.steps:
            # The file may be older than this step, so the pupil is given the task too.
            headline = tr("Step {number} is not in the file.", number=number)
            advice = tr("Copy these lines into the file, and write its program under them.")
            raise Failed(Failure(headline, section_text(exercise).rstrip(), advice=advice))
        if not section or not (self._is_next or is_begun(exercise, section)):
            raise Failed(Failure(tr("Step {number} is not begun.", number=number)))
        if len(section.text) >= MAX_SOURCE:
            headline = tr(
                "A step's program can have at most {most} letters.", most=f"{MAX_SOURCE:,}"
            )
            raise Failed(Failure(headline))
        _, given = values.loads(exercise.cases[0].arguments)
        subject = StepProgram(self.client, exercise.name, section, given=list(given))
        if all(map(does_nothing, subject.tree.body)):
            raise Failed(Failure(tr("There is no program here yet."), line=section.first_line))
        return subject

    def mark(self) -> None:
        super().mark()
        if self.failure and not self.client.program.fault:
            # One step that cannot be read, or that does not end, is no fault in the whole file.
            self.failure = replace(self.failure, status="failed")

    def judge(self, case: Case, outcome: Outcome) -> WalkTrial:
        return WalkTrial(self.exercise, case, outcome)

    def film(self) -> list[WalkTrial]:
        """Run the program on every board, and record it line by line."""
        self.subject = self.find()
        return [it for it in self.run(self.exercise.cases, watch=True) if isinstance(it, WalkTrial)]

    def try_visible_cases(self) -> None:
        assert self.subject
        self.try_until_wrong(self.exercise.cases)
        if fault := self._fault_in_code(self.subject.tree):
            raise Failed(fault)

    def describe(self, trial: Trial) -> Failure:
        assert isinstance(trial, WalkTrial)
        assert self.subject
        failure, headline = trial.failure, trial.failure.headline
        if len(self.exercise.cases) > 1:
            # Only English runs the two together. Others have "Board 2." and then the sentence.
            sentence = headline[0].lower() + headline[1:] if spoken() == "en" else headline
            number = self.exercise.cases.index(trial.case) + 1
            headline = tr("On board {number}, {sentence}", number=number, sentence=sentence)
        return replace(
            failure,
            headline=headline,
            details=failure.details or self.subject.quote(failure.line),
            picture=trial.picture,
            printed=trial.outcome.first_printed,
        )

    def accepts_edit(self, kinds: list[str], code: str, trials: list[Trial]) -> bool:
        if any(isinstance(trial, WalkTrial) and trial.is_roundabout for trial in trials):
            return False  # It only makes up for a wrong move with another.
        needs_a_loop = any("while" in pattern for pattern, _ in self._step.needs)
        if not needs_a_loop and not {"missing-loop", "if-for-while"}.isdisjoint(kinds):
            return False  # The pupil may not have met loops yet.
        tree = parse(code)
        return isinstance(tree, ast.Module) and not self._fault_in_code(tree)

    def _fault_in_code(self, tree: ast.Module) -> Failure | None:
        headline = tr("The program wins, but not in the way that this step teaches.")
        if name := unasked_question(tree):
            advice = missing_brackets_advice(name)
            return Failure(headline, mistake="missing-brackets", advice=advice, line=name.lineno)
        code = outline(tree)
        for pattern, advice in self._step.needs:
            if not re.search(pattern, code):
                return Failure(headline, mistake="other-way", advice=advice)
        return None
