"""Running a pupil's code while the page watches, and telling the page what is wrong with it."""

import re
from collections.abc import Callable
from dataclasses import replace

from robochase._teach.classroom.scenes import Json
from robochase._teach.common.failure import Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.sandbox.client import SandboxClient, stuck
from robochase._teach.sandbox.runner.requests import Message, Tell

Post = Callable[[Json], None]
GRACE_SHARE, MOST_GRACE_SECONDS = 0.5, 2
# Under a longer dialogue, the advice would be out of view on a laptop.
MOST_LINES_BEFORE_ADVICE = 5


class WatchedClient(SandboxClient):
    """A call that takes no ticks, such as one huge sum, can be ended only by the page."""

    def __init__(self, program: Program, time_limits: TimeLimits, post: Post) -> None:
        super().__init__(program, time_limits)
        self._post = post

    def another(self, program: Program) -> SandboxClient:
        return WatchedClient(program, TimeLimits(self.limits.call), self._post)

    def exchange(self, request: Message, tell: Tell, who: str, seconds: float) -> Message:
        # The runner stops a loop itself, and can say where it is. This leaves it the time to.
        waiting = max(seconds, 0) + min(GRACE_SHARE * self.limits.stuck, MOST_GRACE_SECONDS)
        failure = self.first_failure or stuck(who, seconds)
        self._post({"seconds": waiting, "ifSilent": told(failure)})
        reply = super().exchange(request, tell, who, seconds)
        self._post({"seconds": None})
        return reply


def told(failure: Failure | None) -> Json | None:
    """The page draws the boards itself, and a mistake's name would look to a pupil like a code."""
    if failure is None:
        return None
    is_drawn = failure.boards and failure.caption is not None
    plain = replace(
        failure,
        details=failure.caption or "" if is_drawn else failure.details,
        advice=" ".join(filter(None, [failure.advice, *failure.other_mistakes.values()])),
        mistake="",
        other_mistakes={},
        call="",
    )
    headline, *rest = plain.parts
    if f"{plain.details}{plain.picture}".count("\n") > MOST_LINES_BEFORE_ADVICE:
        rest.sort(key=lambda part: part[0] != "prose" and part[1] != plain.quote)
    call = [("fixed", failure.call)] if failure.call else []
    unknown = re.match(r"NameError: name '(\w+)'", failure.error)
    return {
        "parts": [headline, *call, *rest],
        "line": failure.line,
        "boards": failure.boards,
        "case": failure.case,
        "unknownName": unknown[1] if unknown else "",
    }
