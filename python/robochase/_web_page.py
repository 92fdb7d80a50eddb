"""The web page as one file, put together from the committed build."""

import base64
import re
import zlib
from functools import cache
from html import escape
from importlib.resources import files

from robochase import Adventure


def static(name: str) -> bytes:
    return (files("robochase") / "_static" / name).read_bytes()


@cache
def packed_engine() -> bytes:
    """Returns the compressed wasm, which web/src/inflate.ts unpacks."""
    return zlib.compress(static("engine_bg.wasm"), 9)


def one_file_page(world: str = "") -> str:
    """Returns the page's HTML.

    If `world` is the TOML of a valid world, the page opens on that world and has its title.
    """
    parts = {
        "TITLE": escape(Adventure.from_text(world).title) if world else "robochase",
        "STYLE": static("page.css").decode(),
        # Browsers fetch nothing from file://, so the engine travels inside the page.
        "WASM": base64.b64encode(packed_engine()).decode(),
        # In base64, nothing that a world says can end its element.
        "WORLD": base64.b64encode(world.encode()).decode(),
        "SCRIPT": static("page.js").decode(),
    }
    markers = re.compile(rf"/\*\s*({'|'.join(parts)})\s*\*/")
    return markers.sub(lambda marker: parts[marker[1]], static("page.html").decode())
