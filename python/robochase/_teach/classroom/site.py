"""The classroom's static site."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from robochase._files import write_file
from robochase._language import override
from robochase._teach.classroom import course, languages, pyodide
from robochase._teach.classroom.wheel import WHEEL_NAME, wheel
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.packing import pack
from robochase._web_page import static

GENERATOR = b'<meta name="generator" content="robochase classroom"'
# What an earlier site may have that this one has not.
REPLACED = ("robochase-*.whl", "lessons/*.lesson")


def site_files(own: Sequence[Lesson], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """`runtime` has Pyodide's files. With none, the site loads them from Pyodide's CDN."""
    for name, count in Counter(lesson.name.casefold() for lesson in own).items():
        if count > 1:
            raise ValueError(f"Two lessons are called {name}. Rename one of the files.")
    files = {it: static(it) for it in ("classroom.js", "classroom.css", "classroom-worker.js")}
    files |= {WHEEL_NAME: wheel(), "startup.zip": static("pyodide/startup.zip")}
    files |= {f"lessons/{lesson.reference}": pack(lesson) for lesson in own}

    def address(name: str) -> str:
        """It changes with the file, so that no browser keeps an old one."""
        return f"{quote(name)}?v={hashlib.sha256(files[name]).hexdigest()[:8]}"

    python = {
        "pyodide": f"pyodide-{pyodide.VERSION}/" if runtime else pyodide.CDN,
        "worker": address("classroom-worker.js"),
        "wheel": address(WHEEL_NAME),
        "startup": address("startup.zip"),
        "lessons": {it.reference: address(f"lessons/{it.reference}") for it in own},
        "bytes": pyodide.FETCHED_BYTES + len(files[WHEEL_NAME]) + len(files["startup.zip"]),
    }
    about = {
        "editions": languages.editions(own),
        "language": override(),
        "renamed": course.renamed_tasks(),
        "art": course.art(),
        "python": python,
    }
    data = json.dumps(about, ensure_ascii=False)
    parts = {it: address(it) for it in ("classroom.js", "classroom.css")}
    parts["/* COURSE */"] = data.replace("<", r"\u003c")  # So nothing can end its element.
    markers = re.compile("|".join(map(re.escape, parts)))
    page = markers.sub(lambda marker: parts[marker[0]], static("classroom.html").decode())
    files |= {f"pyodide-{pyodide.VERSION}/{name}": data for name, data in runtime.items()}
    return files | {"index.html": page.encode(errors="replace")}


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """This writes over an earlier classroom, but over no other site."""
    page = folder / "index.html"
    if page.exists() and GENERATOR not in page.read_bytes():
        raise ValueError(f"{page} is not a classroom's, and was left. Choose another folder.")
    earlier = [it for pattern in REPLACED for it in folder.glob(pattern) if page.exists()]
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, data)
    for path in earlier:
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
