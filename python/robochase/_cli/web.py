"""`robochase web`."""

import webbrowser
from pathlib import Path

import click

from robochase import Adventure, worlds
from robochase._files import refuse_to_overwrite, write_file
from robochase._storage.folder import data_folder
from robochase._web_page import one_file_page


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
def web(out: Path | None, world: Path | None) -> None:
    """Open the game in a browser, as one HTML file that works offline."""
    # Always the same place, since a browser keeps progress by the page's address.
    path = out or data_folder() / "robochase.html"
    refuse_to_overwrite([world] if world else [], [path])
    page = one_file_page(_checked_source(world) if world else "")
    if out:
        write_file(out, page)
        click.echo(f"Wrote {out}. It needs no other file, so you can mail it or host it anywhere.")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, page)
    address = path.resolve().as_uri()
    opened = webbrowser.open(address)
    click.echo(f"Opened {address}" if opened else f"No browser was found. Open {address}")


def _checked_source(world: Path) -> str:
    """The world's text, after any warnings. The slow search for a win is left out."""
    report = worlds.check(world, budget=0)
    if report.errors:
        errors = (f"{world}, line {line}: {message}" for line, message in report.errors)
        raise click.ClickException("\n".join(["This world cannot be played.", *errors]))
    for line, message in report.warnings:
        click.echo(f"{world}, line {line}: warning: {message}", err=True)
    return Adventure(world).source
