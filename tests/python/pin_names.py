"""Adds new public names to the pinned lists. It removes none, so a broken promise still fails."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import public_names
from js_package import Package
from pinned import SAVES


def add_new(file_name: str, names: Iterable[str]) -> None:
    path = SAVES / file_name
    pinned = path.read_text(encoding="utf-8").splitlines()
    new = sorted(set(names) - set(pinned))
    for name in new:
        print(f"{file_name}: {name}")
    path.write_text("\n".join(sorted(pinned + new)) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    add_new("python_names.txt", public_names.python_names())
    add_new("commands.txt", public_names.command_names())
    with tempfile.TemporaryDirectory() as folder:
        add_new("javascript_names.txt", Package(Path(folder)).node("web/names.js").split())
