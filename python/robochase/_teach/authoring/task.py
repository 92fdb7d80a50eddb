"""What students see of a teacher's file."""

import ast
import builtins
import copy
import re

GIVEN = re.compile(r"\s*#\s*given\s*$", re.IGNORECASE)


def task_text(
    source: str, statements: list[ast.stmt], exercises: list[ast.FunctionDef], *, keeps_types: bool
) -> str:
    """The docstring, the statements marked `# given`, and each exercise with no code."""
    lines, parts, known = source.split("\n"), list[str](), set(dir(builtins))
    end = -1
    for statement in statements:
        first = min(it.lineno for it in (statement, *getattr(statement, "decorator_list", ())))
        own = lines[first - 1 : statement.end_lineno]
        is_introduction = statement is statements[0] and ast.get_docstring(
            ast.Module([statement], [])
        )
        if isinstance(statement, ast.FunctionDef) and statement in exercises:
            text = _stub(source, statement, known if keeps_types else set())
        elif is_introduction or any(map(GIVEN.search, own)):
            text = "\n".join(GIVEN.sub("", line) for line in own)
            known |= set(re.findall(r"\w+", "" if is_introduction else text))
        else:
            continue
        is_block = hasattr(statement, "body")
        if is_block:
            parts.append("\n\n\n" + text)
        else:
            parts.append(("\n\n" if first > end + 1 else "\n") + text)
        end = statement.end_lineno or 0
    return "".join(parts).lstrip("\n") + "\n"


def _stub(source: str, function: ast.FunctionDef, known: set[str]) -> str:
    """Types are kept if the student has all their names."""
    bare = copy.deepcopy(function)
    bare.decorator_list, bare.body = [], [ast.Pass()]
    arguments = [node for node in ast.walk(bare.args) if isinstance(node, ast.arg)]
    types = filter(None, [bare.returns, *(argument.annotation for argument in arguments)])
    if not (
        known
        and {it.id for tree in types for it in ast.walk(tree) if isinstance(it, ast.Name)} <= known
    ):
        bare.returns = None
        for argument in arguments:
            argument.annotation = None
    indent, has_task = " " * (function.body[0].col_offset or 4), ast.get_docstring(function)
    body = ast.get_source_segment(source, function.body[0]) if has_task else "pass"
    return f"{ast.unparse(bare).splitlines()[0]}\n{indent}{body}\n{indent}# Your code here."
