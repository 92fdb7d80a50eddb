"""What in a case that is code is only a matter of chance, and so must cost a student no mark."""

import ast
from collections.abc import Collection

from robochase._teach.authoring.model_text import is_ours
from robochase._teach.sandbox.statement import Definition, Statement, parameter_names, stored_names


def procedures_in(model: ast.Module) -> list[str]:
    """Name the functions and methods that give no value, whichever class they are called on."""
    functions = [node for node in ast.walk(model) if isinstance(node, ast.FunctionDef)]
    giving = {function.name for function in functions if _may_give_a_value(function)}
    return sorted({function.name for function in functions} - giving)


def _may_give_a_value(function: ast.FunctionDef) -> bool:
    return not all(map(is_ours, function.decorator_list)) or any(
        isinstance(node, ast.Yield | ast.YieldFrom) or (isinstance(node, ast.Return) and node.value)
        for node in ast.walk(function)
    )


def own_variables(codes: list[str], model: ast.Module, in_the_file: Collection[str]) -> list[str]:
    """Name the variables that the cases set for themselves, and not for the model answer to use."""
    cases = ast.parse("\n".join(codes))
    shared = {*in_the_file, *Statement(model, "").global_reads}
    for node in ast.walk(cases):
        # These names are also written where no variable stands, so they cannot be changed.
        if isinstance(node, Definition | ast.Lambda):
            shared |= {getattr(node, "name", ""), *stored_names(node), *parameter_names(node)}
        elif isinstance(node, ast.alias):
            shared.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar):
            shared.add(node.name or "")
    return sorted(set(stored_names(cases)) - shared)
