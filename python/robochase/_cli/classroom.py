"""`robochase classroom`."""

import time
from collections.abc import Callable
from pathlib import Path

import click

from robochase._cli.serving import serve

# The port is fixed, since a browser stores a pupil's work under the page's address.
PORT = 8742
ROOM_FOLDER = "classroom-work"
REPEAT_WARNING_SECONDS = 60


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
        _serve_and_save(files, work or data_folder() / ROOM_FOLDER, port, room)
    else:
        serve("classroom", files, port)


def _serve_and_save(files: dict[str, bytes], work: Path, port: int, room: bool) -> None:
    from robochase._teach.classroom.server.limits import Limits
    from robochase._teach.classroom.server.pupil_api import pupil_routes, with_marker
    from robochase._teach.classroom.server.work_folder import WorkFolder

    files = files | {"index.html": with_marker(files["index.html"])}
    warn, limits = _warner(), Limits()
    with WorkFolder(work, warn) as folder:

        def say_more(address: str) -> None:
            click.echo(f"Pupils' work is saved in {folder.path}")

        routes = pupil_routes(folder, limits, warn)
        serve("classroom", files, port, room=room, routes=routes, say_more=say_more)


def _warner() -> Callable[[str], None]:
    """A full disk would otherwise be reported for every save."""
    said_at: dict[str, float] = {}

    def warn(message: str) -> None:
        now = time.monotonic()
        if message not in said_at or now - said_at[message] > REPEAT_WARNING_SECONDS:
            said_at[message] = now
            click.echo(message, err=True)

    return warn
