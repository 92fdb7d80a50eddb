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
    "__future__",
    "base64",
    "dataclasses",
    "difflib",
    "encodings.cp437",
    "gettext",
    "gzip",
    "hashlib",
    "numbers",
    "pkgutil",
    "shlex",
    "symtable",
    "sysconfig",
]
UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)

for module in FOR_THE_CHECKER:
    importlib.import_module(module)
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
origins = {str(getattr(spec, "origin", "")) for spec in specs}
used = {it.removeprefix(f"{LIBRARY}/") for it in origins if it.startswith(LIBRARY)}
packages = {name.split("/")[0] for name in used}

with zipfile.ZipFile(LIBRARY) as library, zipfile.ZipFile("/startup.zip", "w") as compiled:
    for name in sorted(library.namelist()):
        source = library.read(name)
        if name in used:
            code = compile(source, f"{LIBRARY}/{name}", "exec", dont_inherit=True)
            data = UNCHECKED_HEADER + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(f"{name}c"), data, zipfile.ZIP_DEFLATED)
        elif name.split("/")[0] in packages:
            # Python looks for all of a package in one archive. Source is the smaller form.
            compiled.writestr(zipfile.ZipInfo(name), source, zipfile.ZIP_DEFLATED)
