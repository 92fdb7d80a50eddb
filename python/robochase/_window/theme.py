"""Colours, and the sizes that layouts are designed for."""

DESIGN_SIZE = (1100, 760)
NARROW_DESIGN_SIZE = (400, 660)
# A window is narrow if its width is less than its height times this.
NARROW_ASPECT = 1.1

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

# By a message's tone: the colour of its words, and of its block letters.
TONES = {"plain": TEXT, "good": GREEN_LIT, "warning": WARNING}
TINTS = {"plain": BLUE, "good": GREEN, "warning": RED}
