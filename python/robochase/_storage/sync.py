"""What the data folder tells the session, at the start of a sync and at its end."""

from dataclasses import dataclass, field

Changes = list[tuple[str, str | None]]
"""Each key that another process has changed, with its new text, or with None if it has gone."""


@dataclass
class SyncResult:
    failed: dict[str, str] = field(default_factory=dict)
    """The cause, for each key that could not be written."""
    set_aside: dict[str, str] = field(default_factory=dict)
    """The file's new name, for each key that was moved out of the way."""
