"""Saying why a student's file does not have the function that an exercise asks for."""

import ast
import difflib
import inspect
import linecache

from robochase._language import tr
from robochase._teach.common.failure import Failure, quote_line
from robochase._teach.common.keyboards import keyboard_advice
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Statement, does_nothing


def why_missing(module: StudentModule, name: str) -> Failure | None:
    """Returns None if the function is there, and has some code."""
    if not callable(module.names.get(name)):
        return module.cause_in_loading(name) or _not_defined(module, name)
    versions = [it for it in module.statements if it.function_name == name]
    if not versions or _has_code(versions[-1]):
        return None
    return module.cause_in_loading(name) or _not_written(name, versions)


def _has_code(function: Statement) -> bool:
    assert isinstance(function.tree, ast.FunctionDef)
    return not all(map(does_nothing, function.tree.body))


def _not_written(name: str, versions: list[Statement]) -> Failure:
    written = [version for version in versions if _has_code(version)]
    if not written:
        advice = tr(
            "Write its code under its docstring, the text in triple quotes, indented as far."
        )
        return Failure(tr("{name} is not written yet.", name=name), advice=advice)
    later = versions[-1].first_line
    return Failure(
        tr(
            "Your {name} at line {line} is replaced by the empty one at line {later}.",
            name=name,
            line=written[-1].first_line,
            later=later,
        ),
        quote_line(later, linecache.getline(versions[-1].filename, later)),
        mistake="defined-twice",
        advice=tr("When two functions have one name, the later counts. Delete the empty one."),
        line=later,
    )


def _not_defined(module: StudentModule, name: str) -> Failure:
    if name in module.names:
        return Failure(
            tr(
                "{name} should be a function, but it is a value of the type {kind}.",
                name=name,
                kind=type(module.names[name]).__name__,
            )
        )
    headline = tr("There is no function called {name}.", name=name)
    for node in (node for it in module.statements for node in ast.walk(it.tree)):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            advice = tr(
                "Its def is indented, which hides it in the code above. Move it to the left."
            )
            return Failure(headline, advice=advice, line=node.lineno)
    own = {str(key).lower(): str(key) for key, it in module.names.items() if inspect.isfunction(it)}
    if close := difflib.get_close_matches(name, own, 1, 0.75):
        misspelt = tr("You have one called {name}. Is that misspelt?", name=own[close[0]])
        return Failure(headline, advice=keyboard_advice(name, own.values()) or misspelt)
    return module.unreadable[0].failure if module.unreadable else Failure(headline)
