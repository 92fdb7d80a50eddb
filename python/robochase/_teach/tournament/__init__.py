"""The class tournament: every bot plays the same boards."""
