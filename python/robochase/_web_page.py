"""The web page as one file, put together from the committed build."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from functools import cache
from html import escape
from importlib.resources import files

from robochase import Adventure

OWN_HEAD = (
    '<meta name="description" content="Classic games of chase, survival and adventure, '
    'in one file.">'
)


def static(name: str) -> bytes:
    return (files("robochase") / "_static" / name).read_bytes()


@cache
def packed_engine() -> bytes:
    """Returns the compressed wasm, which web/src/inflate.ts unpacks."""
    return zlib.compress(static("engine_bg.wasm"), 9)


def one_file_page(world: str = "", *, pack: str = "", title: str = "") -> str:
    """Returns the page's HTML.

    It opens on `world`, the TOML of a valid world, or on `pack`, the text of a valid pack. `title`
    names the browser's tab, and is by default the world's.
    """
    if not title:
        title = Adventure.from_text(world).title if world else "robochase"
    return _page(title, OWN_HEAD, world=world, pack=pack)


def game_page(name: str, game: Mapping[str, object]) -> str:
    """Returns the page of a grid game's site. `game` has the rest of its TypeScript `SiteGame`."""
    words = name.replace("_", " ").strip()
    title = words[:1].upper() + words[1:]
    data = json.dumps({"name": name, **game})
    return _page(
        title, generator_mark(name), game=data, policy="; worker-src 'self'; connect-src 'self'"
    )


def game_frame_page() -> str:
    """Returns the page in which the classroom plays a game.

    Its worker is made from memory, and so has this page's policy, which allows no network.
    """
    return _page("robochase", "", bundle="game-frame", policy=" blob:")


def generator_mark(name: str) -> str:
    """Returns the element by which the page of a grid game's site is known."""
    return f'<meta name="generator" content="robochase game {escape(name)}">'


def _page(
    title: str,
    head: str,
    *,
    world: str = "",
    pack: str = "",
    game: str = "",
    bundle: str = "page",
    policy: str = "",
) -> str:
    """`policy` goes on from the sources of scripts, in the content security policy."""
    parts = {
        "TITLE": escape(title),
        "HEAD": head,
        "POLICY": policy,
        "STYLE": static(f"{bundle}.css").decode(),
        # Browsers fetch nothing from file://, so the engine travels inside the page.
        "WASM": base64.b64encode(packed_engine()).decode(),
        # In base64, nothing that a world, a pack or a game says can end its element.
        "WORLD": base64.b64encode(world.encode()).decode(),
        "PACK": base64.b64encode(pack.encode()).decode(),
        "GAME": base64.b64encode(game.encode()).decode(),
        "SCRIPT": static(f"{bundle}.js").decode(),
    }
    markers = re.compile(rf"(?:/\*|<!--)\s*({'|'.join(parts)})\s*(?:\*/|-->)")
    return markers.sub(lambda marker: parts[marker[1]], static("page.html").decode())
