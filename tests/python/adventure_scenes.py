"""Worlds and look-ups that the tests of Adventure's front ends share."""

from robochase import Adventure
from stored import last_played

HOUSE_WIN = ["north", "take sardine", "east", "south", "give sardine to cat"]
LONG_TALE = " ".join(f"word{number}" for number in range(600))
TWELVE_WAYS = """
title = "The Twelve Ways"
[rooms.green]
description = "A green."
exits.north = { to = "church", both_ways = true }
exits.south = { to = "pond", both_ways = true }
exits.east = { to = "inn", both_ways = true }
exits.west = { to = "lane", both_ways = true }
exits.northeast = { to = "mill", both_ways = true, key = "key" }
exits.southeast = "ditch"
exits.southwest = { to = "forge", both_ways = true }
exits.northwest = { to = "wood", both_ways = true }
exits.up = { to = "oak", both_ways = true }
exits.down = "well"
exits.in = { to = "tent", both_ways = true }
exits.out = { to = "road", key = "key" }
[rooms]
church = { description = "A church." }
pond = { description = "A pond.", exits.northwest = "lane" }
inn = { description = "An inn." }
lane = { description = "A lane.", exits.northeast = { to = "church", hidden = true } }
mill = { description = "A mill." }
ditch = { description = "A ditch.", exits = { north = "inn", southwest = "wood" } }
forge = { description = "A forge." }
wood = { description = "A wood." }
oak = { description = "An oak." }
well = { description = "A well." }
tent = { description = "A tent." }
road = { description = "A road." }
[items.key]
in = "oak"
"""


def one_room(description, more=""):
    return f'title = "Test"\n[rooms.hall]\ndescription = "{description}"\n{more}'


def kept(home):
    return last_played(home, Adventure)


def typed(game):
    return [reply.command for reply in game.log[1:]]
