"""A text that is run as one program, from its top, and ends at its first error."""

import io
import linecache
from typing import Any

from robochase._teach.failure import Failed
from robochase._teach.runner import syntax
from robochase._teach.runner.console import notebook_names
from robochase._teach.runner.steps import STEP, StepCounter, Unit


class Script:
    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        """Raises `Failed` if Python cannot read it."""
        self.filename, text = f"<{name}>", "\n" * (first_line - 1) + text
        lines = io.StringIO(text).readlines()
        linecache.cache[self.filename] = (len(text), None, lines, self.filename)
        self.statements, unreadable = syntax.read(text, self.filename)
        if unreadable:
            raise Failed(**vars(unreadable[0].failure))
        self._codes = [Unit(it, self.filename).compile() for it in self.statements]

    def run(self, given: dict[str, Any], counter: StepCounter) -> BaseException | None:
        """Returns what stopped it, if anything did."""
        names = {"__name__": "program", STEP: counter.step}
        names |= notebook_names(names) | given
        try:
            for code in self._codes:
                exec(code, names)
        except SystemExit:
            pass
        except BaseException as error:
            return counter.overrun or error
        return counter.overrun
