"""Compiles the modules of robochase that a page starts with. It runs inside Pyodide.

A site is written by any desktop Python, which cannot make bytecode for Pyodide's. Each file here
holds the hash of its source, and Python ignores it if that differs. So an edit needs no rebuild:
until the next one, the edited module only takes longer to import.
"""

import importlib
import py_compile
import shutil
import site
import sys
import zipfile
from pathlib import Path

# web/build.js mounts python/robochase here.
SOURCE = Path("/source")
SITE_PACKAGES = Path(site.getsitepackages()[0])
PACKAGE = SITE_PACKAGES / "robochase"

shutil.copytree(SOURCE, PACKAGE, ignore=shutil.ignore_patterns("__pycache__", "_static", "*.so"))
shutil.copy(SOURCE / "_static/pyodide/core.wasm", PACKAGE / "_core.abi3.so")
importlib.invalidate_caches()
for responder in sorted(PACKAGE.rglob("*responder.py")):
    importlib.import_module(".".join(responder.relative_to(SITE_PACKAGES).with_suffix("").parts))
loaded = {str(getattr(module, "__file__", "")) for module in sys.modules.values()}

with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for source in sorted(it for it in PACKAGE.rglob("*.py") if str(it) in loaded):
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        compiled = Path(py_compile.compile(str(source), doraise=True, invalidation_mode=mode) or "")
        name = compiled.relative_to(SITE_PACKAGES).as_posix()
        archive.writestr(zipfile.ZipInfo(name), compiled.read_bytes(), zipfile.ZIP_DEFLATED)
