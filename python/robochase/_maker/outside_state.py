"""The variables outside the board that an author's code can reach. Undo cannot restore them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType


def outside_variables(functions: Iterable[object]) -> dict[str, str]:
    """Returns the name of each such variable, with a text that changes when its value does."""
    texts = {}
    for function in with_helpers(functions):
        for name, value in _variables_of(function):
            kind = value if isinstance(value, type) else type(value)
            is_own = kind.__module__ == function.__module__
            if is_own or not (callable(value) or isinstance(value, ModuleType)):
                # A value with a broken repr only goes unchecked.
                with suppress(Exception):
                    # The repr of an author's own class or object seldom shows what it holds.
                    texts[name] = repr(vars(value) if is_own else value)
    return texts


def with_helpers(functions: Iterable[object]) -> list[FunctionType]:
    """Returns the functions, and those of the same file that they may call."""
    found = [it for it in functions if isinstance(it, FunctionType)]
    for function in found:  # The list grows meanwhile, so helpers' helpers are found too.
        for _, value in _variables_of(function):
            if not isinstance(value, FunctionType) or value in found:
                continue
            if value.__module__ == function.__module__:
                found.append(value)
    return found


def _variables_of(function: FunctionType) -> Iterator[tuple[str, object]]:
    code = function.__code__
    for name in _names_in(code):
        if name in function.__globals__:
            yield name, function.__globals__[name]
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable has no value yet.
            yield name, cell.cell_contents
    parameters = reversed(code.co_varnames[: code.co_argcount])
    yield from zip(parameters, reversed(function.__defaults__ or ()), strict=False)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
