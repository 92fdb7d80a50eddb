"""Serving a site until Ctrl-C, for `robochase classroom` and `robochase web --serve`."""

import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from tornado.routing import URLSpec


def serve(
    what: str,
    files: Mapping[str, bytes],
    port: int,
    *,
    room: bool = False,
    routes: Sequence["URLSpec"] = (),
    say_more: Callable[[str], None] | None = None,
) -> None:
    """`say_more` is given this computer's address for the site, once that has been printed."""
    # Imported here to keep the other commands quick to start.
    from robochase._server import EVERY_ADDRESS, Server

    try:
        server = Server(files, EVERY_ADDRESS if room else "127.0.0.1", port, routes)
    except OSError as error:
        raise ValueError(
            f"Port {port} cannot be used: {error.strerror}. Is the {what} running already? "
            "If not, choose another with --port."
        ) from None
    with server, suppress(KeyboardInterrupt):
        own, *others = server.addresses()
        click.echo(f"The {what} is at {own}")
        for address in others:
            click.echo(f"Other computers can open {address}")
        if say_more:
            say_more(own)
        click.echo("Press Ctrl-C to stop serving it.")
        # A browser that is started for this may not return until it is closed.
        Thread(target=webbrowser.open, args=[own], daemon=True).start()
        server.serve_forever()
