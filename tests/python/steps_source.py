"""The first steps as they are written, with their answers and mistakes."""

from pathlib import Path

import tomli

SOURCES = sorted((Path(__file__).parents[2] / "lessons/steps").glob("*.toml"))
CHAPTERS = [tomli.loads(source.read_text("utf-8")) for source in SOURCES]
STEPS = {
    f"step{number}": step
    for number, step in enumerate((it for chapter in CHAPTERS for it in chapter["step"]), 1)
}
ANSWERS = {name: step["answer"] for name, step in STEPS.items()}
