"""One file of a download, with what is known of whose it is and what it is for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from robochase._teach.submissions.download import File


class Owner(NamedTuple):
    name: str
    identifier: str = ""
    """The site's number or username for the student."""
    in_classroom: str = ""
    """What tells two pupils of one name apart there."""
    site: str = ""


@dataclass
class Clues:
    """The names of the lessons that a file may be for, even of some that are not being graded."""

    folder: str = ""
    """The lesson that it was handed in for, as its folder or zip tells."""
    named: set[str] = field(default_factory=set)
    """The lessons that its name gives, or else its line that checks it, or its own folders."""
    written: set[str] = field(default_factory=set)
    """The lessons whose exercises it holds."""
    possible: set[str] = field(default_factory=set)
    """The lessons that its content fits, though it does not tell them apart."""

    @property
    def own(self) -> set[str]:
        return self.named | self.written

    @property
    def intended(self) -> set[str]:
        """What the strongest clue says."""
        return {self.folder} if self.folder else self.named or self.written


@dataclass(eq=False)
class Work:
    file: File
    name: str
    """The file's, as the student gave it."""
    folders: tuple[str, ...]
    """The folders round it. On a site, they end with the assignment."""
    owner: Owner | None = None
    assignment: str = ""
    """The files of one assignment on a site share this."""
    attempt: int = 0
    """It is higher for a later hand-in to that assignment, which replaces the earlier ones."""
    upload: int = 0
    """Canvas numbers files as they come."""
    is_late: bool = False
    is_given: bool = False
    """True for a copy of a module that comes with a lesson."""
    own_folders: tuple[str, ...] = ()
    """The folders inside the student's upload to a site."""
    clues: Clues = field(default_factory=Clues)

    @property
    def site(self) -> str:
        return self.owner.site if self.owner else ""
