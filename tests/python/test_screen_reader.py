"""Games played with the keyboard, knowing only what Chromium would tell a screen reader."""

import re

import pytest
from browser import KEYS
from robochase import Adventure, Game

pytest_plugins = ["browser"]

# What is added to a live region is spoken, but not what the region came with.
LISTEN = """() => {
    window.spoken = [];
    const speak = (changes) => spoken.push(
        ...changes.flatMap((it) => [...it.addedNodes]).map((it) => it.textContent));
    for (const region of document.querySelectorAll("[aria-live], [role=alert], [role=status]")) {
        new MutationObserver(speak).observe(region, { childList: true, subtree: true });
    }
}"""
SYMBOLS = {"robot": "R", "fast robot": "F", "transformer": "T", "wreck": "*"}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Reader:
    def __init__(self, tab):
        self.page = tab.page
        self.devtools = tab.page.context.new_cdp_session(tab.page)
        self.page.evaluate(LISTEN)

    def press(self, *keys):
        """What is spoken in answer."""
        for key in keys:
            self.page.keyboard.press(key)
        return "\n".join(self.page.evaluate("spoken.splice(0)"))

    def enter(self, text):
        self.page.keyboard.type(text)
        return self.press("Enter")

    def tree(self):
        nodes = self.devtools.send("Accessibility.getFullAXTree")["nodes"]
        return {node["nodeId"]: node for node in nodes}

    def focused(self):
        def has_focus(node):
            return any(it["name"] == "focused" for it in node.get("properties", []))

        # The document has it too, unless Tab has gone on to the browser's own buttons.
        nodes = list(filter(has_focus, self.tree().values()))
        return f"{nodes[-1]['role']['value']} {nodes[-1]['name']['value']}" if nodes else ""

    def go_to(self, start, key="Tab"):
        for _ in range(40):
            if self.focused().startswith(start):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"{key} does not reach {start}")

    def choose(self, label):
        self.go_to(f"button {label}")
        return self.press("Enter")

    def read(self, name):
        """The texts within the part that has this name."""
        tree = self.tree()

        def texts(node):
            if node["role"]["value"] == "StaticText":
                return [node["name"]["value"]]
            return [text for child in node["childIds"] for text in texts(tree[child])]

        named = (it for it in tree.values() if it.get("name", {}).get("value") == name)
        return texts(next(it for it in named if it["role"]["value"] in ("list", "region")))


def imagined_board(heard, pieces):
    place = re.search(r"column (\d+) of (\d+), row (\d+) of (\d+)", heard)
    column, width, row, height = map(int, place.groups())
    rows = [["."] * width for _ in range(height)]
    rows[row - 1][column - 1] = "@"
    for piece in pieces:
        x, y = column - 1, row - 1
        for cells, way in re.findall(r"(\d+) (\w+)", piece):
            x, y = x + int(cells) * STEPS[way][0], y + int(cells) * STEPS[way][1]
        rows[y][x] = SYMBOLS[re.match(r"\D+(?= \d)", piece)[0]]
    return Game.from_text("\n".join(map("".join, rows)), rules="hard")


def test_robots_is_won_and_lost(visit):
    reader = Reader(visit())
    assert "ARCADE" in reader.choose("Arcade")
    reader.go_to("textbox")
    reader.page.keyboard.type("7")
    heard = reader.choose("Hard")
    assert reader.focused().startswith("application Robots board. F1")
    assert "How to play Robots" in reader.press("F1")
    assert "You are at" in reader.press("Escape")

    game = imagined_board(heard, reader.read("Pieces, from where you are"))
    for action in game.solve():
        heard = reader.press(KEYS[action])
        assert game.move(action).message in heard
    assert re.search(r"Won\..*3 of 3 stars\. Par: a perfect game", heard)

    reader.page.get_by_role("button", name="Same board again", disabled=False).wait_for()
    assert "from the start" in reader.press("r")
    game.restart()
    while game.status == "playing":
        action = game.legal_moves[0]
        heard = reader.press(KEYS[action])
        assert game.move(action).message in heard
    assert "Game over." in heard


def test_a_new_piece_is_introduced_aloud(visit):
    reader = Reader(visit(is_new=True))
    reader.press("Escape", "Escape")
    reader.choose("2. Take cover")
    assert "A transformer destroys any robot" in reader.choose("Live Wire")
    assert reader.focused().startswith("button Play")


def test_adventure_is_won(visit):
    reader, game = Reader(visit()), Adventure("house")
    reader.choose("Adventure")
    assert game.log[0].text in reader.choose(game.title)
    assert reader.focused() == f"textbox {game.labels['command']}"
    for command in ("xyzzy", "xyzzy", "north", "undo"):
        assert reader.enter(command) == game.do(command).text

    assert reader.choose("north: open") == game.do("north").text
    reader.press("Shift+Tab")
    reader.go_to("textbox")
    assert reader.enter("take fish") == game.do("take fish").text
    assert game.inventory[0] in reader.read(game.labels["inventory"])
    assert "Kitchen" in reader.read(game.labels["map"])
    for command in ("east", "south"):
        assert reader.enter(command) == game.do(command).text
    heard = reader.enter("give fish to cat")
    assert game.do("give fish to cat").text in heard
    assert "You have won" in heard


def test_a_menu_speaks_its_refusal(visit):
    reader = Reader(visit())
    reader.choose("Open")
    assert "link" in reader.enter("#game=robots&rules=none")
