"""The teacher's report in real Chromium."""

import random
from dataclasses import replace
from functools import partial

import pytest
from model_answers import answer
from playwright.sync_api import expect
from robochase._teach.checker import check_program
from robochase._teach.common.failure import Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.lessons.student_file import starter
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.grading import grade_class
from robochase._teach.reports.report import report_page
from robochase._teach.reports.similarity import similar_work
from term_results import partial_verdict, rosters_of
from test_axe import Audit

pytest_plugins = ["browser"]

STEPS, CHASE = bundled("steps"), bundled("chase")
WEEKS = [
    Lesson(f"week{week}", "", "", [Exercise(f"count_the_words_{n}", []) for n in range(6)])
    for week in range(1, 13)
]
STORIES = [
    Lesson(
        f"week{week}", "", '"""Tales."""\n\n# Tell one.\n', [Exercise("tale", [], kind="program")]
    )
    for week in range(1, 31)
]
SCROLL_BAR = 17  # On Windows. Without a screen, Chromium draws none.
NOT_A_RANGE = {"first-command": "right()", "for-loop": "# </script>\r\nfor step in length:\n  up()"}


@pytest.fixture
def show(chromium, tmp_path):
    """Opens a report from a file, with no network. An error in its script fails the test."""
    context = chromium.new_context(viewport={"width": 1366, "height": 650}, offline=True)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)

    def open_report(results):
        (tmp_path / "report.html").write_text(report_page(results, similar_work(results)), "utf-8")
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    context.close()
    assert not errors


@pytest.fixture(scope="module")
def term():
    texts = {
        "steps": {"Ann": Program("", steps=NOT_A_RANGE), "Bo": file_of(STEPS, NOT_A_RANGE)},
        "chase": {
            "Ann": answer("chase"),
            "Bo": answer("chase").replace("player_x", "px").replace("in robots]", "in 3]"),
            "Cy": "x = 1\n" * 9
            + "import missing\n"
            + "x = 2\n" * 9
            + "def toward(a, b):\n missing",
        },
    }
    rosters = rosters_of(texts, late={("Bo", "chase")})
    return grade_class([STEPS, CHASE], rosters, partial(check_program, explains_all=True))


def large_class(lessons):
    """Forty students with long names, whose cells have every look."""
    names = [f"Aleksandra Brzęczyszczykiewicz-Nowak_{1000 + n}" for n in range(40)]

    def made_up(lesson, program):
        chance = random.Random(program.name + lesson.name)
        failures = [None] * 5 + [Failure("It gives the wrong answer here.", call="f()", line=1)]
        results = {exercise.name: chance.choice(failures) for exercise in lesson.exercises}
        kind = chance.choice([Verdict, Verdict, partial_verdict])
        return replace(kind(results, dict.fromkeys(results, 1)), is_graded=chance.random() > 0.05)

    texts = {it.name: dict.fromkeys(names[n % 4 :], "x = 1") for n, it in enumerate(lessons)}
    return grade_class(lessons, rosters_of(texts, {(names[5], lessons[0].name)}), made_up)


def cell(page, title):
    return page.locator(f'td > button[title^="{title}"]')


def is_on_top(element):
    return element.evaluate("""element => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    }""")


@pytest.mark.parametrize(
    "lessons",
    [[CHASE], WEEKS[:1], [STEPS], [STEPS, WEEKS[0]], WEEKS, STORIES],
    ids=lambda lessons: f"{sum(len(it.exercises) for it in lessons)} tasks",
)
def test_the_grid_fits_a_small_laptop(show, lessons):
    page = show(large_class(lessons))
    page.set_viewport_size({"width": 1366 - 2 * SCROLL_BAR, "height": 650})
    widths = "[grid, document.documentElement].map(it => it.scrollWidth - it.clientWidth)"
    assert page.evaluate(widths) == [0, 0]


def test_names_stay_in_view_while_the_grid_scrolls_either_way(show):
    page = show(large_class(WEEKS))
    page.set_viewport_size({"width": 700, "height": 650})
    page.evaluate("grid.scrollIntoView(); grid.scrollTo(9999, 9999)")
    assert page.evaluate("Math.min(grid.scrollLeft, grid.scrollTop)") > 300
    assert is_on_top(page.locator("tbody th").last)
    assert is_on_top(page.locator("th.task").last)


def test_one_lesson_of_a_term_is_shown_with_its_own_total_and_problem(show, term):
    page = show(term)
    page.get_by_label("Show").select_option("chase")
    row = page.locator("tbody tr", has_text="Bo")
    expect(row.locator("td:visible")).to_have_text(
        ["✓", "✗", "1/2", "chase/move_robots: wrong-variable, line 48"],
        use_inner_text=True,
    )


@pytest.mark.parametrize(
    ("title", "line", "words"),
    [
        ("Ann, steps/Step 8", "for step in length:", "'int' object is not iterable"),
        ("Bo, steps/Step 8", "for step in length:", "'int' object is not iterable"),
        ("Bo, chase/move_robots", "landed = [toward(robot, player) for robot in 3]", "TypeError"),
        ("Cy, chase/toward", "import missing", "No module named 'missing'"),
    ],
)
def test_a_cell_opens_the_code_with_the_feedback_beside_its_line(show, term, title, line, words):
    page = show(term)
    cell(page, title).click()
    marked, note = page.locator("dialog .marked"), page.locator("dialog .note")
    expect(marked).to_have_text(line)
    expect(note).to_contain_text(words)
    assert is_on_top(marked)
    left, right = marked.bounding_box(), note.bounding_box()
    assert (right["x"], right["y"]) == pytest.approx((left["x"] + left["width"], left["y"]), abs=1)


def test_a_right_answer_opens_alone_or_in_its_whole_file(show, term):
    page = show(term)
    cell(page, "Ann, chase/toward").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("right, 1 of 1 · Ann.py")
    expect(dialog).to_contain_text("return x, y")
    expect(dialog).not_to_contain_text("def move_robots")
    page.get_by_label("Whole file").check()
    expect(dialog).to_contain_text("def move_robots")


def test_the_keyboard_is_enough(show, term):
    page = show(term)
    page.get_by_label("Show").focus()
    for key in ["Tab", "ArrowLeft", "ArrowUp", "ArrowDown", *["ArrowRight"] * 7, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("dialog h2")).to_have_text("Bo: steps/Step 8. Again and again")
    page.keyboard.press("ArrowDown")
    expect(page.locator("dialog h3")).to_have_text("not begun, 0 of 1 · nothing handed in")
    page.keyboard.press("Escape")
    expect(cell(page, "Cy, steps/Step 8")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("dialog h2")).to_have_text("Ann: steps/Step 8. Again and again")


def test_similar_work_is_seen_side_by_side(show, term):
    page = show(term)
    page.get_by_role("button", name="chase/toward", exact=True).click()
    ann, bo = page.locator(".pane").all()
    expect(ann).to_contain_text("if player_x > x")
    expect(bo).to_contain_text("if px > x")
    assert ann.bounding_box()["y"] == bo.bounding_box()["y"]


def test_print_has_the_whole_grid_and_all_the_feedback_or_else_the_open_code(show):
    page = show(large_class(WEEKS))
    page.set_viewport_size({"width": 980, "height": 650})  # US Letter, sideways, inside margins.
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    hidden = "[grid.scrollWidth - grid.clientWidth, grid.scrollHeight - grid.clientHeight]"
    assert page.evaluate(hidden) == [0, 0]
    expect(page.locator("[data-explains]").last).to_be_visible()
    page.locator("td > button.wrong").first.click()
    expect(page.locator("#grid")).to_be_hidden()
    expect(page.locator("dialog .note")).to_be_visible()


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_axe_finds_nothing_grave(show, term, colours):
    page = show(term)
    page.emulate_media(color_scheme=colours)
    audit = Audit(page)
    page.get_by_text("All the feedback").click()
    audit.look("the page")
    for opener in (cell(page, "Bo, chase/move_robots"), page.locator("[data-open]").last):
        opener.click()
        audit.look(page.locator("dialog h2").inner_text())
        page.keyboard.press("Escape")
    every_look = Audit(show(large_class(WEEKS[:2])))
    every_look.look("a large class")
    assert (audit.faults, every_look.faults) == ({}, {})


def test_a_lesson_of_one_task_has_its_whole_name_where_there_is_room(show):
    page = show(large_class(STORIES[:12]))
    cut = page.locator("th.lesson").evaluate_all(
        "all => all.map(it => it.scrollWidth - it.clientWidth)"
    )
    assert cut == [0] * 12


def test_a_whole_program_opens_without_its_scaffolding_and_a_hidden_case_wraps(show):
    lesson = STORIES[0]
    text = starter(lesson).replace("# Tell one.\n", "# Tell one.\n\n# Mine.\nprint(1)\n")
    failure = Failure("It is wrong.", secret="A long sentence. " * 20 + "\n\n@ . . S")
    verdict = Verdict({"tale": failure}, {"tale": 1})
    page = show(grade_class([lesson], rosters_of({"week1": {"Ann": text}}), lambda *_: verdict))
    cell(page, "Ann").click()
    expect(page.locator(".lines div")).to_have_text(["# Mine.", "print(1)"])
    assert page.locator(".note pre").evaluate("it => it.scrollWidth - it.clientWidth") == 0
    page.check("#whole-file")
    expect(page.locator("#panes")).to_contain_text("check_file")
