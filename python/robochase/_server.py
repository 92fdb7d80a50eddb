"""Serving a site from memory, so that no other file can be asked for."""

import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import unquote

import psutil

# `mimetypes` is avoided, since on Windows it reads registry entries that other programs corrupt.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
}
EVERY_ADDRESS = "0.0.0.0"


class Server(ThreadingTCPServer):
    """Serves `files` over HTTP.

    `HTTPServer` is avoided, since it looks up this computer's name, which can stall on macOS.
    """

    daemon_threads = True
    # On Windows this would let a second server share a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 256  # A whole class opens the page at once.

    def __init__(self, files: Mapping[str, bytes], host: str, port: int) -> None:
        self.files = files
        super().__init__((host, port), _Handler)

    def addresses(self) -> list[str]:
        """Returns the URLs that reach the server, with the one for this computer first."""
        hosts = [str(self.server_address[0])]
        if hosts == [EVERY_ADDRESS]:
            known = (it for card in psutil.net_if_addrs().values() for it in card)
            others = (it.address for it in known if it.family == socket.AF_INET)
            hosts = ["127.0.0.1", *(it for it in others if not it.startswith(("127.", "169.254.")))]
        return [f"http://{host}:{self.server_address[1]}/" for host in hosts]


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if (data := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        # Every file but index.html gets a new URL when it changes, so it can be cached.
        self.send_header("Cache-Control", "no-cache" if name == "index.html" else "max-age=604800")
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_parts: object) -> None:
        """Logs nothing, since a class makes hundreds of requests."""
