"""Which of the engine's modules import which. No Rust linter looks for circles."""

import re

PATH = re.compile(r"\b(?:crate|super|self)(?:::\w+)*(?:::\{[^;]*\})?")


def spelled_out(path):
    """`a::{b, c::{d, e}}` as a::b, a::c::d and a::c::e."""
    while group := re.search(r"([\w:]+)::\{([^{}]*)\}", path):
        members = (f"{group[1]}::{name.strip()}" for name in group[2].split(",") if name.strip())
        path = path.replace(group[0], ",".join(members))
    return [part.split()[0].split("::") for part in path.split(",") if part.strip()]


def rust_imports(source):
    """Each module, as a tuple of names, and the modules that it takes names from."""
    code = {}
    for path in source.rglob("*.rs"):
        parts = path.relative_to(source).with_suffix("").parts
        module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
        code[module] = re.sub(r"(?s)#\[cfg\(test\)\].*|//[^\n]*", "", path.read_text())

    def paths_in(module):
        children = "|".join(other[-1] for other in code if other and other[:-1] == module)
        text = re.sub(rf"\buse ({children})::", r"use self::\1::", code[module])
        for parts in (parts for found in PATH.findall(text) for parts in spelled_out(found)):
            start = () if parts[0] == "crate" else module[: len(module) - parts.count("super")]
            if names := [part for part in parts if part not in ("crate", "super", "self")]:
                yield (*start, *names)

    def home_of(path):
        """A name that a module only passes on belongs to the child that defines it."""
        module = next(path[:end] for end in range(len(path), -1, -1) if path[:end] in code)
        name = path[len(module) : len(module) + 1]
        passed_on = (each for each in paths_in(module) if each[-1:] == name and each != path)
        return next((home_of(each) for each in passed_on if each[: len(module)] == module), module)

    return {module: {home_of(path) for path in paths_in(module)} - {module} for module in code}
