"""The case files that every language runs."""

import json
from pathlib import Path

import pytest
from robochase import Game, IllegalMove

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_cases(path):
    for case in map(json.loads, path.read_text().splitlines()):
        game = Game.from_text("\n".join(case["before"]), case["rules"], seed=0)
        try:
            status = game.move(case["action"]).status
        except IllegalMove:
            status = "refused"
        assert (status, game.score) == (case["status"], case["score"]), case["name"]
        rows = str(game).replace("#", "").split()
        assert (rows if game.level == 1 else None) == case["after"], case["name"]
