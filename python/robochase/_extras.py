"""Saying what to install when an optional part is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"robochase.{extra} needs {error.name}. Run: pip install 'robochase[{extra}]'"
        raise ModuleNotFoundError(advice, name=error.name) from None
