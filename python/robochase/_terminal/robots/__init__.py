"""Robots in the terminal: its view, its help, and the screen that joins them."""
