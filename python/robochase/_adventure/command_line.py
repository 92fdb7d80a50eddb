"""The line that the player types in, with its history and completion."""

import time

from robochase import Adventure

# Enough for the engine to say that a command is too long.
LONGEST = 400
DEAF_SECONDS = 1.0


class CommandLine:
    def __init__(self, game: Adventure) -> None:
        self.before = self.after = ""
        """The text on each side of the cursor."""
        self._game = game
        self._history = [reply.command for reply in game.log if reply.command]
        self._steps_back = 0
        self._draft = ""
        self._taken_at = -DEAF_SECONDS
        self._stem: str | None = None
        """What had been typed when completion began."""

    @property
    def text(self) -> str:
        return self.before + self.after

    @property
    def suggestions(self) -> list[str]:
        """The commands that begin with what was typed, and then those with a word that does."""
        stem = (self.text if self._stem is None else self._stem).casefold()
        found = [
            command for command in self._game.commands if f" {stem}" in f" {command}".casefold()
        ]
        return sorted(found, key=lambda command: not command.casefold().startswith(stem))

    def type(self, letters: str) -> None:
        if len(self.text) < LONGEST:
            self._set((self.before + letters).lstrip(), self.after)

    def take(self) -> str:
        """Empty the line, and return the command that was in it.

        Once the story is over, Enter alone plays again, unless it came on the last command's heels.
        """
        command = self.text.strip()
        self.clear()
        if command:
            self.note_command()
            if [command] != self._history[-1:]:
                self._history.append(command)
        elif self._game.status != "playing" and time.monotonic() > self._taken_at + DEAF_SECONDS:
            return self._game.labels["restart"]
        return command

    def note_command(self) -> None:
        """A command is being played, from this line or from a button."""
        self._taken_at = time.monotonic()
        self.end()  # Any completion under way was among the old commands.

    def complete(self, step: int = 1) -> None:
        """Show the next suggestion, or the one before."""
        if found := self.suggestions:
            is_first = self._stem is None
            stem = self.text if self._stem is None else self._stem
            index = min(step, 0) if is_first else found.index(self.text) + step
            self._set(found[index % len(found)])
            self._stem = stem

    def older(self) -> None:
        self._recall(min(self._steps_back + 1, len(self._history)))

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
        self._set("".join(self.before.rstrip().rpartition(" ")[:2]), self.after)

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
        self._steps_back = steps_back
        self._set(self._history[-steps_back] if steps_back else self._draft)

    def _set(self, before: str, after: str = "") -> None:
        self.before, self.after, self._stem = before, after, None
