"""Make a game, one rule at a time, and then one of your own."""

from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake
from robochase.maker import grid_game

# Each starter is the answer to the task before, with a gap. These are its parts.
WALK = """\
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#"):
        return
"""
WALLS = """\
    if board.has(there, "W"):
        return
"""
MOVE = """\
    board.move("@", here, there)
"""
COINS = """\
    if board.has(there, "$"):
        board.remove("$", there)
        board.counters["coins"] += 1
"""
DOOR = """\
    if board.has(there, "E") and board.find("$") == []:
        board.win("You are rich!")
"""
ROBOTS = """\
    board.chase()
"""
WATER = """\
    if board.has(there, "~"):
        board.lose("Splash!")
"""
GAP = """\
    # Your code here.
"""

EMPTY_ROOM = """
. . . . . . .
. @ . . . . .
. . . . . . .
. . . . . . .
"""
WITH_WALLS = """
. . . W . . .
. @ . W . W .
. . . . . W .
. W W . . . .
"""
WITH_COINS = """
. . . W $ . .
. @ . W . W .
. . $ . . W .
$ W W . . . .
"""
WITH_DOOR = """
. . . W $ . .
. @ . W . W .
. . $ . . W .
$ W W . . . E
"""
WITH_ROBOTS = """
. . . W $ . R
. @ . . . . .
. . $ T . W .
$ W W . . . E
"""
WITH_WATER = """
. ~ . W $ . R
. @ . . . . .
. . $ T . W .
$ W W . ~ . E
"""
TO_DRAW = """
@ . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
"""

COIN = {"$": "coin"}
COIN_AND_DOOR = {"$": "coin", "E": "door"}
ALL_PIECES = {"$": "coin", "E": "door", "~": "water"}
ALL_RULES = WALK + WALLS + MOVE + COINS + DOOR + WATER + ROBOTS


def game_file(level, pieces, rules, second=""):
    """Levels are in single quotes, so that no translator takes one for a docstring."""
    levels = f"FIRST = '''{level}'''\n"
    if second:
        levels += f"\nSECOND = '''{second}'''\n"
    lines = "".join(f'        "{letter}": "{picture}",\n' for letter, picture in pieces.items())
    pictures = f"{{\n{lines}    }}" if pieces else "{}"
    return f"""\
from robochase.maker import grid_game

{levels}

@grid_game(
    levels=[FIRST],
    pieces={pictures},
    actions=["n", "e", "s", "w"],
)
def treasure(board, action):
{rules}"""


@exercise(
    program=True,
    chapter="Make a game",
    title="A player who walks",
    teaches={
        'board.find("@")': "A list of the cells that hold this piece.",
        "cells[0]": "The first value in a list.",
        'board.beside(cell, "n")': "The next cell to the north. The others are e, s and w.",
        'board.move("@", here, there)': "Moves a piece from one cell to another.",
    },
    starter=game_file(EMPTY_ROOM, {}, WALK + GAP),
    cases=[
        'str(treasure.try_out("@..", ["e"]))',
        'str(treasure.try_out("..@", ["w", "w"]))',
        'str(treasure.try_out("@..", ["w", "n", "e"]))',
        'treasure.try_out("..\\n@.", ["n", "e", "s"]).board.find("@")',
    ],
    hints=[
        'The player is the piece `"@"`. It is on the cell `here`, and should go to `there`.',
        "`board.move` needs three things: the piece, the cell it is on, and the cell it goes to.",
        'Write `board.move("@", here, there)`, with four spaces before it.',
    ],
)
def walk():
    """Now you make the game, and the rules are yours. Press Run, and then an arrow key. Nothing
    moves, because no rule says so yet.

    `FIRST` is the level: `@` is the player, and each dot is an empty cell. Each key press calls the
    function `treasure`. Its `action` is `"n"`, `"e"`, `"s"` or `"w"`, as on a compass.

    The function finds the player's cell, `here`, and the next one, `there`. If that is the fence,
    `"#"`, then `return` ends the turn.

    `board.find("@")` is a list of cells, and `[0]` takes the first one from it.

    Add this as the function's last line. It moves the player from `here` to `there`:

        board.move("@", here, there)

    Press Run to play your game, and Check when it works.

    Check plays your rules on tiny levels. `try_out("@..", ["e"])` is the level `@..` after one
    step to the east.
    """
    from robochase.maker import grid_game

    @grid_game(levels=["@ . ."], pieces={}, actions=["n", "e", "s", "w"])
    def treasure(board, action):
        here = board.find("@")[0]
        there = board.beside(here, action)
        if board.has(there, "#"):
            return
        board.move("@", here, there)


@mistake(
    walk,
    'The player never moves. Write `board.move("@", here, there)` on a line of its own, with four '
    "spaces before it. With eight, it would be inside the `if`.",
)
def never_moves():
    @grid_game(levels=["@ . ."], actions=["n", "e", "s", "w"])
    def treasure(board, action):
        return


@exercise(
    program=True,
    title="Walls that stop you",
    teaches={'board.has(cell, "W")': "True if the cell holds this piece."},
    starter=game_file(WITH_WALLS, {}, WALK + GAP + MOVE),
    cases=[
        'str(treasure.try_out("@W.", ["e"]))',
        'str(treasure.try_out("@..", ["e"]))',
        'str(treasure.try_out("W.@", ["w", "w", "w"]))',
        'str(treasure.try_out("@W.", ["w", "n", "s", "e"]))',
    ],
    hints=[
        "Look at the two lines that stop the player at the fence. A wall needs two like them.",
        'Ask whether the cell `there` has a `"W"`. If it has, end the turn before the move.',
        'Write `if board.has(there, "W"):` and under it, further in, `return`.',
    ],
)
def walls():
    """Each `W` in the level is a wall. Press Run and walk into one: you go straight through it,
    like a ghost! A wall is only a picture until a rule makes it solid.

    `board.has(there, "#")` is `True` if the cell `there` holds the fence. It works for any piece.

    Add a rule that ends the turn if there is a wall in the way.

    You may draw more walls in the level, too. Every row must be as long as the others.
    """
    from robochase.maker import grid_game

    @grid_game(levels=["@ . W"], pieces={}, actions=["n", "e", "s", "w"])
    def treasure(board, action):
        here = board.find("@")[0]
        there = board.beside(here, action)
        if board.has(there, "#"):
            return
        if board.has(there, "W"):
            return
        board.move("@", here, there)


@mistake(
    walls,
    'The player still walks through walls. Look for a capital `"W"` on the cell `there`, and '
    "`return` before `board.move`.",
)
def through_walls():
    @grid_game(levels=["@ . W"], actions=["n", "e", "s", "w"])
    def treasure(board, action):
        here = board.find("@")[0]
        if not board.has(board.beside(here, action), "#"):
            board.move("@", here, board.beside(here, action))


@mistake(
    walls,
    'Now the player cannot move at all. End the turn only `if board.has(there, "W"):`. After that '
    "comes `board.move`, with four spaces before it.",
)
def always_stopped():
    @grid_game(levels=["@ . W"], actions=["n", "e", "s", "w"])
    def treasure(board, action):
        return


def step(board, action):
    """The rules so far, for answers and mistakes to build on. It returns None at a wall."""
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return None
    board.move("@", here, there)
    return there


def collect(board, action):
    there = step(board, action)
    if there and board.has(there, "$"):
        board.remove("$", there)
        board.counters["coins"] += 1
    return there


def leave(board, action):
    there = collect(board, action)
    if there and board.has(there, "E") and not board.find("$"):
        board.win()
    return there


def all_rules(board, action):
    if there := leave(board, action):
        if board.has(there, "~"):
            board.lose()
        board.chase()


def game_of(turn):
    return grid_game(levels=["@ $ E"], pieces=ALL_PIECES, actions=["n", "e", "s", "w"])(turn)


@exercise(
    program=True,
    title="Coins to collect",
    teaches={
        'board.remove("$", cell)': "Takes a piece off a cell.",
        "count += 1": "Adds 1 to a variable.",
        'board.counters["coins"]': "A number that the game remembers and shows. It starts at 0.",
    },
    starter=game_file(WITH_COINS, COIN, WALK + WALLS + MOVE + GAP),
    cases=[
        'str(treasure.try_out("@$.", ["e", "e"]))',
        'treasure.try_out("@$.", ["e"]).board.counters["coins"]',
        'treasure.try_out("@..", ["e"]).board.counters["coins"]',
        'treasure.try_out("@$.$", ["e", "e", "e"]).board.counters["coins"]',
        'treasure.try_out("@$.", ["e", "e", "w"]).board.counters["coins"]',
        'str(treasure.try_out("@$W$", ["e", "e", "w"]))',
    ],
    hints=[
        'Begin with an `if` that asks whether the cell `there` has a `"$"`.',
        "Two lines go inside that `if`. One removes the coin, and one adds 1 to the counter.",
        'Under `if board.has(there, "$"):` write `board.remove("$", there)` and then '
        '`board.counters["coins"] += 1`.',
    ],
)
def coins():
    """The dictionary `pieces` gives a picture to a letter of your own. Here `$` is a coin.

    Add a rule: if the player has stepped onto a coin, remove the coin, and add 1 to the counter
    `"coins"`. Write the `if` yourself, and put these lines under it:

        board.remove("$", there)
        board.counters["coins"] += 1

    `+=` adds to a number: `count += 1` is short for `count = count + 1`.

    `board.counters` works like a dictionary of numbers. Each starts at 0, and the game shows it.
    """

    @game_of
    def treasure(board, action):
        collect(board, action)


@mistake(coins, "The coin stays on the board, so it can be counted again. Remove it.")
def coin_stays():
    @game_of
    def treasure(board, action):
        if (there := step(board, action)) and board.has(there, "$"):
            board.counters["coins"] += 1


@mistake(
    coins,
    'The coin goes, but the counter `"coins"` stays at 0. Spell its name exactly so, and add 1 to '
    "it with `+= 1`.",
)
def not_counted():
    @game_of
    def treasure(board, action):
        if (there := step(board, action)) and board.has(there, "$"):
            board.remove("$", there)


@mistake(coins, "The counter never gets past 1. `= 1` sets it to 1, and `+= 1` adds 1 to it.")
def set_to_one():
    @game_of
    def treasure(board, action):
        if (there := step(board, action)) and board.has(there, "$"):
            board.remove("$", there)
            board.counters["coins"] = 1


@mistake(coins, "Every step counts as a coin. The line that counts belongs inside the `if`.")
def counts_steps():
    @game_of
    def treasure(board, action):
        if there := step(board, action):
            if board.has(there, "$"):
                board.remove("$", there)
            board.counters["coins"] += 1


@exercise(
    program=True,
    title="A door that wins",
    teaches={'board.win("Well done!")': "Ends the game with a win, and shows the message."},
    starter=game_file(WITH_DOOR, COIN_AND_DOOR, WALK + WALLS + MOVE + COINS + GAP),
    cases=[
        'treasure.try_out("@$E", ["e", "e"]).status',
        'treasure.try_out("@E$", ["e"]).status',
        'treasure.try_out("@$E", ["e"]).status',
        'treasure.try_out("@$$$$E", ["e", "e", "e", "e", "e"]).status',
        'treasure.try_out("@$$$E$", ["e", "e", "e", "e"]).status',
        'treasure.try_out("@E$", ["e", "e", "w"]).status',
    ],
    hints=[
        "Two things must both be true: the player is on the door, and no coin is left.",
        '`board.find("$")` is an empty list when no coin is left. Join the two tests with `and`.',
        'Write `if board.has(there, "E") and board.find("$") == []:` and under it '
        '`board.win("You are rich!")`.',
    ],
)
def door():
    """A game needs a way to win. `E` is the exit, and its picture is a door.

    Add a rule: the player wins by stepping onto the door when no coin is left on the board. This
    line wins the game, with any message that you like:

        board.win("You are rich!")

    `board.find("$")` gives a list of all the cells that still hold a coin. Use it, and your rule
    will work on every level, however many coins that has.

    A list with nothing in it is `[]`. So this is true when no coin is left:

        board.find("$") == []
    """

    @game_of
    def treasure(board, action):
        leave(board, action)


@mistake(
    door,
    "The door wins even while there are coins left. It should win only if "
    '`board.find("$") == []` is true as well.',
)
def door_is_always_open():
    @game_of
    def treasure(board, action):
        if (there := collect(board, action)) and board.has(there, "E"):
            board.win()


@mistake(door, "The last coin wins the game at once. The player must also be on the door.")
def wins_without_door():
    @game_of
    def treasure(board, action):
        if collect(board, action) and not board.find("$"):
            board.win()


@mistake(
    door,
    'Your rule waits for 3 coins, but another level may have more or fewer. Ask `board.find("$")` '
    "whether any are left.",
)
def always_three_coins():
    @game_of
    def treasure(board, action):
        there = collect(board, action)
        if there and board.has(there, "E") and board.counters["coins"] == 3:
            board.win()


@mistake(
    door,
    'The game is never won. Check three things: your `if` asks for `"E"` on `there` and for '
    '`board.find("$") == []`, it has four spaces before it, and `board.win()` has its brackets.',
)
def never_won():
    @game_of
    def treasure(board, action):
        collect(board, action)


@exercise(
    program=True,
    title="Here come the robots",
    teaches={"board.chase()": "Every robot takes one step toward the player."},
    starter=game_file(WITH_ROBOTS, COIN_AND_DOOR, WALK + WALLS + MOVE + COINS + DOOR + GAP),
    cases=[
        'str(treasure.try_out("@....R", ["e"]))',
        'treasure.try_out("@.R", ["e"]).status',
        'str(treasure.try_out("W@...R", ["w"]))',
        'str(treasure.try_out("@$....R", ["e", "e"]))',
        'treasure.try_out("@$E....R", ["e", "e"]).status',
    ],
    hints=[
        "The robots should move in every turn, after the player has moved.",
        "The new line belongs to the function, and not to the `if` above it.",
        "Write `board.chase()` as the last line, with four spaces before it.",
    ],
)
def robots():
    """`R` is a robot, and `T` is a transformer, which destroys a robot that walks into it. But
    this robot is asleep.

    You know how robots chase, so the board does that part for you. `board.chase()` moves every
    robot one step, and the game is lost if one catches the player.

    Wake the robot up: let it chase once in each turn, after the player's move. Then see whether
    you can still win! Try to keep the transformer between you and the robot.
    """

    @game_of
    def treasure(board, action):
        if leave(board, action):
            board.chase()


@mistake(
    robots,
    "The robots are still asleep. The last line should be `board.chase()`, with its brackets, and "
    "with four spaces before it.",
)
def still_asleep():
    @game_of
    def treasure(board, action):
        leave(board, action)


@mistake(robots, "The robots move before the player does. Put `board.chase()` at the end.")
def robots_go_first():
    @game_of
    def treasure(board, action):
        board.chase()
        leave(board, action)


@exercise(
    program=True,
    title="A piece of your own",
    teaches={'board.lose("Splash!")': "Ends the game with a loss, and shows the message."},
    starter=game_file(WITH_WATER, COIN_AND_DOOR, WALK + WALLS + MOVE + COINS + DOOR + GAP + ROBOTS),
    cases=[
        'treasure.try_out("@~.", ["e"]).status',
        'treasure.try_out("@.~", ["e"]).status',
        'treasure.try_out("~.@", ["w", "w"]).status',
        'treasure.try_out("@$E~", ["e", "e"]).status',
    ],
    hints=[
        "There are two places to change: the dictionary `pieces`, and the function.",
        'Under the line for the door, add `"~": "water",`. The rule is like the one for coins.',
        'Write `if board.has(there, "~"):` and under it `board.lose("Splash!")`.',
    ],
)
def water():
    """This level has a new piece, `~`. Press Run, and the game says that it has no picture for it.
    Every new piece needs two things:

    - A picture. The dictionary `pieces` is there already. Under its line for the door, add
      `"~": "water",` with the comma at the end.
    - A rule. If the player has stepped onto water, the game is lost.

    This line loses the game, with any message that you like:

        board.lose("Splash!")

    If your keyboard hides `~`, copy it from the level.
    """

    @game_of
    def treasure(board, action):
        all_rules(board, action)


@mistake(
    water,
    'The water does no harm yet. It needs `if board.has(there, "~"):` with four spaces before it, '
    "and `board.lose()` under that.",
)
def walks_on_water():
    @game_of
    def treasure(board, action):
        leave(board, action)


@mistake(water, 'Every step loses the game. Lose only `if board.has(there, "~"):`')
def always_lost():
    @game_of
    def treasure(board, action):
        if leave(board, action):
            board.lose()


@with_hooks("robochase._teach.course.gamemaker:LEVEL")
@exercise(
    program=True,
    title="A level of your own",
    teaches={"levels=[FIRST, SECOND]": "The levels of a game, in order."},
    starter=game_file(WITH_WATER, ALL_PIECES, ALL_RULES, second=TO_DRAW),
    cases=[
        "len(treasure.levels) >= 2",
        "treasure.unwinnable_levels()",
        "len({str(treasure(n)) for n in treasure.levels}) >= 2",
        # The level must be mended, and not the rules.
        'treasure.try_out("@E$", ["e"]).status',
        'treasure.try_out("@$E", ["e"]).status',
        'treasure.try_out("@$E", ["e", "e"]).status',
        'treasure.try_out("@$.", ["e", "e", "w"]).board.counters["coins"]',
        'treasure.try_out("@~", ["e"]).status',
        'treasure.try_out("@.R", ["e"]).status',
        'str(treasure.try_out("@W", ["e", "n"]))',
    ],
    hints=[
        "Change dots in `SECOND` into pieces. Keep one `@`, and keep all the rows equally long.",
        "The level needs a door, `E`, and the player must be able to reach it and every coin.",
        "Change `levels=[FIRST]` to `levels=[FIRST, SECOND]`.",
    ],
)
def level():
    """The rules are ready, so now you are the designer. `SECOND` is an empty level. Draw in it, and
    make it larger if you like:

    - `E` is the door, and `$` a coin.
    - `W` is a wall, and `~` water.
    - `R` is a robot, and `T` a transformer.

    Then add `SECOND` to the list `levels`. Press Run, and choose it under Levels in the game.

    It must be possible to win. The Check button plays your levels to find out. Can you make one
    that is hard, but fair?
    """

    @grid_game(levels=["@ $ E ~", "@ . $ E"], pieces=ALL_PIECES, actions=["n", "e", "s", "w"])
    def treasure(board, action):
        all_rules(board, action)


# The game is found by its kind, so that the pupil can give it any name.
FIND_THE_GAME = """\
from robochase.maker import GameDefinition
games = [it for it in globals().values() if isinstance(it, GameDefinition)]
"""


@with_hooks("robochase._teach.course.gamemaker:PROJECT")
@exercise(
    program=True,
    title="Your own game",
    teaches={
        'board.add("$", cell)': "Puts a piece on a cell.",
        'board.say("Hello!")': "Shows a message, and the game goes on.",
        "board.random.choice(cells)": "One item of the list, by chance.",
    },
    starter=game_file(WITH_WATER, ALL_PIECES, ALL_RULES),
    cases=[
        FIND_THE_GAME
        + 'pieces = "".join(str(game(n)) for game in games for n in game.levels)\n'
        + 'has_a_new_piece = any(it not in "@.W$ERT~\\n" for it in pieces)\n'
        + "has_a_new_piece",
        FIND_THE_GAME + "[n for game in games for n in game.unwinnable_levels()]",
    ],
    hints=[
        "Begin with one small idea, and play it before you add the next.",
        "A new piece needs three things: a letter in a level, a picture in `pieces`, and an `if` "
        "in the function.",
        'For a gem, put `G` in a level and `"G": "gem"` in `pieces`. Then copy the rule for coins, '
        'with `"G"` in place of `"$"`, and let it add 10 to `board.counters["score"]`.',
    ],
)
def project():
    """This game is yours. Change anything. The function's name is the game's title. Check asks only
    for a new piece of your own in a level, and that each level can be won. Then press Share, and
    send your game to a friend.

    If you drew a level in the task before, bring it along. In the classroom, the button above this
    task does that.

    Some ideas:

    - A gem that is worth 10 in `board.counters["score"]`.
    - A key, and a gate that stops the player while `board.counters["keys"]` is 0.
    - A box that the player pushes to `board.beside(there, action)`.
    - A hole that moves the player to any empty cell. `board.find(".")` lists those, and
      `board.random.choice(board.find("."))` picks one.
    - A button: add `"bomb"` to `actions`. Begin the function with `if action == "bomb":`,
      and end that part with `return`.
    - A clock: add `every=1,` under `actions`. Each second, the function is called with the
      action `"tick"`. Treat it as you would a button.

    What the board can do:

        board.find("$")
        board.has(there, "$")
        board.beside(there, "n")
        board.add("$", here)
        board.remove("$", there)
        board.move("@", here, there)
        board.counters["lives"] -= 1
        board.chase()
        board.say("Locked!")
        board.win("Hooray!")
        board.lose("Ouch!")

    The pictures are `apple`, `ball`, `bolt`, `bomb`, `box`, `coin`, `door`, `flag`, `gem`, `ghost`,
    `head`, `heart`, `key`, `shield`, `stairs`, `target`, `tile`, `tree` and `water`. A colour can
    come first, as in `"red key"`.
    """
    from robochase.maker import grid_game

    @grid_game(
        levels=["@ G $ E"],
        pieces={"$": "coin", "E": "door", "G": "gem"},
        actions=["n", "e", "s", "w"],
    )
    def gem_hunt(board, action):
        here = board.find("@")[0]
        there = board.beside(here, action)
        if board.has(there, "#W"):
            return
        board.move("@", here, there)
        if board.has(there, "$"):
            board.remove("$", there)
            board.counters["coins"] += 1
        if board.has(there, "G"):
            board.remove("G", there)
            board.counters["score"] += 10
        if board.has(there, "E") and board.find("$") == []:
            board.win("You are rich!")
