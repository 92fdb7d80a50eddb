"""The one version of Pyodide that the extension is built for, and getting a copy of it."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

from robochase._files import write_file
from robochase._storage.folder import data_folder

VERSION = "0.29.5"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
SHA256 = {
    "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
}
FETCHED_BYTES = 12_300_000
"""About how much it fetches as it starts, for the bar that shows progress."""
NOTICE = f"""This folder holds Pyodide {VERSION}, under the Mozilla Public License 2.0.
That holds Python, under the PSF License. Source: https://github.com/pyodide/pyodide
The files are gzipped, and some modules are compiled, but no code is changed.
"""
BY_HAND = (
    f"On any computer that has npm, run `npm pack pyodide@{VERSION}`, "
    "and give the file that it writes with --pyodide."
)


def pyodide_files(copy: Path | None) -> dict[str, bytes]:
    """`copy` is the npm package, packed or not. With none, npm fetches it, once."""
    kept = data_folder() / f"pyodide-{VERSION}.tgz"
    if copy or kept.exists():
        return _checked(copy or kept)
    with tempfile.TemporaryDirectory() as folder:
        files = _checked(fetched := _fetched(Path(folder)))
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_file(kept, fetched.read_bytes())
    return files


def _fetched(folder: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise ValueError(f"--offline gets Pyodide with npm, which is not installed. {BY_HAND}")
    command = [npm, "pack", f"pyodide@{VERSION}", "--pack-destination", str(folder)]
    done = subprocess.run([*command, "--loglevel=error"], capture_output=True, errors="replace")
    if done.returncode:
        raise ValueError(f"npm could not get Pyodide. {BY_HAND}\n\n{done.stderr.strip()}")
    return folder / f"pyodide-{VERSION}.tgz"


def _checked(copy: Path) -> dict[str, bytes]:
    try:
        files = (
            {it: (copy / it).read_bytes() for it in SHA256} if copy.is_dir() else _unpacked(copy)
        )
    except (FileNotFoundError, tarfile.TarError, EOFError, zlib.error):
        files = {}
    for name, pinned in SHA256.items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != pinned:
            fault = "differs" if name in files else "is missing"
            raise ValueError(f"{copy} is not Pyodide {VERSION}: its {name} {fault}. {BY_HAND}")
    return files


def _unpacked(package: Path) -> dict[str, bytes]:
    with tarfile.open(package) as archive:
        members = ((member.name.removeprefix("package/"), member) for member in archive)
        opened = ((name, archive.extractfile(it)) for name, it in members if name in SHA256)
        return {name: file.read() for name, file in opened if file}
