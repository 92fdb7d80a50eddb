"""Undoing what a case does to a student's variables, so that no case depends on another."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

# A student's own subclass of these is left alone, since its methods could do anything.
CHANGEABLE = (list, dict, set, deque, defaultdict, Counter, OrderedDict)


@contextmanager
def restoring(names: dict[str, Any]) -> Iterator[None]:
    """Afterwards the names, and the collections, classes and objects in them, are as they were."""
    collections, classes = _snapshot(names)
    try:
        yield
    finally:
        for collection, contents in collections:
            collection.clear()
            refill = (
                collection.extend if isinstance(collection, list | deque) else collection.update
            )
            refill(contents)
        for own_class, attributes in classes:
            _restore_class(own_class, attributes)


def _snapshot(names: dict[str, Any]) -> tuple[list[tuple[Any, Any]], list[tuple[type, Any]]]:
    home, seen = names["__name__"], {id(names)}
    collections: list[tuple[Any, Any]] = [(names, dict(names))]
    classes: list[tuple[type, Any]] = []
    waiting = [value for name, value in names.items() if not name.startswith("__")]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str | int | float) or id(value) in seen:
            continue
        seen.add(id(value))
        if type(value) in CHANGEABLE:
            collections.append((value, value.copy()))
        if type(value) in (*CHANGEABLE, tuple):
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, type) and value.__module__ == home:
            classes.append((value, dict(vars(value))))
            waiting += [it for name, it in vars(value).items() if not name.startswith("__")]
        elif type(value).__module__ == home and hasattr(value, "__dict__"):
            waiting.append(vars(value))
    return collections, classes


def _restore_class(own_class: type, attributes: dict[str, Any]) -> None:
    now = dict(vars(own_class))
    with suppress(AttributeError, TypeError):  # Some classes, such as enums, refuse changes.
        for name in now.keys() - attributes.keys():
            delattr(own_class, name)
        for name, value in attributes.items():
            if name not in now or now[name] is not value:
                setattr(own_class, name, value)
