"""`robochase make`."""

import keyword
import re
import sys
from importlib.resources import files
from pathlib import Path

import click

from robochase._files import write_file


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def make(file: Path) -> None:
    """Write a small game of your own to start from, as FILE.py."""
    if file.suffix.lower() != ".py":
        file = file.with_name(f"{file.name}.py")
    if file.stem in {*sys.stdlib_module_names, "robochase", "pygame"}:
        raise ValueError(f"{file.name} would hide a module that Python needs. Choose another name.")
    if file.exists():
        raise ValueError(f"{file} exists already, and was left as it is. Choose another name.")
    template = (files("robochase") / "_maker" / "template.txt").read_text("utf-8")
    write_file(file, template.replace("NAME", _function_name(file.stem)), overwrite=False)
    argument = f'"{file}"' if " " in str(file) else file
    click.echo(
        f"Wrote {file}. To play it, run:\n\n    robochase play {argument}\n\n"
        "Then edit the file. The game changes each time that you save."
    )


def _function_name(stem: str) -> str:
    """The function's name is also the game's title."""
    name = re.sub(r"\W+", "_", stem).strip("_")
    is_usable = name.isidentifier() and not keyword.iskeyword(name) and name != "grid_game"
    return name if is_usable else "my_game"
