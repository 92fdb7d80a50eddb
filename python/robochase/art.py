"""The pictures and lettering of our own front ends, free to use in yours."""

from robochase._core import block_letters, sprite_colour, sprite_svg

__all__ = ["block_letters", "sprite_colour", "sprite_svg"]
