"""Worlds and look-ups that the tests of Adventure's front ends share."""

from robochase import Adventure

HOUSE_WIN = ["north", "take sardine", "east", "south", "give sardine to cat"]
LONG_TALE = " ".join(f"word{number}" for number in range(600))


def one_room(description, more=""):
    return f'title = "Test"\n[rooms.hall]\ndescription = "{description}"\n{more}'


def kept(home):
    path = home / "adventure.json"
    return Adventure(path) if path.exists() else None


def typed(game):
    return [reply.command for reply in game.log[1:]]
