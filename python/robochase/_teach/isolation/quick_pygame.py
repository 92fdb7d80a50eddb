"""Loading pygame without numpy and pkg_resources, which take four fifths of its time."""

import importlib
import sys
from types import ModuleType

# Pygame does without either when it cannot be imported.
OPTIONAL = ("numpy", "pkg_resources")
NEED_NUMPY = ("surfarray", "sndarray")


def load_pygame() -> None:
    """The parts that need numpy still work: each is loaded when it is first used."""
    hidden = [name for name in OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        pygame = importlib.import_module("pygame")
    finally:
        for name in hidden:
            del sys.modules[name]
    for name in NEED_NUMPY:
        delattr(pygame, name)
    vars(pygame)["__getattr__"] = _load_part


def _load_part(name: str) -> ModuleType:
    if name not in NEED_NUMPY:
        raise AttributeError(f"module 'pygame' has no attribute {name!r}")
    return importlib.import_module(f"pygame.{name}")
