"""What every request in JSON has in common: a limit on its size, and the form of a refusal."""

import json
from collections.abc import Callable
from typing import Any

from tornado.http1connection import HTTP1Connection
from tornado.web import RequestHandler, stream_request_body

from robochase._server import MAX_BODY_BYTES
from robochase._teach.classroom.server.limits import SlowDown
from robochase._teach.classroom.server.work_folder import (
    NameTaken,
    RoomFull,
    StaleRevision,
    UnknownPupil,
)

Fields = dict[str, Any]
# A client that is still sending loses the answer if the connection closes, so this much of a
# refused body is let through and thrown away.
MAX_DISCARDED_BYTES = 8 * 10**6
MAX_DEPTH = 20


class Refused(Exception):
    def __init__(self, status: int, error: str, **more: object) -> None:
        self.status, self.fields = status, {"error": error, **more}


@stream_request_body
class JsonHandler(RequestHandler):
    """A subclass refuses by raising: in `admit`, before the body is read, or in `answer`."""

    max_bytes = MAX_BODY_BYTES
    warn: Callable[[str], None]

    def admit(self) -> None:
        pass

    async def answer(self, asked: Fields) -> Fields:
        raise NotImplementedError

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    @property
    def token(self) -> str:
        return self.request.headers.get("Authorization", "").removeprefix("Bearer ")

    def prepare(self) -> None:
        self._body, self._is_answered = bytearray(), False
        assert isinstance(self.request.connection, HTTP1Connection)
        self.request.connection.set_max_body_size(MAX_DISCARDED_BYTES)
        try:
            if int(self.request.headers.get("Content-Length", "0")) > self.max_bytes:
                raise Refused(413, "too-large")
            self.admit()
        except Exception as error:
            self.refuse(error)

    def data_received(self, chunk: bytes) -> None:
        if self._is_answered:
            return
        self._body += chunk
        if len(self._body) > self.max_bytes:  # A body that is sent in chunks states no length.
            self.refuse(Refused(413, "too-large"))

    async def get(self) -> None:
        if self._is_answered:
            return
        try:
            self._send(
                200, await self.answer({} if self.request.method == "GET" else self._asked())
            )
        except Exception as error:
            self.refuse(error)

    post = put = get

    def refuse(self, error: Exception) -> None:
        match error:
            case Refused():
                self._send(error.status, error.fields)
            case SlowDown():
                self.set_header("Retry-After", error.seconds)
                self._send(429, {"error": "slow-down", "seconds": error.seconds})
            case StaleRevision():
                self._send(409, error.current._asdict())
            case NameTaken():
                self._send(409, {"error": "name-taken"})
            case RoomFull():
                self._send(403, {"error": "full"})
            case UnknownPupil():
                self._send(401, {"error": "unknown"})
            case ValueError() | RecursionError():
                self._send(400, {"error": "bad"})
            case OSError():
                self.warn(f"Pupils' work cannot be saved: {error.strerror}.")
                self._send(507, {"error": "not-saved"})
            case _:
                raise error

    def _asked(self) -> Fields:
        # Another site's page can send this type only with a permission that is never given.
        if not self.request.headers.get("Content-Type", "").lower().startswith("application/json"):
            raise ValueError("The request is not JSON.")
        asked = json.loads(self._body)
        if not isinstance(asked, dict) or _is_too_deep(asked):
            raise ValueError("The request is not a JSON object of a usual shape.")
        return asked

    def _send(self, status: int, fields: Fields) -> None:
        """Tornado finishes the request later, once the whole body has come."""
        body = json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace")
        self._is_answered = True
        self.set_status(status)
        self.set_header("Content-Type", "application/json")
        self.set_header("Content-Length", len(body))
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(body)
        self.flush()


def _is_too_deep(fields: Fields) -> bool:
    """What is nested near Python's own limit might be written, and then not be read."""
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        members = (it.values() if isinstance(it, dict) else it for it in level)
        level = [it for group in members for it in group if isinstance(it, dict | list)]
    return bool(level)
