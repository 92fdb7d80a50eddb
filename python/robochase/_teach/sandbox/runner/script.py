"""A text that is run as one program, from its top, and ends at its first error."""

import ast
from typing import Any

from robochase._teach.common.failure import Failed
from robochase._teach.sandbox.runner.console import notebook_names
from robochase._teach.sandbox.runner.counter import TickCounter
from robochase._teach.sandbox.runner.reading import read, register_source
from robochase._teach.sandbox.statement import TICK, Statement


class Script:
    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        """Raises `Failed` if Python cannot read it."""
        text = "\n" * (first_line - 1) + text
        self.filename = register_source(name, text)
        trees, unreadable = read(text)
        if unreadable:
            raise Failed(unreadable[0].failure)
        self.whole = Statement(ast.Module(trees, []), self.filename)
        self.code = self.whole.compile()

    def run(self, given: dict[str, Any], counter: TickCounter) -> BaseException | None:
        """Run it by itself, and return what stopped it, if anything did."""
        names = {"__name__": "program", TICK: counter.tick}
        names |= notebook_names(names) | given
        return self.run_among(names, counter)

    def run_among(self, names: dict[str, Any], counter: TickCounter) -> BaseException | None:
        try:
            exec(self.code, names)
        except SystemExit:
            pass
        except BaseException as error:
            return counter.overrun or error
        return counter.overrun
