r"""Lesson 7, sprites: pictures made of text.

A sprite is a string with a line for each row, such as " o\n/|\\\n/ \\":

     o
    /|\
    / \

    robochase lesson check sprites.py --watch    checks your work each time you save
    robochase lesson hint sprites.py             helps when you are stuck
"""


def size(sprite):
    r"""Return (width, height): the length of the longest line, and the number of lines.

    >>> size("o\n<=>")
    (3, 2)
    """
    # Your code here.


def paint(screen, sprite, x, y):
    """Return the screen, a list of strings, with the sprite's top left at column x of row y.

    Spaces are see-through. Whatever falls off the screen, on any side, is left out.

    >>> paint(["....", "...."], "a bc", 1, 1)
    ['....', '.a.b']
    """
    # Your code here.


def overlaps(a, b):
    """Return whether two boxes share a cell. A box is (x, y, width, height).

    >>> overlaps((0, 0, 2, 2), (1, 1, 2, 2))
    True
    >>> overlaps((0, 0, 2, 2), (2, 0, 2, 2))
    False
    """
    # Your code here.
