"""Every kind of exercise in the classroom, in a real browser."""

import re
from pathlib import Path

import pytest
from classroom import LAPTOP, PYODIDE, Desk, static_host
from playwright.sync_api import expect
from robochase._teach import checker
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.common.program import Program
from robochase._teach.lessons.student_file import starter
from teaching import robochase, rows_of, words_of, write

pytest_plugins = ["browser"]
KINDS, BOARDS, STARTERS = (
    Path(__file__).with_name(f"{it}_lesson.py") for it in ("kinds", "boards", "starters")
)
SMALL_LESSONS = {
    "guess.py": '''"""A guessing game."""
from robochase.lessons import exercise

@exercise(program=True, cases=[["a"], ["b"]])
def echo():
    """Print what is typed."""
    print(input())
''',
    "maze.py": '''"""One small maze."""
from robochase.lessons import exercise

@exercise(boards=["@. WS"])
def corner():
    """Go round the corner."""
    right()
    down()
''',
}
RIGHT = {
    "greeting": "name = input('Name? ')\nprint(name, 'is', int(input('Age? ')) + 1, 'next year.')",
    "Jar": """class Jar:
    made = 0
    def __init__(self, sweets):
        self.sweets = sweets
        Jar.made += 1
    def eat(self):
        if not self.sweets:
            raise ValueError
        self.sweets -= 1
    def __str__(self):
        return f'{self.sweets} left'""",
    "save_total": """def save_total(name):
    total = sum(int(line.split()[1]) for line in open(name))
    print(total, file=open('total.txt', 'w'))""",
    "area": "def area(r):\n    return 3.14 * r * r",
    "factor": "def factor(n):\n    return max(it for it in range(2, n) if n % it == 0)",
    "in_order": """def in_order(items):
    left = list(items)
    return [left.pop(left.index(min(left))) for _ in items]""",
    "till": """while price := int(input('Price? ')):
    PRICES.append(price)
print(sum(PRICES))""",
}
SHARED = "# %% double\ndef double(n):\n    return n * 2\n\n# %% hello\nprint('Hello', input())\n"
ON_BOARDS = {
    "corridor": "while not at_star():\n    right()\n",
    "stairs": "# Down I go.\nfor stair in range(height):\n    right()\n    down()",
    "push": "while playing():\n    right()",
}


def file_of(answers):
    sections = (f"# %% {name}\n\n{text}\n" for name, text in answers.items())
    return "PRICES = [3, 5]\n" + "".join(sections)


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return write(tmp_path_factory.mktemp("teacher"), SMALL_LESSONS)


@pytest.fixture(scope="module")
def url(tmp_path_factory, teacher):
    if not PYODIDE.is_dir():
        pytest.skip("needs npm ci in web/")
    out = tmp_path_factory.mktemp("site")
    lessons = [KINDS, BOARDS, STARTERS, *sorted(teacher.glob("*.py"))]
    options = [part for lesson in lessons for part in ("--lesson", lesson)]
    written = robochase("classroom", "--out", out, "--pyodide", PYODIDE, *options)
    assert written.exit_code == 0, written.output
    with static_host(out) as address:
        yield address


@pytest.fixture(scope="module")
def shared_desk(chromium, url):
    desk = Desk(chromium.new_context(**LAPTOP), url)
    yield desk
    desk.page.context.close()


@pytest.fixture
def desk(shared_desk):
    """One tab serves every test, since Python takes seconds to start. Each has a new pupil."""
    as_new_pupil(shared_desk)
    yield shared_desk
    assert not shared_desk.problems


def as_new_pupil(desk):
    desk["#pupil"].click()
    desk.click("Begin as a new pupil")["#name"].fill("Ann")
    desk.page.keyboard.press("Enter")
    expect(desk["#tasks [aria-current]"]).to_have_attribute("data-task", "steps/first-command")
    expect(desk["#naming"]).to_be_hidden()


def run_at(desk, text, line):
    desk.write(text).page.keyboard.press("Control+Home")
    for _ in range(text[: text.index(line)].count("\n")):
        desk.page.keyboard.press("ArrowDown")
    return desk.click("Run")


def type_line(desk, printed, line):
    """Type it once the program has printed this, and is waiting."""
    expect(desk["#printed"]).to_have_text(printed, timeout=60_000)
    expect(desk["#busy"]).to_be_hidden()
    expect(desk["#typed"]).to_be_focused()
    desk["#typed"].fill(line)
    desk.page.keyboard.press("Enter")


def test_right_answers_of_every_kind_pass(desk):
    assert desk.go("kinds_lesson.lesson").check(file_of(RIGHT)).startswith("All correct.")
    expect(desk[".marks li"]).to_have_text([f"✓ {name}" for name in RIGHT])


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("greeting", "next year.", "next year", "first difference"),
        ("greeting", " + 1", "", "That is the age now."),
        ("Jar", "raise ValueError", "return", "should raise ValueError"),
        ("save_total", "total.txt", "sum.txt", "there is no file total.txt"),
        ("factor", "range(2, n)", "range(2, n + 1)", "A factor lies between 1 and the number."),
        ("in_order", "list(items)", "sorted(items)", "must not use `sorted`"),
    ],
)
def test_each_kind_gets_the_desktops_words(desk, name, old, new, words):
    text = file_of(RIGHT | {name: RIGHT[name].replace(old, new)})
    verdict = checker.check_program(read_lesson(KINDS), Program("kinds_lesson.py", text))
    assert words in words_of(verdict.first_failure)
    assert desk.go("kinds_lesson.lesson").check(text) == words_of(verdict.first_failure)
    expect(desk[".marks"]).to_contain_text(f"✗ {name}")


def test_run_runs_the_program_that_the_cursor_is_in_and_asks_for_its_lines(desk):
    run_at(desk.go("kinds_lesson.lesson"), file_of(RIGHT), "PRICES.append")
    type_line(desk, "Price?", "4")
    type_line(desk, "Price? 4 Price?", "0")
    assert desk.words() == "The program till ran to its end."
    assert desk["#printed"].text_content() == "Price? 4\nPrice? 0\n12\n"
    expect(desk["#typing"]).to_be_hidden()
    run_at(desk, file_of(RIGHT), "name = input")
    type_line(desk, "Name?", "<b>Zoë</b>")
    type_line(desk, "Name? <b>Zoë</b> Age?", "twelve")
    assert "line 5 with ValueError" in desk.words()


def test_run_in_a_function_leaves_the_programs_out_and_has_the_data_files(desk):
    text = file_of(RIGHT | {"save_total": RIGHT["save_total"] + "\nsave_total('scores.txt')"})
    assert desk.go("kinds_lesson.lesson")[".file summary"].all_inner_texts() == [
        "scores.txt",
        "none.txt",
    ]
    words = run_at(desk, text, "def save_total").words()
    assert words.endswith("To run one, put the cursor in it. It wrote total.txt: 19")


def test_a_program_that_is_run_again_for_each_line_keeps_its_chance_and_its_files(desk):
    text = """import random
def main():
    print(random.random(), file=open('log.txt', 'a'))
    print(open('log.txt').read())
    while True:
        try:
            return int(input('Number? '))
        except:
            print('Again.')
if __name__ == '__main__':
    main()
"""
    desk.go("guess.lesson").write(text).click("Run")
    expect(desk["#typed"]).to_be_focused(timeout=60_000)
    first = desk["#printed"].text_content()
    assert re.fullmatch(r"[\d.e-]+\n\nNumber\? ", first)
    type_line(desk, first, "x")
    type_line(desk, f"{first}x Again. Number?", "1")
    assert desk.words().startswith("The program echo ran to its end.")
    desk.click("Run")
    expect(desk["#typed"]).to_be_focused()
    assert desk["#printed"].text_content() != first
    assert desk.click("Stop").words() == "Stopped."
    expect(desk["#typing"]).to_be_hidden()


def test_ctrl_d_ends_the_input(desk):
    desk.go("guess.lesson").write("import sys\nprint('Go')\nprint(sys.stdin.read().split())")
    type_line(desk.click("Run"), "Go", "a b")
    expect(desk["#printed"]).to_have_text("Go a b")
    expect(desk["#busy"]).to_be_hidden()
    desk.page.keyboard.press("Control+d")
    expect(desk["#printed"]).to_have_text("Go a b ['a', 'b']")


def test_a_teachers_boards_are_tasks_with_a_film(desk):
    titles = desk["optgroup[label='From your teacher'] option"].all_inner_texts()
    assert [it.strip() for it in titles if it.startswith(("boards", "maze"))] == [
        "boards_lesson: corridor",
        "boards_lesson",
        "boards_lesson: stairs",
        "boards_lesson: push",
        "maze: corner",
    ]
    expect(desk.go("maze.lesson/corner")["#text"]).to_have_text(
        "One small maze.Go round the corner."
    )
    expect(desk.go("boards_lesson.lesson/stairs").editor).to_contain_text("STAIR = ")
    desk.go("boards_lesson.lesson/corridor")
    expect(desk["#boards button"]).to_have_count(2)
    assert desk.click("Check").words() == "corridor is not written yet."
    words = desk.check("while position() != (2, 0):\n    right()")
    assert "That is only as far as the first board's star." in words
    expect(desk["#boards button"]).to_have_text(["Board 1 ✓", "Board 2 ✗"])
    expect(desk.click("Hint")["#hints li"]).to_have_text(["How far is the star?"])


def test_a_games_board_has_its_own_pieces_and_counters(desk):
    board = desk.go("boards_lesson.lesson/push")["#stage [role=img]"]
    expect(board).to_have_attribute("aria-label", re.compile(r"box: \(2, 0\)\..*water: \(0, 1\)"))
    expect(desk["#text"]).to_contain_text('"empty", "wall", "target", "box", "water".')
    assert "which lost the game. Splash!" in desk.check("up()\ndown()")
    assert desk.check(ON_BOARDS["push"]).startswith("That is right! It wins on every board.")
    expect(board).to_have_attribute("aria-label", re.compile(r"box \+ target: \(4, 0\).* Won\."))
    expect(desk[".counters"]).to_have_text("pushes 2")


def do_the_boards_lesson(desk, shared=SHARED):
    for name, text in ON_BOARDS.items():
        assert desk.go(f"boards_lesson.lesson/{name}").check(text).startswith("That is right!")
    return desk.go("boards_lesson.lesson").check(shared)


@pytest.mark.parametrize(
    ("shared", "hello"), [(SHARED, "1"), (SHARED.replace("# %% hello\n", ""), "0")]
)
def test_handing_in_gives_the_marks_of_the_page(desk, tmp_path, shared, hello):
    do_the_boards_lesson(desk, shared)
    expect(desk[".marks li"]).to_have_text(["✓ double", "✓ hello" if hello == "1" else "✗ hello"])
    name, data = desk.hand_in("Ann")
    marks, report = tmp_path / "marks.csv", tmp_path / "report.html"
    handed_in = write(tmp_path / "in", {name: data})
    robochase("grade", BOARDS, handed_in, "--csv", marks, "--html", report)
    (row,) = rows_of(marks)
    assert [row[it] for it in (*ON_BOARDS, "double", "hello")] == ["3", "1", "1", "1", hello]
    assert "Step 0" not in report.read_text("utf-8")


def test_a_lesson_goes_to_the_desktop_and_back(desk):
    assert do_the_boards_lesson(desk).startswith("All correct.")
    name, data = desk.downloaded(lambda: desk.click("Download"))
    assert name == "boards_lesson.py"
    assert not checker.check_program(
        read_lesson(BOARDS), Program.from_bytes(name, data)
    ).first_failure
    assert desk.open(name, data) == "Opened boards_lesson.py."
    expect(desk["#tasks [data-standing=done]"]).to_have_count(4)
    as_new_pupil(desk)  # The first steps are now open, and one of them is called stairs too.
    assert desk.open(name, data) == "Opened boards_lesson.py."
    assert desk.downloaded(lambda: desk.click("Download")) == (name, data)
    assert desk.go("boards_lesson.lesson").click("Check").words().startswith("All correct.")


@pytest.mark.parametrize("is_in_the_starter", [True, False])
def test_the_desktops_file_for_one_board_opens(desk, teacher, is_in_the_starter):
    begun = starter(read_lesson(teacher / "maze.py")) if is_in_the_starter else ""
    desk.go("maze.lesson/corner").open("maze.py", f"{begun}right()\ndown()\n".encode())
    expect(desk.editor).not_to_contain_text("One small maze")
    assert desk.click("Check").words().startswith("That is right!")


def test_the_desktops_starter_can_be_run_on_the_page(desk):
    text = starter(read_lesson(KINDS)).replace("# Your code here.", "print('Hi')", 1)
    desk.go("kinds_lesson.lesson").open("kinds_lesson.py", text.encode())
    assert desk.click("Run").words().startswith("The file ran to its end.")
    assert run_at(desk, text, "print('Hi')").words() == "The program greeting ran to its end."


def test_a_lesson_with_only_boards_is_handed_in_and_graded(desk, teacher, tmp_path):
    assert desk.go("maze.lesson/corner").check("right()\ndown()").startswith("That is right!")
    name, data = desk.hand_in("Ann")
    graded = robochase("grade", teacher / "maze.py", write(tmp_path, {name: data})).stdout
    assert re.search(r"Ann +passed +1/1", graded)


def test_a_starter_is_in_the_editor_and_fails_until_it_is_mended(desk):
    expect(desk.go("starters_lesson.lesson").editor).to_contain_text("total = number")
    words = desk.click("Check").words()
    assert "average gives the wrong answer" in words
    assert "small change" not in words
    expect(desk.go("starters_lesson.lesson/corridor").editor).to_contain_text("range(3)")
    assert "not on the star" in desk.click("Check").words()
