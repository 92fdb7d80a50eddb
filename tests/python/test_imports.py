"""Imports point down only, no game imports another, and front ends use the public API."""

import ast
import graphlib
import re
from pathlib import Path

import pytest
import robochase
from rust_modules import rust_imports

ROOT = Path(__file__).parents[2]
GAMES = ("robots", "survival", "adventure")
FRONT_ENDS = ("_window", "_terminal")
SHARED_BY_FRONT_ENDS = ("_robots", "_survival", "_adventure", "_storage")


def game_of(path):
    parts = [part.lstrip("_") for part in path.with_suffix("").parts]
    return next((game for game in GAMES if game in parts), None)


def test_rust():
    for path in (ROOT / "src").rglob("*.rs"):
        inside = path.relative_to(ROOT / "src")
        if inside.parts[0] not in ("bindings", "lib.rs"):
            code = re.sub("//.*", "", path.read_text())
            used = {
                name
                for name in (*GAMES, "bindings")
                if re.search(rf"crate::(\{{[^}}]*)?\b{name}\b", code)
            }
            assert used <= {game_of(inside)}, path
            assert not re.search(r"\b(pyo3|wasm_bindgen|std::(fs|time|thread|env))\b", code), path


def test_rust_modules_form_no_circle():
    imports = rust_imports(ROOT / "src")
    assert ("survival", "story") in imports["survival", "game"]
    graphlib.TopologicalSorter(imports).prepare()


def python_imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


@pytest.mark.parametrize("package", [*FRONT_ENDS, *SHARED_BY_FRONT_ENDS])
def test_python_front_ends(package):
    forbidden = {"_core", "_cli", "_teach", "gym", "notebook", *FRONT_ENDS} - {package}
    if package in SHARED_BY_FRONT_ENDS:
        forbidden.add("_games")
    paths = list((ROOT / "python/robochase" / package).rglob("*.py"))
    assert paths
    for path in paths:
        own = game_of(path.relative_to(ROOT))
        for parts in (parts for parts in python_imports(path) if parts[0] == "robochase"):
            assert parts[1] not in forbidden, (path, parts)
            others = {part.lstrip("_") for part in parts} & set(GAMES) - {own}
            assert not (own and others), (path, parts)


def test_public_names_come_from_the_public_package():
    for path in (ROOT / "python/robochase").rglob("*.py"):
        # The package's own `__init__` gathers them, and imports `_launch` on the way.
        if path.name != "_launch.py" and path != ROOT / "python/robochase/__init__.py":
            taken = {parts[-1] for parts in python_imports(path) if "_core" in parts}
            assert not taken & set(robochase.__all__), path


def test_nothing_below_imports_the_command_line():
    for path in (ROOT / "python/robochase").rglob("*.py"):
        if "_cli" not in path.parts and path.name != "__main__.py":
            assert ["robochase", "_cli"] not in [parts[:2] for parts in python_imports(path)], path


def test_typescript():
    source, front_ends = ROOT / "web/src", ("page", "notebook", "replay")
    for path in source.rglob("*.ts"):
        inside = path.relative_to(source)
        for relative in re.findall(r'from "(\.[^"]+\.js)"', path.read_text()):
            target = (path.parent / relative).resolve()
            if not target.is_relative_to(source):
                assert path.name == "engine.ts", path
                continue
            target = target.relative_to(source)
            if inside.parts[0] in front_ends:
                assert target.parts[0] in (*front_ends, "api.js", "inflate.js"), (path, target)
            else:
                assert target.parts[0] not in front_ends, (path, target)
            assert None in (pair := (game_of(inside), game_of(target))) or len(set(pair)) == 1, path
