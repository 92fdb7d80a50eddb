"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from importlib.resources import files

from robochase._teach.calls import Function, find_function
from robochase._teach.failure import Failed, Failure


@dataclass(frozen=True)
class Exercise:
    name: str
    """The function that the student writes."""
    examine: Callable[[Function], None]
    """Raises `Failed` at the simplest case that the function gets wrong, with no call after it."""
    hints: tuple[str, ...]
    """From a nudge to nearly the answer."""

    def check(self, names: Mapping[str, object]) -> Failure | None:
        """Check the function among `names`, which are a module's or a notebook's."""
        try:
            function = find_function(self.name, names)
        except Failed as failed:
            return failed.failure
        try:
            self.examine(function)
        except Failed as failed:
            is_about_one_call = failed.failure.call.startswith(f"{self.name}(")
            return replace(failed.failure, printed=function.printed if is_about_one_call else "")
        return None


@dataclass(frozen=True)
class Lesson:
    name: str
    summary: str
    exercises: tuple[Exercise, ...]

    @property
    def starter(self) -> str:
        return (files("robochase._teach") / "starters" / f"{self.name}.py").read_text("utf-8")
