"""A descent through random floors. To play it, run: robochase play descent.py"""

from robochase import DIRECTIONS
from robochase.maker import Board, grid_game

Cell = tuple[int, int]

WIDTH, HEIGHT, LAST_FLOOR = 17, 13, 15
START = (
    """
floor: 0
hearts: 3
zaps: 0
blinks: 0
freezes: 0
score: 0
_zaps: 1
_blinks: 1
_reach: 1
_coin: 5
"""
    + ("." * WIDTH + "\n") * HEIGHT
)
ROBOTS = "RCFK"
# On floor 3 the crawlers join in, and so on.
FIRST_FLOORS = {"R": 1, "C": 3, "F": 6, "K": 9}
# Each upgrade's words, the counter that it raises, and by how much.
UPGRADES = {
    "1": ("a heart", "hearts", 1),
    "2": ("one more zap on each floor", "_zaps", 1),
    "3": ("one more blink on each floor", "_blinks", 1),
    "4": ("one more freeze on each floor", "_freezes", 1),
    "5": ("zaps that reach further", "_reach", 1),
    "6": ("coins worth 10 more", "_coin", 10),
}
SIDES = {"w": "Left", "n": "Up", "e": "Right"}
PICKUPS = {"h": "hearts", "z": "zaps", "b": "blinks"}
PIECES = {
    **{"S": "stairs", "D": "door", "k": "key", "$": "coin"},
    **{"h": "heart", "z": "bolt", "b": "purple ball"},
    **{"1": "heart", "2": "bolt", "3": "purple ball", "4": "gem", "5": "red bolt", "6": "coin"},
}


def distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def free_cells(board: Board, away_from: Cell, least: int) -> list[Cell]:
    return [cell for cell in board.find(".") if distance(cell, away_from) >= least]


def scatter(board: Board, letters: list[str], cells: list[Cell]) -> None:
    for letter, cell in zip(letters, board.random.sample(cells, len(letters)), strict=True):
        board.add(letter, cell)


def clear(board: Board) -> None:
    for letter in [*PIECES, *ROBOTS, *"@WTM"]:
        for cell in board.find(letter):
            board.remove(letter, cell)


def robot_for(board: Board) -> str:
    """Plain robots stay the most common kind."""
    kinds = [kind for kind, first in FIRST_FLOORS.items() if board.counters["floor"] >= first]
    return board.random.choice(["R", "R", *kinds])


def build_floor(board: Board) -> None:
    counters = board.counters
    counters["floor"] += 1
    counters["_turns"] = counters["_frozen"] = 0
    for tool in ["zaps", "blinks", "freezes"]:
        counters[tool] = max(counters[tool], counters[f"_{tool}"])
    floor = counters["floor"]
    clear(board)
    # Every other column stays clear, with the top and bottom rows, so nothing is ever shut in.
    pillars = [(x, y) for x in range(1, WIDTH, 2) for y in range(1, HEIGHT - 1)]
    scatter(board, ["W"] * 12 + ["T"] * (9 - floor // 3) + ["M"] * 4, pillars)
    player = board.random.choice(board.find("."))
    board.add("@", player)
    door = board.random.choice(free_cells(board, player, 7))
    board.add("S", door)
    board.add("D", door)
    scatter(board, ["k"], free_cells(board, door, 7))
    scatter(board, ["$"] * 6 + [board.random.choice("hzzzbbb")], board.find("."))
    scatter(board, [robot_for(board) for _ in range(3 + 2 * floor)], free_cells(board, player, 5))
    board.say(f"Floor {floor} of {LAST_FLOOR}. Fetch the key, and take the stairs.")


def build_landing(board: Board) -> None:
    """Between two floors, the player steps on one of three upgrades."""
    clear(board)
    middle = (WIDTH // 2, HEIGHT // 2)
    board.add("@", middle)
    for letter, way in zip(board.random.sample(list(UPGRADES), 3), SIDES, strict=True):
        board.add(letter, board.beside(middle, way))
    describe_upgrades(board, middle)


def describe_upgrades(board: Board, here: Cell) -> None:
    board.say("Choose one.")
    for way, side in SIDES.items():
        words, _, _ = UPGRADES[board.at(board.beside(here, way))]
        board.say(f"{side}: {words}.")


def choose_upgrade(board: Board, action: str, here: Cell) -> None:
    if action not in SIDES:
        describe_upgrades(board, here)
        return
    _, counter, gain = UPGRADES[board.at(board.beside(here, action))]
    board.counters[counter] += gain
    build_floor(board)


def destroy_robots_near(board: Board, centre: Cell, reach: int) -> None:
    for kind in ROBOTS:
        for cell in board.find(kind):
            if distance(cell, centre) <= reach:
                board.remove(kind, cell)


def use_tool(board: Board, tool: str, here: Cell) -> bool:
    """Returns False if the player has none left."""
    if board.counters[f"{tool}s"] == 0:
        board.say(f"You have no {tool} left on this floor.")
        return False
    board.counters[f"{tool}s"] -= 1
    if tool == "zap":
        destroy_robots_near(board, here, board.counters["_reach"])
    elif tool == "freeze":
        board.counters["_frozen"] = 5
    else:
        robots = board.find(ROBOTS)
        far = [it for it in board.find(".") if all(distance(it, robot) > 2 for robot in robots)]
        board.move("@", here, board.random.choice(far or board.find(".")))
    return True


def walk(board: Board, way: str, here: Cell) -> bool:
    """Returns False if something is in the way."""
    there = board.beside(here, way)
    if board.has(there, "D"):
        board.say("The door is locked. Fetch the key.")
    if board.has(there, "#WTMD" + ROBOTS):
        return False
    board.move("@", here, there)
    for letter, counter in PICKUPS.items():
        if board.has(there, letter):
            board.remove(letter, there)
            board.counters[counter] += 1
    if board.has(there, "$"):
        board.remove("$", there)
        board.counters["score"] += board.counters["_coin"]
    if board.has(there, "k"):
        board.remove("k", there)
        board.remove("D", board.find("D")[0])
        board.say("The door is open.")
    return True


def play_robots(board: Board, player: Cell) -> None:
    counters = board.counters
    if counters["_frozen"] > 0:
        counters["_frozen"] -= 1
        board.say(f"Frozen turns left: {counters['_frozen']}.")
        return
    counters["score"] += 10 * len(board.chase(deadly=False))
    if board.has(player, ROBOTS):
        counters["hearts"] -= 1
        if counters["hearts"] == 0:
            board.lose(f"The robots got you on floor {counters['floor']}.")
            return
        destroy_robots_near(board, player, 1)
        board.say("Caught! You lose a heart, and the blast clears the robots round you.")
    # More robots arrive ever faster, so that nobody can stay and collect points for ever.
    counters["_turns"] += 1
    if counters["_turns"] % max(1, 5 - counters["_turns"] // 10) == 0:
        for _ in range(1 + counters["floor"] // 5):
            board.add(robot_for(board), board.random.choice(free_cells(board, player, 6)))


@grid_game(
    levels=[START],
    pieces=PIECES,
    actions=[*DIRECTIONS, "stay", "zap", "blink", "freeze"],
    setup=build_floor,
)
def descent(board: Board, action: str) -> None:
    """Go down fifteen floors. On each, fetch the key and take the stairs.

    R: Robots chase you, and each that catches you costs a heart. Lure them into each other.
    T: Transformers and mines destroy robots. Each crash scores 10.
    z: Zap destroys the robots next to you. Your tools are refilled on each floor.
    b: Blink jumps to somewhere quiet.
    4: Freeze stops the robots for five turns.
    F: Deeper down, crawlers go straight, fast robots take two steps, and knights jump.
    """
    here = board.find("@")[0]
    if not board.find("S"):
        choose_upgrade(board, action, here)
        return
    is_move = action in DIRECTIONS or action == "stay"
    if not (walk(board, action, here) if is_move else use_tool(board, action, here)):
        return
    player = board.find("@")[0]
    if not board.has(player, "S"):
        play_robots(board, player)
        return
    board.counters["score"] += 50
    if board.counters["floor"] == LAST_FLOOR:
        board.win("You have reached the bottom!")
    else:
        build_landing(board)
