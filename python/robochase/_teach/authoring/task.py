"""What students see of a teacher's file."""

import ast
import builtins
import copy
import re
import textwrap
from collections.abc import Collection, Mapping

from robochase._teach.authoring.decorators import Plan
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.lessons.steps_file import section_text
from robochase._teach.sandbox.statement import Definition, first_line_of

GIVEN = re.compile(r"\s*#\s*given\s*$", re.IGNORECASE)
YOUR_CODE = "# Your code here."


def given_statements(
    source: str, statements: list[ast.stmt], exercises: Collection[Definition]
) -> list[ast.stmt]:
    lines = source.split("\n")
    others = (statement for statement in statements if statement not in exercises)
    return [it for it in others if any(map(GIVEN.search, _lines_of(it, lines)))]


def given_text(source: str, statement: ast.stmt) -> str:
    return "\n".join(GIVEN.sub("", line) for line in _lines_of(statement, source.split("\n")))


def _lines_of(statement: ast.stmt, lines: list[str]) -> list[str]:
    return lines[first_line_of(statement) - 1 : statement.end_lineno]


def task_text(
    source: str,
    statements: list[ast.stmt],
    exercises: Mapping[Definition, Exercise],
    *,
    keeps_types: bool,
) -> str:
    """The docstring, the statements marked `# given`, and each exercise with only its starter."""
    parts, known = list[str](), set(dir(builtins))
    introduction = statements[:1] if ast.get_docstring(ast.Module(statements, [])) else []
    given = given_statements(source, statements, exercises)
    if all(exercise.step for exercise in exercises.values()):
        given = []  # They are in each starter.
    shown = [it for it in statements if it in exercises or it in [*introduction, *given]]
    has_programs = any(exercise.is_script for exercise in exercises.values())
    if has_programs:  # Whatever stands under a program's heading is a part of that program.
        shown.sort(key=lambda statement: statement in exercises)
    end = -1
    for statement in shown:
        if isinstance(statement, Definition) and statement in exercises:
            exercise = exercises[statement]
            text = _stub(source, statement, exercise, known if keeps_types else set())
            if has_programs and len(exercises) > 1 and not exercise.step:
                text = f"# %% {exercise.name}\n{text}"
        else:
            text = given_text(source, statement)
            known |= set(re.findall(r"\w+", text if statement in given else ""))
        if hasattr(statement, "body"):
            parts.append("\n\n\n" + text)
        else:
            parts.append(("\n\n" if first_line_of(statement) > end + 1 else "\n") + text)
        end = statement.end_lineno or 0
    return "".join(parts).lstrip("\n") + "\n"


def _stub(source: str, definition: Definition, exercise: Exercise, known: set[str]) -> str:
    if exercise.step:
        code = (
            exercise.step.starter if exercise.starter else f"{exercise.step.starter}\n{YOUR_CODE}"
        )
        return section_text(exercise, code.lstrip("\n")).rstrip()
    if exercise.is_script:
        task = (ast.get_docstring(definition) or "").splitlines()
        comments = "".join(f"# {line}".rstrip() + "\n" for line in task)
        return f"{comments}\n{exercise.starter or YOUR_CODE}"
    if isinstance(definition, ast.ClassDef):
        return _class_stub(source, definition, known, exercise.starter)
    return _function_stub(source, definition, known, [], exercise.starter)


def indented_starter(source: str, definition: Definition, plan: Plan) -> str:
    starter = plan.exercise.starter
    if plan.has_boards or plan.exercise.is_script:
        return starter
    if re.search(rf"(?m)^(def|class) {definition.name}\b", starter):
        headline = f"The starter of {definition.name} must be only its body."
        raise Failed(Failure(headline, advice="Leave out its first line and its docstring."))
    return textwrap.indent(starter, _indent(source, definition))


def _class_stub(source: str, definition: ast.ClassDef, known: set[str], starter: str) -> str:
    """Only the methods that have a docstring are shown. The student writes any base class."""
    methods = [it for it in definition.body if isinstance(it, ast.FunctionDef)]
    usable = {*dir(builtins), *known, *(method.name for method in methods)}
    stubs = [
        _function_stub(source, it, known, [d for d in it.decorator_list if _names_in(d) <= usable])
        for it in methods
        if ast.get_docstring(it)
    ]
    head = f"class {definition.name}:\n{_docstring(source, definition)}"
    if starter:
        return f"{head}\n\n{starter}"
    return (
        "\n\n".join([head, *stubs])
        if stubs
        else f"{head}\n{_indent(source, definition)}{YOUR_CODE}"
    )


def _function_stub(
    source: str,
    function: ast.FunctionDef,
    known: set[str],
    decorators: list[ast.expr],
    starter: str = "",
) -> str:
    """Types are kept if the student has all their names."""
    bare = copy.deepcopy(function)
    bare.decorator_list, bare.body = decorators, [ast.Pass()]
    arguments = [node for node in ast.walk(bare.args) if isinstance(node, ast.arg)]
    types = filter(None, [bare.returns, *(argument.annotation for argument in arguments)])
    if not (known and all(_names_in(tree) <= known for tree in types)):
        bare.returns = None
        for argument in arguments:
            argument.annotation = None
    head = textwrap.indent(ast.unparse(bare).rpartition("\n")[0], _margin(source, function))
    body = starter or f"{_indent(source, function)}{YOUR_CODE}"
    return f"{head}\n{_docstring(source, function)}\n{body}"


def _docstring(source: str, definition: Definition) -> str:
    has_task = ast.get_docstring(definition)
    text = ast.get_source_segment(source, definition.body[0]) if has_task else "pass"
    return f"{_indent(source, definition)}{text}"


def _indent(source: str, definition: Definition) -> str:
    first = definition.body[0]
    is_below = first.lineno > definition.lineno
    return _margin(source, first) if is_below else _margin(source, definition) + "    "


def _margin(source: str, statement: ast.stmt) -> str:
    """It may be of spaces or of tabs."""
    return source.split("\n")[statement.lineno - 1][: statement.col_offset]


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
