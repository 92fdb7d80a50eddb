"""The teacher's page, which only the teacher's own computer gets.

Coming from that computer is not enough. A proxy or a terminal server there may carry pupils'
requests, and pupils' Python may run in a browser there. So the data also needs a key, which is
printed in the terminal. The page sends it in a header, since any page would send a cookie.
"""

import asyncio
import ipaddress
import secrets
from dataclasses import dataclass, field

from tornado.httputil import HTTPServerRequest
from tornado.routing import URLSpec
from tornado.web import RequestHandler

from robochase._teach.classroom.server.json_handler import Fields, JsonHandler, Refused
from robochase._teach.classroom.server.limits import Limits
from robochase._teach.classroom.server.live_report import LiveReport
from robochase._teach.classroom.server.names import MAX_NAME_LENGTH, tidy_name
from robochase._teach.classroom.server.notices import Notices
from robochase._teach.classroom.server.work_folder import UnknownPupil, WorkFolder
from robochase._teach.reports.pages import render

# Any other name could be one that a stranger's DNS has pointed at this computer.
OWN_HOSTS = ("127.0.0.1", "localhost")
PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Real-IP")
PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
        "connect-src 'self'; frame-src blob:"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}


@dataclass(frozen=True)
class TeacherPage:
    folder: WorkFolder
    report: LiveReport
    limits: Limits
    notices: Notices
    key: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    """It is new at each start, since it stays in the browser's history."""

    def address(self, site: str) -> str:
        return f"{site}teacher#{self.key}"

    def routes(self) -> list[URLSpec]:
        return [
            URLSpec("/teacher", _Page),
            URLSpec("/teacher/class", _Class, {"page": self}),
            URLSpec("/teacher/report", _Report, {"page": self}),
            URLSpec("/teacher/(?:new-code|rename|remove)", _Change, {"page": self}),
        ]


def _is_from_this_computer(request: HTTPServerRequest) -> bool:
    return (
        ipaddress.ip_address(request.remote_ip or "0.0.0.0").is_loopback
        and request.headers.get("Host", "").partition(":")[0].lower() in OWN_HOSTS
        and not any(header in request.headers for header in PROXY_HEADERS)
    )


class _Page(RequestHandler):
    """The page itself holds nothing about the class."""

    def get(self) -> None:
        for name, value in PAGE_HEADERS.items():
            self.set_header(name, value)
        if _is_from_this_computer(self.request):
            self.write(render("classroom/server/teacher.html", max_name=MAX_NAME_LENGTH))
        else:
            self.set_status(403)
            self.write("This page opens only on the teacher's computer, at the address it printed.")


class _TeacherHandler(JsonHandler):
    SUPPORTED_METHODS = ("GET",)

    def initialize(self, page: TeacherPage) -> None:
        self.page, self.warn = page, page.notices.warn

    def admit(self) -> None:
        has_key = secrets.compare_digest(self.token.encode(), self.page.key.encode())
        if not (has_key and _is_from_this_computer(self.request)):
            raise Refused(403, "not-teacher")


class _Class(_TeacherHandler):
    async def answer(self, asked: Fields) -> Fields:
        pupils = [
            {
                "id": pupil.identifier,
                "name": pupil.name,
                "code": pupil.code,
                "saved": pupil.revision,
                "wrongCodes": self.page.limits.wrong_codes[pupil.identifier],
            }
            for pupil in self.page.folder.pupils()
        ]
        return {
            "pupils": pupils,
            "marking": self.page.report.look(),
            "report": self.page.report.page.number,
            "notices": self.page.notices.recent(),
            "folder": str(self.page.folder.path),
            "setAside": str(self.page.folder.set_aside),
        }


class _Report(_TeacherHandler):
    async def answer(self, asked: Fields) -> Fields:
        return self.page.report.page._asdict()


class _Change(_TeacherHandler):
    SUPPORTED_METHODS = ("POST",)

    async def answer(self, asked: Fields) -> Fields:
        folder = self.page.folder
        if not (pupil := folder.with_identifier(str(asked.get("id")))):
            raise UnknownPupil
        match self.request.path.rpartition("/")[2]:
            case "new-code":
                await asyncio.to_thread(folder.give_new_code, pupil)
                self.page.limits.note_new_code(pupil.identifier)
            case "rename":
                await asyncio.to_thread(folder.rename, pupil, tidy_name(asked.get("name")))
            case "remove":
                await asyncio.to_thread(folder.remove, pupil)
        return {}
