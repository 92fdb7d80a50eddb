"""The line that the player types in, with its history and completion."""

from collections.abc import Callable

from robochase._host.client import Client
from robochase._host.scenes import adventure_scene

# This is above the engine's own limit, so that the engine can say that a command is too long.
MAX_LENGTH = 400


class CommandLine:
    def __init__(self, client: Client) -> None:
        self.before = self.after = ""
        """The text on each side of the cursor."""
        self._client = client
        self._steps_back = 0
        self._draft = ""
        self._completion_prefix: str | None = None
        """What had been typed when completion began."""

    @property
    def text(self) -> str:
        return self.before + self.after

    @property
    def suggestions(self) -> list[str]:
        """The commands that begin with what was typed, and then those with a word that does."""
        prefix = (
            self.text if self._completion_prefix is None else self._completion_prefix
        ).casefold()
        commands = adventure_scene(self._client.view)["commands"]
        found = [command for command in commands if f" {prefix}" in f" {command}".casefold()]
        return sorted(found, key=lambda command: not command.casefold().startswith(prefix))

    def type(self, letters: str) -> None:
        if len(self.text) < MAX_LENGTH:
            self._set((self.before + letters).lstrip(), self.after)

    def enter(self) -> None:
        """Sends the command. An empty line takes the default choice, if the story is over."""
        command, choices = self.text.strip(), self._client.view["choices"]
        self.clear()
        if command:
            self._client.send("type", text=command)
        elif default := next((choice for choice in choices if choice["is_default"]), None):
            self._client.send("choose", id=default["id"])

    def complete(self, step: int = 1) -> None:
        """Show the next suggestion, or the one before."""
        if found := self.suggestions:
            if self._completion_prefix is None:
                prefix = self.text
                index = 0 if step > 0 else step
            else:
                prefix = self._completion_prefix
                current = found.index(self.text) if self.text in found else 0
                index = current + step
            self._set(found[index % len(found)])
            self._completion_prefix = prefix

    def older(self) -> None:
        self._recall(self._steps_back + 1)

    def newer(self) -> None:
        self._recall(max(self._steps_back - 1, 0))

    def clear(self) -> None:
        self._set("")
        self._steps_back = 0

    def backspace(self) -> None:
        self._set(self.before[:-1], self.after)

    def delete(self) -> None:
        self._set(self.before, self.after[1:])

    def delete_word(self) -> None:
        earlier_words, space, _last_word = self.before.rstrip().rpartition(" ")
        self._set(earlier_words + space, self.after)

    def left(self) -> None:
        self._set(self.before[:-1], self.before[-1:] + self.after)

    def right(self) -> None:
        self._set(self.before + self.after[:1], self.after[1:])

    def home(self) -> None:
        self._set("", self.text)

    def end(self) -> None:
        self._set(self.text)

    def _recall(self, steps_back: int) -> None:
        if not self._steps_back:
            self._draft = self.text
        lines = [self._draft, *adventure_scene(self._client.view)["history"]]
        self._steps_back = min(steps_back, len(lines) - 1)
        self._set(lines[self._steps_back])

    def _set(self, before: str, after: str = "") -> None:
        self.before, self.after, self._completion_prefix = before, after, None


# This gives the method that each editing key calls.
EDITING_KEYS: dict[str, Callable[[CommandLine], None]] = {
    "Enter": CommandLine.enter,
    "Up": CommandLine.older,
    "Down": CommandLine.newer,
    "Left": CommandLine.left,
    "Right": CommandLine.right,
    "Backspace": CommandLine.backspace,
    "Delete": CommandLine.delete,
    **dict.fromkeys(["Home", "Ctrl-A"], CommandLine.home),
    **dict.fromkeys(["End", "Ctrl-E"], CommandLine.end),
    **dict.fromkeys(["Ctrl-W", "Ctrl-Backspace"], CommandLine.delete_word),
    "Ctrl-U": CommandLine.clear,
}
