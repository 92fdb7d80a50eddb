"""Lesson 8, rooms: explore a map.

In a text adventure, a map says where each room's exits lead. An exit works one way only: a slide
into the cellar is no ladder out of it.

    robochase lesson check rooms.py --watch    checks your work each time you save
    robochase lesson hint rooms.py             helps when you are stuck
"""

HOUSE = {
    "hall": {"up": "attic", "down": "cellar"},
    "attic": {"down": "hall"},
    "cellar": {},
    "garden": {"north": "hall"},
}


def reachable(rooms, start):
    """Return the set of rooms that you can get to from start, start included.

    >>> sorted(reachable(HOUSE, "attic"))
    ['attic', 'cellar', 'hall']
    """
    # Your code here.


def traps(rooms, start):
    """Return the set of rooms that you can get to from start, but never get back from.

    >>> traps(HOUSE, "hall")
    {'cellar'}
    """
    # Your code here.
