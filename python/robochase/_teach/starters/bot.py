"""Lesson 5, bot: write a program that plays.

A bot is a function that is given a game and returns an action, such as "ne". You will need:

    game.player, game.robots, game.transformers    cells, as (x, y)
    game.legal_moves                               the actions that do not hit the fence
    game.copy(), game.move(action)                 a game to try things on
    DIRECTIONS["ne"]                               that action's (dx, dy)

    robochase lesson check bot.py --watch    checks your work each time you save
    robochase lesson hint bot.py             helps when you are stuck
    robochase lesson play bot.py             lets you watch your bot
"""

from robochase import DIRECTIONS, Game


def is_safe(game, action):
    """Return whether the player survives this legal action, and the robots' step after it.

    game.safe_moves knows the answer. Work it out yourself, from where the pieces are.

    >>> is_safe(Game.from_text(".@.R"), "e")
    False
    """
    # Your code here.


def robots_left(game, action):
    """Return how many robots would be left after this safe action. Leave the game as it is.

    >>> robots_left(Game.from_text(".@TR"), "w")
    0
    """
    # Your code here.


def bot(game):
    """Return an action: a safe one if there is any, and otherwise any legal one.

    It must win 38 of 100 easy boards, which takes more than staying safe. When it does, see how
    far you can push it. This file is also your entry for the class tournament.
    """
    # Your code here.
