"""A teacher's exercise with `boards`. It becomes a step, whose answer and mistakes are tried."""

import ast
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from robochase import IllegalMove
from robochase._teach.authoring.board_options import start_on
from robochase._teach.authoring.decorators import Mistake, Plan
from robochase._teach.authoring.game_code import IN_THE_PACK, game_code, sights_in
from robochase._teach.authoring.model_text import body_of
from robochase._teach.authoring.task import given_statements, given_text
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.common.step_words import COMMANDS, MAX_MOVES, WAYS
from robochase._teach.lessons.lesson import Case, Exercise, OwnGame, Step, WalkRules, WrongVersion
from robochase._teach.lessons.sections import Section
from robochase._teach.marking.attempt import digest
from robochase._teach.marking.step_code import shape
from robochase._teach.marking.steps import StepAttempt, WalkTrial
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.remaking import changed_by, statements_making
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.own_game import walk_on
from robochase._teach.sandbox.statement import Definition, first_line_of, names_needed_by
from robochase.maker import GameDefinition

# A pupil may take this many times the moves of the model answer, up to the most that is filmed.
TIMES_THE_MOVES, MOST_MOVES = 4, 1000
WHAT_IS_COPIED = (
    "A game's functions are copied into the lesson, with the values and functions that they use. "
    "So they must not read a file, or need anything else to have run first."
)


class Answered(NamedTuple):
    exercise: Exercise
    model: str
    """The model answer as a whole program, with each line at its place in the teacher's file."""


class BoardsReader:
    def __init__(
        self, plans: Mapping[Definition, Plan], module: StudentModule, source: str
    ) -> None:
        self._plans, self._module, self._source = plans, module, source
        self._exercises = [definition.name for definition in plans]
        trees = [it.tree for it in module.statements if isinstance(it.tree, ast.stmt)]
        self._given = given_statements(source, trees, plans)

    def answered(self, definition: Definition) -> Answered:
        """Raises `Failed` if the model answer does not win every board."""
        plan, where = self._plans[definition], f"{definition.name} at line {definition.lineno}"
        cases = [Case(text, "0", 0) for text in plan.visible]
        cases += [Case(text, "0", 0, True) for text in plan.hidden if text not in plan.visible]
        variables = _variables_of(cases, where)
        model, task = self._program(definition, variables), ast.get_docstring(definition) or ""
        own_code = plan.exercise.starter
        starter = self._given_lines(f"{task} {model} {own_code}", variables)
        starter += f"{own_code}\n" if own_code else ""
        game = self._own_game(plan.game, cases) if plan.game else None
        step = Step(0, task, starter, MOST_MOVES, game)
        exercise = replace(plan.exercise, cases=cases, step=step)

        trials = _winning(exercise, model, where)
        if plan.game:
            self._compare_with(plan.game, trials)
        most = max(MAX_MOVES, *(TIMES_THE_MOVES * len(it.ways) for it in trials))
        exercise = replace(
            exercise,
            cases=[
                it.case._replace(expected=str(len(it.ways)), ticks=it.outcome.ticks)
                for it in trials
            ],
            step=step._replace(most_moves=min(most, MOST_MOVES)),
        )
        mistakes = [self._wrong_version(exercise, variables, it) for it in plan.wrong_versions]
        return Answered(replace(exercise, mistakes=mistakes), model)

    def _program(self, definition: Definition, variables: Collection[str]) -> str:
        """Return its body, under the statements of the file that the body needs."""
        body = body_of(definition, self._source)
        needed = names_needed_by(body.text) - {*COMMANDS, *variables}
        making = statements_making(self._module.statements, needed)
        lines, program = self._source.split("\n"), [""] * (body.first_line - 1)
        for statement in sorted(making, key=lambda it: it.first_line):
            name = min(statement.defines | changed_by(statement.tree))
            uses = f"{definition.name} at line {definition.lineno} uses {name}"
            if statement.name in self._exercises:
                advice = "A program for boards runs by itself. Put what it needs inside it."
                raise Failed(Failure(f"{uses}, which is another exercise.", advice=advice))
            if statement.first_line > definition.lineno:
                raise Failed(Failure(f"{uses}, which must stand above it."))
            own_lines = slice(first_line_of(statement.tree) - 1, statement.last_line)
            program[own_lines] = lines[own_lines]
        return "\n".join([*program, body.text])

    def _given_lines(self, task_and_model: str, variables: Collection[str]) -> str:
        """A program for boards runs by itself, so it begins with the given lines that it needs."""
        named = set(re.findall(r"\w+", task_and_model)) - {*COMMANDS, *variables, *self._exercises}
        needed = {it.tree for it in statements_making(self._module.statements, named)}
        is_all_boards = all(plan.has_boards for plan in self._plans.values())
        given = [it for it in self._given if is_all_boards or it in needed]
        return "".join(f"{given_text(self._source, it)}\n" for it in given)

    def _own_game(self, game: GameDefinition, cases: list[Case]) -> OwnGame:
        code, sights = game_code(game, self._module, self._exercises), sights_in(game)
        boards = {case: values.loads(case.arguments)[0] for case in cases}
        _check_holds_none([board for case, board in boards.items() if case.is_hidden], code, game)
        rules = WalkRules(MAX_MOVES, code, sights)
        try:
            starts = [
                walk_on(it, rules).scene() for case, it in boards.items() if not case.is_hidden
            ]
        except Failed as failed:
            raise Failed(_not_copied(game, failed.failure.headline)) from None
        legend = {
            symbol: " + ".join(sights[it] for it in letters if it in sights)
            for symbol, letters in game._keywords["legend"].items()
        }
        pictures = game._rules.scene(game._rules.start(1, 0))["own_sprites"]
        sprites = {letter: picture["shapes"] for letter, picture in pictures.items()}
        return OwnGame(code, sights, legend, sprites, starts)

    def _compare_with(self, game: GameDefinition, trials: list[WalkTrial]) -> None:
        """The game itself must agree with its copy. Its guards also notice a turn that varies."""
        self._module.counter.start(Allowance())
        for trial in trials:
            played = start_on(trial.board, game)
            actions = played._rules.actions(played._state)
            try:
                for action in (WAYS[way] for way in trial.ways if WAYS[way] in actions):
                    with suppress(IllegalMove):
                        played.move(action)
            except Exception as error:
                raise Failed(Failure(f"The game {game.__name__} cannot be used. {error}")) from None
            if played.status != "won":
                raise Failed(_not_copied(game, "Its copy plays differently."))

    def _wrong_version(
        self, exercise: Exercise, variables: Collection[str], mistake: Mistake
    ) -> WrongVersion:
        name, advice, wrong, same_code = mistake
        trees = {it.name: it.tree for it in self._module.statements}
        definition = trees.get(getattr(wrong, "__name__", ""))
        if not isinstance(definition, ast.FunctionDef):
            raise Failed(
                Failure(f"The mistake {name} must be a def in this file, as the program is.")
            )
        attempt = _attempt(exercise, self._program(definition, variables))
        trials = list(attempt.run(exercise.visible_cases))
        if not any(trial.is_wrong for trial in trials):
            headline = f"The mistake {name} at line {definition.lineno} wins every visible board."
            raise Failed(Failure(headline, advice="Add a board that shows it."))
        assert attempt.subject
        code = shape(attempt.subject.tree) if same_code else ""
        return WrongVersion(name, advice, digest(trials), code)


def _variables_of(cases: list[Case], where: str) -> set[str]:
    first, *others = (set(values.loads(case.arguments)[1]) for case in cases)
    if any(names != first for names in others):
        raise Failed(Failure(f"Every board of {where} must come with the same variables."))
    return first


def _attempt(exercise: Exercise, program: str) -> StepAttempt:
    attempt = StepAttempt(exercise, SandboxClient(Program("")), Section(program), is_next=True)
    attempt.subject = attempt.find()
    return attempt


def _winning(exercise: Exercise, model: str, where: str) -> list[WalkTrial]:
    try:
        attempt = _attempt(exercise, model)
    except Failed as failed:
        headline = f"{where} needs a model answer: a program that wins its boards."
        raise Failed(Failure(f"{headline} {failed.failure.headline}")) from None
    trials = [it for it in attempt.run(exercise.cases) if isinstance(it, WalkTrial)]
    for trial in trials:
        if trial.is_wrong:
            kind = "hidden board" if trial.case.is_hidden else "board"
            headline = f"The model answer to {exercise.name} does not win this {kind}."
            details = trial.failure.details or _quote(attempt, trial.failure.line)
            advice = WHAT_IS_COPIED if trial.is_game_broken else ""
            raise Failed(
                Failure(
                    f"{headline} {trial.failure.headline}", details, trial.picture, advice=advice
                )
            )
    return trials


def _quote(attempt: StepAttempt, line: int) -> str:
    assert attempt.subject
    return attempt.subject.quote(line)


def _check_holds_none(hidden: list[str], code: str, game: GameDefinition) -> None:
    constants = (it.value for it in ast.walk(ast.parse(code)) if isinstance(it, ast.Constant))
    texts = [_only_cells(it) for it in constants if isinstance(it, str)]
    if any(_only_cells(board) in text for board in hidden for text in texts):
        headline = f"The code of the game {game.__name__} uses a hidden board."
        raise Failed(Failure(headline, advice=IN_THE_PACK))


def _only_cells(text: str) -> str:
    return "".join(word for line in text.splitlines() if ":" not in line for word in line.split())


def _not_copied(game: GameDefinition, why: str) -> Failure:
    headline = f"The game {game.__name__} does not work apart from its file. {why}"
    return Failure(headline, advice=WHAT_IS_COPIED)
