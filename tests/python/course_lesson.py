"""Typical programs, classes, errors and files of a first course, for the tests of advice."""

# ruff: noqa: E501, PTH123

from robochase.lessons import exercise

FILES = {
    "marks.txt": "Ann 12\nBo 7\nCy 30\n",
    "one.txt": "Di 5\n",
    "two.txt": "Ed 9\nFlo 9\n",
    "none.txt": "",
}
NAMES = [(name,) for name in FILES]


def typed(*cases):
    return [case.split() for case in cases]


@exercise(
    program=True,
    cases=typed("Ann 12", "Bo 7", "Cy 99", "Di 0", "Ed 41", "Flo 9", "Gus 18", "Hal 65"),
    hidden=typed("Zebedee 4321"),
)
def birthday():
    """Ask for a name and an age. Print "Hello, Ann!" and then "Next year you are 13."."""
    name, age = input("Name? "), int(input("Age? "))
    print(f"Hello, {name}!")
    print(f"Next year you are {age + 1}.")


@exercise(program=True, cases=typed("12 4", "7 2", "9 3", "0 5", "20 6", "5 5", "100 7", "3 8"))
def sharing():
    """Ask for the sweets and the children. Print "Each gets 3" and "Left over: 1"."""
    sweets, children = int(input()), int(input())
    print("Each gets", sweets // children)
    print("Left over:", sweets % children)


@exercise(program=True, cases=typed("1.5 2", "3 4", "0.25 1", "10 2.5", "7 7", "0 1", "2 9"))
def adding():
    """Ask for two prices. Print their sum as in "Total: 3.50"."""
    print(f"Total: {float(input()) + float(input()):.2f}")


@exercise(program=True, cases=typed("0", "4 0", "1 2 0", "5 5 5 0", "9 -2 0", "7 1 3 8 0", "30 0"))
def till():
    """Ask for numbers until 0 is typed. Print "2 items cost 3"."""
    prices = []
    while price := int(input()):
        prices.append(price)
    print(len(prices), "items cost", sum(prices))


@exercise(program=True, cases=typed("0", "3", "4", "5", "12", "17", "18", "40", "64", "65", "90"))
def ticket():
    """Ask for an age. Print Free under 5, Child under 18, Senior from 65, and otherwise Adult."""
    age = int(input())
    print("Free" if age < 5 else "Child" if age < 18 else "Adult" if age < 65 else "Senior")


@exercise(program=True, cases=typed("1", "2", "3", "5", "7", "10", "12"))
def table():
    """Ask for a number. Print its table from "1 x 7 = 7" to "5 x 7 = 35"."""
    number = int(input())
    for times in range(1, 6):
        print(f"{times} x {number} = {times * number}")


@exercise(
    cases=[
        "Account('Ann').owner",
        "Account('Ann').balance",
        "a = Account('Bo')\na.pay_in(5)\na.balance",
        "a = Account('Bo')\na.pay_in(5)\na.pay_in(7)\na.balance",
        "a = Account('Cy')\na.pay_in(9)\na.take(4)\na.balance",
        "a = Account('Cy')\na.pay_in(9)\na.take(9)\na.balance",
        "Account('Di').take(1)",
        "a = Account('Di')\na.pay_in(3)\ntry:\n    a.take(8)\nexcept ValueError:\n    pass\na.balance",
        "print(Account('Ed'))",
        "a = Account('Ed')\na.pay_in(20)\nstr(a)",
    ],
    hidden=["a = Account('Zebedee')\na.pay_in(4321)\na.take(4000)\na.balance"],
    raises=[ValueError],
)
class Account:
    """It begins with a balance of 0, and prints as "Ann has 5"."""

    def __init__(self, owner):
        self.owner, self.balance = owner, 0

    def pay_in(self, amount):
        """Add to the balance."""
        self.balance += amount

    def take(self, amount):
        """Raise ValueError, and take nothing, if there is too little."""
        if amount > self.balance:
            raise ValueError("There is too little.")
        self.balance -= amount

    def __str__(self):
        return f"{self.owner} has {self.balance}"


@exercise(cases=["Tally().count", "t = Tally()\nt.add(2)\nt.add(5)\nt.count"])
class Tally:
    """Its count begins at 0."""

    def __init__(self):
        self.count = 0

    def add(self, number):
        self.count += number


@exercise(cases=["a = Bag()\na.put(1)\na.items", "a, b = Bag(), Bag()\na.put(1)\nb.items"])
class Bag:
    """It keeps a list of items."""

    def __init__(self):
        self.items = []

    def put(self, item):
        self.items.append(item)


class Animal:  # given
    def __init__(self, name):
        self.name = name
        self.meals = 0

    def feed(self):
        self.meals += 1


@exercise(
    cases=[
        "Dog('Rex', 'pug').breed",
        "Dog('Rex', 'pug').name",
        "Dog('Fido', 'collie').speak()",
        "Dog('Rex', 'pug').speak()",
        "d = Dog('Rex', 'pug')\nd.feed()\nd.meals",
        "isinstance(Dog('Rex', 'pug'), Animal)",
    ]
)
class Dog(Animal):
    """An animal with a breed. speak() returns "Rex says woof"."""

    def __init__(self, name, breed):
        super().__init__(name)
        self.breed = breed

    def speak(self):
        return f"{self.name} says woof"


@exercise(
    cases=[(1, 2), (5, 10), (0, 4), (3, 0), (0, 0), (4, 4), (5, 4), (-1, 4)], raises=[ValueError]
)
def percent(part, whole):
    """Raise ValueError unless the whole is positive, and the part lies between 0 and it."""
    if whole <= 0 or not 0 <= part <= whole:
        raise ValueError
    return 100 * part / whole


@exercise(cases=NAMES, files=FILES)
def read_lines(name):
    """Return the lines of the file, without their ends."""
    with open(name) as file:
        return file.read().splitlines()


@exercise(cases=NAMES, files=FILES)
def summary(name):
    """Return the number of lines, and the sum of the marks."""
    with open(name) as file:
        marks = [int(line.split()[1]) for line in file]
    return len(marks), sum(marks)


@exercise(
    cases=[(name, words) for name in FILES for words in (["Gus 1"], ["Hal 2", "Ida 3"])],
    files=FILES,
)
def add_lines(name, lines):
    """Add these lines to the end of the file."""
    with open(name, "a") as file:
        for line in lines:
            print(line, file=file)


@exercise(cases=NAMES, files=FILES)
def make_copy(name):
    """Copy the file to copy.txt."""
    with open(name) as old, open("copy.txt", "w") as new:
        new.write(old.read())


@exercise(cases=typed("4", "12", "70"))
def ask_age():
    """Ask for an age, and return it."""
    return int(input())
