"""Writes the generated files, or checks that they are up to date."""

import argparse
import subprocess
import sys
from pathlib import Path

from stubs import core, extension, names, typescript

PACKAGE = Path("python/robochase")
TYPESCRIPT = Path("web/src/tables.ts")


def generate() -> dict[Path, str]:
    draft, module = extension.build()
    tables = module._tables()
    names_stub = names.stub(tables)
    aliases = {"_names": names_stub, "_types": (PACKAGE / "_types.pyi").read_text("utf-8")}
    stubs = {
        PACKAGE / "_names.pyi": names_stub,
        PACKAGE / "_core.pyi": core.stub(draft, module, aliases),
    }
    files = {path: tidied_by_ruff(path, text) for path, text in stubs.items()}
    biome = ["web/node_modules/.bin/biome", "format", f"--stdin-file-path={TYPESCRIPT}"]
    files[TYPESCRIPT] = piped(biome, typescript.module(tables))
    return files


def tidied_by_ruff(path: Path, text: str) -> str:
    """Drops the imports that are not used, sorts the others, and formats the file."""
    for command in (["check", "--fix-only", "--select=F401,I"], ["format"]):
        text = piped(["ruff", *command, "--quiet", f"--stdin-filename={path}"], text)
    return text


def piped(command: list[str], text: str) -> str:
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/generate-stubs", description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is stale")
    only_check = parser.parse_args().check
    stale = {
        path: text
        for path, text in generate().items()
        if not path.exists() or path.read_text("utf-8") != text
    }
    if only_check and stale:
        sys.exit(f"Stale: {', '.join(map(str, stale))}. Run scripts/generate-stubs, and commit.")
    for path, text in stale.items():
        path.write_text(text, "utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
