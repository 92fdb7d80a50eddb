"""Running a model answer and its wrong versions, to fill in an exercise's cases."""

import random
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from robochase._teach.authoring.code_cases import own_variables, procedures_in
from robochase._teach.authoring.decorators import Mistake, Plan
from robochase._teach.authoring.model_text import body_of
from robochase._teach.authoring.set_order import Reversal
from robochase._teach.authoring.variations import vary_cases
from robochase._teach.common import values
from robochase._teach.common.failure import ADDRESS, Failed, Failure
from robochase._teach.common.limits import CALL_TICKS, TimeLimits
from robochase._teach.lessons.lesson import Case, Exercise, Result, WrongVersion
from robochase._teach.lessons.sections import Section
from robochase._teach.marking.attempt import Attempt, Trial, digest
from robochase._teach.marking.call_trial import CallTrial, result_of
from robochase._teach.marking.comparing import in_order
from robochase._teach.marking.dialogue import dialogue
from robochase._teach.marking.functions import FunctionAttempt
from robochase._teach.marking.programs import ProgramAttempt
from robochase._teach.marking.texts import tidy
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.errors import error_name
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.restoring import restoring
from robochase._teach.sandbox.statement import OUTSIDE_WORLD, Definition, first_line_of
from robochase._teach.sandbox.subject import Outcome, Subject

# The model answer has the limits of a student with this many seconds for a call.
SECONDS = 30
# Variations are only a help, so they get this many ticks and seconds in all.
TICKS_FOR_VARIATIONS, SECONDS_FOR_VARIATIONS = 200_000, 2


@dataclass(frozen=True)
class Version:
    """One version of an exercise's code. A program has its text too."""

    module: StudentModule
    section: Section | None = None

    def attempt(self, exercise: Exercise, seconds: float = TimeLimits.call) -> Attempt:
        """It has the whole engine, and a folder in which it can do no harm."""
        client = SandboxClient.of_module(self.module, TimeLimits(seconds))
        exercise = replace(exercise, switched_off=[])
        attempt: Attempt = FunctionAttempt(exercise, client)
        if exercise.kind == "program":
            attempt = ProgramAttempt(exercise, client, "", self.section)
        attempt.subject = attempt.find()
        attempt.subject.files = (exercise.files or {}) | exercise.hidden_files
        return attempt

    def trials(self, exercise: Exercise) -> list[Trial]:
        return list(self.attempt(exercise).run(exercise.cases, watch=True))


def answered(plan: Plan, definition: Definition, module: StudentModule, source: str) -> Exercise:
    """Raises `Failed` if the model answer is not fit to mark by."""
    where = f"{definition.name} at line {definition.lineno}"
    is_program = plan.exercise.kind == "program"
    model = Version(module, body_of(definition, source) if is_program else None)
    subject = model.attempt(plan.exercise, SECONDS).subject
    assert subject
    texts = plan.visible + plan.hidden
    pairs = list(zip(texts, _outcomes(subject, texts, plan, where), strict=True))
    exercise = replace(plan.exercise, result=_result(plan.exercise, pairs, where))
    if codes := [values.loads(text) for text in texts if Case(text, "", 0).is_code]:
        variables = own_variables(codes, subject.tree, module.names)
        exercise = replace(
            exercise, procedures=procedures_in(subject.tree), case_variables=variables
        )
    if exercise.files is None and any(outcome.files for _, outcome in pairs):
        exercise = replace(exercise, files={})
    cases = [
        case_from(exercise, *pair)._replace(is_hidden=number >= len(plan.visible))
        for number, pair in enumerate(pairs)
    ]
    exercise = replace(exercise, cases=cases)
    # The next exercise must find the file's variables as a student's cases would leave them.
    with restoring(module.names):
        _check_answers_alike(exercise, model, subject, where)
        mistakes = [_wrong_version(exercise, module, source, it) for it in plan.wrong_versions]
        return replace(exercise, mistakes=mistakes, variations=_variations(exercise, plan, model))


def _check_answers_alike(exercise: Exercise, model: Version, subject: Subject, where: str) -> None:
    if wrong := _first_wrong(exercise, model):
        advice = "It must answer alike each time, and suit its compare and keeps_arguments."
        failure = Failure(f"{where} fails its own check.", advice=advice)
        raise Failed(_with_case(failure, subject, wrong.case.arguments, wrong.outcome))
    if wrong := _wrong_with_sets_backwards(exercise, model):
        headline = f"The answer of {where} depends on a set's order, so right answers would fail."
        advice = 'Sort the items, or add compare="any order" if their order does not matter.'
        failure = Failure(headline, advice=advice)
        raise Failed(_with_case(failure, subject, wrong.case.arguments, wrong.outcome))


def _outcomes(model: Subject, texts: list[str], plan: Plan, where: str) -> Iterator[Outcome]:
    for text, outcome in zip(texts, model.outcomes(texts, watch=True), strict=True):
        if outcome.error and outcome.error not in _names_of(plan.raises):
            failure = _unexpected_error(outcome.failure or next(model.outcomes([text])).failure)
            raise Failed(_with_case(failure, model, text, outcome))
        if has_an_address(outcome):
            failure = Failure(
                f"{where} gives an object that cannot be compared.",
                advice="Give plain values. A case that is Python can end with one of the "
                "object's attributes, or with a call of one of its methods.",
            )
            raise Failed(_with_case(failure, model, text, outcome))
        yield outcome


def has_an_address(outcome: Outcome) -> bool:
    """An object that is shown by its address is never the same in two runs."""
    is_in_answer = ADDRESS.search(outcome.answer) and '{"unknown":' in outcome.answer
    return bool(is_in_answer or ADDRESS.search(outcome.printed))


def _names_of(errors: Iterable[type]) -> set[str]:
    """Return the names of these kinds of error, and of all their subclasses."""
    return {name for it in errors for name in (error_name(it), *_names_of(it.__subclasses__()))}


def _unexpected_error(fields: dict[str, Any] | None) -> Failure:
    failure = Failure(**fields) if fields else Failure("It raises an error, but not each time.")
    if failure.error.startswith("EOFError"):
        advice = "It reads more lines than the case types. Only a case that is a list types any."
        return replace(failure, advice=advice)
    if failure.status == "timeout":
        most = TimeLimits(SECONDS).scaled(CALL_TICKS)
        advice = f"On one case, a model answer may take {most:,.0f} turns of loops and calls."
        return replace(failure, advice=f"{advice} Make the case smaller, if the code does end.")
    if "raise " in failure.source:
        name = failure.error.partition(":")[0].rpartition(".")[2]
        return replace(failure, advice=f"If students' code must raise it too, add raises=[{name}].")
    return failure


def _with_case(failure: Failure, model: Subject, text: str, outcome: Outcome) -> Failure:
    given = values.loads(text)
    picture = dialogue(outcome) if isinstance(given, list) else ""
    return replace(failure, call=model.call_text(given), picture=picture)


def _result(exercise: Exercise, pairs: list[tuple[str, Outcome]], where: str) -> Result:
    """Find where a function leaves its work, if it returns nothing."""
    is_program = exercise.kind == "program"
    runs = [it for it in pairs if Case(it[0], "", 0).is_call]
    if is_program:
        runs = [it for it in pairs if not Case(it[0], "", 0).is_code]
    if not runs or any(outcome.answer != "null" for _, outcome in runs):
        return exercise.result
    if any(outcome.after not in ("", text) for text, outcome in runs):
        return "arguments"
    if any(outcome.printed for _, outcome in runs):
        return "printed"
    if any(outcome.files for _, outcome in runs) and not is_program:
        return "files"
    if len(runs) < len(pairs) or any(outcome.error or outcome.files for _, outcome in runs):
        return exercise.result
    raise Failed(
        Failure(f"{where} never returns anything, prints, or changes an argument or a file.")
    )


def case_from(exercise: Exercise, arguments: str, outcome: Outcome) -> Case:
    files = values.dumps(outcome.files) if outcome.files else ""
    case = Case(arguments, "", outcome.ticks, error=outcome.error, files=files)
    expected = result_of(exercise.result_in(case), outcome)
    if exercise.compare == "any order":
        expected = values.dumps(in_order(values.loads(expected)))
    is_compared_too = case.is_code or not (case.is_call or exercise.kind == "program")
    printed = tidy(outcome.printed) if is_compared_too else None
    return case._replace(expected=expected, printed=printed)


def _first_wrong(exercise: Exercise, version: Version) -> Trial | None:
    return next((trial for trial in version.trials(exercise) if trial.is_wrong), None)


def _wrong_with_sets_backwards(exercise: Exercise, model: Version) -> Trial | None:
    if exercise.hooks or exercise.accept:
        return None
    reversal = Reversal()
    module = reversal.of_module(model.module, exercise.name)
    wrong = _first_wrong(
        exercise, Version(module, model.section and reversal.of_program(model.section))
    )
    return wrong if reversal.has_met_a_set else None


def _wrong_version(
    exercise: Exercise, module: StudentModule, source: str, mistake: Mistake
) -> WrongVersion:
    """It takes the exercise's name in a module of its own, so it can still use the model answer."""
    name, advice, wrong, _ = mistake
    definitions = {it.name: it.tree for it in module.statements if isinstance(it.tree, Definition)}
    definition, section = definitions.get(getattr(wrong, "__name__", "")), None
    where = f"The mistake {name}" + (f" at line {first_line_of(definition)}" if definition else "")
    if exercise.kind == "program":
        if not definition:
            raise Failed(Failure(f"{where} must be a def in this file, as the program is."))
        section = body_of(definition, source)
    other = StudentModule(module.names | {exercise.name: wrong}, module.counter)
    with restoring(module.names):
        trials = Version(other, section).trials(replace(exercise, cases=exercise.visible_cases))
    if not any(trial.is_wrong for trial in trials):
        advice = "Add a case that shows it."
        raise Failed(Failure(f"{where} passes every visible case.", advice=advice))
    return WrongVersion(name, advice, digest(trials))


def _variations(exercise: Exercise, plan: Plan, model: Version) -> list[Case]:
    """Keep the variations that the model answer accepts, and that are no hidden case."""
    codes = (values.loads(case.arguments) for case in exercise.visible_cases if case.is_code)
    in_cases = {name for code in codes for name in re.findall(r"\w+", code)}
    behind = model.module.statements_behind(exercise.name, *sorted(in_cases))
    if in_cases.union(*(statement.reads for statement in behind)) & OUTSIDE_WORLD:
        return []
    # Students cannot repeat this seed, so they cannot tell which variations were left out.
    chance = random.Random(" ".join([exercise.name, *plan.hidden]))
    texts = [text for text in vary_cases(plan.visible, chance) if text not in plan.hidden]
    subject = model.attempt(exercise).subject
    assert subject
    subject.allowance = Allowance(1000 + 3 * exercise.most_ticks, SECONDS_FOR_VARIATIONS)
    cases, ticks = list[Case](), 0
    errors = {"", *(case.error for case in exercise.visible_cases)} - {"EOFError"}
    with suppress(Failed):
        for text, outcome in zip(texts, subject.outcomes(texts, watch=True), strict=True):
            ticks += outcome.ticks
            if ticks > TICKS_FOR_VARIATIONS or subject.seconds_used > SECONDS_FOR_VARIATIONS:
                break
            if outcome.error in errors and not has_an_address(outcome):
                case = case_from(exercise, text, outcome)
                if _is_like_the_others(CallTrial(exercise, case, outcome)):
                    cases.append(case)
    return cases


def _is_like_the_others(trial: CallTrial) -> bool:
    """A None that no visible case gives shows that the model answer was not written for this."""
    kinds = {(case.error, case.expected == "null") for case in trial.exercise.visible_cases}
    is_none = trial.expected is None
    return not trial.is_wrong and (not is_none or (trial.case.error, is_none) in kinds)
