"""The decorators of a lesson's file. They check what they are given, and note it."""

import inspect
import math
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, TypeVar, get_args

from robochase import Game
from robochase._teach.common import values
from robochase._teach.lessons.lesson import Comparison, Exercise, Play
from robochase._teach.sandbox.runner.engine_switch import PARTS

MAX_CASES = 10_000
Cases = Iterable[tuple[Any, ...]] | Callable[[random.Random], Iterable[tuple[Any, ...]]]
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass
class Plan:
    """An exercise before its model answer has been run."""

    exercise: Exercise
    visible: list[str]
    hidden: list[str]
    wrong_versions: list[tuple[str, str, Callable[..., Any]]] = field(default_factory=list)


def plan_of(function: object) -> Plan | None:
    return getattr(function, "_robochase_plan", None)


def exercise(
    *,
    cases: Cases,
    hidden: Cases = (),
    points: float = 1,
    hints: Iterable[str] = (),
    compare: Comparison = "equal",
    keeps_arguments: bool = False,
    changes_arguments: bool = False,
    switched_off: Iterable[str] = (),
) -> Callable[[Function], Function]:
    """Make a function an exercise: its docstring is the task, and its body the model answer.

    Each case is a tuple of arguments. `cases` and `hidden` may also be functions that take a
    `random.Random` and yield cases. Students never get the `hidden` ones.

    `compare` is "equal", as by `==`; "loose", which takes a list for a tuple and the like; or
    "any order". With `keeps_arguments`, an answer that changes its arguments is wrong. With
    `changes_arguments`, it must change them as the model answer does, as well as return the same.
    `switched_off` names parts of the engine: "solver", "bots", "safe_moves" or "move".
    """
    if (
        isinstance(points, bool)
        or not isinstance(points, int | float)
        or not 0 <= points < math.inf
    ):
        raise ValueError(f"points must be a number, 0 or more, not {points!r}.")
    _choose("compare", compare, get_args(Comparison))
    if changes_arguments and (keeps_arguments or compare == "any order"):
        raise ValueError('changes_arguments goes with neither keeps_arguments nor "any order".')
    hints, parts = _strings("hints", hints), _strings("switched_off", switched_off)
    for part in parts:
        _choose("switched_off", part, PARTS)

    def mark(function: Function) -> Function:
        options: dict[str, Any] = {"compare": compare, "keeps_arguments": bool(keeps_arguments)}
        options["result"] = "both" if changes_arguments else "returned"
        planned = Exercise(function.__name__, [], hints, points, switched_off=parts, **options)
        texts = [_texts(*it, function) for it in (("cases", cases), ("hidden", hidden))]
        vars(function)["_robochase_plan"] = Plan(planned, texts[0], texts[1])
        return function

    return mark


def mistake(
    of: Callable[..., Any], advice: str, *, name: str = ""
) -> Callable[[Function], Function]:
    """Make a function a wrong version of the exercise `of`.

    A student whose answers are the same on every visible case is given the `advice`. The mistake
    has the function's name, unless it is given another.
    """
    if not (plan := plan_of(of)):
        raise TypeError("The first argument of mistake must be a function that has @exercise.")
    _strings("advice", [advice])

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


def _choose(what: str, value: object, choices: Iterable[str]) -> None:
    if value not in list(choices):
        raise ValueError(
            f"{what} cannot be {value!r}. The choices are {', '.join(map(repr, choices))}."
        )


def _strings(what: str, given: Iterable[str]) -> list[str]:
    strings = [given] if isinstance(given, str) else list(given)
    if not all(isinstance(each, str) for each in strings):
        raise TypeError(f"{what} must be text, not {values.shown(strings)}.")
    return strings


def _texts(what: str, given: Cases, function: Callable[..., Any]) -> list[str]:
    """Check the cases, and return them as texts, with the smallest first."""
    made = given(random.Random(f"{function.__name__} {what}")) if callable(given) else given
    if not isinstance(made, Iterable):
        raise TypeError(f"{what} must be a list of cases, or a function that yields them.")
    sized, signature = {}, inspect.signature(function)
    for number, case in enumerate(islice(made, MAX_CASES + 1), 1):
        which = f"Number {number} of {what}, {values.shown(case):.60},"
        if number > MAX_CASES:
            raise ValueError(f"{what} has over {MAX_CASES:,} cases.")
        if not isinstance(case, tuple):
            raise TypeError(f"{which} is no tuple of arguments. One argument is written (x,).")
        try:
            signature.bind(*case)
        except TypeError as error:
            raise TypeError(f"{which} does not fit {function.__name__}: {error}.") from None
        if '{"unknown":' in (text := values.dumps(case)):
            raise TypeError(f"{which} must be of numbers, text, collections and games.")
        sized[text] = _size(case)
    return sorted(sized, key=sized.__getitem__)


def _size(value: Any) -> int:
    if isinstance(value, Game):
        return value.width * value.height
    if isinstance(value, dict):
        return _size(list(value.items()))
    if isinstance(value, list | tuple | set):
        return 1 + sum(map(_size, value))
    return 1 + len(values.as_source(value).strip("'")) // (8 if isinstance(value, str) else 4)
