"""Survival in the terminal: its keys, its view, and the screen that joins them."""
