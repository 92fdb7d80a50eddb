"""The game in progress, kept as one file per game."""

from typing import Protocol, TypeVar

from robochase._storage.folder import Folder

_Game = TypeVar("_Game", bound="Saveable")
# More than the engine will read, so that it refuses a huge file without our reading it all.
_READ_LIMIT = 17 << 20


class Saveable(Protocol):
    @classmethod
    def load(cls: type[_Game], text: bytes) -> _Game: ...

    def save(self) -> str: ...


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._written: dict[str, bytes] = {}

    def kept(self, name: str, kind: type[_Game]) -> _Game | None:
        """The game last kept under `name`, if there is one that can be read."""
        try:
            return self._open(name, kind, self._read(name))
        except OSError as error:
            self._folder.notify(f"The saved game cannot be read: {error.strerror}.")
            return None

    def keep(self, name: str, game: Saveable) -> None:
        try:
            # Anything that we did not write may come from a newer version: check it first.
            if (found := self._read(name)) != self._written.get(name):
                self._open(name, type(game), found)
            text = game.save()
            self._folder.write(f"{name}.json", text)
            self._written[name] = text.encode()
        except OSError as error:
            self._folder.notify(f"The game cannot be saved: {error.strerror}.")

    def _read(self, name: str) -> bytes | None:
        try:
            with (self._folder.path / f"{name}.json").open("rb") as file:
                return file.read(_READ_LIMIT)
        except FileNotFoundError:
            return None

    def _open(self, name: str, kind: type[_Game], content: bytes | None) -> _Game | None:
        try:
            return None if content is None else kind.load(content)
        except ValueError as error:
            self._folder.set_aside(f"{name}.json", f"The saved game cannot be opened. {error}")
            return None
