"""Robots in the window: the board, and the cards beside it."""
