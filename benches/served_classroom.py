"""`robochase classroom --work` in a process, and a client of its API. The tests use them too."""

import http.client
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any


class Client:
    """One computer. `source` is its address, which on Linux may be any that starts with 127."""

    def __init__(self, port: int, token: str = "", source: str = "127.0.0.1") -> None:
        self.port, self.token, self.source = port, token, source
        self.revision = 0
        self.account: dict[str, str] = {}

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, 60, (self.source, 0))

    def ask(
        self, method: str, path: str, body: object = None, headers: Mapping[str, str] = {}
    ) -> tuple[int, Any]:
        usual = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = self.connect()
        try:
            connection.request(method, path, data, usual | dict(headers))
            response = connection.getresponse()
            self.headers, text = response.headers, response.read()
        finally:
            connection.close()
        is_json = self.headers["Content-Type"] == "application/json"
        return response.status, json.loads(text) if is_json else text

    def join(self, name: str) -> "Client":
        status, self.account = self.ask("POST", "/api/join", {"name": name})
        assert status == 200, self.account
        self.token = self.account["token"]
        return self

    def login(self, name: str, code: str) -> tuple[int, Any]:
        return self.ask("POST", "/api/login", {"name": name, "code": code})

    def load(self) -> Any:
        status, answer = self.ask("GET", "/api/work")
        assert status == 200, answer
        self.revision = answer["revision"]
        return answer

    def save(self, work: Mapping[str, str], **more: object) -> tuple[int, Any]:
        file = {"robochase": "work", "version": 3, "passed": [], "work": work, **more}
        status, answer = self.ask("PUT", "/api/work", {"revision": self.revision, "file": file})
        if status == 200:
            self.revision = answer["revision"]
        return status, answer


class ServedClassroom:
    def __init__(self, *options: object, port: int = 0) -> None:
        command = [sys.executable, "-m", "robochase", "classroom", "--port", port, *options]
        self.process = subprocess.Popen(
            [str(it) for it in command],
            stdout=subprocess.PIPE,
            text=True,
            # This stands in for a browser, so that none opens.
            env=os.environ | {"BROWSER": f'"{Path(sys.executable).as_posix()}" -c "" %s'},
        )
        assert self.process.stdout
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, "The classroom did not start."
            self.printed += line
        self.teacher_url = next(it for it in self.printed.split() if "/teacher#" in it)
        self.url, key = self.teacher_url.split("teacher#")
        self.port = int(self.url.split(":")[-1].strip("/"))
        self.teacher = Client(self.port, key)

    def __enter__(self) -> "ServedClassroom":
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def look(self) -> Any:
        """Asks what the teacher's page asks every second."""
        status, answer = self.teacher.ask("GET", "/teacher/class")
        assert status == 200, answer
        return answer
