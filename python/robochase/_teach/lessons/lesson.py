"""What a lesson is made of. It is plain data, so that it can be packed in a file."""

import ast
import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.step_words import MAX_MOVES

Comparison = Literal["equal", "loose", "any order"]
Kind = Literal["function", "class", "program"]
Result = Literal["returned", "printed", "arguments", "both", "files", "nothing"]
Play = Literal["", "robots", "bot", "plan", "window"]
FileChanges = dict[str, str | None]
"""The text of each file that was written, by its name. A file that was deleted has None."""

# The function that `Exercise.accept` defines. It takes the expected answer, and then what the
# teacher's own function takes.
ACCEPT = "__accept__"
# The dictionary that `OwnGame.code` defines. It has the `turn`, and the keywords of `grid_game`.
GAME = "__game__"


class Case(NamedTuple):
    """`arguments` and `expected` are texts that `values.loads` reads.

    `arguments` is a tuple for a call, a string for code to run, or a list of the lines to type.
    """

    arguments: str
    expected: str
    ticks: int
    """How many ticks the model answer takes."""
    is_hidden: bool = False
    error: str = ""
    """The name of the error that the model answer raises, if it does."""
    printed: str | None = None
    """What the model answer prints, where that is compared as well as `expected`."""
    files: str = ""
    """If the model answer changes any files, those, as `values.dumps` writes a `FileChanges`."""

    @property
    def is_call(self) -> bool:
        return self.arguments.startswith("{")

    @property
    def is_code(self) -> bool:
        return self.arguments.startswith('"')


class WrongVersion(NamedTuple):
    name: str
    advice: str
    digest: str
    """A hash of what it does on the visible cases."""
    shape: str = ""
    """If the advice speaks of the code, it is given only to code that has this hash."""


class OwnGame(NamedTuple):
    """A teacher's grid game, which takes the place of the usual rules on an exercise's boards."""

    code: str
    """Python that defines `GAME`. It runs only in a sandbox, so the rest is ready-made."""
    sights: dict[str, str]
    """What `look` calls each letter."""
    legend: dict[str, str]
    """The words for each letter that stands for several pieces."""
    sprites: dict[str, str]
    """The picture of each of its own pieces, as SVG."""
    starts: list[dict[str, Any]]
    """Each visible board as it begins, as a `step_game.Scene`."""


class WalkRules(NamedTuple):
    """What a sandbox needs to play a board. With no `code`, the rules are the usual ones."""

    most_moves: int
    code: str
    sights: dict[str, str]


class Step(NamedTuple):
    """What an exercise has if it is one of the first steps, or a teacher's with `boards`.

    Its cases are boards. What each expects is only the number of moves that the model answer takes.
    """

    number: int
    """Its place in today's course, or 0 for a teacher's. Nothing is stored under this."""
    text: str
    starter: str
    most_moves: int = MAX_MOVES
    game: OwnGame | None = None

    @property
    def rules(self) -> WalkRules:
        code, sights = (self.game.code, self.game.sights) if self.game else ("", {})
        return WalkRules(self.most_moves, code, sights)


@dataclass(frozen=True)
class Exercise:
    name: str
    """The function, class or program that the student writes, or the permanent name of a step."""
    cases: list[Case]
    """The smallest come first, and the hidden ones last."""
    hints: list[str] = field(default_factory=list)
    points: float = 1
    mistakes: list[WrongVersion] = field(default_factory=list)
    compare: Comparison = "equal"
    result: Result = "returned"
    """Where a call leaves its work. "both" is what it returns, and its arguments."""
    keeps_arguments: bool = False
    switched_off: list[str] = field(default_factory=list)
    variations: list[Case] = field(default_factory=list)
    """Further cases, made from the visible ones. They only test advice, and change no mark."""
    step: Step | None = None
    hooks: str = ""
    """Where a bundled exercise's own pictures and checks are, as "module:NAME"."""
    play: Play = ""
    """What `lesson play` uses the student's function as, if anything."""
    kind: Kind = "function"
    files: dict[str, str] | None = None
    """What the folder holds at the start of each case. It is None if no file is read or written."""
    hidden_files: dict[str, str] = field(default_factory=dict)
    """Further files, which only hidden cases name."""
    tolerance: float = 0
    accept: str = ""
    """Python that defines `ACCEPT`, the teacher's judge of answers. It runs only in a sandbox."""
    must_use: list[str] = field(default_factory=list)
    must_not_use: list[str] = field(default_factory=list)
    partial: bool = False
    starter: str = ""
    """The code that students begin with, indented as it is in the task."""
    procedures: list[str] = field(default_factory=list)
    """The model's functions and methods that return nothing, so a student's may return anything."""
    case_variables: list[str] = field(default_factory=list)
    """The variables that belong to the cases' own code, and must hide no name of a student's."""
    reasons: dict[str, str] = field(default_factory=dict)
    """What to tell a student who breaks the rule for a word of `must_use` or `must_not_use`."""
    own_title: str = ""
    """The title that its author gave it, if any."""
    chapter: str = ""
    """The title of the chapter that it is in, if any."""
    teaches: dict[str, str] = field(default_factory=dict)
    """The pieces of code that are new here, and what each does."""

    @property
    def is_script(self) -> bool:
        """Whether the student writes it at the top level of their file, and not as a definition."""
        return self.kind == "program" or bool(self.step)

    @property
    def is_plain_function(self) -> bool:
        """Whether marking it only calls a function, with no teacher's code, files or rules."""
        has_extras = self.accept or self.must_use or self.must_not_use or self.files is not None
        is_only_called = all(case.is_call for case in [*self.cases, *self.variations])
        return self.kind == "function" and is_only_called and not (has_extras or self.step)

    def result_in(self, case: Case) -> Result:
        """Return what the `expected` of this case is."""
        if case.is_code:
            is_only_run = self.procedures and _last_call(case.arguments) in self.procedures
            return "nothing" if is_only_run else "returned"
        return self.result if case.is_call or self.kind == "program" else "returned"

    @cached_property
    def has_code_cases(self) -> bool:
        return any(case.is_code for case in self.cases)

    @property
    def title(self) -> str:
        """What the classroom shows above its task."""
        title = self.own_title or self.name
        if self.step and self.step.number:
            return tr("Step {number}. {title}", number=self.step.number, title=title)
        return title

    @property
    def label(self) -> str:
        """What marks and hints call it, which is what a student's file calls it."""
        return self.title if self.step and self.step.number else self.name

    @cached_property
    def visible_cases(self) -> list[Case]:
        return [case for case in self.cases if not case.is_hidden]

    @property
    def hidden_cases(self) -> list[Case]:
        return [case for case in self.cases if case.is_hidden]

    @property
    def most_ticks(self) -> int:
        """The ticks that the model answer takes on its longest case."""
        return max((case.ticks for case in self.cases), default=0)

    @property
    def watches_arguments(self) -> bool:
        return self.keeps_arguments or self.result in ("arguments", "both")

    @cached_property
    def negligible(self) -> float:
        """A difference that counts as none. It is less where all the answers are tiny."""
        floats = list[str]()
        for case in self.visible_cases:
            if "." in case.expected or "e-" in case.expected:
                json.loads(case.expected, parse_float=floats.append)
        largest = max((abs(float(text)) for text in floats), default=0)
        return min(1e-9, 1e-12 * (largest or 1))

    @cached_property
    def example(self) -> Any:
        """The first value of a call that is not empty, which shows the shape of them all."""
        texts = [case.expected for case in self.visible_cases if case.is_call] or ["null"]
        filled = [text for text in texts if text not in ("null", "[]", '{"set":[]}')]
        return values.loads((filled or texts)[0])


@lru_cache(maxsize=1000)
def _last_call(case: str) -> str:
    """Name the function or method that a case's code ends by calling, if it does."""
    match ast.parse(values.loads(case)).body[-1]:
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(_, name))):
            return name
    return ""


@dataclass(frozen=True)
class Lesson:
    name: str
    summary: str
    task: str
    """The introduction, what is given, and the functions with no code in them."""
    exercises: list[Exercise]
    is_bundled: bool = False
    path: Path | None = None
    """The teacher's file that it was read from, which the sandbox hides."""

    @property
    def reference(self) -> str:
        """What a student calls it."""
        return self.name if self.is_bundled else f"{self.name}.lesson"

    @property
    def is_first_steps(self) -> bool:
        return self.is_bundled and self.has_boards

    @property
    def has_boards(self) -> bool:
        return any(exercise.step for exercise in self.exercises)

    @property
    def is_one_program(self) -> bool:
        """Whether the student's whole file is the answer, with no heading."""
        return [exercise.is_script for exercise in self.exercises] == [True]

    @property
    def has_sections(self) -> bool:
        """Whether the student's file holds several exercises, and some are whole programs."""
        return any(exercise.is_script for exercise in self.exercises) and not self.is_one_program

    @property
    def files(self) -> dict[str, str] | None:
        """The files that students are given, or None if no exercise reads or writes any."""
        given = [exercise.files for exercise in self.exercises if exercise.files is not None]
        return {name: text for files in given for name, text in files.items()} if given else None

    @property
    def playable(self) -> Exercise | None:
        """The exercise that `lesson play` uses."""
        return next((exercise for exercise in self.exercises if exercise.play), None)

    @property
    def points(self) -> float:
        return sum(exercise.points for exercise in self.exercises)
