"""The decorators of a lesson's file. They check what they are given, and note it."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, get_args

from robochase._teach.authoring import options
from robochase._teach.authoring.cases import Cases, case_texts
from robochase._teach.lessons.lesson import Comparison, Exercise, Kind, Play
from robochase._teach.sandbox.runner.engine_switch import PARTS

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass
class Plan:
    """An exercise before its model answer has been run."""

    exercise: Exercise
    visible: list[str]
    hidden: list[str]
    raises: tuple[type[BaseException], ...]
    accept: Callable[..., object] | None
    wrong_versions: list[tuple[str, str, Callable[..., Any]]] = field(default_factory=list)


def plan_of(model: object) -> Plan | None:
    """A class does not inherit the plan of its base."""
    plan: Plan | None = getattr(model, "__dict__", {}).get("_robochase_plan")
    return plan


def exercise(
    *,
    cases: Cases = (),
    hidden: Cases = (),
    program: bool = False,
    points: float = 1,
    partial: bool = False,
    hints: Iterable[str] = (),
    raises: Iterable[type[BaseException]] = (),
    files: Mapping[str, str] | None = None,
    compare: Comparison = "equal",
    tolerance: float = 0,
    accept: Callable[..., object] | None = None,
    keeps_arguments: bool = False,
    changes_arguments: bool = False,
    must_use: Iterable[str] = (),
    must_not_use: Iterable[str] = (),
    switched_off: Iterable[str] = (),
) -> Callable[[Function], Function]:
    """Make a function or a class an exercise. Its docstring is the task, and the rest the answer.

    A case is a tuple of arguments, or a string of Python to run. With `program`, the body is a
    whole program, and a case is a list of the lines that are typed. `cases` and `hidden` may also
    be functions that take a `random.Random` and yield cases. Students never get the `hidden` ones.
    With `partial`, the `points` are given in proportion to the cases passed.

    The model answer may raise the errors in `raises`, and a student's must then raise the same.
    `files` has the text of each file that is in the folder at the start of a case.

    `compare` is "equal", as by `==`; "loose", which takes a list for a tuple and the like; or
    "any order". A number may be `tolerance` away from the model's. Where many answers are right,
    `accept(answer, *arguments)` returns True, or else False or a sentence for the student. With
    `keeps_arguments`, an answer that changes its arguments is wrong. With `changes_arguments`, it
    must change them as the model answer does, as well as return the same.

    `must_use` and `must_not_use` list names such as "sorted", keywords such as "for", and
    "recursion". `switched_off` names parts of the engine: "solver", "bots", "safe_moves" or "move".
    """
    options.choose("compare", compare, get_args(Comparison))
    if changes_arguments and (keeps_arguments or compare == "any order"):
        raise ValueError('changes_arguments goes with neither keeps_arguments nor "any order".')
    if not (accept is None or callable(accept)):
        raise TypeError("accept must be a function, such as lambda answer, n: answer % n == 0.")
    errors = options.errors(raises)
    unnamed = Exercise(
        name="",
        cases=[],
        hints=options.strings("hints", hints),
        points=options.amount("points", points),
        partial=bool(partial),
        files=None if files is None else options.data_files(files),
        compare=compare,
        tolerance=options.amount("tolerance", tolerance),
        result="printed" if program else "both" if changes_arguments else "returned",
        keeps_arguments=bool(keeps_arguments),
        must_use=options.words("must_use", must_use),
        must_not_use=options.words("must_not_use", must_not_use),
        switched_off=options.strings("switched_off", switched_off),
    )
    for part in unnamed.switched_off:
        options.choose("switched_off", part, PARTS)

    def mark(model: Function) -> Function:
        planned = replace(unnamed, name=model.__name__, kind=_kind_of(model, program))
        # A program that reads nothing has just one case.
        visible = case_texts("cases", cases or ([[]] if program else []), model, program)
        plan = Plan(planned, visible, case_texts("hidden", hidden, model, program), errors, accept)
        setattr(model, "_robochase_plan", plan)  # noqa: B010
        return model

    return mark


def _kind_of(model: Callable[..., Any], is_program: bool) -> Kind:
    if inspect.iscoroutinefunction(model):
        raise TypeError("An exercise cannot be an async def.")
    if not is_program:
        return "class" if inspect.isclass(model) else "function"
    if inspect.isclass(model) or inspect.signature(model).parameters:
        raise TypeError(f"A program is written as def {model.__name__}():, with no parameters.")
    return "program"


def mistake(
    of: Callable[..., Any], advice: str, *, name: str = ""
) -> Callable[[Function], Function]:
    """Make a function, a class or a program a wrong version of the exercise `of`.

    A student whose answers are the same on every visible case is given the `advice`. The mistake
    has the function's name, unless it is given another.
    """
    if not (plan := plan_of(of)):
        raise TypeError("The first argument of mistake must be something that has @exercise.")
    options.strings("advice", [advice])

    def mark(function: Function) -> Function:
        plan.wrong_versions.append((name or function.__name__.replace("_", "-"), advice, function))
        return function

    return mark


def with_hooks(hooks: str, *, play: Play = "") -> Callable[[Function], Function]:
    """Give a bundled exercise its own pictures and checks. Put this above `@exercise`.

    `hooks` names an `ExerciseHooks`, as "module:NAME". `play` says how `lesson play` uses it.
    """

    def mark(function: Function) -> Function:
        plan = plan_of(function)
        assert plan, "@with_hooks goes above @exercise."
        plan.exercise = replace(plan.exercise, hooks=hooks, play=play)
        return function

    return mark
