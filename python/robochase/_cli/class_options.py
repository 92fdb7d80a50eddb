"""The options that `robochase grade` and `robochase tournament` share."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from robochase._teach.common.limits import CALL_SECONDS

Command = TypeVar("Command", bound=Callable[..., Any])


def _check_output(
    context: click.Context, option: click.Parameter, path: Path | None
) -> Path | None:
    """Refuses a bad output path while the options are parsed, before any work is done."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}.")
    if path and path.suffix.lower() in (".py", ".ipynb", ".robochase", ".zip"):
        raise click.BadParameter(f"{path.name} is named like a submission. Choose another name.")
    if path and path.suffix.lower() in (".xlsx", ".xls", ".ods", ".pdf"):
        raise click.BadParameter(f"it cannot write {path.suffix} files.")
    return path


def _check_seconds(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter("it must be a number above 0.")
    return seconds


def output_option(kind: str, help: str) -> Callable[[Command], Command]:
    file = click.Path(dir_okay=False, path_type=Path)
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
