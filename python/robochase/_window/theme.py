"""Colours, and the size that layouts are designed for."""

DESIGN_SIZE = (1100, 760)

NIGHT = "#0b0f1e"
CARD = "#151b33"
BUTTON = "#263056"
BUTTON_LIT = "#36447a"
TEXT = "#eef1ff"
DIM = "#98a3cc"
GREY = "#8b90a3"
FAINT = "#59648f"
GREEN = "#34d99f"
GREEN_LIT = "#6cf0c0"
RED = "#ff4d63"
WARNING = "#ff9aa6"
GOLD = "#ffc933"
BLUE = "#5fb8ff"

# The banner and its tint, by the status that a game ends with.
ENDINGS = {"won": ("YOU WIN!", GREEN), "lost": ("GAME OVER", RED)}
