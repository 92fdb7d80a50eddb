"""One exercise of each kind."""

import math  # given

from robochase.lessons import exercise, mistake

SCORES = {"scores.txt": "Ann 12\nBo 7\n", "none.txt": "", "secret.txt": "Cy 987654\n"}
PRICES = [3, 5]  # given


@exercise(
    program=True,
    cases=[["Ann", "12"], ["Bo", "7"], ["Cy", "99"]],
    hidden=[["Di", "0"]],
    hints=["input gives text."],
)
def greeting():
    """Ask for a name and an age. Then print, for example: Ann is 13 next year."""
    name, age = input("Name? "), int(input("Age? "))
    print(f"{name} is {age + 1} next year.")


@mistake(greeting, "That is the age now.")
def this_year():
    name, age = input(), input()
    print(f"{name} is {age} next year.")


@exercise(
    cases=[
        "jar = Jar(3)\njar.eat()\njar.sweets",
        "Jar(0).eat()",
        "jar = Jar(1)\njar.eat()\nprint(jar)",
        "Jar(2)\nJar(2)\nJar.made",
    ],
    hidden=["jar = Jar(1)\njar.eat()\njar.eat()"],
    raises=[ValueError],
)
class Jar:
    """A jar of sweets, which prints as "2 left". Jar.made counts the jars."""

    made = 0

    def __init__(self, sweets):
        self.sweets = sweets
        Jar.made += 1

    def eat(self):
        """Take one, and raise ValueError if there is none."""
        if self.sweets == 0:
            raise ValueError("The jar is empty.")
        self.sweets -= 1

    def __str__(self):
        return f"{self.sweets} left"


@mistake(Jar, "An empty jar has no sweet to give.", name="eats-nothing")
class Endless(Jar):
    made = 2

    def eat(self):
        self.sweets -= 1


@exercise(
    cases=[("scores.txt",), ("none.txt",), ("lost.txt",)],
    hidden=[("secret.txt",)],
    files=SCORES,
    raises=[OSError],
)
def save_total(name):
    """Add up the scores in that file, and write the sum to total.txt."""
    with open(name) as file:
        total = sum(int(line.split()[1]) for line in file)
    with open("total.txt", "w") as file:
        print(total, file=file)


@exercise(cases=[(1,), (2,), (0,), (10,)], tolerance=0.5, partial=True, points=4)
def area(radius):
    """Return the area of a circle."""
    return math.pi * radius**2


def is_factor(answer, number):
    if not 1 < answer < number:
        return "A factor lies between 1 and the number."
    return number % answer == 0


@exercise(cases=[(6,), (15,), (49,)], hidden=[(77,)], accept=is_factor)
def factor(number):
    """Return any factor but 1 and the number itself."""
    return next(it for it in range(2, number) if number % it == 0)


@exercise(cases=[([],), ([2, 1],), ([3, 1, 2],)], must_use=["for"], must_not_use=["sorted", "sort"])
def in_order(items):
    """Return the items from the smallest to the largest."""
    result = []
    for item in items:
        result.insert(sum(it < item for it in result), item)
    return result


@exercise(program=True, cases=[["4", "0"], ["0"], ["1", "2", "0"]])
def till():
    """Add prices to PRICES until 0 is typed. Print their sum."""
    while True:
        price = int(input("Price? "))
        if price == 0:
            print(sum(PRICES))
            return
        PRICES.append(price)
