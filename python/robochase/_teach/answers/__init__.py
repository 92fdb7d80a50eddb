"""The model answers. That of the window lesson is examples/window.py."""
