"""`robochase lesson`: the student's commands, and those for writing a lesson."""

import time
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robochase._files import refuse_to_overwrite, write_file
from robochase._language import speaking, tr

if TYPE_CHECKING:
    from robochase._teach.lessons.lesson import Lesson
    from robochase._teach.reports.feedback import Feedback

# The course is imported inside each command, to keep the other commands quick to start.

WATCH_SECONDS = 0.2


def _find_file(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    """Finds the pupil's file, and switches to its language.

    Beginners leave off the .py, which Windows hides, and lose track of their folder.
    """
    from robochase._teach.common.program import Program
    from robochase._teach.lessons.bundled import BUNDLED
    from robochase._teach.lessons.pupils_language import language_of

    for candidate in (path, Path(f"{path}.py")):
        if candidate.is_file():
            context.with_resource(speaking(language_of(Program.from_file(candidate))))
            return candidate
    missing = tr("There is no file {name} in {folder}.", name=path, folder=Path.cwd())
    advice = tr("Go to the folder that it is in.")
    if path.stem in BUNDLED:
        advice = tr(
            "Go to the folder that it is in, or begin with: {command}",
            command=f"robochase lesson start {path.stem}",
        )
    raise ValueError(f"{missing} {advice}")


file_argument = click.argument("file", type=click.Path(path_type=Path), callback=_find_file)
exercise_option = click.option(
    "--exercise", metavar="NAME", help="Begin with this exercise, even if an earlier one is wrong."
)
lesson_option = click.option(
    "--lesson",
    "name",
    metavar="LESSON",
    help="A lesson's name or file, if this file does not show it.",
)


@click.group()
@click.pass_context
def lesson(context: click.Context) -> None:
    """Learn Python by building the game."""
    from robochase._teach.lessons.pupils_language import in_pupils_language

    if context.invoked_subcommand not in ("new", "pack"):
        context.with_resource(in_pupils_language())


@lesson.command("list")
def list_lessons() -> None:
    """Show the lessons, in order."""
    from robochase._teach.lessons.bundled import BUNDLED, NAMES, NUMBERED, bundled

    for name in BUNDLED:
        number = f"{NUMBERED.index(name)}." if name in NUMBERED else ""
        click.echo(f"{number:<3}{name:<12}{bundled(name).summary}")
    click.echo("\n" + tr("Begin with: {command}", command=f"robochase lesson start {NAMES[0]}"))
    click.echo(
        tr(
            "If you have never programmed, begin with the first steps: {command}",
            command="robochase classroom",
        )
    )


@lesson.command()
@click.argument("name")
def start(name: str) -> None:
    """Write a lesson's task to NAME.py, here. NAME may be a teacher's .lesson file."""
    from robochase._teach.catalogue import find_lesson
    from robochase._teach.lessons.data_files import write_data_files
    from robochase._teach.lessons.packing import pack
    from robochase._teach.lessons.pupils_language import with_language_noted
    from robochase._teach.lessons.student_file import starter

    chosen = find_lesson(name)
    path = Path(f"{chosen.name}.py")
    try:
        write_file(path, with_language_noted(starter(chosen)), overwrite=False)
    except FileExistsError:
        raise ValueError(
            tr(
                "{path} is already here, and was left as it is. To start again, rename it.",
                path=path,
            )
        ) from None
    if not chosen.is_bundled:  # The checks look for it beside the work.
        write_file(Path(chosen.reference), pack(chosen))
    if written := write_data_files(chosen, Path()):
        click.echo(tr("These files come with the lesson: {names}", names=", ".join(written)))
    click.echo(tr("Wrote {path}. Open it in your editor, and run:", path=path))
    click.echo(f"  robochase lesson check {path} --watch")
    if programs := [it.name for it in chosen.exercises if it.kind == "program" and not it.step]:
        click.echo(tr("To run one of its programs, name it:"))
        click.echo(f"  robochase lesson play {path} {programs[0]}")


@lesson.command()
@file_argument
@lesson_option
@exercise_option
@click.option("--watch", is_flag=True, help="Check again each time the file is saved.")
def check(file: Path, name: str | None, exercise: str | None, watch: bool) -> None:
    """Check your work. The status is 0 only if all of it is right."""
    if _is_lesson(file):
        _print_lesson_summary(file)
    elif watch:
        _watch(file, name, exercise)
    else:
        feedback = _feedback(file, name, exercise)
        click.echo(repr(feedback))
        raise SystemExit(0 if feedback else 1)


@lesson.command()
@file_argument
@click.argument("level", type=int, default=1)
@lesson_option
@exercise_option
def hint(file: Path, level: int, name: str | None, exercise: str | None) -> None:
    """Get a hint, from a nudge (LEVEL 1) to nearly the answer (3)."""
    feedback = _feedback(file, name, exercise)
    feedback.hint(level)
    if not feedback and level < len(feedback._hints[1]):
        chosen = f" --exercise {exercise}" if exercise else ""
        command = f"robochase lesson hint {file} {level + 1}{chosen}"
        click.echo(tr("For more: {command}", command=command))


@lesson.command()
@file_argument
@click.argument("program", required=False)
@lesson_option
@click.option("--seed", type=int, metavar="N", help="Play the board that this number deals.")
def play(file: Path, program: str | None, name: str | None, seed: int | None) -> None:
    """Play against your own robots, watch your bot, or run the PROGRAM of this name."""
    from robochase._cli.play import open_front_end
    from robochase._teach.course.play_in_window import play_file
    from robochase._teach.course.play_program import play_program

    chosen = _lesson(file, name)
    if any(exercise.kind == "program" for exercise in chosen.exercises):
        if game := play_program(chosen, file, program):
            open_front_end(game)
    else:
        play_file(chosen, file, seed)


@lesson.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def new(file: Path) -> None:
    """For teachers: write a lesson's file to start from."""
    path = file if file.suffix == ".py" else Path(f"{file}.py")
    template = files("robochase._teach.authoring") / "template.txt"
    write_file(path, template.read_bytes(), overwrite=False)
    click.echo(f"Wrote {path}. Edit it, and then try it with:\n  robochase lesson check {path}")


@lesson.command("pack")
@file_argument
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), metavar="NAME.lesson")
def pack_lesson(file: Path, out: Path | None) -> None:
    """For teachers: write what students get, with no model answer and no hidden case."""
    from robochase._teach.authoring.reading import read
    from robochase._teach.lessons.packing import pack

    out = out or file.with_suffix(".lesson")
    if out.suffix != ".lesson":
        raise ValueError(f"The name of a packed lesson must end in .lesson, unlike {out.name}.")
    refuse_to_overwrite([file], [out])
    write_file(out, pack(read(file, is_strict=True).lesson))
    click.echo(f"Wrote {out}. Students begin with:\n  robochase lesson start {out.name}")


def _is_lesson(file: Path) -> bool:
    from robochase._teach.authoring.reading import is_lesson
    from robochase._teach.common.program import Program

    return is_lesson(Program.from_file(file))


def _print_lesson_summary(file: Path) -> None:
    from robochase._teach.authoring.reading import read
    from robochase._teach.authoring.weak_cases import weak_cases

    with speaking("en"):
        reading = read(file, is_strict=True)
        task = reading.lesson.task
        click.echo(f"{file} is a lesson, with no mistake in it. Students will see:\n\n{task}")
        if given := reading.lesson.files:
            click.echo(f"They will get these files: {', '.join(given)}\n")
        for it, findings in weak_cases(reading):
            hidden = sum(case.is_hidden for case in it.cases)
            counts = f"cases {len(it.cases) - hidden}, hidden {hidden}, hints {len(it.hints)}"
            click.echo(f"{it.name}: points {it.points:g}, {counts}, mistakes {len(it.mistakes)}")
            for remark in [*findings.suggestions, *findings.caveats]:
                click.echo(f"  {remark}")


def _lesson(file: Path, name: str | None) -> "Lesson":
    from robochase._teach.catalogue import find_lesson, lesson_of

    return find_lesson(name) if name else lesson_of(file)


def _feedback(file: Path, name: str | None, exercise: str | None) -> "Feedback":
    from robochase._teach.checker import check_program
    from robochase._teach.common.limits import limits_for_a_check
    from robochase._teach.common.program import Program
    from robochase._teach.reports.feedback import Feedback, slow_notice

    def say_it_is_slow() -> None:
        click.echo(slow_notice(), err=True)

    chosen, program = _lesson(file, name), Program.from_file(file)
    if exercise:
        chosen = _beginning_with(exercise, chosen)
    verdict = check_program(chosen, program, limits_for_a_check(), on_slow=say_it_is_slow)
    return Feedback(chosen, verdict)


def _beginning_with(name: str, chosen: "Lesson") -> "Lesson":
    """Feedback and hints are about the first exercise that is wrong."""
    names = [exercise.name for exercise in chosen.exercises]
    if name not in names:
        unknown = tr("There is no exercise called {name}.", name=name)
        raise ValueError(unknown + " " + tr("The choices are {names}.", names=", ".join(names)))
    return replace(chosen, exercises=sorted(chosen.exercises, key=lambda it: it.name != name))


def _watch(file: Path, name: str | None, exercise: str | None) -> None:
    checked: tuple[int, int] | None = None
    try:
        while True:
            saved = checked
            # Many editors save by replacing the file, and then a virus scanner may hold it.
            with suppress(FileNotFoundError, PermissionError):
                saved = file.stat().st_mtime_ns, file.stat().st_size
            try:
                if saved != checked:
                    checked = saved
                    # An endless loop takes a while, and the old verdict would pass for the new.
                    _show(tr("Checking..."), file)
                    _show(repr(_feedback(file, name, exercise)), file)
            except (ValueError, OSError) as error:
                _show(str(error), file)
            time.sleep(WATCH_SECONDS)
    except KeyboardInterrupt:
        click.echo()


def _show(text: str, file: Path) -> None:
    click.clear()
    click.echo(f"{text}\n\n" + tr("Watching {file}. Press Ctrl-C to stop.", file=file))
