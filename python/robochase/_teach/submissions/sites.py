"""The names that course sites give to the files in a download."""

import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from robochase._teach.submissions.download import Download, File
from robochase._teach.submissions.file_names import VERSION_FOLDER, readable
from robochase._teach.submissions.work import Owner, Work

MOODLE, CANVAS, ANONYMOUS = "Moodle", "Canvas", "Canvas, anonymous"
BLACKBOARD, TEAMS = "Blackboard", "Teams"


class Layout(NamedTuple):
    """The `pattern` fits the end of a path, from the start of some folder's or file's name.

    Its groups are the student's `name` and `id`, the `assignment`, the number or the date of the
    `attempt`, the number of the `upload`, and the `rest`, which is the student's own path.
    The groups `late` and `draft` are flags. Any but `name` may be left out.
    """

    site: str
    pattern: str


CANVAS_FILE = r"(?:(?P<upload>\d+)_(?P<rest>.+)|(?:text|link)\.html)"
LAYOUTS = (
    Layout(
        MOODLE,
        r"(?P<name>[^/]*?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?/?(?P<rest>.*)",
    ),
    Layout(
        BLACKBOARD,
        # The word before the date is "attempt", in the course's language.
        r"(?P<assignment>[^/_]*)_(?P<name>[^/]+?)_[^\W\d_]+_(?P<attempt>\d{4}(?:-\d\d){5})"
        r"(?:_(?P<rest>.+)|\.txt)",
    ),
    Layout(
        ANONYMOUS,
        rf"(?P<late>(?i:late)_)?(?P<name>anon)_(?P<id>[a-zA-Z0-9]{{5}})_{CANVAS_FILE}",
    ),
    Layout(
        CANVAS,
        r"(?P<name>[^ /]*?)_(?P<late>(?i:late)_)?"
        r"(?!20\d\d_[01]\d_[0-3]\d(?!\d))"  # A date is no pair of numbers.
        r"(?!\d\d?_\d{3,}_\d{3,}_)"  # This small number ends a group's name, such as team_3.
        rf"(?P<id>\d+)_{CANVAS_FILE}",
    ),
    Layout(
        TEAMS,
        r"(?i:Submitted files|Gesendete Dateien|提出済みのファイル|(?P<draft>Working files))"
        r"(?: ?\(\d+\))?/(?P<name>[^/]+)/(?P<assignment>[^/]+)/"
        rf"(?:{VERSION_FOLDER.pattern}/)?(?P<rest>.+)",
    ),
)
PATTERNS = {it.site: re.compile(rf"(?:^|/){it.pattern}$", re.DOTALL) for it in LAYOUTS}
# The first line of Blackboard's receipt is "Name: Ann Lee (alee)", in the course's language.
RECEIPT_NAME = re.compile(r"[^:\n]+:\s*(?P<name>.+?)\s*\((?P<username>[^()\n]+)\)\s*$", re.M)


class Found(NamedTuple):
    """Where a layout fits a file's path."""

    site: str
    file: File
    before: str
    """The folders round the site's download."""
    groups: dict[str, str]


def read_names(download: Download) -> list[Work]:
    """Return each file in the order of their paths, with its owner if a site has named one."""
    files = sorted(download.files, key=lambda file: file.path)
    fitting = [_layouts_fitting(file, download) for file in files]
    on_canvas = [it for layouts in fitting for it in layouts if it.site == CANVAS]
    look_alikes = _look_alikes_of_canvas(on_canvas, download.zips)
    receipts = _receipts([it for layouts in fitting for it in layouts if it.site == BLACKBOARD])
    works = []
    for file, layouts in zip(files, fitting, strict=True):
        real = [it for it in layouts if it.site != CANVAS or file.path not in look_alikes]
        works.append(_on_site(real[0], receipts) if real else _plain(file))
    return works


def _layouts_fitting(file: File, download: Download) -> list[Found]:
    """The outermost comes first, since a student may upload a file that is named like another's."""
    found = []
    for site, pattern in PATTERNS.items():
        # The teacher may have given Teams's "Submitted files" itself.
        top = f"{download.name}/" if site == TEAMS else ""
        path = f"{top}{file.path}"
        match = pattern.search(path)
        # A folder such as cs_101_3_a only looks like Canvas's, if it holds Canvas's files.
        if match and site == CANVAS and match[0].lstrip("/").split("/")[0] not in download.zips:
            match = pattern.search(path, match.start() + 1) or match
        if match:
            groups = defaultdict(str, match.groupdict(""))
            found.append(Found(site, file, path[len(top) : match.start()], groups))
    return sorted(found, key=lambda it: len(it.before))


def _look_alikes_of_canvas(found: list[Found], zips: set[str]) -> set[PurePosixPath]:
    """Other names have numbers too, but Canvas gives each upload its own, and makes no folders."""
    names = defaultdict[tuple[str, ...], set[str]](set)
    for it in found:
        names[_upload_of(it)].add(PurePosixPath(_part_named_by_site(it)).stem)
    has_several_students = len({it.groups["id"] for it in found}) > 1
    look_alikes = set()
    for it in found:
        is_number_shared = it.groups["upload"] and len(names[_upload_of(it)]) > 1
        is_folder = "/" in it.groups["rest"] and _part_named_by_site(it) not in zips
        if is_number_shared or (is_folder and not has_several_students):
            look_alikes.add(it.file.path)
    return look_alikes


def _upload_of(found: Found) -> tuple[str, ...]:
    return found.before, found.groups["id"], found.groups["upload"]


def _part_named_by_site(found: Found) -> str:
    return found.file.path.parts[len(PurePosixPath(found.before).parts)]


def _receipts(found: list[Found]) -> dict[str, Owner]:
    """Return the students that Blackboard's receipts name, by how their files' names begin."""
    owners = {}
    for it in found:
        line = RECEIPT_NAME.match(it.file.receipt)
        if line and not it.groups["rest"] and _head(it).endswith(f"_{line['username']}"):
            owner = Owner(readable(line["name"][:100]), readable(line["username"]), site=BLACKBOARD)
            owners[_head(it)] = owner
    return owners


def _head(found: Found) -> str:
    return f"{found.groups['assignment']}_{found.groups['name']}"


def _on_site(found: Found, receipts: dict[str, Owner]) -> Work:
    groups, title = found.groups, found.groups["assignment"]
    owner = Owner(readable(groups["name"]), groups["id"], site=found.site)
    if found.site == BLACKBOARD and _head(found) in receipts:
        # A title and a username may both hold "_", so only the receipt tells where they part.
        owner = receipts[_head(found)]
        title = _head(found).removesuffix(f"_{owner.identifier}")
    assignment = PurePosixPath(found.before, title)
    own = PurePosixPath(groups["rest"] or found.file.path.name)
    return Work(
        found.file,
        own.name,
        assignment.parts,
        owner,
        str(assignment),
        attempt=-1 if groups["draft"] else int(groups["attempt"].replace("-", "") or 0),
        upload=int(groups["upload"] or 0),
        is_late=bool(groups["late"]),
        own_folders=own.parent.parts,
    )


def _plain(file: File) -> Work:
    """Folders such as "Version 2" order a student's work, even if no site is recognised."""
    work = Work(file, file.path.name, file.path.parent.parts)
    for depth, folder in enumerate(work.folders):
        if version := VERSION_FOLDER.fullmatch(folder):
            work.assignment, work.attempt = "/".join(work.folders[:depth]), int(version["attempt"])
    return work
