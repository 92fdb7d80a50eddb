"""Survival in the window: its keys, its view, and the screen that joins them."""
