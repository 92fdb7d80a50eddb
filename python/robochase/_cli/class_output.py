"""What `robochase grade` and `robochase tournament` print and write."""

import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

import click

from robochase._files import check_writable, write_file

ABOUT_SANDBOX = "Students' code runs in a sandbox. Each run says what that covers on this system."
IGNORED_SHOWN = 10


def print_sandbox_protection() -> None:
    from robochase._teach.sandbox.process.protection import describe_protection

    click.echo(click.wrap_text(describe_protection()), err=True)


def print_list(heading: str, lines: list[str]) -> None:
    if lines:
        click.echo("\n  ".join([f"\n{heading}", *lines]), err=True)


def list_ignored(names: list[str]) -> None:
    """Lists the files that were not graded.

    Call this last so that it is seen, since one of them may belong to a student who has no row.
    """
    lines = names[:IGNORED_SHOWN]
    if more := len(names) - len(lines):
        lines.append(f"and {more} more, which --html lists")
    print_list("These files do not count:", lines)


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


def check_outputs(paths: Iterable[Path | None]) -> None:
    """Raises a `ValueError` if a path cannot be written. Call this before the slow work."""
    for path in filter(None, paths):
        try:
            check_writable(path)
        except OSError as error:
            raise ValueError(
                f"{path} cannot be written: {error.strerror}. "
                "If it is open in another program, such as Excel, close it."
            ) from None


def write(path: Path, text: str | bytes, *, is_quiet: bool = False) -> bool:
    """Writes the file. If that fails, it tries another name, and returns False."""
    try:
        write_file(path, text)
    except OSError as error:
        click.echo(f"Error: {error}", err=True)
        with suppress(OSError):
            click.echo(f"Wrote {_write_under_another_name(path, text)} instead.", err=True)
        return False
    if not is_quiet:
        click.echo(f"Wrote {path}", err=True)
    return True


def _write_under_another_name(path: Path, text: str | bytes) -> Path:
    names = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    try:
        write_file(spare := next(it for it in names if not it.exists()), text)
    except OSError:  # The fault is the folder's: it is full, or was unplugged.
        write_file(spare := Path(tempfile.mkdtemp(prefix="robochase-"), path.name), text)
    return spare
