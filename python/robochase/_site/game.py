"""The static site of a grid game: the web page, with the author's Python behind it."""

from collections.abc import Mapping
from pathlib import Path

from robochase._files import refuse_to_overwrite
from robochase._site.folder import write_site
from robochase._site.game_sources import GameSources
from robochase._site.runtime import python_runtime, runtime_patterns
from robochase._site.wheel import package_for_games, zipped
from robochase._web_page import game_page, generator_mark


def game_site_files(game: GameSources, pyodide_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With no `pyodide_files`, the site loads them from Pyodide's CDN."""
    files, runtime = python_runtime(
        "robochase._maker.responder",
        package_for_games(),
        {"game.zip": zipped(game.contents())},
        pyodide_files,
    )
    name, definition = game.definition.__name__, game.definition._rules.to_json()
    page = game_page(name, {"file": game.path.name, "definition": definition, "python": runtime})
    return files | {"index.html": page.encode()}


def write_game_site(folder: Path, files: Mapping[str, bytes], game: GameSources) -> None:
    outdated = (path for pattern in runtime_patterns(folder) for path in folder.glob(pattern))
    refuse_to_overwrite(game.paths, {*(folder / name for name in files), *outdated})
    name = game.definition.__name__
    write_site(folder, files, whose=f"from the site of {name}", mark=generator_mark(name))
