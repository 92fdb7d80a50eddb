"""Fill a backpack: dictionaries.

Every adventurer needs a bag, and a shop in which to fill it.
"""

from robochase.lessons import exercise, mistake

SHOPS = [
    {"rope": 3, "torch": 5, "key": 20},
    {"rope": 4, "torch": 2, "key": 9},
    {"key": 1, "rope": 10, "torch": 7},
]
BAGS = [{"rope": 2}, {}, {"key": 1, "torch": 3}, {"torch": 1, "rope": 4, "key": 2}]
ITEMS = ["rope", "torch", "key"]


@exercise(
    chapter="Dictionaries",
    title="What does it cost?",
    teaches={
        '{"rope": 3, "torch": 5}': "A dictionary: each key has a value.",
        "prices[item]": "The value that a dictionary has for a key.",
    },
    cases=[(prices, item) for prices in SHOPS for item in ITEMS],
    hints=[
        "The dictionary is called prices, and the key to look up is in the variable item.",
        "The key goes between square brackets. A variable has no quotes.",
        "Write return, then prices, and then item in square brackets.",
    ],
)
def price_of(prices, item):
    """A dictionary holds pairs, between curly brackets. Each pair is a key, a colon and a value.
    Square brackets look a key up, so this prints 3:

        lives = {"Ada": 3, "Bo": 1}
        print(lives["Ada"])

    `prices` is the dictionary of a shop. Return the price of the `item`.

    >>> shop = {"rope": 3, "torch": 5}
    >>> price_of(shop, "torch")
    5
    """
    return prices[item]


@mistake(price_of, "That is always the price of the torch. Look up the variable item.")
def always_the_torch(prices, item):
    return prices["torch"]


@mistake(price_of, "The shop has no such key. Look up the variable item, with no quotes.")
def quoted_name(prices, item):
    return prices["item"]


@exercise(
    title="Have I got one?",
    teaches={"item in bag": "True if a dictionary has that key."},
    cases=[(bag, item) for bag in BAGS for item in ITEMS],
    hints=[
        "Ask first, and look the key up only if it is there.",
        "Begin with `if item in bag:`",
        "Under the if, return bag[item]. Under the else, return 0.",
    ],
)
def how_many(bag, item):
    """If you look up a key that is not there, Python stops with an error. So ask first, with `in`:

        if "Cy" in lives:
            print(lives["Cy"])

    The dictionary `bag` says how many of each thing you carry. Return how many of the `item` you
    have. That is 0 if it is not in the bag.

    >>> how_many({"rope": 2}, "rope")
    2
    >>> how_many({"rope": 2}, "key")
    0
    """
    if item in bag:
        return bag[item]
    else:
        return 0


@mistake(how_many, "The item may not be in the bag. Ask `if item in bag:` before you look it up.")
def never_asks(bag, item):
    return bag[item]


@mistake(how_many, "Nothing is returned for an item that is not there. Return 0 for it.")
def missing_else(bag, item):
    if item in bag:
        return bag[item]


@exercise(
    title="Pick it up",
    teaches={"bag[item] = 1": "Gives a key a value. A key that is new is added."},
    cases=[(bag, item) for bag in BAGS for item in ITEMS],
    hints=[
        "how_many(bag, item) says how many you had before, even if that is 0.",
        "Add 1 to that number, and store it: the line begins `bag[item] =`",
        "The last line is `return bag`.",
    ],
)
def pick_up(bag, item):
    """One equals sign gives a key a new value. If the key is not there yet, it is added:

        lives["Cy"] = 3

    You have found something! Put one more of the `item` in the `bag`, and then return the bag. Your
    function `how_many` can help.

    >>> pick_up({"rope": 2}, "rope")
    {'rope': 3}
    >>> pick_up({"rope": 2}, "key")
    {'rope': 2, 'key': 1}

    Python shows text in single quotes. They mean the same as double ones.
    """
    bag[item] = how_many(bag, item) + 1
    return bag


@mistake(pick_up, "That forgets those that you had already. Add 1 to how_many(bag, item).")
def always_one(bag, item):
    bag[item] = 1
    return bag


@mistake(pick_up, "A new item has no number to add to yet. how_many(bag, item) gives 0 for it.")
def not_there_yet(bag, item):
    bag[item] = bag[item] + 1
    return bag


@exercise(
    title="Sell it all",
    teaches={"for item in bag:": "Repeats the indented lines for each key of a dictionary."},
    cases=[(bag, prices) for bag in BAGS for prices in SHOPS],
    starter="""
    coins = 0
    # Your code here.
    return coins
    """,
    hints=[
        "Put `for item in bag:` between the two lines that are there.",
        "You have bag[item] of that item, and each is worth prices[item]. Multiply those.",
        "Inside the loop, add that to coins. The return stays outside the loop.",
    ],
)
def sell_all(bag, prices):
    """A `for` loop goes through the keys of a dictionary:

        for name in lives:
            print(name, lives[name])

    Sell everything in the `bag`, at the shop's `prices`. Return how many coins you get. Here, 2
    ropes at 3 coins and 1 torch at 5 make 11:

    >>> bag = {"rope": 2, "torch": 1}
    >>> shop = {"rope": 3, "torch": 5}
    >>> sell_all(bag, shop)
    11
    """
    coins = 0
    for item in bag:
        coins = coins + bag[item] * prices[item]
    return coins


@mistake(sell_all, "That sells only one of each. Multiply the price by how many you have.")
def one_of_each(bag, prices):
    return sum(prices[item] for item in bag)


@mistake(
    sell_all,
    "Only the last item is paid for. Set coins to 0 just once, before the loop, and add to it "
    "inside the loop: coins = coins + ...",
)
def only_the_last(bag, prices):
    coins = 0
    for item in bag:
        coins = bag[item] * prices[item]
    return coins
