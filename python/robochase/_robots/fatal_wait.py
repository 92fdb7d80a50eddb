"""A wait in Robots is never refused, so one stray key could end a long game."""

from robochase._robots.match import Match


class WaitGuard:
    def __init__(self) -> None:
        self._warned_at: bytes | None = None

    def allows(self, match: Match, action: str) -> bool:
        """A fatal wait gets a warning, and is allowed only if it is asked for again at once."""
        warned_at, self._warned_at = self._warned_at, None
        if action != "wait" or not match.wait_is_fatal or warned_at == match.game.position:
            return True
        match.warn("Waiting here will kill you. Wait again if you mean it.")
        self._warned_at = match.game.position
        return False
