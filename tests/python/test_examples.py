"""The example notebooks run, and read well as they are stored."""

import json
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import run_kernel

ROOT = Path(__file__).parents[2]
every_notebook = pytest.mark.parametrize(
    "path", sorted((ROOT / "examples").glob("*.ipynb")), ids=lambda path: path.name
)
# For each notebook: what overrides its parameters cell, and what must be true at its end.
TRIALS = {
    "learn-a-policy": (
        "GAMES, STEPS, SEEDS = 512, 4000, range(300)",
        "result.difference > 0 and result.p_value < 0.05",
    ),
    "tour": ("", "(game.stars, world.inventory[0], story.room) == (3, 'bread', 'kitchen')"),
    "train-villagers": (
        "GENERATIONS, TRIALS = 1, 4",
        "villagers.trial(weights, [0, 1]).score > villagers.trial(minds['random'], [0, 1]).score",
    ),
    "write-a-bot": ("SEEDS = range(30)", "better.difference > 0 and possible[0] > possible[-1]"),
}


def code_cells(path):
    return [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]


def stored_kinds(*cells):
    return {output["output_type"] for cell in cells for output in cell["outputs"]}


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One for all the notebooks, since starting it and importing matplotlib take seconds."""
    folder = str(tmp_path_factory.mktemp("kernel"))
    with pytest.MonkeyPatch.context() as patch:
        for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR", "ROBOCHASE_HOME"):
            patch.setenv(name, folder)
        patch.setenv("OMP_NUM_THREADS", "1")  # numpy's idle threads spin, on small arrays.
        with run_kernel(cwd=folder) as client:
            yield client


def run(kernel, code):
    """The kinds of output that `code` gives."""
    heard = []
    reply = kernel.execute_interactive(code, output_hook=heard.append, timeout=600)["content"]
    assert reply["status"] == "ok", "\n".join(reply["traceback"])
    return {message["msg_type"] for message in heard}


@every_notebook
def test_it_runs(path, kernel):
    smaller_sizes, outcome = TRIALS[path.stem]
    run(kernel, "%reset -f")
    for cell in code_cells(path):
        assert stored_kinds(cell) <= run(kernel, "".join(cell["source"])), cell["source"]
        if "parameters" in cell["metadata"].get("tags", []):
            run(kernel, smaller_sizes)
    run(kernel, f"assert {outcome}")


@every_notebook
def test_it_is_stored_small_with_its_outputs(path):
    text = path.read_text(encoding="utf-8")
    kinds = stored_kinds(*code_cells(path))
    assert "execute_result" in kinds or "display_data" in kinds
    assert "error" not in kinds
    assert len(text) < 200_000
    assert str(ROOT) not in text
    assert sys.prefix not in text
