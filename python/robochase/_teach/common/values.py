"""Arguments and answers as JSON, for a lesson's file and for the way to a student's process."""

import base64
import json
import sys
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from robochase import Game

MAX_ITEMS = 100_000
MAX_DEPTH = 50
MAX_TEXT = 2_000_000
MAX_SHOWN = 300
MAX_DECIMAL_BITS = 14_000
_SCALARS = {type(None), bool, int, float, str}
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True)
class Unknown:
    """A value of any other type, which is known only by how it is written."""

    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Screen:
    """A pygame surface, with three bytes for each pixel."""

    size: tuple[int, int]
    pixels: bytes

    def __repr__(self) -> str:
        return f"pygame.Surface({self.size})"


class Callback:
    """Stands for a function that stays with the checker."""


def dumps(value: object) -> str:
    """Equal texts mean equal values. It runs a generator, which may raise anything."""
    try:
        encoded = _encoded(value)
        try:
            text = _as_json(encoded)
        except ValueError:  # Python will not write a very long number in decimal.
            text = _as_json(_with_hex(encoded))
    except RecursionError:
        text = ""
    return text if 0 < len(text) <= MAX_TEXT else dumps(Unknown("something far too large"))


def _with_hex(encoded: Any) -> Any:
    match encoded:
        case int() if encoded.bit_length() > MAX_DECIMAL_BITS:
            return {"int": hex(encoded)}
        case list() | tuple():
            return list(map(_with_hex, encoded))
        case dict():
            return {tag: _with_hex(content) for tag, content in encoded.items()}
    return encoded


def _encoded(value: Any, depth: int = 0) -> Any:
    if type(value) in _SCALARS:
        return value
    if depth > MAX_DEPTH:  # It may hold itself.
        raise RecursionError
    if type(value) in (list, tuple):
        is_flat = _SCALARS.issuperset(map(type, value))
        items = value if is_flat else [_encoded(item, depth + 1) for item in value]
        return items if type(value) is list else {"tuple": items}
    pygame = sys.modules.get("pygame")
    match value:
        case tuple():
            return _encoded(tuple(value), depth)
        case str() | int() | float():  # JSON writes a subclass as its base.
            return value
        case set() | frozenset():
            tag = "set" if isinstance(value, set) else "frozenset"
            return {tag: sorted(_encoded(list(value), depth), key=str)}
        case Mapping():
            return {"dict": [_encoded(list(item), depth + 1) for item in value.items()]}
        case Game():
            return {"game": Game.save(value)}
        case bytes():
            return {"bytes": base64.b64encode(zlib.compress(value, 1)).decode()}
        case Screen(size, pixels):
            return {"screen": _encoded([size, pixels])}
        case Callback():
            return {"callback": None}
        case _ if pygame and isinstance(value, pygame.Surface):
            return _encoded(Screen(value.get_size(), pygame.image.tobytes(value, "RGB")))
        case _ if hasattr(value, "tolist"):  # numpy's arrays and numbers
            return _encoded(value.tolist())
        case Iterable():
            return _encoded(list(islice(value, MAX_ITEMS)), depth)
    return {"unknown": repr(value)}


def loader(**special: Callable[[Any], Any]) -> Callable[[str], Any]:
    """The inverse of `dumps`. `special` makes the values of some tags in another way."""
    makers: dict[str, Callable[[Any], Any]] = {
        "tuple": tuple,
        "set": set,
        "frozenset": frozenset,
        "dict": dict,
        "game": Game.load,
        "unknown": lambda text: Unknown(str(text)),
        "bytes": lambda text: zlib.decompress(base64.b64decode(text)),
        "int": lambda text: int(text, 16),
        "screen": lambda parts: Screen(*parts),
        **special,
    }

    def make(pairs: list[tuple[str, Any]]) -> Any:
        ((tag, content),) = pairs
        return makers[tag](content)

    return json.JSONDecoder(object_pairs_hook=make).decode


loads = loader()


def loads_untrusted(text: str) -> Any:
    """Like `loads`, for what comes from a student's process, which may send anything."""
    try:
        return loads(text)
    except Exception:
        return Unknown("something that cannot be read")


def as_source(value: object) -> str:
    """Python that makes `value`, with a set's items in the same order every time."""
    match value:
        case Game():
            return _game_source(value)
        case int() if value.bit_length() > MAX_DECIMAL_BITS:
            return hex(value)
        case list():
            return f"[{', '.join(map(as_source, value))}]"
        case tuple() if len(value) == 1:
            return f"({as_source(value[0])},)"
        case tuple():
            return f"({', '.join(map(as_source, value))})"
        case set() if value:
            return f"{{{', '.join(sorted(map(as_source, value)))}}}"
        case dict():
            return f"{{{', '.join(f'{as_source(k)}: {as_source(v)}' for k, v in value.items())}}}"
    return repr(value)


def _game_source(game: Game) -> str:
    if not game.history and game.title == game.rules.name.capitalize():
        return f"Game({game.rules.name!r}, seed={game.seed})"
    text = "\n".join(str(game).replace("#", "").split())
    if game.status == "playing" and Game.from_text(text).rules.actions == game.rules.actions:
        return f"Game.from_text({text!r})"
    return f"Game.from_link({game.link(moves=True)!r})"


def shown(value: object) -> str:
    text = as_source(value)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."
