"""The npm package as its users get it: packed, then installed into an empty folder."""

import json
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]


def run(command, folder, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Package:
    def __init__(self, folder):
        self.folder = folder
        npm, web = shutil.which("npm"), ROOT / "web"
        if not (web / "node_modules").exists():
            run([npm, "ci"], web)
        # Packing rebuilds web/dist, so tests that run in parallel take turns.
        with FileLock(web / "node_modules/.pack.lock"):
            run([npm, "pack", "--pack-destination", folder], web)
        (folder / "package.json").write_text('{"type": "module"}')
        run([npm, "install", "--offline", "--no-audit", *folder.glob("*.tgz")], folder)
        for name in ("web", "cases", "saves"):
            shutil.copytree(ROOT / "tests" / name, folder / name)

    def node(self, *arguments, input=None):
        return run(["node", *arguments], self.folder, input=input, timeout=240)

    def call(self, script, data):
        """Run a script of tests/web, which reads JSON and prints JSON."""
        return json.loads(self.node(f"web/{script}", input=json.dumps(data)))
