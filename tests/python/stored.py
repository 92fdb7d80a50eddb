"""Playing into the data folder, and reading what it then holds."""

import json
import sqlite3
from contextlib import closing, suppress

from robochase._host.client import Client


def skip_introductions(home):
    """Makes a launch open on the title screen, and a board open with no word on its pieces."""
    home.mkdir(parents=True, exist_ok=True)
    settings = {"robochase": "settings", "version": 1, "skips_introductions": True}
    (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")


def results(home):
    path = home / "scores.sqlite"
    # A game that is still running may have made the file, but not yet its table.
    if not path.exists() or path.stat().st_size == 0:
        return []
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute("SELECT * FROM results")]


def newest_save(saves, kind):
    """Opens the one of these stored texts that is for `kind` and was played last, if any is."""
    name = kind.__name__.lower().replace("game", "robots")
    own = [save for save in saves if json.loads(save)["robochase"] == name]
    own.sort(key=lambda save: json.loads(save)["kept"]["played"])
    return kind.load(own[-1]) if own else None


def last_played(home, kind):
    saves = []
    for path in home.glob("saves/[!.]*.json"):
        with suppress(FileNotFoundError):  # The game may just have been finished.
            saves.append(path.read_text(encoding="utf-8"))
    return newest_save(saves, kind)


def usual_keys(game, **abilities):
    """Each control's keys, as the list under Settings gives them."""
    client = Client(**abilities)
    for choice in (game, "settings", "keys"):
        client.send("choose", id=choice)
    lines = [line for line in client.view["choices"] if not line["is_disabled"]]
    return {line["id"].removeprefix("key:"): line["note"].split() for line in lines}


def play(game, actions=None):
    """Plays Robots in a client of its own, by default to a win, and returns that."""
    client = Client()
    client.play(game)
    for action in game.solve() if actions is None else actions:
        client.send("choose", id=action)
    return client


def notices(client):
    return " ".join(notice["text"] for notice in client.view["notices"])
