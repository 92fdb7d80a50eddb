"""The HTTP server: compression, caching, and clients that are slow or many."""

import gzip
import http.client
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager

import psutil
import pytest
from robochase import _server
from robochase._server import Server
from robochase._site.runtime import address
from served_classroom import Client
from teaching import wait_for

FILES = {
    "index.html": b"<p>Hello</p>" * 100,
    "a b.zip": b"stored " * 200_000,
    "noise.wasm": os.urandom(1000),
}
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs the sockets of Linux")


@contextmanager
def serving(files=FILES, routes=()):
    with Server(files, "127.0.0.1", 0, routes) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Client(server.server_address[1])


def is_closed_by_the_server(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def test_a_file_is_compressed_if_the_browser_accepts_that_and_it_gains():
    with serving() as client:
        _, body = client.ask("GET", "/a%20b.zip", headers={"Accept-Encoding": "br, gzip;q=0.5"})
        assert gzip.decompress(body) == FILES["a b.zip"]
        assert (client.headers["Content-Encoding"], client.headers["Vary"]) == (
            "gzip",
            "Accept-Encoding",
        )
        for name, accepted in [("a b.zip", "br"), ("a b.zip", "gzip;q=0"), ("noise.wasm", "gzip")]:
            path = "/" + name.replace(" ", "%20")
            assert client.ask("GET", path, headers={"Accept-Encoding": accepted})[1] == FILES[name]
            assert "Content-Encoding" not in client.headers
        assert client.ask("HEAD", "/noise.wasm") == (200, b"")
        assert client.headers["Content-Type"] == "application/wasm"


def test_only_the_current_version_of_a_file_is_cached():
    with serving() as client:
        for path, caching in [
            (address("a b.zip", FILES["a b.zip"]), "max-age=604800"),
            (address("a b.zip", b"before the upgrade"), "no-store"),
            ("", "no-cache"),
        ]:
            assert client.ask("GET", f"/{path}")[0] == 200
            assert client.headers["Cache-Control"] == caching
        assert client.ask("GET", "/", headers={"If-None-Match": client.headers["Etag"]})[0] == 304


def test_bad_requests_are_refused_in_silence(caplog):
    with serving() as client:
        assert client.ask("GET", "/../pyproject.toml")[0] == 404
        assert client.ask("GET", "/%ff")[0] == 400
        assert client.ask("PUT", "/index.html", {})[0] == 405
        with socket.create_connection(("127.0.0.1", client.port), 60) as connection:
            connection.sendall(b"nonsense\r\n\r\n")
            assert b" 400 " in connection.recv(100)
    assert not caplog.records


@pytest.mark.parametrize(
    "begun", [b"", b"GET / HT", b"PUT / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_client_that_stops_halfway_is_cut_off(begun, monkeypatch):
    monkeypatch.setattr(_server, "SLOW_CLIENT_SECONDS", 0.2)
    with serving() as client, socket.create_connection(("127.0.0.1", client.port), 60) as slow:
        slow.sendall(begun)
        assert is_closed_by_the_server(slow)


@only_linux
def test_a_client_that_stops_reading_is_cut_off(monkeypatch, caplog):
    def connections_to(port):
        own = (it for it in psutil.net_connections() if it.pid == os.getpid())
        return [it for it in own if it.laddr.port == port and it.raddr]

    monkeypatch.setattr(_server, "SLOW_CLIENT_SECONDS", 1)
    with serving({"large": bytes(30 * 10**6)}) as client, closing(client.connect()) as slow:
        slow.request("GET", "/large")
        response = slow.getresponse()
        wait_for(lambda: not connections_to(client.port))
        with pytest.raises((http.client.IncompleteRead, ConnectionError)):
            response.read()
    assert not caplog.records


@only_linux
def test_whoever_holds_most_connections_loses_one_when_there_are_too_many(monkeypatch):
    monkeypatch.setattr(_server, "MAX_CONNECTIONS", 10)
    with serving() as client, ExitStack() as stack:
        classmate = client.connect()
        stack.callback(classmate.close)
        classmate.connect()
        place = ("127.0.0.1", client.port)
        held = [
            stack.enter_context(socket.create_connection(place, 60, ("127.0.0.2", 0)))
            for _ in range(15)
        ]
        assert is_closed_by_the_server(held[0])
        classmate.request("GET", "/")
        assert classmate.getresponse().status == 200
        assert Client(client.port, source="127.0.0.2").ask("GET", "/")[0] == 200


def test_the_library_is_imported_only_for_serving(tmp_path):
    program = (
        "import sys; from robochase._cli import main;"
        "main(['classroom', '--out', sys.argv[1]], standalone_mode=False);"
        "sys.exit('tornado' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path], check=False).returncode == 0
