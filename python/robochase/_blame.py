"""Tells a fault in a grid game from a mistake of whoever is playing it."""

import traceback

from robochase._core import IllegalMove, SearchLimit

GUARD, PACKAGE = "robochase._maker.guard", "robochase._maker."


def is_authors_error(error: BaseException) -> bool:
    """True if a grid game's function raised this, or was stopped or rejected by its guard."""
    frames = traceback.walk_tb(error.__traceback__)
    modules = [str(frame.f_globals.get("__name__")) for frame, _ in frames]
    # Every call of the function passes through the guard.
    if GUARD not in modules or isinstance(error, IllegalMove | SearchLimit):
        return False
    has_entered_function = not all(it.startswith(PACKAGE) for it in modules[modules.index(GUARD) :])
    # The engine rejects a bad argument with one of these, before it calls the function.
    return has_entered_function or not isinstance(error, ValueError | TypeError)
