"""The files with which a site starts Python. web/src/python/worker.ts reads them."""

import hashlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from robochase._site import pyodide
from robochase._web_page import static


def address(name: str, contents: bytes) -> str:
    """It changes with the file, so that no browser keeps an old one."""
    return f"{quote(name)}?v={hashlib.sha256(contents).hexdigest()[:8]}"


def python_runtime(
    responder: str,
    package: tuple[str, bytes],
    own_files: Mapping[str, bytes],
    pyodide_files: Mapping[str, bytes],
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Returns the files for the site, and the `Runtime` of web/src/python/types.ts.

    `responder` is the module that answers the page, and `package` the name and contents of the
    archive that holds it. Python finds `own_files` under `/`. With no `pyodide_files`, the site
    loads Pyodide from its CDN.
    """
    package_name, package_contents = package
    files = {
        "python-worker.js": static("python-worker.js"),
        "startup.zip": static("pyodide/startup.zip"),
        package_name: package_contents,
        **own_files,
    }
    addresses = {name: address(name, contents) for name, contents in files.items()}
    pyodide_folder = f"pyodide-{pyodide.VERSION}/"
    runtime = {
        "pyodide": pyodide_folder if pyodide_files else pyodide.CDN,
        "worker": addresses["python-worker.js"],
        "wheel": addresses[package_name],
        "startup": addresses["startup.zip"],
        "files": {f"/{name}": addresses[name] for name in own_files},
        "responder": responder,
        "bytes": pyodide.FETCHED_BYTES + sum(map(len, files.values())),
    }
    files |= {pyodide_folder + name: contents for name, contents in pyodide_files.items()}
    return files, runtime
