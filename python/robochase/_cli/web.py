"""`robochase web`."""

import webbrowser
from pathlib import Path

import click

from robochase import Adventure, worlds
from robochase._cli.serving import serve
from robochase._files import refuse_to_overwrite, write_file
from robochase._storage.folder import local_folder
from robochase._web_page import one_file_page

# The port and the page's path never change, since a browser stores progress under the address.
PORT = 8743


@click.command()
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the page here, and do not open it.",
)
@click.option(
    "--world",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Put this world of Adventure in the page, which then opens on it.",
)
@click.option(
    "--serve",
    "is_served",
    is_flag=True,
    help="Serve the page to this computer, for a browser that may not read the file.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help=f"Serve it, but not on {PORT}."
)
def web(out: Path | None, world: Path | None, is_served: bool, port: int | None) -> None:
    """Open the game in a browser, as one HTML file that works offline."""
    is_served = is_served or port is not None
    if out and is_served:
        raise click.UsageError("--out writes the page and --serve serves it. Choose one.")
    path = out or local_folder() / "robochase.html"
    refuse_to_overwrite([world] if world else [], [path])
    page = one_file_page(_checked_source(world) if world else "")
    if is_served:
        serve("game", {"index.html": page.encode()}, PORT if port is None else port)
        return
    if out:
        write_file(out, page)
        click.echo(f"Wrote {out}. It needs no other file, so you can mail it or host it anywhere.")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, page)
    address = path.resolve().as_uri()
    # Nothing tells us whether the browser could read it.
    click.echo(
        f"The game is at {address}\n"
        "If your browser cannot read that file, as on Ubuntu or a Chromebook, add --serve."
    )
    if not webbrowser.open(address):
        click.echo("No browser was found, so open that address yourself.")


def _checked_source(world: Path) -> str:
    """Prints the world's warnings and returns its text. It skips the slow search for a win."""
    report = worlds.check(world, budget=0)
    if report.errors:
        errors = (f"{world}, line {line}: {message}" for line, message in report.errors)
        raise click.ClickException("\n".join(["This world cannot be played.", *errors]))
    for line, message in report.warnings:
        click.echo(f"{world}, line {line}: warning: {message}", err=True)
    return Adventure(world).source
