"""A real JupyterLab on loopback, and a notebook open in it."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    # Without these three, it calls home.
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
NOTEBOOK = "jupyterapp.shell.currentWidget"


@contextmanager
def serve(folder):
    """Yields a function from the name of a notebook in `folder` to its address."""
    token, private = secrets.token_hex(), folder / ".jupyter"
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {**os.environ, **dict.fromkeys(places, str(private)), "JUPYTER_TOKEN": token}
    command = [sys.executable, "-m", "jupyterlab", *OPTIONS]
    with subprocess.Popen(command, cwd=folder, env=env) as server:
        try:
            url = _address(server, private)
            yield lambda name: f"{url}lab/tree/{name}?token={token}"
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


def write_notebook(path, cells):
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


class Notebook:
    def __init__(self, page, url):
        self.page = page
        self.cells = page.locator(".jp-Notebook .jp-Cell")
        page.goto(url)
        kernel = f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")
        page.evaluate("jupyterapp.shell.collapseLeft()")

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
