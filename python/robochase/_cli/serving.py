"""Serving a site until Ctrl-C, for `robochase classroom` and `robochase web --serve`."""

import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from threading import Thread

import click


def serve(what: str, files: Mapping[str, bytes], port: int, *, room: bool = False) -> None:
    # Imported here to keep the other commands quick to start.
    from robochase._server import EVERY_ADDRESS, Server

    try:
        server = Server(files, EVERY_ADDRESS if room else "127.0.0.1", port)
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
        click.echo("Press Ctrl-C to stop serving it.")
        # A browser that is started for this may not return until it is closed.
        Thread(target=webbrowser.open, args=[own], daemon=True).start()
        server.serve_forever()
