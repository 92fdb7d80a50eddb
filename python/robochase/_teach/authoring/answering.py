"""Running a model answer and its wrong versions, to fill in an exercise's cases."""

import random
from contextlib import suppress
from dataclasses import replace

from robochase._teach.authoring.decorators import Plan
from robochase._teach.authoring.set_order import with_sets_backwards
from robochase._teach.authoring.variations import vary_cases
from robochase._teach.common import values
from robochase._teach.common.failure import ADDRESS, Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.lessons.lesson import Case, Exercise, WrongVersion
from robochase._teach.marking.attempt import digest
from robochase._teach.marking.call_trial import CallTrial, result_of
from robochase._teach.marking.comparing import in_order
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import OUTSIDE_WORLD
from robochase._teach.sandbox.subject import Function, Outcome

# The model answer has the limits of a student with this many seconds for a call.
SECONDS = 30
# Variations are only a help, so they get this many ticks and seconds in all.
TICKS_FOR_VARIATIONS, SECONDS_FOR_VARIATIONS = 200_000, 2


def answered(plan: Plan, line: int, module: StudentModule) -> Exercise:
    """Raises `Failed` if the model answer, which is at `line`, is not fit to mark by."""
    exercise, texts = plan.exercise, plan.visible + plan.hidden
    where = f"{exercise.name} at line {line}"
    model = Function(SandboxClient.of_module(module, TimeLimits(SECONDS)), exercise.name)
    outcomes = _outcomes(model, texts, where)
    if texts and all(outcome.answer == "null" for outcome in outcomes):
        changes = any(outcome.after != text for text, outcome in zip(texts, outcomes, strict=True))
        if not changes and not any(outcome.printed for outcome in outcomes):
            raise Failed(
                Failure(f"{where} never returns anything, prints, or changes an argument.")
            )
        exercise = replace(exercise, result="arguments" if changes else "printed")
    cases = [
        _case(exercise, text, outcome)._replace(is_hidden=number >= len(plan.visible))
        for number, (text, outcome) in enumerate(zip(texts, outcomes, strict=True))
    ]
    exercise = replace(exercise, cases=cases)

    if wrong := _first_wrong(exercise, module):
        advice = "It must answer alike each time, and suit its compare and keeps_arguments."
        call = model.call_text(wrong.arguments)
        raise Failed(Failure(f"{where} fails its own check.", call=call, advice=advice))
    if not exercise.hooks and (
        wrong := _first_wrong(exercise, with_sets_backwards(module, exercise.name))
    ):
        headline = f"The answer of {where} depends on a set's order, so right answers would fail."
        advice = 'Sort the items, or add compare="any order" if their order does not matter.'
        raise Failed(Failure(headline, call=model.call_text(wrong.arguments), advice=advice))

    mistakes = [_wrong_version(exercise, module, *it) for it in plan.wrong_versions]
    return replace(exercise, mistakes=mistakes, variations=_variations(exercise, plan, module))


def _outcomes(model: Function, texts: list[str], where: str) -> list[Outcome]:
    outcomes = []
    for text, outcome in zip(texts, model.outcomes(texts, watch=True), strict=True):
        if outcome.failure:
            call = model.call_text(values.loads(text))
            raise Failed(replace(Failure(**outcome.failure), call=call))
        if ADDRESS.search(outcome.answer) and '{"unknown":' in outcome.answer:
            headline = f"{where} returns an object that cannot be compared. Return plain values."
            raise Failed(Failure(headline))
        outcomes.append(outcome)
    return outcomes


def _case(exercise: Exercise, arguments: str, outcome: Outcome) -> Case:
    expected = result_of(exercise, outcome)
    if exercise.compare == "any order":
        expected = values.dumps(in_order(values.loads(expected)))
    return Case(arguments, expected, outcome.ticks)


def _trials(exercise: Exercise, module: StudentModule, name: str) -> list[CallTrial]:
    function = Function(SandboxClient.of_module(module), name, ticks=exercise.most_ticks)
    outcomes = function.outcomes([case.arguments for case in exercise.cases], watch=True)
    return [CallTrial(exercise, *pair) for pair in zip(exercise.cases, outcomes, strict=True)]


def _first_wrong(exercise: Exercise, module: StudentModule) -> CallTrial | None:
    return next((it for it in _trials(exercise, module, exercise.name) if it.is_wrong), None)


def _wrong_version(
    exercise: Exercise, module: StudentModule, name: str, advice: str, function: object
) -> WrongVersion:
    module.names[f"<{name}>"] = function
    trials = [it for it in _trials(exercise, module, f"<{name}>") if not it.case.is_hidden]
    if not any(trial.is_wrong for trial in trials):
        line = getattr(getattr(function, "__code__", None), "co_firstlineno", "?")
        headline = f"The mistake {name} at line {line} passes every visible case."
        raise Failed(Failure(headline, advice="Add a case that shows it."))
    return WrongVersion(name, advice, digest(trials))


def _variations(exercise: Exercise, plan: Plan, module: StudentModule) -> list[Case]:
    """Keep the variations that the model answer accepts, and that are no hidden case."""
    if any(it.reads & OUTSIDE_WORLD for it in module.statements_behind(exercise.name)):
        return []
    # Students cannot repeat this seed, so they cannot tell which variations were left out.
    chance = random.Random(" ".join([exercise.name, *plan.hidden]))
    texts = [text for text in vary_cases(plan.visible, chance) if text not in plan.hidden]
    model = Function(SandboxClient.of_module(module), exercise.name)
    model.allowance = Allowance(1000 + 3 * exercise.most_ticks, SECONDS_FOR_VARIATIONS)
    cases, ticks = list[Case](), 0
    with suppress(Failed):
        for text, outcome in zip(texts, model.outcomes(texts, watch=True), strict=True):
            ticks += outcome.ticks
            if ticks > TICKS_FOR_VARIATIONS or model.seconds_used > SECONDS_FOR_VARIATIONS:
                break
            if not outcome.error:
                case = _case(exercise, text, outcome)
                if _is_like_the_others(CallTrial(exercise, case, outcome)):
                    cases.append(case)
    return cases


def _is_like_the_others(trial: CallTrial) -> bool:
    """A None that no visible case gives shows that the model answer was not written for this."""
    gives_none = any(case.expected == "null" for case in trial.exercise.visible_cases)
    return not trial.is_wrong and (gives_none or trial.expected is not None)
