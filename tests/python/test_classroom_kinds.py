"""Every kind of exercise in the classroom, in a real browser."""

import re
from pathlib import Path

import pytest
from classroom import LAPTOP, PYODIDE, Desk, page_words, static_host
from playwright.sync_api import expect
from robochase._teach import checker
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.common.program import Program
from robochase._teach.lessons.student_file import starter
from teaching import robochase, rows_of, write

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
OFF_BOARDS = {"double": "def double(n):\n    return n * 2", "hello": "print('Hello', input())"}
ON_BOARDS = {
    "corridor": "while not at_star():\n    right()\n",
    "stairs": "# Down I go.\nfor stair in range(height):\n    right()\n    down()",
    "push": "while playing():\n    right()",
}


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
    desk.click("Remove this work", "Remove it")
    expect(desk["#tasks [aria-current]"]).to_have_attribute("data-task", "steps/first-command")


def type_line(desk, printed, line):
    """Type it once the program has printed this, and is waiting."""
    expect(desk["#printed"]).to_have_text(printed, timeout=60_000)
    expect(desk["#busy"]).to_be_hidden()
    expect(desk["#typed"]).to_be_focused()
    desk["#typed"].fill(line)
    desk.page.keyboard.press("Enter")


def test_right_answers_of_every_kind_pass(desk):
    for name, text in RIGHT.items():
        assert desk.go(f"kinds_lesson.lesson/{name}").check(text).startswith("That is right!")
    expect(desk["#tasks [data-standing=done]"]).to_have_count(len(RIGHT))


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("greeting", "next year.", "next year", "first difference"),
        ("greeting", " + 1", "", "That is the age now."),
        ("Jar", "raise ValueError", "return", "should raise ValueError"),
        ("save_total", "total.txt", "sum.txt", "there is no file total.txt"),
        ("factor", "range(2, n)", "range(2, n + 1)", "A factor lies between 1 and the number."),
        ("in_order", "list(items)", "sorted(items)", "must not use sorted"),
    ],
)
def test_each_kind_gets_the_desktops_words(desk, name, old, new, words):
    text = RIGHT[name].replace(old, new)
    verdict = checker.check_program(read_lesson(KINDS), Program("", steps={name: text}))
    assert words in page_words(verdict.results[name])
    assert desk.go(f"kinds_lesson.lesson/{name}").check(text) == page_words(verdict.results[name])


def test_run_asks_for_a_programs_lines_and_then_checks_it(desk):
    desk.go("kinds_lesson.lesson/till").write(RIGHT["till"]).click("Run")
    expect(desk["#context"]).to_contain_text("PRICES = [3, 5]")
    type_line(desk, "Price?", "4")
    type_line(desk, "Price? 4 Price?", "0")
    assert desk.words().startswith("That is right!")
    assert desk["#printed"].text_content() == "Price? 4\nPrice? 0\n12\n"
    expect(desk["#typing"]).to_be_hidden()


def test_a_run_that_ends_in_an_error_is_stepped_through_with_what_was_typed(desk):
    desk.go("kinds_lesson.lesson/greeting").write(RIGHT["greeting"]).click("Run")
    type_line(desk, "Name?", "<b>Zoë</b>")
    type_line(desk, "Name? <b>Zoë</b> Age?", "twelve")
    assert "line 2 with ValueError" in desk.words()
    expect(desk.watch()["#printed"]).to_have_text("Name? <b>Zoë</b>")
    expect(desk["#variable-list"]).to_contain_text('name = "<b>Zoë</b>"')
    expect(desk.click("Step")["#printed"]).to_have_text("Name? <b>Zoë</b> Age? twelve")
    assert desk.marked("failing").startswith("print(")


def test_a_class_is_stepped_through_beside_the_lines_of_its_case(desk):
    desk.go("kinds_lesson.lesson/Jar").check(RIGHT["Jar"].replace("-= 1", "-= 2"))
    expect(desk.watch()["#stage .running"]).to_contain_text("Jar(")
    expect(desk.click("To the end")["#variable-list"]).to_contain_text("jar = Jar(sweets=")


def test_run_has_the_data_files_and_shows_those_that_it_wrote(desk):
    desk.go("kinds_lesson.lesson/save_total")
    expect(desk["#text summary"]).to_have_text(["scores.txt", "none.txt", "About this chapter"])
    desk.write(RIGHT["save_total"] + "\nsave_total('scores.txt')").click("Run").words()
    expect(desk["#stage"]).to_have_text("It wrote total.txt:19")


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
    desk.go("guess.lesson/echo").write(text).click("Run")
    expect(desk["#typed"]).to_be_focused(timeout=60_000)
    first = desk["#printed"].text_content()
    assert re.fullmatch(r"[\d.e-]+\n\nNumber\? ", first)
    type_line(desk, first, "x")
    type_line(desk, f"{first}x Again. Number?", "1")
    assert desk.words().startswith("echo ")
    desk.click("Run")
    expect(desk["#typed"]).to_be_focused()
    assert desk["#printed"].text_content() != first
    assert desk.click("Stop").words() == "Stopped."
    expect(desk["#typing"]).to_be_hidden()


def test_ctrl_d_ends_the_input(desk):
    desk.go("guess.lesson/echo").write("import sys\nprint('Go')\nprint(sys.stdin.read().split())")
    type_line(desk.click("Run"), "Go", "a b")
    expect(desk["#printed"]).to_have_text("Go a b")
    expect(desk["#busy"]).to_be_hidden()
    desk.page.keyboard.press("Control+d")
    expect(desk["#printed"]).to_have_text("Go a b ['a', 'b']")


def test_a_teachers_boards_are_tasks_with_a_film(desk):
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


def do_the_boards_lesson(desk):
    for name, text in (ON_BOARDS | OFF_BOARDS).items():
        assert desk.go(f"boards_lesson.lesson/{name}").check(text).startswith("That is right!")


def test_handing_in_gives_the_marks_of_the_page_even_for_an_answer_since_changed(desk, tmp_path):
    do_the_boards_lesson(desk)
    assert "gives the wrong answer" in desk.go("boards_lesson.lesson/double").check(
        "def double(n):\n    return n"
    )
    name, data = desk.hand_in("Ann")
    marks, report = tmp_path / "marks.csv", tmp_path / "report.html"
    handed_in = write(tmp_path / "in", {name: data})
    robochase("grade", BOARDS, handed_in, "--csv", marks, "--html", report)
    (row,) = rows_of(marks)
    assert [row[it] for it in (*ON_BOARDS, "double", "hello")] == ["3", "1", "1", "1", "1"]
    assert "Step 0" not in report.read_text("utf-8")


def test_a_lesson_goes_to_the_desktop_and_back(desk):
    do_the_boards_lesson(desk)
    name, data = desk.downloaded(lambda: desk.click("Download"))
    assert name == "boards_lesson.py"
    assert not checker.check_program(
        read_lesson(BOARDS), Program.from_bytes(name, data)
    ).first_failure
    assert desk.open(name, data).startswith("Opened boards_lesson.py.")
    assert desk.words().endswith("All the file's work was already here.")
    expect(desk["#tasks [data-standing=done]"]).to_have_count(5)
    as_new_pupil(desk)  # The first steps are now open, and one of them is called stairs too.
    assert desk.open(name, data).startswith("Opened boards_lesson.py.")
    assert desk.downloaded(lambda: desk.click("Download")) == (name, data)
    assert desk.go("boards_lesson.lesson/hello").click("Check").words().startswith("That is right!")


@pytest.mark.parametrize("is_in_the_starter", [True, False])
def test_the_desktops_file_for_one_board_opens(desk, teacher, is_in_the_starter):
    begun = starter(read_lesson(teacher / "maze.py")) if is_in_the_starter else ""
    desk.go("maze.lesson/corner").open("maze.py", f"{begun}right()\ndown()\n".encode())
    expect(desk.editor).not_to_contain_text("One small maze")
    assert desk.click("Check").words().startswith("That is right!")


def test_the_desktops_file_opens_as_tasks(desk):
    text = starter(read_lesson(KINDS)).replace("# Your code here.", "print('Hi')", 1)
    desk.go("kinds_lesson.lesson/area").open("kinds_lesson.py", text.encode())
    expect(desk["h1"]).to_have_text("greeting")
    expect(desk.editor).to_have_text("print('Hi')")


def test_a_lesson_with_only_boards_is_handed_in_and_graded(desk, teacher, tmp_path):
    assert desk.go("maze.lesson/corner").check("right()\ndown()").startswith("That is right!")
    name, data = desk.hand_in("Ann")
    graded = robochase("grade", teacher / "maze.py", write(tmp_path, {name: data})).stdout
    assert re.search(r"Ann +passed +1/1", graded)


def test_a_starter_is_in_the_editor_and_fails_until_it_is_mended(desk):
    expect(desk.go("starters_lesson.lesson/average").editor).to_contain_text("total = number")
    words = desk.click("Check").words()
    assert "average gives the wrong answer" in words
    assert "small change" not in words
    expect(desk.go("starters_lesson.lesson/corridor").editor).to_contain_text("range(3)")
    assert "not on the star" in desk.click("Check").words()
