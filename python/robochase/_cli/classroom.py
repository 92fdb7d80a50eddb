"""`robochase classroom`."""

from pathlib import Path

import click

from robochase._cli.serving import serve

# The port is fixed, since a browser stores a pupil's work under the page's address.
PORT = 8742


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
@click.option("--room", is_flag=True, help="Serve other computers on the network too.")
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, metavar="N")
def classroom(
    out: Path | None,
    lessons: tuple[Path, ...],
    offline: bool,
    pyodide: Path | None,
    room: bool,
    port: int,
) -> None:
    """Learn Python in a browser, from the first line. Pupils install nothing."""
    # Imported here to keep the other commands quick to start.
    from robochase._site.pyodide import pyodide_files
    from robochase._teach.catalogue import own_lesson
    from robochase._teach.classroom.site import site_files, write_site

    if out and room:
        raise click.UsageError("--out writes the site and --room serves it. Choose one.")
    for path in lessons:
        if out and path.resolve().is_relative_to(out.resolve()):
            raise ValueError(f"{path} is inside {out}, so it would be published. Move it out.")
    own = [own_lesson(path) for path in lessons]
    files = site_files(own, pyodide_files(pyodide) if offline or pyodide else {})
    if not out:
        serve("classroom", files, port, room=room)
        return
    write_site(out, files)
    size = sum(map(len, files.values())) / 10**6
    click.echo(f"Wrote the classroom in {out} ({size:.1f} MB). Put that folder on any web host.")
