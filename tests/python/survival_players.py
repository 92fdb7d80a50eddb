"""Scripted players of Survival's story. They use the public API, and walk at a person's pace."""

from collections import Counter

from robochase import DIRECTIONS, Survival

FOODS = {"meat": 10, "berries": 5, "mushroom": 25, "bread": 40}
ERRANDS = {
    "blocks": ["block"] * 3,
    "berries": ["berries", "berries", "mushroom"],
    "lantern": ["lantern"],
}
# About a quarter of a second, as for a person.
REACTION_TICKS = 5


def play(player, seed):
    game = Survival(seed=seed)
    while game.status == "playing":
        held, action = player(game)
        for tick in range(REACTION_TICKS):
            if game.status == "playing":
                game.step(game.stride(held), None if tick else action)
    return game


def idle(game):
    return None, None


def only_eats(game):
    return Look(game).find_food()


def sensible(game):
    """Runs the errands, eats, wears armour, and keeps away from wolves."""
    look = Look(game)
    if "armour" in game.inventory and "Armour" not in game.figures:
        return look.toward(None), "wear"
    wanted = next((names for word, names in ERRANDS.items() if word in game.goal), [])
    if game.fullness < 30 or (game.fullness < 70 and not wanted):
        return look.find_food()
    if "keeper" in game.goal:
        return look.toward(look.nearest("keeper")), "talk"
    lacking = list((Counter(wanted) - Counter(game.inventory)).elements())
    if not lacking:
        return (
            look.find_food() if game.fullness < 88 else (look.toward(look.nearest("keeper")), None)
        )
    if game.inventory.count(None) < len(lacking):
        return look.toward(look.nearest(*lacking)), "drop"
    return look.fetch(look.nearest(*lacking))


def middle(thing):
    return thing.x + thing.sprite.width // 2, thing.y + thing.sprite.height // 2


def distance(a, b):
    return abs(complex(a[0] - b[0], 2 * (a[1] - b[1])))


class Look:
    def __init__(self, game):
        self.game, self.here = game, (game.player[0] + 1, game.player[1] + 1)
        self.things = [thing for thing in game.objects if thing.name not in ("grass", "tree")]
        self.has_food = any(name in FOODS for name in game.inventory)

    def nearest(self, *names):
        found = (thing for thing in self.things if thing.name in names)
        return min(found, key=lambda thing: distance(self.here, middle(thing)), default=None)

    def fetch(self, thing):
        is_there = thing and thing in self.game.touching
        return self.toward(None if is_there else thing), "pick_up" if is_there else None

    def find_food(self):
        if any(self.game.fullness + FOODS.get(name, 100) < 100 for name in self.game.inventory):
            return self.toward(None), "eat"
        if None not in self.game.inventory:
            return self.toward(None), None if self.has_food else "drop"
        return self.fetch(self.nearest("meat", "berries", "bread"))

    def toward(self, target):
        """The way that nears `target`, but not a wolf or anything solid."""
        wolves = [middle(thing) for thing in self.things if thing.name == "wolf"]
        solids = [t for t in self.things if t.solid and distance(self.here, middle(t)) < 20]

        def cost(way):
            dx, dy = DIRECTIONS.get(way, (0, 0))
            x, y = there = self.here[0] + 4 * dx, self.here[1] + 2 * dy
            next_step = (self.game.player[0] + dx, self.game.player[1] + dy)
            is_blocked = any(
                t.sprite.overlaps((t.x, t.y), "xxx\nxxx\nxxx", next_step) for t in solids
            )
            fear = sum(max(0, 18 - distance(there, wolf)) ** 2 for wolf in wolves) / 6
            wish = distance((x, y), middle(target)) if target else bool(way)
            # A changing whim gets it out of corners.
            whim = hash((self.game.ticks // 20, dx, dy)) % (16 if solids else 2)
            return wish + fear + whim + 50 * is_blocked + 9 * (way is None and target is not None)

        return min([None, *DIRECTIONS], key=cost)
