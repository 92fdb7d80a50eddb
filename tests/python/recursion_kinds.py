"""Programs that recurse through Python's C code, which uses the browser's own stack."""

# Each never ends, and has "# Here" on the line that recurses.
ENDLESS = {
    "repr": """class Pet:
    def __repr__(self):
        return "Pet " + str(self)  # Here
print(Pet())""",
    "format": """class Pet:
    def __str__(self):
        return "Pet {}".format(self)  # Here
print(Pet())""",
    "eq": """class Pet:
    def __eq__(self, other):
        return self == other  # Here
Pet() == Pet()""",
    "getattr": """class Pet:
    def __getattr__(self, name):
        return self.age  # Here
Pet().age""",
    "setter": """class Pet:
    @property
    def age(self):
        return 1
    @age.setter
    def age(self, age):
        self.age = age  # Here
Pet().age = 1""",
    "init": """class Pet:
    def __init__(self, name):
        self.friend = Pet(name=name)  # Here
Pet("Rex")""",
    "lru_cache": """from functools import lru_cache
@lru_cache
def count(n):
    return count(n + 1)  # Here
count(0)""",
    "sorted": """def rank(n):
    return sorted([n], key=rank)  # Here
rank(0)""",
    "lambda": """grow = lambda n: list(map(grow, [n]))  # Here
grow(0)""",
    "generator": """def total(n):
    return sum(total(it) for it in [n])  # Here
total(0)""",
    "yield": """def walk():
    yield from walk()  # Here
list(walk())""",
    "plain": """def again():
    again()  # Here
again()""",
    "dataclass": """from dataclasses import make_dataclass
Pet = make_dataclass("Pet", ["friend"])
a, b = Pet(None), Pet(None)
a.friend, b.friend = b, a
a == b  # Here""",
    "lists": """a, b = [], []
a.append(b), b.append(a)
a == b  # Here""",
}

HONEST = """from functools import lru_cache
@lru_cache(None)
def cached(n):
    return n and cached(n - 1) + 1
def plain(n):
    return n and plain(n - 1) + 1
def summed(n):
    return n and sum(summed(it) for it in [n - 1]) + 1
class Link:
    def __init__(self, rest):
        self.rest = rest
chain = None
for _ in range(50_000):
    chain = Link(chain)
chain = None
print("depths", cached(300), plain(900), summed(300))"""


def line_of(program):
    return next(n for n, line in enumerate(program.split("\n"), 1) if line.endswith("# Here"))
