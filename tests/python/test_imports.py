"""Imports point down only, and no game imports another. import-linter checks the Python."""

import graphlib
import re
from pathlib import Path

from rust_modules import rust_imports

ROOT = Path(__file__).parents[2]
GAMES = ("robots", "survival", "adventure")


def game_of(path):
    parts = [part.lstrip("_") for part in path.with_suffix("").parts]
    return next((game for game in GAMES if game in parts), None)


def layer_of(module):
    return {"bindings": 4, "session": 3, "maker": 2, **dict.fromkeys(GAMES, 1)}.get(module[0], 0)


def test_rust_has_layers_and_no_circle():
    imports = rust_imports(ROOT / "src")
    assert ("survival", "story") in imports["survival", "game"]
    graphlib.TopologicalSorter(imports).prepare()
    for module, used in ((it, used) for it in imports if it for used in imports[it]):
        assert layer_of(used) <= layer_of(module), (module, used)
        games = {game_of(Path(*module)), game_of(Path(*used))} - {None}
        assert len(games) <= 1, (module, used)


def test_the_engine_is_pure():
    for path in (path for path in (ROOT / "src").rglob("*.rs") if "bindings" not in path.parts):
        code = re.sub("//.*", "", path.read_text())
        assert not re.search(r"\b(pyo3|wasm_bindgen|std::(fs|time|thread|env))\b", code), path


def test_typescript():
    source = ROOT / "web/src"
    front_ends = ("page", "notebook", "replay", "classroom", "board", "python")
    for path in source.rglob("*.ts"):
        inside = path.relative_to(source)
        for relative in re.findall(r'from "(\.[^"]+\.js)"', path.read_text()):
            target = (path.parent / relative).resolve()
            if not target.is_relative_to(source):
                assert path.name == "engine.ts", path
                continue
            target = target.relative_to(source)
            if inside.parts[0] in front_ends:
                is_raw = inside.as_posix() in ("page/session/client.ts", "page/session/language.ts")
                below = ("api.js", "inflate.js", *["engine.js"] * is_raw)
                assert target.parts[0] in (*front_ends, *below), (path, target)
            else:
                assert target.parts[0] not in front_ends, (path, target)
            assert None in (pair := (game_of(inside), game_of(target))) or len(set(pair)) == 1, path
