"""A pupil's whole job, in a real browser."""

import json
import re
from dataclasses import replace

import pytest
from classroom import OWN_LESSON, ROOT, TABLET, page_words
from model_answers import answer
from playwright.sync_api import expect
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.tasks.desktop import work_in
from robochase._teach.tasks.task import tasks_of
from steps_source import ANSWERS, STEPS
from teaching import failure_of, robochase, toward, write

pytest_plugins = ["browser", "classroom"]
CHASE = work_in(bundled("chase"), Program("", answer("chase")))
THREE_WAY = CHASE["move_robots"].replace("count(cell) == 1", "count(cell) != 2")


@pytest.mark.parametrize("exercise", bundled("steps").exercises, ids=list(STEPS))
def test_each_step_gets_the_desktops_words(desk, exercise):
    desk.go(f"steps/{exercise.name}")
    for mistake in STEPS[exercise.name]["mistake"][:2]:
        failure = failure_of("steps", exercise.name, mistake["program"])
        assert desk.check(mistake["program"]) == page_words(
            replace(failure, picture="", printed="")
        )
    assert desk.check(ANSWERS[exercise.name]).startswith("That is right!")
    expect(desk["#tasks [aria-current]"]).to_have_attribute("data-standing", "done")


@pytest.mark.parametrize("name", [name for name in BUNDLED if name not in ("steps", "window")])
def test_each_lesson_is_done_one_exercise_at_a_time(desk, name):
    lesson = bundled(name)
    work, tasks = work_in(lesson, Program("", answer(name))), tasks_of(lesson)
    for exercise in lesson.exercises:
        desk.go(f"{name}/{exercise.name}")
        first_word = tasks[exercise.name].prose.replace("`", "").split()[0]
        expect(desk["#text"]).to_contain_text(first_word)
        assert desk.check(work[exercise.name]).startswith("That is right!")


def test_an_address_that_names_a_lesson_opens_its_first_exercise(sit):
    desk = sit("chase")
    expect(desk.editor).to_have_text("def toward(robot, player):    # Your code here.")
    expect(desk["#text pre"].last).to_contain_text(">>> toward(")
    assert desk.click("Run").words() == "toward is not written yet."


def test_a_right_answer_that_was_changed_is_pointed_out_and_comes_back(desk):
    desk.go("steps/first-command").check("right()")
    expect(desk.write("up()").click("Hand in")["#naming-note"]).to_contain_text("Step 1.")
    desk.click("Cancel", "Bring back my right answer")
    expect(desk["#tasks [aria-current]"]).to_have_attribute("data-standing", "done")


def test_a_lesson_with_pygame_is_for_the_desktop(desk):
    expect(desk.go("window/draw")["#text"]).to_contain_text("for the desktop")
    expect(desk["#work"]).to_have_attribute("inert", "")


def test_a_teachers_lesson_stays_text_and_is_graded_with_its_hidden_cases(desk, tmp_path):
    desk.go("twice é.lesson/double")
    expect(desk["#text"]).to_contain_text("</script><b>more</b>")
    expect(desk.write("def double(n): return n").click("Hint")["#hints"]).to_contain_text(
        "<b>*</b>"
    )
    assert desk.check("def double(n): return 2 * n % 100").startswith("That is right!")
    name, data = desk.hand_in("Zoë / 8b")
    write(tmp_path, {name: data, "twice é.py": OWN_LESSON})
    graded = robochase("grade", tmp_path / "twice é.py", tmp_path / name).stdout
    assert re.search(r"Zoë / 8b +failed +0/1 +double passes every case that you can see", graded)


def test_a_program_is_watched_stepped_and_rewound(desk):
    desk.go("steps/after-the-loop").write("for step in range(length):\n    right()\nup()").click(
        "Run"
    )
    desk.click("Pause", "To the start", "Step", "Step")
    assert desk.marked("running") == "    right()"
    expect(desk["#variable-list"]).to_have_text("length = 2step = 0")
    expect(desk["#stage [role=img]"]).to_have_attribute(
        "aria-label", re.compile(r"Player at \(1, 0\)")
    )
    desk.click("Back")
    expect(desk["#stage [role=img]"]).to_have_attribute(
        "aria-label", re.compile(r"Player at \(0, 0\)")
    )
    assert desk.click("Play").words().startswith("On board 1, line 3 walked off the edge")
    assert desk.marked("failing") == "up()"
    expect(desk.click("Hint", "Hint")["#hints li"]).to_have_count(2)


def test_the_failing_board_is_drawn_and_the_pupils_rule_is_played(desk):
    desk.go("chase/toward").check(CHASE["toward"])
    words = desk.go("chase/move_robots").check(THREE_WAY)
    assert "a third that lands there gets away" in words
    assert not re.search(r"\[three-way\]|@|before", words.partition("Two robots")[0])
    assert "count(cell) != 2" in desk.marked("failing")
    expect(desk["#stage figcaption"]).to_have_text(["before", "expected", "yours"])
    desk.write("def move_robots(robots, player, transformers): return robots").click("Play").words()
    for key in "wdxaqezc":  # The fence may be in the way of some.
        desk.page.keyboard.press(key)
        expect(desk["#busy"]).to_be_hidden()
        if "fence" not in desk.words():
            break
    assert re.search("would not have done that|Game over", desk.words())


def test_a_failing_call_is_stepped_through_into_the_function_that_it_uses(desk):
    desk.go("chase/toward").write(toward("x, y = robot", "return x, y"))
    assert "uses toward, which is not right" in desk.go("chase/move_robots").check(THREE_WAY)
    expect(desk.watch()["#variable-list li"].first).to_have_text(re.compile(r"robots = \[\("))
    for _ in range(10):
        if desk.click("Step")["#variable-list .returned"].count():
            break
    expect(desk["#variable-list .returned"]).to_contain_text("toward returns (")
    expect(desk["#context .running"]).to_have_text("return x, y")
    expect(desk.click("To the end")["#variable-list .returned"]).to_contain_text("move_robots")
    expect(desk.write("x")["#variables"]).to_be_hidden()


def test_a_function_from_an_earlier_chapter_is_copied_in(desk):
    closer = "def closer(number, goal):\n    return number + (goal > number) - (goal < number)"
    assert desk.go("pursuit/closer").check(closer).startswith("That is right!")
    using = toward("return closer(robot[0], player[0]), closer(robot[1], player[1])")
    assert "NameError" in desk.go("chase/toward").check(using)
    desk.click("Copy in my closer", "Check")
    expect(desk.feedback).to_contain_text("That is right!", timeout=60_000)


def test_an_answer_that_breaks_another_task_takes_its_star_and_keeps_the_helper(desk):
    helper = "\ndef times(cell, cells):\n    return cells.count(cell)\n"
    desk.go("chase/toward").check(CHASE["toward"] + helper)
    using = CHASE["move_robots"].replace("landed.count(cell)", "times(cell, landed)")
    assert desk.go("chase/move_robots").check(using).startswith("That is right!")
    assert "no longer works" in desk.go("chase/toward").check(CHASE["toward"])
    expect(desk["#tasks [data-standing=done]"]).to_have_count(1)
    expect(desk.click("Earlier versions")["dialog[open]"]).to_contain_text("def times")
    desk.page.keyboard.press("Escape")


@pytest.mark.parametrize("name", ["bot", "search"])
def test_a_bot_is_watched(desk, name):
    for exercise, text in work_in(bundled(name), Program("", answer(name))).items():
        desk.go(f"{name}/{exercise}").write(text)
    desk.click("Play", "To the end").words()
    expect(desk["#stage [role=img]"]).to_have_attribute("aria-label", re.compile("(Won|Lost).$"))


def test_nothing_freezes_the_page(desk):
    desk.go("chase/toward").write("while True:\n    print('<b>again</b>')").click("Run")
    expect(desk["#printed"]).to_contain_text("is not shown")
    assert desk.click("Stop").words() == "Stopped."
    assert "still running at line 2" in desk.check(toward("while True: pass"))
    assert desk.check(toward("sum(range(10**15))")).startswith("toward was still running after")
    assert "Python itself stopped" in desk.write("import os\nos._exit(1)").click("Run").words()
    assert desk.go("steps/first-command").check("right()").startswith("That is right!")


def test_a_repr_that_calls_itself_gets_its_line(desk):
    program = "class Pet:\n    def __repr__(self):\n        return 'Pet ' + str(self)\n"
    program += "pet = Pet()\nprint(pet)"
    assert "line 3 with RecursionError" in desk.go("steps/first-command").check(program)
    assert (
        "line 3 with RecursionError" in desk.go("chase/toward").write(program).click("Run").words()
    )
    assert "line 3 with RecursionError" in desk.check(program + "\n" + toward("print(pet)"))
    assert "RecursionError" in desk.check(
        toward("return sum(toward(it, player) for it in [robot])")
    )
    deep = "def down(n): return n and down(n - 1)\nprint('bottom', down(800))"
    expect(desk.write(deep).click("Run")["#printed"]).to_have_text("bottom 0", timeout=60_000)


def test_an_address_with_a_steps_old_number_opens_the_same_step(sit):
    desk = sit("steps/step8")
    expect(desk["h1"]).to_contain_text("Again and again")
    assert desk.page.url.endswith("#steps/for-loop")


def test_work_that_an_old_tab_stores_after_the_upgrade_is_kept_too(sit):
    stored = {"last": "1", "name.1": "Ann", "work.1.steps/step1": "up()"}
    stored["work.1.steps/first-command"] = "left()"
    keys = json.dumps({f"robochase-classroom.{key}": text for key, text in stored.items()})
    desk = sit(script=f"Object.assign(localStorage, {keys})")
    expect(desk.click("Ann (0 done)").editor).to_have_text("up()")
    desk.click("Earlier versions", "Bring it back")
    expect(desk.editor).to_have_text("left()")


def test_the_first_step_by_keyboard_alone(sit):
    desk = sit()
    expect(desk["#loading"]).to_be_visible()
    keyboard = desk.page.keyboard
    keyboard.type("right()")
    keyboard.press("Control+Enter")
    assert desk.words().startswith("That is right!")
    for key in ["Escape", "Tab", "Enter"]:
        keyboard.press(key)
    expect(desk["h1"]).to_have_text("Step 2. One after another")
    expect(desk.editor).to_be_focused()
    assert desk.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_on_a_tablet(sit):
    desk = sit("steps/first-command", device=TABLET).write("right()")
    desk["#run"].tap()
    desk["#feedback button"].tap(timeout=60_000)
    for task in ("steps/three-choices", "chase/toward"):
        assert desk.go(task).page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_work_lasts_through_reloads_two_tabs_and_two_pupils(sit):
    first = sit("steps/round-the-corners").write("down()")
    second = sit(beside=first).click("Someone's work with no name on it (0 done)")
    expect(second.editor).to_have_text("down()")
    second.write("left()")
    expect(first.editor).to_have_text("left()")
    second.go("chase/toward").write("x = 1").hand_in("Ann")
    second.page.close()
    first.page.reload()
    expect(first.editor).to_have_text("left()")
    first.click("Start again", "Undo")
    expect(first.editor).to_have_text("left()")

    first.click("Pupil: Ann", "Begin as a new pupil")["#name"].fill("Bo")
    first.click("Begin")
    expect(first["#pupil"]).to_have_text("Pupil: Bo")
    expect(first.go("steps/round-the-corners").editor).not_to_contain_text("left()")
    first.write("up()").click("Pupil: Bo", "Remove this work", "Remove it")
    first.click("Pupil: No name yet")
    expect(first["#pupil-list button"]).to_have_text(["Ann (0 done)"])
    first.click("Ann (0 done)")
    expect(first["#pupil"]).to_have_text("Pupil: Ann")
    expect(first.go("chase/toward").editor).to_have_text("x = 1")


def test_files_open_again_and_replace_nothing_for_good(sit, tmp_path):
    desk, sample = sit(), (ROOT / "tests/saves/work.robochase").read_bytes()
    assert desk.open("one.robochase", sample).startswith("Opened one.robochase.")
    expect(desk["#pupil"]).to_have_text("Pupil: Pupil One")
    desk.go("steps/first-command").write("up()")
    assert "keep the program that was here" in desk.open("one.robochase", b"\xef\xbb\xbf" + sample)
    desk.click("Bring back my right answer")
    assert "damaged" in desk.open("cut.robochase", sample[:-20])
    assert "newer" in desk.open("new.robochase", sample.replace(b'"version": 1', b'"version": 4'))

    name, data = desk.go("steps/first-command").downloaded(lambda: desk.click("Download"))
    checked = robochase("lesson", "check", write(tmp_path, {name: data}) / name)
    assert f"2 of {len(STEPS)}" in checked.stdout
    edited = data.decode().replace("\nright()\n", "\nleft()\n", 1)
    assert "under Earlier versions" in desk.open(name, edited.encode("utf-16"))
    expect(desk.go("steps/first-command").editor).to_have_text("left()")
    desk.open("mine.py", b"def reachable(): pass")
    expect(desk["h1"]).to_have_text("Where can I go?")


def test_full_storage_is_told_and_the_work_can_still_be_handed_in(sit):
    desk = sit(script="Storage.prototype.setItem = () => { throw new Error('full') }")
    expect(desk.write("right()")["#unkept"]).to_be_visible()
    assert json.loads(desk.hand_in("Ann")[1])["work"] == {"steps/first-command": "right()"}
