"""A teacher's model answers as a student would hand them in, with every line in its own place."""

import ast
from collections.abc import Iterator, Mapping

from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.sections import Section
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.statement import Definition, first_line_of


def is_ours(decorator: ast.expr) -> bool:
    return called_name(decorator) in ("exercise", "mistake", "with_hooks")


def model_submission(
    source: Program, statements: list[ast.stmt], programs: Mapping[str, Definition]
) -> Program:
    """`programs` are the definitions whose bodies are whole programs, by their names."""
    lines = source.text.split("\n")
    for statement in statements:
        decorators = filter(is_ours, getattr(statement, "decorator_list", ()))
        for node in [statement] if statement in programs.values() else decorators:
            first, last = first_line_of(node), node.end_lineno or 0
            lines[first - 1 : last] = [""] * (last - first + 1)
    bodies = {name: body_of(definition, source.text) for name, definition in programs.items()}
    apart = {name: "\n" * (it.first_line - 1) + it.text for name, it in bodies.items()}
    return Program(source.name, "\n".join(lines), steps=apart)


def body_of(definition: Definition, source: str) -> Section:
    """Move a function's body to the left edge, as a program in which `return` is an exit."""
    first = definition.body[0]
    lines = [line.encode() for line in source.split("\n")]  # Python counts columns in bytes.
    for node in _returns_in(definition):
        if node.value:
            headline = f"{definition.name} is a program, but line {node.lineno} returns a value."
            raise Failed(Failure(headline, advice="Print it, or else leave out program=True."))
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + b"exit()" + line[node.end_col_offset :]
    start_line = first_line_of(first)
    in_strings = {
        number
        for node in ast.walk(definition)
        if isinstance(node, ast.Constant | ast.JoinedStr)
        for number in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }
    indent = lines[first.lineno - 1][: first.col_offset]
    body = [
        line if number in in_strings else line.removeprefix(indent)
        for number, line in enumerate(lines[start_line - 1 : definition.end_lineno], start_line)
    ]
    return Section(b"\n".join(body).decode(), start_line)


def _returns_in(node: ast.AST) -> Iterator[ast.Return]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _returns_in(child)
