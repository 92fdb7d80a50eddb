"""An author's own pictures. The engine is given each file as a data URL."""

import base64
import io
import re
from pathlib import Path

MAX_FILE_BYTES = 20_000_000
# Every picture travels with every view of the game, so a larger PNG is shrunk.
MAX_BYTES = 100_000
PNG_PIXELS, SVG_PIXELS = 128, 256
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def picture_source(picture: str, folder: Path) -> str:
    """Returns the contents of a file in `folder`, or else the picture's name as it is."""
    path = folder / picture
    if path.suffix.lower() in (".jpg", ".jpeg", ".gif", ".bmp", ".webp"):
        raise ValueError(f"{picture}: a picture's file must be a .png or an .svg.")
    if path.suffix.lower() not in (".png", ".svg"):
        return picture
    kind = "png" if path.suffix.lower() == ".png" else "svg+xml"
    return f"data:image/{kind};base64,{base64.b64encode(small_picture(path)).decode()}"


def small_picture(path: Path) -> bytes:
    """Returns the contents of a .png or an .svg file, made fit to be a sprite."""
    if not path.is_file():
        raise FileNotFoundError(f"There is no picture {path.absolute()}.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"{path.name} is too large: the limit is {MAX_FILE_BYTES // 10**6} MB.")
    return _small_png(path) if path.suffix.lower() == ".png" else _scalable_svg(path)


def _small_png(path: Path) -> bytes:
    contents = path.read_bytes()
    if contents.startswith(PNG_SIGNATURE) and len(contents) <= MAX_BYTES:
        return contents
    from PIL import Image  # It is imported late, since a browser's Python has no Pillow.

    try:
        with Image.open(io.BytesIO(contents)) as image:
            small = image.convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError(f"{path.name} cannot be read as a picture.") from error
    small.thumbnail((PNG_PIXELS, PNG_PIXELS))
    small.save(file := io.BytesIO(), "png")
    return file.getvalue()


def _scalable_svg(path: Path) -> bytes:
    """pygame draws an SVG only at the size that it states, so this states a useful one."""
    from xml.dom import minidom
    from xml.parsers.expat import ExpatError

    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path.name} is over {MAX_BYTES // 1000} KB. Save it as a .png instead.")
    try:
        svg = minidom.parseString(path.read_bytes()).documentElement
    except ExpatError as error:
        raise ValueError(f"{path.name} cannot be read as a picture: {error}.") from None
    if svg is None or svg.tagName != "svg":
        raise ValueError(f"{path.name} cannot be read as a picture: it has no <svg>.")
    if not svg.hasAttribute("viewBox"):
        sides = (re.match(r"[\d.]+", svg.getAttribute(side)) for side in ("width", "height"))
        svg.setAttribute("viewBox", "0 0 " + " ".join(it[0] if it else "100" for it in sides))
    svg.setAttribute("xmlns", "http://www.w3.org/2000/svg")
    svg.setAttribute("width", str(SVG_PIXELS))
    svg.setAttribute("height", str(SVG_PIXELS))
    return svg.toxml().encode()
