"""robochase for Pyodide: this install's own files, and the extension built for it.

JupyterLite gets a wheel, and a site's page gets only the part that it can use.
"""

import base64
import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

import robochase
from robochase._web_page import static

# The extension uses only Python's stable ABI and a few functions of libc, so one build serves
# Pyodide 314, which today's JupyterLite has, and 0.29, which our own pages have.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "pyodide_2025_0_wasm32")
PYTHON_TAG = "cp313-abi3"
WHEEL_NAME = f"robochase-{robochase.__version__}-{PYTHON_TAG}-{'.'.join(PLATFORMS)}.whl"
# These need a screen, a terminal or a process.
LEFT_OUT = {
    "__pycache__",
    "__main__.py",
    "_cli",
    "_terminal",
    "_window",
    "process",
    "server",
    "tournament",
}
LEFT_OUT_FOR_PAGES = LEFT_OUT | {"_server.py", "_site", "gym", "notebook"}
LEFT_OUT_FOR_GAMES = LEFT_OUT_FOR_PAGES | {"_teach", "lessons.py"}
KINDS = (".py", ".pyi", ".lesson", ".mo", ".html", ".txt", ".typed")
FOR_NOTEBOOKS = ("replay.js", "widget.js", "widget.css", "engine_bg.wasm")


def wheel() -> bytes:
    about, version = f"robochase-{robochase.__version__}.dist-info", robochase.__version__
    metadata = f"Metadata-Version: 2.1\nName: robochase\nVersion: {version}\nLicense: MIT\n"
    contents = dict(_package_files(KINDS, LEFT_OUT))
    contents |= {f"robochase/_static/{name}": static(name) for name in FOR_NOTEBOOKS}
    contents[f"{about}/METADATA"] = f"{metadata}Requires-Dist: rich\n".encode()
    tags = "".join(f"Tag: {PYTHON_TAG}-{platform}\n" for platform in PLATFORMS)
    contents[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\n{tags}".encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in contents.items()]
    contents[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    return zipped(contents)


def package_for_classroom() -> dict[str, bytes]:
    return _package_for_page((".py", ".mo", ".lesson", ".txt"), LEFT_OUT_FOR_PAGES)


def package_for_games() -> dict[str, bytes]:
    """Returns only what a grid game can use."""
    return _package_for_page((".py", ".mo"), LEFT_OUT_FOR_GAMES)


def zipped(contents: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The archive has no dates, so the same contents always give the same bytes."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return file.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _package_for_page(kinds: tuple[str, ...], left_out: set[str]) -> dict[str, bytes]:
    """It has the bytecode of scripts/pyodide_bytecode.py too, so that it starts sooner."""
    files = dict(_package_files(kinds, left_out))
    bytecode = unzipped(static("pyodide/bytecode.zip"))
    return files | {name: data for name, data in bytecode.items() if _source_of(name) in files}


def _source_of(bytecode: str) -> str:
    path = PurePosixPath(bytecode)
    return f"{path.parents[1]}/{path.name.partition('.')[0]}.py"


def _package_files(kinds: tuple[str, ...], left_out: set[str]) -> Iterator[tuple[str, bytes]]:
    package = Path(robochase.__file__).parent
    for path in sorted(package.rglob("*")):
        inside = path.relative_to(package)
        if path.suffix in kinds and {*inside.parts}.isdisjoint({*left_out, "_static"}):
            yield f"robochase/{inside.as_posix()}", path.read_bytes()
    yield "robochase/_core.abi3.so", static("pyodide/core.wasm")


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
