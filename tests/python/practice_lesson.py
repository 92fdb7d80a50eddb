"""A teacher's lesson with many small exercises, on which the tests try wrong answers."""

from robochase.lessons import exercise, mistake

LISTS = [([],), ([3],), ([2, 1],), ([2, 2, 5],), ([4, -1, 0, 7],), ([9, 8, 3, 1, 3],)]
FULL_LISTS = [([4],), ([1, 2],), ([-1],), ([5, 0, 2],), ([8, 1, 1, 6],), ([0, -3],), ([-1, -4],)]
WORDS = [(word,) for word in ["", "a", "b", "yes", "Y", "no", "y"]]
PAIRS = [(x, y) for x in range(4) for y in range(3)]
GRIDS = [([[1, 2, 3]],), ([[1], [2]],), ([[4, 5], [6, 7]],), ([[0, 9, 2], [3, 3, 1]],)]
NUMBERS = [(number,) for number in (0, 1, 2, 3, 5, 8, 12)]


@exercise(cases=LISTS)
def total(items):
    return sum(items)


@mistake(total, "Add the items themselves.")
def counts_them(items):
    return len(items)


@exercise(cases=LISTS[1:])
def mean(items):
    return total(items) / len(items)


@exercise(cases=LISTS)
def small(items):
    return [item for item in items if item <= 3]


@exercise(cases=LISTS)
def double_all(items):
    items[:] = [2 * item for item in items]


@exercise(cases=LISTS, keeps_arguments=True)
def with_zero(items):
    return [*items, 0]


@exercise(cases=LISTS)
def tally(items):
    return {item: items.count(item) for item in items}


@exercise(cases=LISTS)
def has_three(items):
    return 3 in items


@exercise(cases=LISTS)
def show_row(items):
    print("".join(map(str, items)))


@exercise(cases=FULL_LISTS)
def largest(numbers):
    return max(numbers)


@exercise(cases=FULL_LISTS)
def ends(numbers):
    return numbers[0], numbers[-1]


@exercise(cases=WORDS)
def is_yes(word):
    return word.lower() in ("y", "yes")


@exercise(cases=WORDS)
def in_a_list(word):
    return [word]


@exercise(cases=WORDS)
def shout(word):
    return word + "!"


@exercise(cases=PAIRS, hidden=[(70, 7)])
def place(x, y):
    return 10 * y + x


@exercise(cases=PAIRS)
def swap(x, y):
    return y, x


@exercise(cases=PAIRS)
def middle(x, y):
    return (x + y) // 2


@exercise(cases=PAIRS)
def are_near(x, y):
    return abs(x - y) <= 1


@exercise(cases=PAIRS)
def are_both_positive(x, y):
    return x > 0 and y > 0


@exercise(cases=PAIRS)
def step_to(x, goal):
    return x if x == goal else x + 1 if x < goal else x - 1


@exercise(cases=NUMBERS)
def size(number):
    return "large" if number > 7 else "middling" if number > 2 else "small"


@exercise(cases=NUMBERS)
def remainder(number):
    return number % 3


@exercise(cases=GRIDS)
def row_totals(grid):
    return [sum(row) for row in grid]


@exercise(cases=GRIDS)
def top_row(grid):
    return grid[0]


@exercise(cases=GRIDS)
def show_grid(grid):
    for row in grid:
        print("".join(map(str, row)))
