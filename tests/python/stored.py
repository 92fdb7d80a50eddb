"""Playing into the data folder, and reading what it then holds."""

import sqlite3
from contextlib import closing

from robochase._host.client import Client


def results(home):
    if not (home / "scores.sqlite").exists():
        return []
    with closing(sqlite3.connect(home / "scores.sqlite")) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute("SELECT * FROM results")]


def last_played(home, kind):
    path = home / f"{kind.__name__.lower().replace('game', 'robots')}.json"
    return kind.from_file(path) if path.exists() else None


def play(game, actions=None):
    """Plays Robots in a client of its own, by default to a win, and returns that."""
    client = Client()
    client.play(game)
    for action in game.solve() if actions is None else actions:
        client.send("choose", id=action)
    return client


def notices(client):
    return " ".join(notice["text"] for notice in client.view["notices"])
