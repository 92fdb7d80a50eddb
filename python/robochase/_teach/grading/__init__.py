"""Grading a class. The tournament shares its roster, its parallel running and its page style."""
