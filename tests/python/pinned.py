"""How the files in tests/saves spell a game's moves, and what they note of its state."""

import hashlib
from pathlib import Path

from robochase import Adventure, Game, Survival

SAVES = Path(__file__).parents[1] / "saves"
KINDS = {"robots": Game, "survival": Survival, "adventure": Adventure}
FACTS = {
    Game: "level safe_teleports helped player robots fast_robots transformers wrecks history",
    Survival: "mode ticks player fullness health inventory",
    Adventure: "room exits inventory health mana turns stats spells",
}


def play(game, script):
    """A script is actions, commands, or for Survival `[held direction, action, ticks]`."""
    for step in script:
        if isinstance(game, Survival):
            held, action, ticks = step
            for _ in range(ticks):
                game.step(game.stride(held), action)
        elif isinstance(game, Adventure):
            game.do(step)
        else:
            game.undo() if step == "undo" else game.move(step)
    return game


def facts(game):
    """What a program can see of a game, but for wording, which may be corrected."""
    names = ["seed", "status", "score", *FACTS[type(game)].split()]
    seen = {name: repr(getattr(game, name)) for name in names}
    if isinstance(game, Survival):
        things = [(o.id, o.name, o.x, o.y, o.solid, o.above, o.data, o.trust) for o in game.objects]
        seen["objects"] = hashlib.sha256(repr(things).encode()).hexdigest()[:16]
    return seen
