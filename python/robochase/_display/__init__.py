"""Pictures and replays that show themselves in a notebook, with nothing more installed."""
