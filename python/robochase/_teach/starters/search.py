"""Lesson 6, search: find the shortest win.

A greedy bot looks one move ahead. Breadth-first search looks at every position one move away,
then at every position two moves away, and so on, so the first win it finds is a shortest one.
game.solve() does this. Now you will.

    game.safe_moves                   the actions that survive this turn
    game.copy(), game.move(action)    a game to try things on
    game.status                       "playing", "won" or "lost"
    game.position                     equal whenever the pieces stand alike; it can go in a set

    robochase lesson check search.py --watch    checks your work each time you save
    robochase lesson hint search.py             helps when you are stuck
    robochase lesson play search.py             lets you watch your search's win
"""

from robochase import Game


def next_games(game):
    """Return a list of (action, game after that action), one for each safe action.

    >>> [(action, after.status) for action, after in next_games(Game.from_text(".@TR"))]
    [('w', 'won')]
    """
    # Your code here.


def shortest_win(game):
    """Return a shortest list of actions that wins, or None if the game cannot be won.

    >>> shortest_win(Game.from_text("..@.T.R"))
    ['e', 'w']

    Any other win of that length is as good.
    """
    # Your code here.
