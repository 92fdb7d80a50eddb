"""Build robots from a plan: a first class.

A game is full of things: robots, players, torches. Each has values of its own, and things that it
can do.
"""

from robochase.lessons import exercise, mistake

NAMES = ["Zed", "Clank", "Rusty", "R2", "Bolt"]


@exercise(
    chapter="A first class",
    title="A plan for a robot",
    teaches={
        "class Robot:": "A plan for making objects.",
        "def __init__(self):": "Runs when an object is made. self is that object.",
        "self.name = name": "Gives the object an attribute: a variable of its own.",
    },
    cases=[f'Robot("{name}").{it}' for name in NAMES for it in ("name", "battery")],
    starter="""
    def __init__(self, name):
        self.name = name
        # Your code here.
    """,
    hints=[
        "Add one line, indented as far as the line that keeps the name.",
        "An attribute's name has self and a dot before it.",
        "Give self.battery the value 100.",
    ],
)
class Robot:
    """A class is a plan for making things, which are called objects. `Robot("Zed")` makes one.

    Python then runs the function `__init__`, in which `self` is the new robot. `self.name = name`
    gives it an attribute: a variable of its own.

    Give every new robot a second attribute, `battery`, which is 100.

    >>> zed = Robot("Zed")
    >>> zed.name
    'Zed'
    >>> zed.battery
    100
    """

    def __init__(self, name):
        self.name = name
        self.battery = 100


@mistake(
    Robot,
    'In quotes, "100" is text. Leave the quotes out, to make it a number.',
    name="quoted-number",
)
class QuotedNumber:
    def __init__(self, name):
        self.name = name
        self.battery = "100"


@exercise(
    title="Ouch!",
    teaches={"def hit(self):": "A method: a function in a class. Call it as in ada.hit()."},
    cases=[
        *(f"ada = Player({lives})\nada.hit()\nada.lives" for lives in (3, 1, 2, 5, 9)),
        *(f"ada = Player({lives})\nada.hit()\nada.hit()\nada.lives" for lives in (3, 2, 7)),
        "Player(3).lives",
        "ada = Player(3)\nada.hit()\nada.hit()\nada.heal()\nada.lives",
        "ada = Player(3)\nbo = Player(3)\nada.hit()\nbo.lives",
    ],
    starter="""
    def __init__(self, lives):
        self.lives = lives

    def heal(self):
        self.lives = self.lives + 1

    # Your code here.
    """,
    hints=[
        "Copy the two lines of heal, and change them.",
        "Begin with `def hit(self):`, exactly as far right as the other two defs.",
        "Inside it, make self.lives 1 less than it was.",
    ],
)
class Player:
    """A function inside a class is called a method. It is something that an object can do.
    `ada.heal()` runs the method `heal`, and there `self` is `ada`.

    Add a method called `hit`, which takes one life away.

    >>> ada = Player(3)
    >>> ada.hit()
    >>> ada.lives
    2
    """

    def __init__(self, lives):
        self.lives = lives

    def heal(self):
        self.lives = self.lives + 1

    def hit(self):
        self.lives = self.lives - 1


@mistake(
    Player,
    "The lives never change. Store the new number: the line begins `self.lives =`",
    name="not-stored",
)
class NotStored:
    def __init__(self, lives):
        self.lives = lives

    def heal(self):
        self.lives = self.lives + 1

    def hit(self):
        lives = self.lives - 1


@mistake(Player, "That gives a life, as heal does. A hit takes one away.", name="heals")
class Heals:
    def __init__(self, lives):
        self.lives = lives

    def heal(self):
        self.lives = self.lives + 1

    def hit(self):
        self.lives = self.lives + 1


@exercise(
    title="Is the torch lit?",
    cases=[
        *(f"Torch({fuel}).is_lit()" for fuel in (1, 0, 2, 10)),
        *(f"torch = Torch({fuel})\ntorch.burn()\ntorch.is_lit()" for fuel in (1, 2, 0, 5)),
        "torch = Torch(2)\ntorch.burn()\ntorch.burn()\ntorch.is_lit()",
    ],
    starter="""
    def __init__(self, fuel):
        self.fuel = fuel

    def burn(self):
        self.fuel = self.fuel - 1

    # Your code here.
    """,
    hints=[
        "Begin with `def is_lit(self):`, exactly as far right as the other two defs.",
        "The torch's fuel is self.fuel.",
        "Write return, and then the question: is self.fuel more than 0?",
    ],
)
class Torch:
    """A method can return an answer, as any function can.

    It is dark in the robot factory. Add a method called `is_lit`, which returns `True` if the
    torch's `fuel` is more than 0, or else `False`.

    >>> torch = Torch(1)
    >>> torch.is_lit()
    True
    >>> torch.burn()
    >>> torch.is_lit()
    False
    """

    def __init__(self, fuel):
        self.fuel = fuel

    def burn(self):
        self.fuel = self.fuel - 1

    def is_lit(self):
        return self.fuel > 0


@mistake(
    Torch,
    "With 0 fuel, the torch is out. Ask whether the fuel is more than 0.",
    name="lit-when-empty",
)
class LitWhenEmpty:
    def __init__(self, fuel):
        self.fuel = fuel

    def burn(self):
        self.fuel = self.fuel - 1

    def is_lit(self):
        return self.fuel >= 0


@exercise(
    title="A class of your own",
    teaches={"def add(self, coins):": "A method that is told something, as in chest.add(5)."},
    cases=[
        "Chest().gold",
        *(f"chest = Chest()\nchest.add({coins})\nchest.gold" for coins in (5, 1, 0, 30)),
        *(
            f"chest = Chest()\nchest.add({first})\nchest.add({second})\nchest.gold"
            for first, second in [(5, 2), (1, 1), (10, 25)]
        ),
        "mine = Chest()\nyours = Chest()\nmine.add(5)\nyours.gold",
    ],
    hints=[
        "The first method is `def __init__(self):`, with two underscores on each side of init.",
        "In __init__, set self.gold to 0. The second method is `def add(self, coins):`",
        "In add, make self.gold what it was, plus coins.",
    ],
)
class Chest:
    """A method can be told something. That parameter comes after `self`:

        def rename(self, name):
            self.name = name

    Write a treasure chest, with two methods:

    - `__init__` gives a new chest the attribute `gold`, which is 0.
    - `add` is told a number of coins, and adds them to the gold.

    >>> chest = Chest()
    >>> chest.add(5)
    >>> chest.add(2)
    >>> chest.gold
    7
    """

    def __init__(self):
        self.gold = 0

    def add(self, coins):
        self.gold = self.gold + coins


@mistake(
    Chest,
    "That throws away the gold that was there. Add the coins to self.gold.",
    name="forgets-the-gold",
)
class ForgetsTheGold:
    def __init__(self):
        self.gold = 0

    def add(self, coins):
        self.gold = coins


@mistake(Chest, "That adds 1 each time. Add the number that the method is told.", name="adds-one")
class AddsOne:
    def __init__(self):
        self.gold = 0

    def add(self, coins):
        self.gold = self.gold + 1
