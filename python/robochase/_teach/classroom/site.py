"""The classroom's static site."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from robochase._language import override
from robochase._site import folder as site_folder
from robochase._site.runtime import address, early_start, python_runtime, versioned_name
from robochase._site.wheel import WHEEL_NAME, package_for_classroom, wheel
from robochase._teach.classroom import course, languages
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.packing import pack
from robochase._web_page import game_frame_page, static

GENERATOR = '<meta name="generator" content="robochase classroom"'
# This is a page, but it runs whatever code it is sent. Under this name no browser opens it as one,
# so it runs only in the sandboxed frame that the classroom puts it in.
GAME_FRAME = "game-frame.txt"
# What an earlier site may have that this one has not.
REPLACED = ("robochase-*.whl", "game-frame-????????.txt", "classroom-worker.js")


def site_files(own: Sequence[Lesson], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """`runtime` has Pyodide's files. With none, the site loads them from Pyodide's CDN."""
    for name, count in Counter(lesson.name.casefold() for lesson in own).items():
        if count > 1:
            raise ValueError(f"Two lessons are called {name}. Rename one of the files.")
    lessons = {f"lessons/{lesson.reference}": pack(lesson) for lesson in own}
    responder = "robochase._teach.classroom.responder"
    files, python = python_runtime(responder, package_for_classroom(), lessons, runtime)
    files[WHEEL_NAME] = wheel()  # This is for JupyterLite, and the page does not fetch it.
    files |= {it: static(it) for it in ("classroom.js", "classroom.css")}
    game_frame = game_frame_page().encode()
    game_frame_name = versioned_name(GAME_FRAME, game_frame)
    files[game_frame_name] = game_frame
    about = {
        "editions": languages.editions(own),
        "language": override(),
        "renamed": course.renamed_tasks(),
        "art": course.art(),
        "python": python,
        "gameFrame": game_frame_name,
    }
    data = json.dumps(about, ensure_ascii=False)
    parts = {it: address(it, files[it]) for it in ("classroom.js", "classroom.css")}
    parts["/* COURSE */"] = data.replace("<", r"\u003c")  # So nothing can end its element.
    parts["</title>"] = f"</title>\n    {early_start(python)}"
    markers = re.compile("|".join(map(re.escape, parts)))
    page = markers.sub(lambda marker: parts[marker[0]], static("classroom.html").decode())
    return files | {"index.html": page.encode(errors="replace")}


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """This writes over an earlier classroom, but over no other site."""
    site_folder.write_site(folder, files, whose="a classroom's", mark=GENERATOR, replaced=REPLACED)
