"""The pictures and checks that a bundled exercise may have beyond its data."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from robochase._teach.lessons.lesson import Exercise
from robochase._teach.marking.call_trial import CallTrial, FindFault, draw_trial, games_in
from robochase._teach.sandbox.subject import Function


@dataclass(frozen=True)
class ExerciseHooks:
    """A lesson's file declares one with `@with_hooks`."""

    draw: Callable[[CallTrial], str] = draw_trial
    """Shows a wrong answer as text."""
    boards: Callable[[CallTrial], dict[str, list[str]]] = games_in
    """Gives the boards of a wrong answer, for the classroom to draw."""
    call_text: Callable[[CallTrial], str] | None = None
    """Gives a shorter way to write the call."""
    fault: FindFault | None = None
    examine: Callable[[Function], None] | None = None
    """Checks what no list of cases can, and raises `Failed`."""
    find_mistakes: Callable[[Function], dict[str, str]] | None = None
    """Experiments on a wrong function, and gives the advice for each mistake that it proves."""


def hooks_of(exercise: Exercise) -> ExerciseHooks:
    if not exercise.hooks:
        return ExerciseHooks()
    hooks: ExerciseHooks = pkgutil.resolve_name(exercise.hooks)
    return hooks
