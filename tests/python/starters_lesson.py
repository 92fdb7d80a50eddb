"""Code to mend and to finish."""

from robochase.lessons import exercise


@exercise(
    cases=[([4],), ([1, 3],), ([5, 0, 1],)],
    partial=True,
    starter="""
    total = 0
    for number in numbers:
        total = number
    return total / len(numbers)
    """,
)
def average(numbers):
    """Mend this, so that it returns the average."""
    return sum(numbers) / len(numbers)


@exercise(program=True, cases=[["hi"]], starter="word = input()\nprint(word.upper()")
def shout():
    """Python cannot read this. Mend it."""
    print(input().upper())


@exercise(
    cases=["counter = Counter()\ncounter.add()\ncounter.count"],
    starter="""
    def __init__(self):
        self.count = 0

    def add(self):
        self.count = ___
    """,
)
class Counter:
    """Fill in the gap."""

    def __init__(self):
        self.count = 0

    def add(self):
        """Add one."""
        self.count += 1


@exercise(boards=["@..S", "@....S"], starter="for _ in range(3):\n    right()")
def corridor():
    """Make this work in any corridor."""
    while not at_star():  # noqa: F821
        right()  # noqa: F821


@exercise(
    cases=[([1, 2],)], must_not_use=["map"], starter="return list(map(lambda it: 2 * it, numbers))"
)
def doubled(numbers):
    """Rewrite this without map."""
    return [2 * number for number in numbers]


@exercise(program=True, must_use=["for"], starter="for n in (3, 2, 1):\n    print(n)\nprint(0)")
def countdown():
    """Make it end with Go."""
    for number in (3, 2, 1):
        print(number)
    print("Go")
