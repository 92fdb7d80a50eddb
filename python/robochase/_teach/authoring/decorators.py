"""The decorators of a lesson's file. They check what they are given, and note it."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar, get_args

from robochase._teach.authoring import board_options, options
from robochase._teach.authoring.board_options import Boards, Game, board_texts
from robochase._teach.authoring.cases import Cases, case_texts
from robochase._teach.lessons.lesson import Comparison, Exercise, Kind, Play
from robochase._teach.sandbox.runner.engine_switch import PARTS
from robochase.maker import GameDefinition

Function = TypeVar("Function", bound=Callable[..., Any])


class Mistake(NamedTuple):
    name: str
    advice: str
    function: Callable[..., Any]
    same_code: bool


@dataclass
class Plan:
    """An exercise before its model answer has been run."""

    exercise: Exercise
    visible: list[str]
    hidden: list[str]
    raises: tuple[type[BaseException], ...]
    accept: Callable[..., object] | None
    has_boards: bool = False
    game: GameDefinition | None = None
    wrong_versions: list[Mistake] = field(default_factory=list)


def plan_of(model: object) -> Plan | None:
    """A class does not inherit the plan of its base."""
    plan: Plan | None = getattr(model, "__dict__", {}).get("_robochase_plan")
    return plan


def exercise(
    *,
    cases: Cases = (),
    hidden: Cases | Boards = (),
    program: bool = False,
    boards: Boards | None = None,
    game: Game | None = None,
    points: float = 1,
    partial: bool = False,
    hints: Iterable[str] = (),
    starter: str = "",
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
    title: str = "",
    chapter: str = "",
    teaches: Mapping[str, str] | None = None,
) -> Callable[[Function], Function]:
    """Make a function or a class an exercise. Its docstring is the task, and the rest the answer.

    A case is a tuple of arguments, or a string of Python to run. With `program`, the body is a
    whole program, and a case is a list of the lines that are typed. `cases` and `hidden` may also
    be functions that take a `random.Random` and yield cases. Students never get the `hidden` ones.
    With `partial`, the `points` are given in proportion to the cases passed. `starter` is the body
    that students begin with, for them to mend or to finish.

    The classroom shows the `title` above the task. `chapter` begins a chapter of that title, which
    lasts until the next. `teaches` has each piece of code that is new here, and what it does.

    With `boards`, such as `["@.S", "@. .S"]`, the body is a program in the commands of the first
    steps, and any program that wins them all passes. `hidden` then has further boards. `game` is a
    grid game, or the name of its file, whose rules take the place of the usual ones.

    The model answer may raise the errors in `raises`, and a student's must then raise the same.
    `files` has the text of each file that is in the folder at the start of a case.

    `compare` is "equal", as by `==`; "loose", which takes a list for a tuple and the like; or
    "any order". A number may be `tolerance` away from the model's. Where many answers are right,
    `accept(answer, *arguments)` returns True, or else False or a sentence for the student. With
    `keeps_arguments`, an answer that changes its arguments is wrong. With `changes_arguments`, it
    must change them as the model answer does, as well as return the same.

    `must_use` and `must_not_use` list names such as "sorted", keywords such as "for", and
    "recursion". Either may be a dictionary, with what to tell a student who breaks each rule.
    `switched_off` names parts of the engine: "solver", "bots", "safe_moves" or "move".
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
        own_title=options.line("title", title),
        chapter=options.line("chapter", chapter),
        teaches=options.meanings({} if teaches is None else teaches),
        hints=options.strings("hints", hints),
        points=options.amount("points", points),
        partial=bool(partial),
        starter=options.code("starter", starter),
        files=None if files is None else options.data_files(files),
        compare=compare,
        tolerance=options.amount("tolerance", tolerance),
        result="printed" if program else "both" if changes_arguments else "returned",
        keeps_arguments=bool(keeps_arguments),
        must_use=options.words("must_use", must_use),
        must_not_use=options.words("must_not_use", must_not_use),
        reasons=options.reasons("must_use", must_use)
        | options.reasons("must_not_use", must_not_use),
        switched_off=options.strings("switched_off", switched_off),
    )
    for part in unnamed.switched_off:
        options.choose("switched_off", part, PARTS)
    if boards is None and game is not None:
        raise ValueError("game needs boards to play on. Its own levels will do: boards=LEVELS.")
    if boards is not None:
        board_options.refuse_with_boards(
            cases=cases,
            raises=errors,
            files=files is not None,
            compare=compare != "equal",
            tolerance=tolerance,
            accept=accept,
            keeps_arguments=keeps_arguments,
            changes_arguments=changes_arguments,
            switched_off=unnamed.switched_off,
        )

    def plan_for_cases(model: Function) -> Plan:
        planned = replace(unnamed, name=model.__name__, kind=_kind_of(model, program))
        # A program that reads nothing has just one case.
        visible = case_texts("cases", cases or ([[]] if program else []), model, program)
        return Plan(planned, visible, case_texts("hidden", hidden, model, program), errors, accept)

    def plan_for_boards(model: Function) -> Plan:
        _kind_of(model, is_program=True)  # It is written as a program is.
        name, definition = model.__name__, board_options.definition_of(game)
        visible = board_texts("boards", boards, name, definition)
        if not visible:
            raise ValueError('boards needs at least one board, as in ["@.S"].')
        secret = board_texts("hidden", hidden, name, definition)
        planned = replace(unnamed, name=name, result="returned")
        return Plan(planned, visible, secret, (), None, has_boards=True, game=definition)

    def mark(model: Function) -> Function:
        plan = plan_for_cases(model) if boards is None else plan_for_boards(model)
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
    of: Callable[..., Any], advice: str, *, name: str = "", same_code: bool = False
) -> Callable[[Function], Function]:
    """Make a function, a class or a program a wrong version of the exercise `of`.

    A student whose answers are the same on every visible case is given the `advice`. The mistake
    has the function's name, unless it is given another.

    Many programs make the same moves on a board. With `same_code`, the advice is only for this
    very program, whatever its layout, its comments and the names of its variables.
    """
    if not (plan := plan_of(of)):
        raise TypeError("The first argument of mistake must be something that has @exercise.")
    options.strings("advice", [advice])
    if same_code and not plan.has_boards:
        raise ValueError("same_code is only for a mistake in an exercise that has boards.")

    def mark(function: Function) -> Function:
        called = name or function.__name__.replace("_", "-")
        plan.wrong_versions.append(Mistake(called, advice, function, bool(same_code)))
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
