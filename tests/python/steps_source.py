"""The first steps as they are written, with their answers and mistakes."""

from pathlib import Path

import tomli

SOURCES = sorted((Path(__file__).parents[2] / "lessons/steps").glob("*.toml"))
CHAPTERS = [tomli.loads(source.read_text("utf-8")) for source in SOURCES]
STEPS = {step["name"]: step for chapter in CHAPTERS for step in chapter["step"]}
ANSWERS = {name: step["answer"] for name, step in STEPS.items()}
