"""A game as an animated GIF. Importing it loads pygame."""

import io

from PIL import Image

from robochase._display import layout, raster
from robochase._display.margin import Margin
from robochase._display.subjects.base import Frame, Subject

SPACE = (720, 440)
MAX_MOVES = 1000
FIRST_MS, MOVE_MS, LAST_MS = 1000, 400, 2500


def as_gif(subject: Subject) -> bytes:
    durations = [frame.ms or MOVE_MS for frame in subject.frames()]
    if (moves := len(durations) - 1) > MAX_MOVES:
        raise ValueError(
            f"A GIF holds at most {MAX_MOVES:,} moves, and this game has {moves:,}. "
            "Take a copy back to fewer, or save the replay as .html."
        )
    durations[0], durations[-1] = FIRST_MS, LAST_MS
    pixels, file = layout.fitting_pixels(subject, *SPACE), io.BytesIO()
    images = (_image(frame, pixels) for frame in subject.frames())
    next(images).save(file, "gif", save_all=True, append_images=images, duration=durations, loop=0)
    return file.getvalue()


def _image(frame: Frame, pixels: tuple[int, int]) -> Image.Image:
    surface = raster.marked_board(frame.subject, *frame.marks(), [], pixels)
    if frame.subject.has_captioned_gif:
        margin = Margin(pixels)
        margin.add_captions(frame.happened or frame.subject.title, frame.figures)
        surface = raster.with_margin(surface, margin)
    return raster.as_image(surface).quantize(method=Image.Quantize.FASTOCTREE)
