"""Serving a site from memory, so that no other file can be asked for.

Tornado does the HTTP: it needs no other package, and can time out a slow client.
"""

import asyncio
import gzip
import hashlib
import logging
import re
import socket
import sys
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

import psutil
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream, StreamClosedError
from tornado.routing import URLSpec
from tornado.web import Application, HTTPError, RequestHandler

# `mimetypes` is avoided, since on Windows it reads registry entries that other programs corrupt.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
}
EVERY_ADDRESS = "0.0.0.0"
# A browser opens up to six, and on Windows one loop can watch only 512.
MAX_CONNECTIONS = 450
MAX_HEADER_BYTES = 32_000
# A handler that takes more raises the limit for its own request.
MAX_BODY_BYTES = 4000
# A client has this long to send its headers, to send its body, and to take each part of a file.
SLOW_CLIENT_SECONDS = 30.0
PART_BYTES = 256 * 1024
# On Windows, Ctrl-C does not interrupt a wait, and is heard only after it.
LONGEST_WAIT_SECONDS = 0.1


class Server:
    """Serves `files` over HTTP, and `routes` before them. The port is taken at once."""

    def __init__(
        self, files: Mapping[str, bytes], host: str, port: int, routes: Sequence[URLSpec] = ()
    ) -> None:
        self.socket = _listening(host, port)
        self.server_address: tuple[str, int] = self.socket.getsockname()
        self._stopping, self._serving = threading.Event(), threading.Lock()
        # The page and its scripts are small, so they do not wait behind Python.
        self._compressor = ThreadPoolExecutor(2)
        by_size = sorted(files, key=lambda name: len(files[name]))
        site = {name: _File(files[name], self._compressor) for name in by_size}
        self._routes = [*routes, URLSpec("/(.*)", _FileHandler, {"site": site})]

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_error: object) -> None:
        self.shutdown()
        self._compressor.shutdown(cancel_futures=True)
        self.socket.close()

    def addresses(self) -> list[str]:
        """Returns the URLs that reach the server, with the one for this computer first."""
        hosts = [self.server_address[0]]
        if hosts == [EVERY_ADDRESS]:
            known = (it for card in psutil.net_if_addrs().values() for it in card)
            others = (it.address for it in known if it.family == socket.AF_INET)
            hosts = ["127.0.0.1", *(it for it in others if not it.startswith(("127.", "169.254.")))]
        return [f"http://{host}:{self.server_address[1]}/" for host in hosts]

    def serve_forever(self) -> None:
        """Serves until Ctrl-C, or until another thread calls `shutdown`."""
        _allow_open_files(2 * MAX_CONNECTIONS)
        # It warns of every malformed request, which is nothing that a teacher can act on.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        with self._serving:
            if not self._stopping.is_set():
                asyncio.run(self._serve())

    def shutdown(self) -> None:
        """Returns once serving has stopped."""
        self._stopping.set()
        with self._serving:
            pass

    async def _serve(self) -> None:
        server = _BoundedServer(
            Application(list(self._routes), log_function=lambda _request: None),
            max_header_size=MAX_HEADER_BYTES,
            max_body_size=MAX_BODY_BYTES,
            idle_connection_timeout=SLOW_CLIENT_SECONDS,
            body_timeout=SLOW_CLIENT_SECONDS,
        )
        server.add_socket(self.socket)
        try:
            while not self._stopping.is_set():
                await asyncio.sleep(LONGEST_WAIT_SECONDS)
        finally:
            server.stop()
            await server.close_all_connections()


class _BoundedServer(HTTPServer):
    """When it is full, the address with the most connections loses one.

    A limit for each address would stop a class that comes through one router.
    """

    def initialize(self, *arguments: Any, **keywords: Any) -> None:
        super().initialize(*arguments, **keywords)
        self._peers: dict[IOStream, str] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._peers = {it: peer for it, peer in self._peers.items() if not it.closed()}
        if len(self._peers) >= MAX_CONNECTIONS:
            [(busiest, _count)] = Counter(self._peers.values()).most_common(1)
            oldest_first = [it for it, peer in self._peers.items() if peer == busiest]
            min(oldest_first, key=IOStream.writing).close()
        self._peers[stream] = address[0]
        super().handle_stream(stream, address)


class _File:
    def __init__(self, data: bytes, compressor: ThreadPoolExecutor) -> None:
        self.data = data
        self.digest = hashlib.sha256(data).hexdigest()
        self.gzipped: Future[bytes] = compressor.submit(gzip.compress, data, 6, mtime=0)


class _FileHandler(RequestHandler):
    def initialize(self, site: Mapping[str, _File]) -> None:
        self._site = site

    async def head(self, name: str) -> None:
        await self._start_answer(name or "index.html")

    async def get(self, name: str) -> None:
        body = await self._start_answer(name or "index.html")
        # Sending it in parts saves a copy of the file for each pupil.
        with suppress(StreamClosedError):
            for start in range(0, len(body), PART_BYTES):
                self.write(body[start : start + PART_BYTES])
                try:
                    await asyncio.wait_for(self.flush(), SLOW_CLIENT_SECONDS)
                except asyncio.TimeoutError:
                    self.detach().close()
                    return

    async def _start_answer(self, name: str) -> bytes:
        """Sets the headers, and returns the body that goes with them."""
        if not (file := self._site.get(name)):
            raise HTTPError(404)
        self.set_header("Cache-Control", self._caching(name, file))
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Etag", f'W/"{file.digest}"')
        if self.check_etag_header():
            self.set_status(304)
            return b""
        body = file.data
        if _accepts_gzip(self.request.headers.get("Accept-Encoding", "")):
            gzipped = await asyncio.wrap_future(file.gzipped)
            if len(gzipped) < len(body):
                body = gzipped
                self.set_header("Content-Encoding", "gzip")
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.set_header("Content-Type", kind)
        self.set_header("Content-Length", len(body))
        return body

    def _caching(self, name: str, file: _File) -> str:
        """Every file but a page gets a new URL when it changes, so it can be cached."""
        if not file.digest.startswith(self.get_query_argument("v", "")):
            # A tab from before an upgrade asks for a version that is gone.
            return "no-store"
        return "no-cache" if name.endswith(".html") else "max-age=604800"


def _listening(host: str, port: int) -> socket.socket:
    """`socket.create_server` is avoided, since it rewords the system's errors."""
    listener = socket.socket()
    try:
        # On Windows this would let a second server share a port that is in use.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(MAX_CONNECTIONS)  # A whole class opens the page at once.
    except OSError:
        listener.close()
        raise
    listener.setblocking(False)
    return listener


def _accepts_gzip(header: str) -> bool:
    offers = header.lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(?!0\.?0*$).+)?", offer) for offer in offers)


def _allow_open_files(count: int) -> None:
    """macOS allows a process only 256 open files and connections, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if allowed != resource.RLIM_INFINITY and allowed < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (count, ceiling))
