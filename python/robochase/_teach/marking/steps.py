"""Marking a program that steers the player. Its moves are played again on each board."""

import ast
import json
from dataclasses import replace
from functools import cached_property

from robochase._language import gettext_noop, spoken, tr, trn
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.pictures import BEFORE, side_by_side, step_board
from robochase._teach.common.step_game import Scene
from robochase._teach.common.step_words import SIGHTS
from robochase._teach.common.syntax import MAX_SOURCE, parse
from robochase._teach.lessons.lesson import Case, Exercise
from robochase._teach.lessons.sections import Section, is_begun
from robochase._teach.lessons.starters import without_starters
from robochase._teach.lessons.steps_file import section_text
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.replaying import Replayer
from robochase._teach.marking.required_words import broken_requirement
from robochase._teach.marking.step_code import missing_brackets_advice, unasked_question
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.runner.own_game import broken_game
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
    "lost": gettext_noop("Line {line} made move {move}, which lost the game."),
}


class WalkTrial(Trial):
    """One run of a program on one board."""

    def __init__(
        self, exercise: Exercise, case: Case, outcome: Outcome, replayer: Replayer
    ) -> None:
        super().__init__(exercise, case, outcome)
        assert exercise.step
        self._own_game, self._replayer = exercise.step.game, replayer
        self.board, self.given = values.loads(case.arguments)
        ways: list[str] = [way for way, _ in outcome.value]
        self._replay = replayer.replay(self.board, ways)
        self.ways = ways[: self._replay.moves]

    @property
    def sights(self) -> list[str]:
        """The answers that `look` can give."""
        sights = self._own_game.sights if self._own_game else SIGHTS
        return list(dict.fromkeys([SIGHTS["."], *(it for key, it in sights.items() if key != "@")]))

    def scenes(self) -> list[Scene]:
        return self._replayer.replay(self.board, self.ways, watch=True).scenes

    @property
    def is_stopped_by_error(self) -> bool:
        """An error after the end of the game does not count."""
        return bool(self.outcome.error) and not self._replay.ending

    @property
    def is_wrong(self) -> bool:
        return self.is_stopped_by_error or not self._replay.is_solved

    @property
    def _has_star(self) -> bool:
        return self._replay.steps_from_star is not None

    @property
    def is_roundabout(self) -> bool:
        """Whether it takes more moves to its goal than the model answer does."""
        return bool(self._has_star or self._own_game) and len(self.ways) > int(self.case.expected)

    @property
    def behaviour(self) -> str:
        return json.dumps([self.ways, self.outcome.error])

    @property
    def distance(self) -> float:
        """A program that gets nearer to the star is less wrong."""
        if (away := self._replay.steps_from_star) is None:
            return 1
        return 1 - 0.5 / (1 + away) + (0.1 if self.is_stopped_by_error else 0)

    def _line_of(self, move: int) -> int:
        return int(self.outcome.value[move - 1][1]) if move else 0

    @cached_property
    def failure(self) -> Failure:
        ending, moves, message = self._replay.ending, len(self.ways), self._replay.message
        if self.is_stopped_by_error:
            headline = tr(
                "{who} stopped with {error}", who=tr("The program"), error=self.outcome.error
            )
            return Failure(**self.outcome.failure) if self.outcome.failure else Failure(headline)
        line = self._line_of(moves)
        if self.is_game_broken:
            return Failure(broken_game(message), line=line)
        if ending:
            headline = tr(FATAL[ending], line=line, move=moves)
        elif self._own_game:
            headline = _not_won(moves)
            line = self._line_of(self._replay.first_refused_move)
        else:
            headline, line = _unfinished(moves, has_star=self._has_star), 0
        # What the game said is in the headline, since diagnosis may replace the advice.
        said = message if ending == "lost" else self._refusal
        return Failure(f"{headline} {said}".rstrip(), advice=self._advice, line=line)

    @property
    def is_game_broken(self) -> bool:
        return self._replay.ending == "broken"

    @property
    def _refusal(self) -> str:
        if not (move := self._replay.first_refused_move):
            return ""
        line = self._line_of(move)
        refused = tr("Line {line} made move {move}, which the game refused.", line=line, move=move)
        return f"{refused} {self._replay.refusal}"

    @property
    def _advice(self) -> str:
        replay = self._replay
        if replay.ending == "too far":
            return tr(CIRCLES)
        if replay.last_move_at_star and not self._own_game:
            return tr(
                "The player was on the star after move {move}, and must end there.",
                move=replay.last_move_at_star,
            )
        return ""

    @property
    def picture(self) -> str:
        before = step_board(" ".join(self._replay.before), self.given)
        after = step_board(" ".join(self._replay.after), {})
        return side_by_side({tr(BEFORE): before, tr("picture::after"): after})


def _not_won(moves: int) -> str:
    if not moves:
        return tr("The program ended without a move, and the game is not won.")
    return trn(
        "The program ended after {n} move, and the game is not won.",
        "The program ended after {n} moves, and the game is not won.",
        moves,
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


class StepAttempt(Attempt):
    def __init__(
        self,
        exercise: Exercise,
        client: SandboxClient,
        section: Section | None,
        is_next: bool,
        task: str = "",
    ) -> None:
        """An untouched starter is run only if this `is_next`, the first step that is not done.

        `task` is what the student's file began as.
        """
        super().__init__(exercise, client)
        assert exercise.step
        self._step, self._section, self._is_next = exercise.step, section, is_next
        self._task, self._replayer = task, Replayer(exercise.step.rules, client)

    def _begun_section(self) -> Section:
        exercise, section, program = self.exercise, self._section, self.client.program
        number, name = self._step.number, exercise.name
        if program.fault:
            raise Failed(Failure(program.fault, status="error"))
        if not section and not program.steps:
            # The file may be older than this step, so the pupil is given the task too.
            headline = tr("The program {name} is not in the file.", name=name)
            if number:
                headline = tr("Step {number} is not in the file.", number=number)
            advice = tr("Copy these lines into the file, and write its program under them.")
            raise Failed(Failure(headline, section_text(exercise).rstrip(), advice=advice))
        # A teacher's board may begin with only the given lines, which are not worth running.
        is_meant_to_run = exercise.starter or (number and self._is_next)
        if section and (is_meant_to_run or is_begun(exercise, section, self._task)):
            return section
        if number:
            raise Failed(Failure(tr("Step {number} is not begun.", number=number)))
        raise Failed(Failure(tr("{name} is not written yet.", name=name)))

    def find(self) -> StepProgram:
        exercise, section = self.exercise, self._begun_section()
        if len(section.text) >= MAX_SOURCE:
            headline = tr(
                "A step's program can have at most {most} letters.", most=f"{MAX_SOURCE:,}"
            )
            raise Failed(Failure(headline))
        _, given = values.loads(exercise.cases[0].arguments)
        subject = StepProgram(self.client, exercise.name, section, list(given), self._step.rules)
        if all(map(does_nothing, subject.tree.body)):
            raise Failed(Failure(tr("There is no program here yet."), line=section.first_line))
        return subject

    def mark(self) -> None:
        super().mark()
        if self.failure and not self.client.program.fault:
            # One step that cannot be read, or that does not end, is no fault in the whole file.
            self.failure = replace(self.failure, status="failed")

    def judge(self, case: Case, outcome: Outcome) -> WalkTrial:
        return WalkTrial(self.exercise, case, outcome, self._replayer)

    def film(self) -> list[WalkTrial]:
        """Run the program on every visible board, and record it line by line."""
        self.subject = self.find()
        trials = self.run(self.exercise.visible_cases, watch=True)
        return [trial for trial in trials if isinstance(trial, WalkTrial)]

    def try_visible_cases(self) -> None:
        assert self.subject
        if broken := self._broken_requirement(self.subject.tree):
            raise Failed(replace(broken, details=self.subject.quote(broken.line)))
        self.try_until_wrong(self.exercise.visible_cases)
        if fault := self._fault_in_code(self.subject.tree):
            raise Failed(fault)

    def describe(self, trial: Trial) -> Failure:
        assert isinstance(trial, WalkTrial)
        assert self.subject
        failure, headline = trial.failure, trial.failure.headline
        if len(self.exercise.visible_cases) > 1 and not trial.case.is_hidden:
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
        if not self._calls_for_a_loop and not {"missing-loop", "if-for-while"}.isdisjoint(kinds):
            return False  # The pupil may not have met loops yet.
        tree = parse(code)
        if isinstance(tree, SyntaxError):
            return False
        return not (self._broken_requirement(tree) or self._fault_in_code(tree))

    @property
    def _calls_for_a_loop(self) -> bool:
        if not {"loop", "while"}.isdisjoint(self.exercise.must_use):
            return True
        return len(self.exercise.cases) > 1 and not self._step.number

    def _broken_requirement(self, tree: ast.Module) -> Failure | None:
        """A beginner watches their program first, so `_fault_in_code` has a first step's rules."""
        if self._step.number or not (self.exercise.must_use or self.exercise.must_not_use):
            return None
        given = without_starters(self._step.starter, [self.exercise])
        return broken_requirement(self.exercise, tree, given)

    def _fault_in_code(self, tree: ast.Module) -> Failure | None:
        if not self._step.number:  # On a teacher's boards, any program that wins is right.
            return None
        headline = tr("The program wins, but not in the way that this step teaches.")
        if name := unasked_question(tree):
            advice = missing_brackets_advice(name)
            return Failure(headline, mistake="missing-brackets", advice=advice, line=name.lineno)
        if broken := broken_requirement(self.exercise, tree, ""):
            return replace(broken, headline=headline, mistake="other-way")
        return None
