"""robochase as a wheel for Pyodide: this install's own files, and the extension built for it."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import robochase
from robochase._web_page import static

TAG = "cp313-cp313-pyodide_2025_0_wasm32"
WHEEL_NAME = f"robochase-{robochase.__version__}-{TAG}.whl"
# These need a screen, a terminal or a process.
LEFT_OUT = {
    "__pycache__",
    "__main__.py",
    "_cli",
    "_terminal",
    "_window",
    "process",
    "tournament",
}
LEFT_OUT_FOR_GAMES = LEFT_OUT | {"_site", "_teach", "gym", "lessons.py", "notebook"}
KINDS = (".py", ".pyi", ".lesson", ".mo", ".html", ".txt", ".typed")
FOR_NOTEBOOKS = ("replay.js", "widget.js", "widget.css", "engine_bg.wasm")


def wheel() -> bytes:
    about, version = f"robochase-{robochase.__version__}.dist-info", robochase.__version__
    metadata = f"Metadata-Version: 2.1\nName: robochase\nVersion: {version}\nLicense: MIT\n"
    contents = dict(_package_files(KINDS, LEFT_OUT))
    contents |= {f"robochase/_static/{name}": static(name) for name in FOR_NOTEBOOKS}
    contents[f"{about}/METADATA"] = f"{metadata}Requires-Dist: rich\n".encode()
    contents[f"{about}/WHEEL"] = (
        f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode()
    )
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in contents.items()]
    contents[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    return zipped(contents)


def package_for_games() -> bytes:
    """Returns an archive of only what a grid game can use. It is unpacked as a wheel is."""
    return zipped(dict(_package_files((".py", ".mo"), LEFT_OUT_FOR_GAMES)))


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """The archive has no dates, so the same contents always give the same bytes."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _package_files(kinds: tuple[str, ...], left_out: set[str]) -> Iterator[tuple[str, bytes]]:
    package = Path(robochase.__file__).parent
    for path in sorted(package.rglob("*")):
        inside = path.relative_to(package)
        if path.suffix in kinds and {*inside.parts}.isdisjoint({*left_out, "_static"}):
            yield f"robochase/{inside.as_posix()}", path.read_bytes()
    yield "robochase/_core.abi3.so", static("pyodide/core.wasm")


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
