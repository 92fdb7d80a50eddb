"""When things go wrong: read, mend, catch and raise errors.

When Python cannot go on, it stops with an error. That is no telling-off: it is a clue.
"""

from robochase.lessons import exercise, mistake

ROOMS = [{"up": "attic"}, {"left": "lab", "down": "cellar"}, {"up": "hall", "left": "lift"}, {}]


@exercise(
    chapter="Errors",
    title="Read the clue",
    teaches={
        "NameError": "Python does not know a name. Is it misspelt?",
        "TypeError": "A value is of the wrong kind, such as text in a sum.",
    },
    cases=[(3, 2), (1, 1), (0, 0), (2, 0), (0, 4), (5, 1), (4, 7), (10, 3), (12, 20)],
    starter="""
    energy = batteries * 10
    energy = enrgy - steps
    return energy + "5"
    """,
    hints=[
        "Check it, and read the error. Which line does it name, and which word?",
        "One name is misspelt. When you have mended that, check it again for the next error.",
        'In quotes, "5" is text, and Python cannot add text to a number.',
    ],
)
def energy_left(batteries, steps):
    """An error tells you the line, the kind of trouble, and some details. A `NameError` means that
    Python does not know a name. A `TypeError` means that a value is of the wrong kind.

    A robot gets 10 energy from each battery, uses 1 for each step, and has 5 to spare. This
    function has two bugs. Check it, read the error, and mend that line. Then do so again.

    >>> energy_left(3, 2)
    33
    """
    energy = batteries * 10
    energy = energy - steps
    return energy + 5


@mistake(energy_left, "The error has gone, but so has the spare energy. Add 5, with no quotes.")
def no_spare(batteries, steps):
    return batteries * 10 - steps


@exercise(
    title="Only sometimes",
    teaches={"KeyError": "A dictionary does not have that key."},
    cases=[(exits, way) for exits in ROOMS for way in ("up", "left", "down")],
    starter="return exits[way]",
    hints=[
        "Check it, and look at the call that fails. Which key is not in the dictionary?",
        "`if way in exits:` asks whether the key is there.",
        'If it is, return exits[way]. Or else return "wall".',
    ],
)
def next_room(exits, way):
    """Some bugs hide until a player does something that you did not expect.

    `exits` says which room lies each way. This function works, until someone tries a way that has
    no exit. Check it, to see which error that is. Then mend it: with no exit, return `"wall"`.

    >>> next_room({"up": "attic"}, "up")
    'attic'
    >>> next_room({"up": "attic"}, "left")
    'wall'
    """
    if way in exits:
        return exits[way]
    else:
        return "wall"


@mistake(next_room, 'The error has gone. Now return "wall" when there is no exit.')
def missing_else(exits, way):
    if way in exits:
        return exits[way]


@exercise(
    title="Catch it",
    teaches={
        "try:": "Runs the indented lines, and is ready for an error in them.",
        "except ValueError:": "Runs the indented lines if that error happened in the try.",
    },
    cases=[(text,) for text in ["3", "lots", "12", "", "0", "three", "7", "2 steps", "-4", "1.5"]],
    starter="return int(text)",
    must_use={"try": "Catch the error, with try and except."},
    hints=[
        "Put `try:` before the line that is there, and indent that line under it.",
        "Then comes `except ValueError:`, exactly as far right as the try.",
        "Under the except, return 0.",
    ],
)
def steps_typed(text):
    """`int("lots")` stops with a `ValueError`. But a game should not crash because of what a player
    types. `try` and `except` catch the error, and the program goes on:

        try:
            age = int(answer)
        except ValueError:
            print("That is no number")

    The player was asked how many steps to take. Return the `text` as a number, or 0 if it is not a
    number.

    The line that is there already belongs under your `try`.

    >>> steps_typed("3")
    3
    >>> steps_typed("lots")
    0
    """
    try:
        return int(text)
    except ValueError:
        return 0


@mistake(steps_typed, "The error is caught. Now return 0 under the except.")
def only_caught(text):
    try:
        return int(text)
    except ValueError:
        print("That is no number")


@exercise(
    title="Raise the alarm",
    teaches={'raise ValueError("Why")': "Stops a function with an error of your own."},
    cases=[(10, 3), (2, 5), (5, 5), (4, 5), (6, 5), (0, 1), (1, 0), (20, 8), (7, 30)],
    raises=[ValueError],
    starter="return coins - price",
    hints=[
        "Ask with an if, before the return.",
        "The price is too high if it is more than coins. If they are the same, you can pay.",
        'Under the if, write `raise ValueError("Not enough coins")`.',
    ],
)
def pay(coins, price):
    """Your own functions can refuse to do something silly. `raise` stops one with an error, and a
    message in your own words:

        if lives < 0:
            raise ValueError("Too few lives")

    This function returns the coins that are left after you pay. But players are buying things that
    they cannot afford! Raise a `ValueError` if the `price` is more than the `coins`.

    Your lines go above the `return`, because that ends the function.

    >>> pay(10, 3)
    7
    """
    if price > coins:
        raise ValueError("Not enough coins")
    return coins - price


@mistake(pay, "A player who has exactly the price can pay. Refuse only if the price is more.")
def refuses_exact_money(coins, price):
    if price >= coins:
        raise ValueError("Not enough coins")
    return coins - price


@mistake(pay, "That refuses those who can pay. Raise the error if price is more than coins.")
def wrong_way_round(coins, price):
    if price < coins:
        raise ValueError("Not enough coins")
    return coins - price
