"""Saying why a student's file does not have the function or class that an exercise asks for."""

import ast
import difflib
import inspect
import linecache

from robochase._language import tr
from robochase._teach.common.failure import Failure, quote_line
from robochase._teach.common.keyboards import keyboard_advice
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Statement, does_nothing, has_code


def why_missing(module: StudentModule, name: str, is_class: bool) -> Failure | None:
    """Returns None if the function or class is there, and has some code."""
    if not callable(module.names.get(name)):
        return module.cause_in_loading(name) or _not_defined(module, name, is_class)
    versions = [it for it in module.statements if it.name == name]
    if not versions or _is_written(versions[-1]):
        return None
    return module.cause_in_loading(name) or _not_written(name, versions)


def _is_written(definition: Statement) -> bool:
    """A class with no method may be whole already, as a kind of error is."""
    match definition.tree:
        case ast.ClassDef(bases=[_, *_], body=body) if all(map(does_nothing, body)):
            return True
    assert isinstance(definition.tree, ast.stmt)
    return has_code(definition.tree)


def _not_written(name: str, versions: list[Statement]) -> Failure:
    written = [version for version in versions if _is_written(version)]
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


def _not_defined(module: StudentModule, name: str, is_class: bool) -> Failure:
    if name in module.names and not is_class:
        return Failure(
            tr(
                "{name} should be a function, but it is a value of the type {kind}.",
                name=name,
                kind=type(module.names[name]).__name__,
            )
        )
    if is_class:
        headline = tr("There is no class called {name}.", name=name)
    else:
        headline = tr("There is no function called {name}.", name=name)
    for node in (node for it in module.statements for node in ast.walk(it.tree)):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            advice = tr(
                "Its def is indented, which hides it in the code above. Move it to the left."
            )
            return Failure(headline, advice=advice, line=node.lineno)
    is_alike = inspect.isclass if is_class else inspect.isfunction
    own = {str(key).lower(): str(key) for key, it in module.names.items() if is_alike(it)}
    if close := difflib.get_close_matches(name.lower(), own, 1, 0.75):
        misspelt = tr("You have one called {name}. Is that misspelt?", name=own[close[0]])
        return Failure(headline, advice=keyboard_advice(name, own.values()) or misspelt)
    return module.unreadable[0].failure if module.unreadable else Failure(headline)
