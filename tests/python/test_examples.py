"""The example notebooks run, and read well as they are stored."""

import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
every_notebook = pytest.mark.parametrize(
    "path", sorted((ROOT / "examples").glob("*.ipynb")), ids=lambda path: path.name
)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@every_notebook
def test_it_runs(path, tmp_path, monkeypatch):
    for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    assert any("data" in output for output in outputs(notebook))


@every_notebook
def test_it_is_stored_small_with_its_outputs(path):
    text = path.read_text(encoding="utf-8")
    kinds = {output.output_type for output in outputs(nbformat.reads(text, as_version=4))}
    assert "execute_result" in kinds or "display_data" in kinds
    assert "error" not in kinds
    assert len(text) < 200_000
    assert str(ROOT) not in text
    assert sys.prefix not in text
