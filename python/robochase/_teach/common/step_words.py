"""The words that a program of the first steps can use."""

WAYS = {"up": "n", "down": "s", "left": "w", "right": "e"}
SIGHTS = {".": "empty", "W": "wall", "S": "star", "R": "robot", "T": "transformer"}
MAX_MOVES = 100
QUESTIONS = ("look", "at_star", "position", "star_position", "is_safe", "playing")
COMMANDS = (*WAYS, "move", *QUESTIONS)
