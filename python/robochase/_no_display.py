"""The error for a machine with no screen."""


class NoDisplay(RuntimeError):
    """There is no screen to open a window on."""

    __module__ = "robochase"

    def __init__(self, message: str = "There is no display to open a window on.") -> None:
        super().__init__(message)
