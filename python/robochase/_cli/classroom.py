"""`robochase classroom`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robochase._cli import class_output
from robochase._cli.serving import serve

if TYPE_CHECKING:
    from robochase._teach.lessons.lesson import Lesson

# The port is fixed, since a browser stores a pupil's work under the page's address.
PORT = 8742
ROOM_FOLDER = "classroom-work"


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the site here, for any web host, and do not serve it.",
)
@click.option(
    "--lesson",
    "lessons",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Add your own lesson, without its answers and hidden cases. It may be repeated.",
)
@click.option("--offline", is_flag=True, help="Put Python in the site, so it needs no other host.")
@click.option(
    "--pyodide",
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="As --offline, but from this copy of Pyodide's npm package.",
)
@click.option(
    "--room",
    is_flag=True,
    help="Serve other computers on the network too. It implies --work, in the data folder.",
)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save pupils' work here as they type, as files that `grade` reads.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, metavar="N")
def classroom(
    out: Path | None,
    lessons: tuple[Path, ...],
    offline: bool,
    pyodide: Path | None,
    room: bool,
    work: Path | None,
    port: int,
) -> None:
    """Learn Python in a browser, from the first line. Pupils install nothing."""
    # Imported here to keep the other commands quick to start.
    from robochase._site.pyodide import pyodide_files
    from robochase._storage.folder import data_folder
    from robochase._teach.catalogue import own_lesson
    from robochase._teach.classroom.site import site_files, write_site

    if out and room:
        raise click.UsageError("--out writes the site and --room serves it. Choose one.")
    if out and work:
        raise click.UsageError("--work needs this command to serve the site, so leave out --out.")
    for path in lessons:
        if out and path.resolve().is_relative_to(out.resolve()):
            raise ValueError(f"{path} is inside {out}, so it would be published. Move it out.")
    own = [own_lesson(path) for path in lessons]
    files = site_files(own, pyodide_files(pyodide) if offline or pyodide else {})
    if out:
        write_site(out, files)
        size = sum(map(len, files.values())) / 10**6
        click.echo(
            f"Wrote the classroom in {out} ({size:.1f} MB). Put that folder on any web host."
        )
    elif work or room:
        _serve_and_save(files, own, work or data_folder() / ROOM_FOLDER, port, room)
    else:
        serve("classroom", files, port)


def _serve_and_save(
    files: dict[str, bytes], own: list["Lesson"], work: Path, port: int, room: bool
) -> None:
    from robochase._teach.classroom.server.limits import Limits
    from robochase._teach.classroom.server.live_report import LiveReport
    from robochase._teach.classroom.server.notices import Notices
    from robochase._teach.classroom.server.pupil_api import pupil_routes, with_marker
    from robochase._teach.classroom.server.teacher_page import TeacherPage
    from robochase._teach.classroom.server.work_folder import WorkFolder
    from robochase._teach.sandbox.process.worker import ending_on_signals

    files = files | {"index.html": with_marker(files["index.html"])}
    notices, limits = Notices(partial(click.echo, err=True)), Limits()
    with (
        ending_on_signals(),
        WorkFolder(work, notices.warn) as folder,
        LiveReport(folder, own, notices.warn) as report,
    ):
        teacher = TeacherPage(folder, report, limits, notices)

        def say_more(site: str) -> None:
            click.echo(f"Pupils' work is saved in {folder.path}")
            click.echo(
                f"Your own page, with the report and the codes, is at {teacher.address(site)}"
            )
            click.echo("Keep that address to yourself. It marks pupils' work while it is open.")
            class_output.print_sandbox_protection()

        routes = [*pupil_routes(folder, limits, notices.warn), *teacher.routes()]
        serve("classroom", files, port, room=room, routes=routes, say_more=say_more)
