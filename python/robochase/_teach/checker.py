"""Marking a student's code, and saying what is wrong with it."""

import ast
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach import patterns, repair, trials, values
from robochase._teach.edit_kinds import KINDS, SURE_KINDS
from robochase._teach.failure import ADDRESS, Failed, Failure
from robochase._teach.first_steps.marking import check_steps
from robochase._teach.kits import kit_for
from robochase._teach.kits.kit import Kit
from robochase._teach.lesson import Case, Exercise, Lesson
from robochase._teach.student import Function, Student, read
from robochase._teach.trials import Trial, WrongShape
from robochase._teach.verdict import Verdict

# The cases after the first wrong one only help to explain it, so they get this many steps in all.
STEPS_FOR_EXPLAINING = 1_000_000
WRONG = {
    "returned": gettext_noop("{name} gives the wrong answer here."),
    "printed": gettext_noop("{name} does not print the right text here."),
    "arguments": gettext_noop(
        "{name} does not leave its arguments as it should. Here they are after the call."
    ),
    "both": gettext_noop(
        "{name} is wrong here. These show what it returns, and then its arguments after the call."
    ),
}
KEPT_STATE = gettext_noop(
    "The same call gives different answers. Something lasts from one call to "
    "the next, such as a global list or a default argument, so a single call "
    "may look right. Start afresh each time."
)


def check(lesson: Lesson, student: Student, *, explains_all: bool = False) -> Verdict:
    """Unless it `explains_all`, only the first failure gets the search for its cause."""
    if lesson.has_steps:
        return check_steps(lesson, student)
    student.switched_off = [part for it in lesson.exercises for part in it.switched_off]
    checks = [Check(exercise, kit_for(lesson, exercise), student) for exercise in lesson.exercises]
    # Every mark is settled before any edited code runs.
    results = {each.exercise.name: each.mark() for each in checks}
    # Hidden cases come last, since code could keep one and print it in another exercise.
    results |= {
        it.exercise.name: it.mark_hidden() for it in checks if not results[it.exercise.name]
    }
    failing = [each for each in checks if results[each.exercise.name]]
    for each in failing if explains_all else failing[:1]:
        results[each.exercise.name] = each.explain(results)
    return Verdict(results, {it.name: it.points for it in lesson.exercises}, student.passed_over)


class Check:
    """Of one exercise."""

    function: Function

    def __init__(self, exercise: Exercise, kit: Kit, student: Student) -> None:
        self.exercise, self._kit, self._student = exercise, kit, student
        self._trials: list[Trial] = []
        self._visible = [case for case in exercise.cases if not case.is_hidden]

    def mark(self) -> Failure | None:
        exercise, cause = self.exercise, None
        steps = max((case.steps for case in exercise.cases), default=0)
        try:
            self.function = self._student.function(exercise.name, exercise.switched_off, steps)
            cause = self.function.cause
            self._try_cases(self._visible)
            self._trials = []
            self._kit.examine(self.function)
        except Failed as failed:
            self._trials *= cause is None
            return cause or failed.failure
        return None

    def mark_hidden(self) -> Failure | None:
        try:
            self._try_cases(self.exercise.cases[len(self._visible) :])
        except Failed as failed:
            return self.function.cause or _hidden(failed.failure, self.exercise)
        return None

    def _try_cases(self, cases: list[Case]) -> None:
        first, steps, watches = None, 0, self.exercise.watches_arguments
        outcomes = self.function.outcomes([case.arguments for case in cases], watches)
        try:
            for case, outcome in zip(cases, outcomes, strict=False):
                self._trials.append(trial := Trial(self.exercise, case, outcome))
                first = first or (trial if self._kit.is_wrong(trial) else None)
                steps += outcome.steps * bool(first)
                if steps > STEPS_FOR_EXPLAINING or outcome.error in (
                    "TooLong",
                    "KeyboardInterrupt",
                ):
                    break
        except Failed:
            if not first:
                self._trials = []
                raise
        if first:
            raise Failed(**vars(replace(self._describe(first), boards=self._kit.boards(first))))

    def _describe(self, trial: Trial) -> Failure:
        name, outcome, exercise = self.exercise.name, trial.outcome, self.exercise
        call = self._kit.source(trial) or self.function.source(trial.arguments)
        printed = outcome.first_printed * (exercise.result != "printed")
        failure = Failure(tr(WRONG[exercise.result], name=name), call=call, printed=printed)
        if outcome.error:
            stopped: dict[str, Any] = outcome.failure or {
                "headline": tr("{who} stopped with {error}", who=name, error=outcome.error)
            }
            return replace(Failure(**stopped), call=call, printed=printed)
        if trial.has_changed_arguments:
            advice = tr("Work on a copy, and leave what you were given as it was.")
            headline = tr("{name} changes its argument.", name=name)
            return replace(failure, headline=headline, mistake="changed-argument", advice=advice)
        if self._kit.fault:
            return replace(failure, **self._kit.fault(trial))
        if exercise.result == "printed" and not outcome.printed and outcome.value is not None:
            advice = tr("It returned a value, and printed nothing. This task asks for print.")
            failure = replace(failure, advice=advice)
        if exercise.result != "returned":
            return replace(failure, details=self._kit.draw(trial))
        if trial.answer is None:
            details = tr("expected: {expected}", expected=values.shown(trial.expected))
            failure = replace(
                failure, headline=tr("{name} returned nothing (None).", name=name), details=details
            )
            with suppress(ValueError, SyntaxError, TypeError, WrongShape, MemoryError):
                if trials.are_equal(trial.expected, _as_printed(outcome.printed, trial)):
                    mistake = "printed-not-returned"
                    return replace(failure, mistake=mistake, advice=tr(KINDS[mistake]))
            return failure
        answer = read(trial.text)
        is_other_type = not isinstance(answer, type(trial.expected)) and trial.expected is not None
        is_number = isinstance(answer, int | float) and type(trial.expected) in (int, float)
        if isinstance(trial.answer, WrongShape) or (
            exercise.compare == "equal" and is_other_type and not is_number
        ):
            example = exercise.example if isinstance(trial.answer, WrongShape) else trial.expected
            headline = trials.should_return(name, example, answer)
            return replace(failure, headline=headline)
        return replace(failure, details=self._kit.draw(trial))

    def explain(self, results: dict[str, Failure | None]) -> Failure | None:
        """Adds the mistake's name and its line, or else what is known of the behaviour."""
        failure, name = results[self.exercise.name], self.exercise.name
        if not failure or not self._trials or failure.mistake == "engine-answer":
            return failure
        if needed := [other for other in self.function.uses if results.get(other)]:
            advice = tr(
                "{name} uses {other}, which is not right yet. Mend that first.",
                name=name,
                other=needed[0],
            )
            return replace(failure, mistake="", advice=advice)
        if self._has_kept_state():
            return replace(failure, mistake="kept-state", advice=tr(KEPT_STATE))
        if failure.secret:  # The kind of an edit would describe the hidden case.
            return failure
        spared = [other for other in self.function.uses if other in results]
        path = repair.Search(self.function, self._trials, self._kit.is_wrong, spared).find()
        is_whole = len(self._trials) == len(self._visible)
        # A list for a tuple can mimic a mistake in the rule itself.
        if is_whole and not failure.mistake and not (path and path[0].kind == "list-for-tuple"):
            mistake, advice = self._named_mistake()
            failure = replace(failure, mistake=mistake, advice=advice or failure.advice)
        if path:
            kind, line, quote = path[0][1:]
            is_news = kind != failure.mistake and (kind in SURE_KINDS or not failure.mistake)
            words = f"{repair.in_words(path)} {tr(KINDS[kind]) * is_news}".strip()
            advice = failure.advice * bool(failure.mistake)
            return replace(
                failure,
                mistake=failure.mistake or kind,
                advice=advice,
                repair=words,
                line=line,
                quote=quote,
            )
        if not failure.mistake:
            failure = self._traced(failure)
        if is_whole and not failure.mistake and not self._kit.fault:
            advice = f"{failure.advice} {patterns.describe(self._trials)}"
            failure = replace(failure, advice=advice.strip())
        return failure

    @property
    def _first_wrong(self) -> Trial:
        return next(trial for trial in self._trials if self._kit.is_wrong(trial))

    def _traced(self, failure: Failure) -> Failure:
        """Where an answer is missing or of the wrong type, the line that it came from."""
        trial = self._first_wrong
        is_odd = isinstance(trial.answer, WrongShape | None) and self.exercise.result == "returned"
        # Where None is sometimes right, the line that returns it is not at fault.
        is_odd &= all(case.expected != "null" for case in self.exercise.cases)
        with suppress(Failed):
            if is_odd and not trial.outcome.error:
                last = self.function.ask(
                    "trace", case=trial.case.arguments, steps=self.function.steps
                )
                if re.search(r"\breturn\b", last["quote"]):
                    return replace(
                        failure, repair=tr("That came from line {line}.", line=last["line"]), **last
                    )
                if last["quote"] and trial.answer is None:
                    words = tr(
                        "After line {line} it came to its end, with no return.", line=last["line"]
                    )
                    return replace(failure, mistake="missing-return", repair=words, **last)
        return failure

    def _has_kept_state(self) -> bool:
        before = [it for it in (self._trials[0], self._first_wrong) if not it.outcome.error]
        with suppress(Failed):
            again = self.function.outcomes(
                [it.case.arguments for it in before], self.exercise.watches_arguments
            )
            texts = [trials.result_of(self.exercise, outcome) for outcome in again]
            return any(
                ADDRESS.sub("", a) != ADDRESS.sub("", b.text)
                for a, b in zip(texts, before, strict=False)
            )
        return False

    def _named_mistake(self) -> tuple[str, str]:
        digest = trials.digest(self._trials) if self.exercise.mistakes else ""
        for version in self.exercise.mistakes:
            if version.digest == digest:
                return version.name, version.advice
        return self._kit.name_mistake(self._trials)


def _as_printed(printed: str, trial: Trial) -> object:
    last = "".join(printed.strip().splitlines()[-1:])
    return last if last == trial.expected else trials.tidied(ast.literal_eval(last), trial.exercise)


def _hidden(failure: Failure, exercise: Exercise) -> Failure:
    """Even an error's message could give the case away."""
    return Failure(
        tr("{name} passes every case that you can see, but not a hidden one.", name=exercise.name),
        advice=tr("Read the task again. Is there a kind of input that you have not thought of?"),
        secret=str(failure),
        line=failure.line,
        status=failure.status,
    )
