"""Games of Survival at the moments that the front ends' tests need."""

from robochase import Survival
from robochase._storage import Storage


def about_to_starve(ticks_left=5):
    game = Survival("endless", seed=7)
    while game.ticks < 250 * Survival.TICKS_PER_SECOND - ticks_left:
        game.step()
    return game


def kept():
    return Storage().saves.kept("survival", Survival)
