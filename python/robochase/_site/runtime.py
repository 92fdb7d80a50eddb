"""The files with which a site starts Python. web/src/python/worker.ts reads them.

Each is named after its contents, so a page never gets a file of another version, from a cache or
from a host. Each but the scripts is gzipped and ends in .bin: few hosts compress wasm themselves,
and IIS serves only the endings that it knows.
"""

import gzip
import hashlib
import html
import json
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from robochase._site import pyodide
from robochase._site.wheel import unzipped, zipped
from robochase._web_page import static

FOLDER = "python-runtime"
VERSION_FILE = f"{FOLDER}/version.txt"
LIBRARY = "python_stdlib.zip"
# Before files were named after their contents, a site had these.
OLD_WORKER = "python-worker.js"
OLD_FILES = (
    OLD_WORKER,
    "startup.zip",
    "robochase.zip",
    "game.zip",
    "lessons/*.lesson",
    *(f"pyodide-0.29.5/{name}" for name in (*pyodide.SHA256, "NOTICE.txt")),
)


def address(name: str, contents: bytes) -> str:
    """It changes with the file, so that no browser keeps an old one."""
    return f"{quote(name)}?v={_digest(contents)}"


def versioned_name(name: str, contents: bytes) -> str:
    """A static host ignores the end of an `address`, so a file that is fetched late needs this."""
    stem, _, ending = name.rpartition(".")
    return f"{stem}-{_digest(contents)}.{ending}"


def python_runtime(
    responder: str,
    package: Mapping[str, bytes],
    own_files: Mapping[str, bytes],
    pyodide_files: Mapping[str, bytes],
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Returns the files for the site, and the `Runtime` of web/src/python/types.ts.

    `responder` is the module that answers the page, and `package` has the files of robochase that
    it needs. Python finds `own_files` under `/`. With no `pyodide_files`, the site loads Pyodide
    from its CDN.
    """
    script = static("python-worker.js")
    # The worker lies beside the page, so that an address means the same to both.
    worker = versioned_name("python-worker.js", script)
    files = {worker: script}

    def add(name: str, contents: bytes) -> str:
        # Under a content security policy, a script can be run only from its own address.
        is_script = name.endswith(".js")
        plain = name.removesuffix(".js").replace(".", "-")
        path = versioned_name(f"{FOLDER}/{plain}.{'js' if is_script else 'bin'}", contents)
        files[path] = contents if is_script else _gzipped(contents)
        return path

    startup = unzipped(static("pyodide/startup.zip"))
    runtime: dict[str, Any] = {
        "worker": worker,
        "startup": add("startup", _archive(startup)),
        "package": add("robochase", _archive(package)),
        "files": add("files", _archive(own_files)),
        "responder": responder,
    }
    if pyodide_files:
        library = unzipped(pyodide_files[LIBRARY])
        rest = {it: library[it] for it in library if it not in startup and f"{it}c" not in startup}
        contents = {**pyodide_files, LIBRARY: _archive(rest)}
        runtime["pyodide"] = {name: add(name, contents[name]) for name in pyodide.SHA256}
        runtime["bytes"] = sum(map(len, files.values()))
        files[f"{FOLDER}/NOTICE.txt"] = pyodide.NOTICE.encode()
    else:
        runtime["pyodide"] = {name: pyodide.CDN + name for name in pyodide.SHA256}
        runtime["bytes"] = sum(map(len, files.values())) + pyodide.FETCHED_BYTES
    # The stamp of the web build stands for the scripts of the page.
    version = _digest(repr(runtime).encode() + static("sources.sha256"))
    files[VERSION_FILE] = version.encode()
    return files, runtime | {"version": version, "versionAddress": VERSION_FILE}


def early_start(runtime: Mapping[str, Any]) -> str:
    """Returns an element that starts Python. A style sheet before it would delay it."""
    script = static("python-early.js").decode().strip()
    return f'<script data-runtime="{html.escape(json.dumps(runtime))}">{script}</script>'


def runtime_patterns(site: Path) -> list[str]:
    """Returns patterns for the files of Python that an earlier version of a site may have."""
    current = ["python-worker-????????.js", f"{FOLDER}/*-????????.*", f"{FOLDER}/NOTICE.txt"]
    return [*current, *OLD_FILES] if (site / OLD_WORKER).exists() else current


def _archive(contents: Mapping[str, bytes]) -> bytes:
    """Gzipping it whole saves more than compressing each file, and Python reads it faster."""
    return zipped(contents, zipfile.ZIP_STORED)


@lru_cache(maxsize=16)
def _gzipped(contents: bytes) -> bytes:
    # The highest level takes three times as long, and saves under 1%.
    return gzip.compress(contents, compresslevel=6, mtime=0)


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:8]
