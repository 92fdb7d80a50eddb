"""What `robochase grade` and `robochase tournament` share. Every command imports this."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from robochase._teach.isolation.limits import CALL_SECONDS

Command = TypeVar("Command", bound=Callable[..., Any])

WARNING = "This is not a security sandbox: students' code runs with all of your permissions."
IGNORED_SHOWN = 10


def _check_output(
    context: click.Context, option: click.Parameter, path: Path | None
) -> Path | None:
    """Before the work, not after it."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}.")
    if path and path.suffix.lower() in (".py", ".ipynb"):
        raise click.BadParameter(f"{path.name} is named like a submission. Choose another name.")
    if path and path.suffix.lower() in (".xlsx", ".xls", ".ods", ".pdf"):
        raise click.BadParameter(f"it cannot write {path.suffix} files.")
    return path


def _check_seconds(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter("it must be a number above 0.")
    return seconds


def output_option(kind: str, help: str) -> Callable[[Command], Command]:
    file = click.Path(dir_okay=False, writable=True, path_type=Path)
    return click.option(f"--{kind}", type=file, callback=_check_output, metavar="FILE", help=help)


folder_argument = click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, path_type=Path)
)
timeout_option = click.option(
    "--timeout",
    default=CALL_SECONDS,
    show_default=True,
    callback=_check_seconds,
    metavar="SECONDS",
    help="The limit for one call of a student's function.",
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many files to run at once. By default one for each core, up to 8.",
)


def warn() -> None:
    click.echo(WARNING, err=True)


def list_ignored(names: list[str]) -> None:
    """Last of all, where it is seen: each may be a student who has no row."""
    if not names:
        return
    lines = names[:IGNORED_SHOWN]
    if more := len(names) - len(lines):
        lines.append(f"and {more} more, which --html lists")
    click.echo("\n  ".join(["\nNot read, as they are not .py or .ipynb files:", *lines]), err=True)
    if any(name.lower().endswith(".zip") for name in names):
        click.echo("Unzip each .zip into a folder of its own, if you have not yet.", err=True)


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


def write_output(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
    click.echo(f"Wrote {path}", err=True)
