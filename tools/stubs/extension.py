"""Builds the extension with pyo3's introspection, without installing it."""

import importlib.machinery
import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType

LIBRARIES = {"darwin": "librobochase.dylib", "win32": "robochase.dll"}


def build() -> tuple[str, ModuleType]:
    """Return the stub that pyo3 drafts, and the module that it describes."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
    with tempfile.TemporaryDirectory() as folder:
        options = ["--locked", "--features=stubs", f"--target-dir={target}", f"--out={folder}"]
        done = subprocess.run(
            ["maturin", "generate-stubs", *options], capture_output=True, encoding="utf-8"
        )
        if done.returncode != 0:
            sys.exit(done.stdout + done.stderr)
        draft = Path(folder, "robochase/_core.pyi").read_text("utf-8")
    return draft, _load(target / "debug" / LIBRARIES.get(sys.platform, "librobochase.so"))


def _load(library: Path) -> ModuleType:
    loader = importlib.machinery.ExtensionFileLoader("_core", str(library.resolve()))
    spec = importlib.util.spec_from_loader("_core", loader)
    assert spec
    module = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module
