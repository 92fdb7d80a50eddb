"""A real JupyterLab or Jupyter Notebook on loopback, and a notebook open in it."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    "--ServerApp.terminals_enabled=False",
    "--LanguageServerManager.autodetect=False",
    # Without these three, it calls home.
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--JupyterNotebookApp.expose_app_in_browser=True",
]
# jsonschema takes seconds to import this optional grammar.
PROGRAM = """import sys
sys.modules["rfc3987_syntax"] = None
from jupyterlab.labapp import main
main()"""
NOTEBOOK = "jupyterapp.shell.currentWidget"


@contextmanager
def serve(folder):
    """Yields a function from the name of a notebook in `folder` to its address.

    Its `app` is "doc/tree" for JupyterLab, or "notebooks" for Jupyter Notebook.
    """
    token, private = secrets.token_hex(), folder / ".jupyter"
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {**os.environ, **dict.fromkeys(places, str(private)), "JUPYTER_TOKEN": token}
    command = [sys.executable, "-c", PROGRAM, *OPTIONS]
    with subprocess.Popen(command, cwd=folder, env=env) as server:
        try:
            url = _address(server, private)
            yield lambda name, app="doc/tree": f"{url}{app}/{name}?token={token}"
        finally:
            server.terminate()


def _address(server, folder):
    for _ in range(1200):
        assert server.poll() is None, "JupyterLab stopped"
        for note in folder.glob("jpserver-*.json"):
            if text := note.read_text():
                return json.loads(text)["url"]
        time.sleep(0.1)
    raise TimeoutError("JupyterLab did not start")


def write_notebook(path, sources, stored):
    """A cell for each of `sources`. The first has an output for each bundle in `stored`."""
    blank = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
    cells = [{**blank, "source": source} for source in sources]
    output = {"output_type": "display_data", "metadata": {}}
    cells[0]["outputs"] = [{**output, "data": bundle} for bundle in stored]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": cells}
    path.write_text(json.dumps(notebook), encoding="utf-8")


class Notebook:
    def __init__(self, page, url):
        self.page = page
        self.cells = page.locator(".jp-Notebook .jp-Cell")
        page.goto(url)
        kernel = f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")

    def run_cell(self, index):
        """Starts a cell, and does not wait for it."""
        self.page.evaluate(f"""() => {{
            {NOTEBOOK}.content.activeCellIndex = {index};
            jupyterapp.commands.execute("notebook:run-cell");
        }}""")

    def execute(self, code):
        """Runs code in the kernel, and fails if that raises."""
        reply = self.page.evaluate(
            f"""async code => {{
                const {{ kernel }} = {NOTEBOOK}.sessionContext.session;
                return (await kernel.requestExecute({{ code }}).done).content;
            }}""",
            code,
        )
        assert reply["status"] == "ok", reply

    def sources(self):
        cells = self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")
        return [(cell["cell_type"], cell["source"]) for cell in cells]
