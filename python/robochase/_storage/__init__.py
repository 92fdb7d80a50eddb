"""What is kept between runs: the games in progress, and the scores.

Trouble with the disk never stops play. It becomes a notice for the front end to show.
"""

from robochase._storage.folder import Folder
from robochase._storage.saves import Saves
from robochase._storage.scores import Scores


class Storage:
    def __init__(self) -> None:
        self.folder = Folder()
        self.saves = Saves(self.folder)
        self.scores = Scores(self.folder)
