"""`robochase lesson`: the student's commands."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robochase._files import write_file

if TYPE_CHECKING:
    from robochase._teach.feedback import Feedback
    from robochase._teach.lesson import Lesson

# The course is imported inside each command, to keep the other commands quick to start.

WATCH_SECONDS = 0.2
LAST_HINT = 3


def _find_file(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    """Beginners leave off the .py, which Windows hides, and lose track of their folder."""
    from robochase._teach.lessons import NAMES

    for candidate in (path, Path(f"{path}.py")):
        if candidate.is_file():
            return candidate
    advice = "Go to the folder that it is in"
    if path.stem in NAMES:
        advice += f", or begin with: robochase lesson start {path.stem}"
    else:
        advice += "."
    raise ValueError(f"There is no file {path} in {Path.cwd()}. {advice}")


file_argument = click.argument("file", type=click.Path(path_type=Path), callback=_find_file)
lesson_option = click.option(
    "--lesson", "name", metavar="NAME", help="Which lesson it is, if the file does not show that."
)


@click.group()
def lesson() -> None:
    """Learn Python by building the game."""


@lesson.command("list")
def list_lessons() -> None:
    """Show the lessons, in order."""
    from robochase._teach.lessons import NAMES, lesson_named

    for number, name in enumerate(NAMES, 1):
        click.echo(f"{number}. {name:<9}{lesson_named(name).summary}")
    click.echo(f"\nBegin with: robochase lesson start {NAMES[0]}")


@lesson.command()
@click.argument("name")
def start(name: str) -> None:
    """Write a lesson's task to NAME.py, here."""
    from robochase._teach.lessons import lesson_named

    chosen = lesson_named(name)
    path = Path(f"{chosen.name}.py")
    try:
        write_file(path, chosen.starter, overwrite=False)
    except FileExistsError:
        raise ValueError(
            f"{path} is already here, and was left as it is. To start again, rename it."
        ) from None
    click.echo(
        f"Wrote {path}. Open it in your editor, and run:\n  robochase lesson check {path} --watch"
    )


@lesson.command()
@file_argument
@lesson_option
@click.option("--watch", is_flag=True, help="Check again each time the file is saved.")
def check(file: Path, name: str | None, watch: bool) -> None:
    """Check your work. The status is 0 only if all of it is right."""
    if watch:
        _watch(file, name)
    else:
        feedback = _feedback(file, name)
        click.echo(repr(feedback))
        raise SystemExit(not feedback)


@lesson.command()
@file_argument
@click.argument("level", type=int, default=1)
@lesson_option
def hint(file: Path, level: int, name: str | None) -> None:
    """Get a hint, from a nudge (LEVEL 1) to nearly the answer (3)."""
    feedback = _feedback(file, name)
    feedback.hint(level)
    if not feedback and level < LAST_HINT:
        click.echo(f"For more: robochase lesson hint {file} {level + 1}")


@lesson.command()
@file_argument
@lesson_option
@click.option("--seed", type=int, metavar="N", help="Play the board that this number deals.")
def play(file: Path, name: str | None, seed: int | None) -> None:
    """Play against your own robots, or watch your bot."""
    from robochase._teach.play import play_file

    play_file(_lesson(file, name), file, seed)


def _lesson(file: Path, name: str | None) -> "Lesson":
    from robochase._teach.isolation.source import read_source
    from robochase._teach.lessons import lesson_named, lesson_of_file

    return lesson_named(name) if name else lesson_of_file(file.stem, read_source(file))


def _feedback(file: Path, name: str | None) -> "Feedback":
    from robochase._teach.feedback import Feedback
    from robochase._teach.isolation.submission import check_file

    chosen = _lesson(file, name)
    return Feedback(chosen, check_file(chosen, file))


def _watch(file: Path, name: str | None) -> None:
    checked = None
    try:
        while True:
            try:
                if (saved := (file.stat().st_mtime_ns, file.stat().st_size)) != checked:
                    checked = saved
                    # An endless loop takes seconds, and the old verdict would pass for the new.
                    _show("Checking...", file)
                    _show(repr(_feedback(file, name)), file)
            except FileNotFoundError:
                pass  # Many editors save by replacing the file, so for a moment there is none.
            except ValueError as error:
                _show(str(error), file)
            time.sleep(WATCH_SECONDS)
    except KeyboardInterrupt:
        click.echo()


def _show(text: str, file: Path) -> None:
    click.clear()
    click.echo(f"{text}\n\nWatching {file}. Press Ctrl-C to stop.")
