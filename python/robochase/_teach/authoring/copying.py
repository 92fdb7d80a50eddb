"""Copying some of a teacher's functions into the lesson, with only what they need."""

import ast
from collections.abc import Iterable, Mapping
from typing import Any

from robochase._teach.sandbox.remaking import statements_making
from robochase._teach.sandbox.statement import Statement

LONGEST_VALUE = 100_000


def needed_statements(
    statements: list[Statement], loaded: Mapping[str, Any], names: Iterable[str]
) -> list[Statement]:
    """`loaded` has the values that the statements made, by their names.

    Plain data is written out as it is, since the code that made it may have made hidden cases too.
    """
    defined = sorted({name for statement in statements for name in statement.defines})
    texts = {name: _written_out(loaded[name]) for name in defined if name in loaded}
    data = [
        Statement(ast.parse(f"{name} = {text}").body[0], "") for name, text in texts.items() if text
    ]
    needed = statements_making([*statements, *data], names)
    return [statement for statement in [*data, *statements] if statement in needed]


def _written_out(value: object) -> str:
    """Returns an empty text unless the value is plain data, and of a modest size."""
    try:
        text = repr(value)
        if len(text) > LONGEST_VALUE:
            return ""
        read_back = ast.literal_eval(text)
        return text if type(read_back) is type(value) and read_back == value else ""
    except Exception:  # A teacher's own class may raise anything in `repr` or in `==`.
        return ""
