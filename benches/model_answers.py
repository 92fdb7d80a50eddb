"""A student's file that is all right. The tests use it too."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

SOURCES = Path(__file__).parents[1] / "lessons"


class Versions(NamedTuple):
    answer: str
    mistakes: list[tuple[str, str]]
    """The name and the text of each."""


@cache
def programs(lesson: str) -> dict[str, Versions]:
    """The versions of each exercise of a lesson that has only whole programs, or only boards."""
    found: dict[str, Versions] = {}
    for path in sorted(SOURCES.glob(f"{lesson}/*.py")) or [SOURCES / f"{lesson}.py"]:
        module = ast.parse(path.read_text("utf-8"))
        for node in module.body:
            match node:
                case ast.FunctionDef(decorator_list=[*_, ast.Call(ast.Name("exercise"))]):
                    found[node.name] = Versions(_program(node, module), [])
                case ast.FunctionDef(decorator_list=[ast.Call(ast.Name("mistake")) as mark]):
                    names = (ast.literal_eval(it.value) for it in mark.keywords if it.arg == "name")
                    name = next(names, node.name.replace("_", "-"))
                    found[ast.unparse(mark.args[0])].mistakes.append((name, _program(node, module)))
    if lesson == "steps":
        return {name.replace("_", "-"): versions for name, versions in found.items()}
    return found


def _program(function: ast.FunctionDef, module: ast.Module) -> str:
    """The function's body, after whatever it uses of the file's own helpers."""
    statements = function.body[1:] if ast.get_docstring(function) else function.body
    # A helper stands below those that it uses, so one pass upward finds them all.
    for line in reversed(module.body):
        names = [it for part in statements for it in ast.walk(part) if isinstance(it, ast.Name)]
        used = {name.id for name in names}
        match line:
            case ast.FunctionDef(name=name, decorator_list=[]) if name in used:
                statements = [line, *statements]
            case ast.Assign() | ast.ImportFrom() if _defines(line) & used:
                statements = [line, *statements]
    return ast.unparse(ast.Module(statements, []))


def answer(lesson: str) -> str:
    """What is given, and the model answers, from the lesson's own file."""
    source = (SOURCES / f"{lesson}.py").read_text("utf-8")
    if "program=True" in source:
        return "\n".join(f"# %% {name}\n{it.answer}\n" for name, it in programs(lesson).items())
    tree = ast.parse(source)
    exercises = [
        function
        for function in tree.body
        if isinstance(function, ast.FunctionDef | ast.ClassDef)
        and any(ast.unparse(mark).startswith("exercise") for mark in function.decorator_list)
    ]
    # These begin at `def`, after the decorator.
    functions = "\n".join(ast.get_source_segment(source, it) or "" for it in exercises)
    words = set(re.findall(r"\w+", functions))
    needed = [
        ast.unparse(line)
        for line in tree.body
        if isinstance(line, ast.Assign | ast.Import | ast.ImportFrom) and _defines(line) & words
    ]
    return "\n".join([*needed, functions, ""])


def _defines(line: ast.Assign | ast.Import | ast.ImportFrom) -> set[str]:
    names = line.targets if isinstance(line, ast.Assign) else line.names
    return set(re.findall(r"\w+", " ".join(map(ast.unparse, names))))
