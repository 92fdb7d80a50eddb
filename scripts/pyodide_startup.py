"""Compiles the standard modules that the classroom starts with. It runs inside Pyodide.

Pyodide has only their source, and compiling that at each start takes longer than all the rest.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

LIBRARY = "/lib/python313.zip"
FOR_THE_CHECKER = [
    "base64",
    "dataclasses",
    "difflib",
    "gettext",
    "gzip",
    "hashlib",
    "numbers",
    "pkgutil",
    "shlex",
]
UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)

for module in FOR_THE_CHECKER:
    importlib.import_module(module)
specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
# A package must come whole, and little of `encodings` is used.
used = {name for name, spec in specs.items() if LIBRARY in str(spec)} - {"encodings"}

with zipfile.ZipFile(LIBRARY) as library, zipfile.ZipFile("/startup.zip", "w") as compiled:
    for name in sorted(library.namelist()):
        if name.endswith(".py") and name.removesuffix(".py").split("/")[0] in used:
            code = compile(library.read(name), f"{LIBRARY}/{name}", "exec", dont_inherit=True)
            data = UNCHECKED_HEADER + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(f"{name}c"), data, zipfile.ZIP_DEFLATED)
