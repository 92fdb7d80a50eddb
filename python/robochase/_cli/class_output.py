"""What `robochase grade` and `robochase tournament` print and write."""

from pathlib import Path

import click

from robochase._files import write_file

WARNING = "This is not a security sandbox: students' code runs with all of your permissions."
IGNORED_SHOWN = 10


def warn() -> None:
    click.echo(WARNING, err=True)


def list_ignored(names: list[str]) -> None:
    """Last of all, where it is seen: one may be a student's who has no row."""
    if not names:
        return
    lines = names[:IGNORED_SHOWN]
    if more := len(names) - len(lines):
        lines.append(f"and {more} more, which --html lists")
    click.echo("\n  ".join(["\nThese files do not count:", *lines]), err=True)


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


def write(path: Path, text: str | bytes) -> None:
    write_file(path, text)
    click.echo(f"Wrote {path}", err=True)
