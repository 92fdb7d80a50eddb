"""`robochase saves`."""

import os
import shlex
import subprocess
from pathlib import Path

import click


@click.command()
@click.option(
    "--export",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write all kept games, scores and settings to one new file.",
)
@click.option(
    "--import",
    "source",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Add what such a file holds to what is here.",
)
def saves(target: Path | None, source: Path | None) -> None:
    """List the kept games, each with the command that resumes it."""
    # Imported here to keep the other commands quick to start.
    from robochase._host.client import Client

    client = Client()
    if source:
        client.open_file(str(source))
        if client.view["screen"] == "board_rules":
            raise ValueError(f"{source} is a board. Play it: robochase play robots {source}")
    if target:
        client.send("export_progress", name=str(target))
    notices = client.view["notices"]
    for notice in notices:
        click.echo(notice["text"], err=notice["tone"] == "warning")
    if (source or target) and any(notice["tone"] == "warning" for notice in notices):
        raise SystemExit(1)
    if not target:
        listing = client.session.list_of_games()
        quote_command = subprocess.list2cmdline if os.name == "nt" else shlex.join
        for game in listing["games"]:
            command = ["robochase", "play", game["game"], str(client.storage.path_of(game["key"]))]
            click.echo(f"{game['label']} ({game['note']})\n  {quote_command(command)}")
        if listing["caption"]:
            click.echo(listing["caption"])
