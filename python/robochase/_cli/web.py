"""`robochase web`."""

import webbrowser
from pathlib import Path

import click

from robochase import Adventure, worlds
from robochase._cli.serving import serve
from robochase._core import pack_title_and_text
from robochase._files import refuse_to_overwrite, write_file
from robochase._storage.folder import local_folder
from robochase._web_page import one_file_page

# The port and the page's path never change, since a browser stores progress under the address.
PORT = 8743


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Write the page to this file, or with --game the site to this folder, and do not open it.",
)
@click.option(
    "--world",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Put this world of Adventure in the page, which then opens on it.",
)
@click.option(
    "--pack",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Put this pack of Robots puzzles in the page, which then opens on it.",
)
@click.option(
    "--game",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE.py",
    help="Make a site that plays this game of your own. With no --out, serve it.",
)
@click.option(
    "--offline",
    is_flag=True,
    help="With --game, put Python in the site, so it needs no other host.",
)
@click.option(
    "--pyodide",
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="As --offline, but from this copy of Pyodide's npm package.",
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
def web(
    out: Path | None,
    world: Path | None,
    pack: Path | None,
    game: Path | None,
    offline: bool,
    pyodide: Path | None,
    is_served: bool,
    port: int | None,
) -> None:
    """Open the game in a browser, as one HTML file that works offline.

    With --game, make a static site that plays a game of your own.
    """
    is_served = is_served or port is not None
    if out and is_served:
        raise click.UsageError("--out writes the page and --serve serves it. Choose one.")
    if len([file for file in (game, world, pack) if file]) > 1:
        raise click.UsageError("A page opens on a --game, a --world or a --pack. Choose one.")
    if (offline or pyodide) and not game:
        raise click.UsageError("--offline and --pyodide are for --game. The page needs no Python.")
    port = PORT if port is None else port
    if game:
        _publish_game(game, out, offline, pyodide, port)
    else:
        _publish_page(world, pack, out, is_served, port)


def _publish_game(
    path: Path, out: Path | None, offline: bool, pyodide: Path | None, port: int
) -> None:
    # Imported here to keep the other commands quick to start.
    from robochase._site.game import game_site_files, write_game_site
    from robochase._site.game_sources import game_sources
    from robochase._site.pyodide import pyodide_files

    if out and (out.is_file() or out.suffix == ".html"):
        raise click.UsageError(f"With --game, --out names a folder, not a file such as {out}.")
    game = game_sources(path)
    files = game_site_files(game, pyodide_files(pyodide) if offline or pyodide else {})
    if not out:
        serve("game", files, port)
        return
    write_game_site(out, files, game)
    size = sum(map(len, files.values())) / 10**6
    click.echo(f"Wrote the site in {out} ({size:.1f} MB). Put that folder on any web host.")
    click.echo("It holds these files of yours, which every visitor can read:")
    for name in game.names:
        click.echo(f"  {name}")


def _publish_page(
    world: Path | None, pack: Path | None, out: Path | None, is_served: bool, port: int
) -> None:
    if out and out.is_dir():
        raise click.UsageError(f"{out} is a directory, but --out names the page's file.")
    path = out or local_folder() / "robochase.html"
    refuse_to_overwrite([file for file in (world, pack) if file], [path])
    if pack:
        title, text = pack_title_and_text(pack)
        page = one_file_page(pack=text, title=title)
    else:
        page = one_file_page(_checked_source(world) if world else "")
    if is_served:
        serve("game", {"index.html": page.encode()}, port)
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
