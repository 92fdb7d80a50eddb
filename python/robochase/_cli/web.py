"""`robochase web`."""

import webbrowser
from pathlib import Path

import click

from robochase._web_page import one_file_page


@click.command()
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the page here, and do not open it.",
)
def web(out: Path | None) -> None:
    """Open the game in a browser, as one HTML file that works offline."""
    if out:
        out.write_bytes(one_file_page().encode())
        click.echo(f"Wrote {out}. It needs no other file, so you can mail it or host it anywhere.")
        return
    from robochase._storage.folder import Folder

    # Always the same place, since a browser keeps progress by the page's address.
    folder = Folder()
    folder.write("robochase.html", one_file_page())
    address = (folder.path / "robochase.html").resolve().as_uri()
    opened = webbrowser.open(address)
    click.echo(f"Opened {address}" if opened else f"No browser was found. Open {address}")
