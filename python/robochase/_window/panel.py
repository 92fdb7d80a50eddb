"""What fills the window: the menus, or one game."""

from functools import partial

from robochase._host.client import Client
from robochase._protocol import Choice
from robochase._window.canvas import Button, Canvas


class Panel:
    takes_text = False
    """True if the panel is for typing. Held keys then repeat, and keys do not hide the pointer."""
    first_focus: str | None = None
    """The button that has the focus, in place of the view's default choice."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.focus: str | None = None

    @property
    def is_moving(self) -> bool:
        return False

    def update(self) -> None:
        """Is called when the view has changed."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_key(self, name: str, shift: bool) -> bool:
        """Returns True if the panel used the key.

        If not, it goes to the session or moves the focus.
        """
        return False

    def on_text(self, text: str) -> None:
        """Is called with the text that was typed, in the player's own keyboard layout."""

    def on_wheel(self, notches: int, position: tuple[int, int]) -> None:
        """Is called when the wheel turns. `notches` is positive for upward."""

    def on_pointer(self, position: tuple[int, int]) -> None:
        """Is called when the mouse has moved."""

    def on_click(self, position: tuple[int, int]) -> None:
        """Is called for a click that hit no button."""

    def on_release(self) -> None:
        """Is called when the mouse's button is let go."""

    def button(self, choice: Choice) -> Button:
        return Button(
            choice["id"],
            choice["label"],
            partial(self.client.send, id=choice["id"]),
            choice["key"] or choice["note"],
            is_strong=choice["is_default"] or bool(choice["is_on"]),
            is_dim=choice["is_disabled"],
            picture=next(iter(choice["pictures"]), None),
        )
