"""What a pupil's page asks for. The page merges work, and this only compares and swaps it.

POST api/join   {name}           -> {id, name, code, token}
POST api/login  {name, code}     -> {id, name, code, token}
GET  api/work                    -> {revision, file, name, code}
PUT  api/work   {revision, file} -> {revision}, or 409 and {revision, file} if that is stale
"""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable

from tornado.routing import URLSpec

from robochase._teach.classroom.server.json_handler import Fields, JsonHandler, Refused
from robochase._teach.classroom.server.limits import Limits, SlowDown
from robochase._teach.classroom.server.names import tidy_name
from robochase._teach.classroom.server.work_folder import (
    NameTaken,
    Pupil,
    StaleRevision,
    UnknownPupil,
    WorkFolder,
)

MAX_WORK_BYTES = 10**6
# This makes a page that guesses codes take a while over a pupil's free tries.
WRONG_CODE_SECONDS = 1.0
# What the row of digits types on a French keyboard without Shift.
AZERTY_DIGITS = str.maketrans("&é\"'(-è_çà", "1234567890")
MARKER = b'<meta name="robochase-work" content="api/">'


def with_marker(page: bytes) -> bytes:
    """Returns the classroom's page with the element that tells it to save here."""
    return page.replace(b"</head>", MARKER + b"</head>", 1)


def pupil_routes(folder: WorkFolder, limits: Limits, warn: Callable[[str], None]) -> list[URLSpec]:
    shared = {"folder": folder, "limits": limits, "warn": warn}
    handlers = {"join": _Join, "login": _Login, "work": _Work}
    return [URLSpec(f"/api/{name}", handler, shared) for name, handler in handlers.items()]


class _PupilHandler(JsonHandler):
    def initialize(self, folder: WorkFolder, limits: Limits, warn: Callable[[str], None]) -> None:
        self.folder, self.limits, self.warn = folder, limits, warn

    def refuse(self, error: Exception) -> None:
        if not isinstance(error, StaleRevision | SlowDown | OSError):
            try:
                self.limits.refusals.use(self.address)
            except SlowDown as too_many:
                error = too_many
        super().refuse(error)


class _Join(_PupilHandler):
    SUPPORTED_METHODS = ("POST",)

    async def answer(self, asked: Fields) -> Fields:
        name = tidy_name(asked.get("name"))
        if self.folder.with_name(name):
            raise NameTaken  # Pupils who come back must not use up the joins of those who are new.
        self.limits.joins.use(self.address)
        return _account(await asyncio.to_thread(self.folder.join, name))


class _Login(_PupilHandler):
    SUPPORTED_METHODS = ("POST",)

    async def answer(self, asked: Fields) -> Fields:
        name, code = tidy_name(asked.get("name")), asked.get("code")
        if not isinstance(code, str):
            raise ValueError("A code must be text.")
        if pupil := self.folder.with_name(name):
            self.limits.check_guess(pupil.identifier, self.address)
            if secrets.compare_digest(_digits(code), pupil.code):
                self.limits.note_right_code(pupil.identifier)
                return _account(pupil)
            self.limits.note_wrong_code(pupil.identifier, self.address)
        await asyncio.sleep(WRONG_CODE_SECONDS)
        raise Refused(403, "wrong")


class _Work(_PupilHandler):
    SUPPORTED_METHODS = ("GET", "PUT")
    max_bytes = MAX_WORK_BYTES

    def admit(self) -> None:
        self.limits.requests.use(self._pupil().identifier)

    async def answer(self, asked: Fields) -> Fields:
        pupil = self._pupil()
        if self.request.method == "GET":
            saved = await asyncio.to_thread(self.folder.read, pupil)
            return saved._asdict() | {"name": pupil.name, "code": pupil.code}
        revision, file = asked.get("revision"), asked.get("file")
        if type(revision) is not int or not isinstance(file, dict) or not _is_hand_in(file):
            raise ValueError("The request needs a revision and a hand-in file.")
        return {"revision": await asyncio.to_thread(self.folder.save, pupil, revision, file)}

    def _pupil(self) -> Pupil:
        if pupil := self.folder.with_token(self.token):
            return pupil
        raise UnknownPupil


def _account(pupil: Pupil) -> Fields:
    return {"id": pupil.identifier, "name": pupil.name, "code": pupil.code, "token": pupil.token}


def _digits(typed: str) -> str:
    """Spaces and a dash in the middle are dropped, and any script's digits count."""
    if not any(it.isdecimal() for it in typed):
        typed = typed.translate(AZERTY_DIGITS)
    return "".join(str(unicodedata.decimal(it)) for it in typed if it.isdecimal())


def _is_hand_in(file: Fields) -> bool:
    """Checks what the page needs of a file. The folder checks what `grade` needs."""
    passed = file.get("passed")
    has_ticks = isinstance(passed, list) and all(isinstance(it, str) for it in passed)
    return file.get("robochase") == "work" and has_ticks
