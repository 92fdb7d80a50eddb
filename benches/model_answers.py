"""A student's file that is all right. The tests use it too."""

import ast
import re
from pathlib import Path


def answer(lesson: str) -> str:
    """What is given, and the model answers, from the lesson's own file."""
    source = (Path(__file__).parents[1] / f"lessons/{lesson}.py").read_text("utf-8")
    tree = ast.parse(source)
    exercises = [
        function
        for function in tree.body
        if isinstance(function, ast.FunctionDef)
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
