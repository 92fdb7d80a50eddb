"""The classroom's map, the end of a chapter, the themes, and feedback that has grown old."""

import re

from classroom import LAPTOP, TABLET
from playwright.sync_api import expect
from steps_source import ANSWERS

pytest_plugins = ["browser", "classroom"]
BACKGROUND = "(it) => getComputedStyle(it).backgroundColor"


def ids_of(buttons):
    return buttons.evaluate_all("(all) => all.map((it) => it.dataset.task)")


def do_all_but_the_first_step(desk):
    """That leaves the first chapter to be finished by `right()`. Return the chapter's tasks."""
    first, *others = ids_of(desk.go("steps/first-command")["#tasks button"])
    for task in others:
        assert desk.go(task).check(ANSWERS[task.removeprefix("steps/")]).startswith("That is right")
        expect(desk["#occasion"]).to_be_empty()
    desk.go(first)
    return [first, *others]


def test_the_map_shows_progress_and_what_is_next(sit):
    desk = sit()
    desk.check("right()")
    desk.click("Map")
    tasks = ids_of(desk["#map [data-task]"])
    in_the_page = ids_of(desk["#map [data-task]:not([data-standing=desktop])"])
    course = desk.page.evaluate("JSON.parse(document.getElementById('course').textContent)")
    assert sorted(tasks) == sorted(task["id"] for task in course["editions"]["en"]["tasks"])
    assert {task.split("/")[0] for task in set(tasks) - set(in_the_page)} == {"window"}
    expect(desk["#map-total"]).to_have_text(f"1 of {len(in_the_page)} done")
    here = desk["#map [aria-current]"]
    expect(here).to_be_focused()
    expect(here).to_have_accessible_name("Step 1. Your first command (done)")
    assert ids_of(desk["#map .next"]) == [tasks[1]]

    desk.page.keyboard.press("ArrowDown")
    expect(desk["#map .chapter"].nth(1).locator("button").first).to_be_focused()
    for key in ("ArrowUp", "ArrowRight", "Tab", "ArrowLeft", "Enter"):
        desk.page.keyboard.press(key)
    expect(desk["h1"]).to_have_text("Step 2. One after another")
    expect(desk.editor).to_be_focused()

    desk.go(tasks[0]).write("up()").click("Map")
    expect(here).to_have_accessible_name("Step 1. Your first command (done, and changed since)")
    desk.click("Go on with: Step 2. One after another")
    expect(desk["h1"]).to_have_text("Step 2. One after another")

    before_desktop = next(n for n, task in enumerate(tasks) if task not in in_the_page) - 1
    desk.go(tasks[before_desktop]).click("Next task")
    assert ids_of(desk["#tasks [aria-current]"]) == [in_the_page[before_desktop + 1]]


def test_the_map_by_touch_leaves_the_keyboard_down(sit):
    desk = sit(device=TABLET)
    desk["#show-map"].tap()
    assert desk["#map-chapters"].evaluate("(it) => it.scrollWidth <= it.clientWidth")
    desk['#map [data-task="steps/for-loop"]'].tap()
    expect(desk["h1"]).to_contain_text("Again and again")
    expect(desk["#task"]).to_be_focused()


def test_a_chapter_is_celebrated_once_when_the_pupil_is_told(sit):
    desk = sit()
    chapter = do_all_but_the_first_step(desk)
    desk.page.clock.install()
    desk.page.clock.pause_at("2100-01-01")  # The film stays at its start.
    desk.write("right()").page.keyboard.press("Control+Enter")
    expect(desk["#film-play"]).to_have_text("Pause", timeout=60_000)
    expect(desk["#occasion"]).to_be_empty()
    desk.page.clock.resume()
    expect(desk["#occasion"]).to_contain_text(re.compile(r"Chapter finished!.*right\(\)"))
    expect(desk.editor).to_be_focused()

    desk["#feedback button"].click()
    assert ids_of(desk["#tasks [aria-current]"])[0] not in chapter
    expect(desk["#occasion"]).to_be_empty()
    assert desk.go(chapter[0]).check("right()  # Again.").startswith("That is right!")
    expect(desk["#occasion"]).to_be_empty()
    expect(desk.click("Map")["#map-medals .won"]).to_have_count(1)


def test_a_celebration_keeps_still_if_asked_and_clear_of_the_pointer(sit):
    desk = sit(device={**LAPTOP, "reduced_motion": "reduce"})
    do_all_but_the_first_step(desk)
    editor = desk["#editor"].bounding_box()
    x, y = editor["x"] + 50, editor["y"] + editor["height"] - 34  # Where Next usually appears.
    desk.write("right()").page.mouse.move(x, y)
    desk.page.keyboard.press("Control+Shift+Enter")
    expect(desk["#occasion"]).to_contain_text("Chapter finished!")
    button = desk["#feedback button"].bounding_box()
    assert button["y"] < y < button["y"] + button["height"]
    assert button["x"] > x
    expect(desk["#falling-stars"]).to_be_empty()
    assert desk[".celebration"].evaluate("(it) => it.getAnimations({ subtree: true })") == []


def test_an_edit_takes_praise_away_and_marks_a_fault_as_old(desk):
    desk.go("steps/first-command").check("right()")
    desk.editor.press("x")
    expect(desk.feedback).to_be_empty()

    fault = desk.check("up()")
    desk.editor.press_sequentially("xy")
    assert desk.words() == f"From before you changed the program: {fault}"
    assert desk.check("up()") == fault


def test_the_light_theme_is_remembered(sit):
    desk = sit()
    parts = [desk[it] for it in ("html", "#editor", "#stage canvas", "#map")]
    dark = [it.evaluate(BACKGROUND) for it in parts]
    desk.click("Light theme").page.reload()
    expect(desk["#theme"]).to_have_attribute("aria-pressed", "true")
    for part in parts:
        assert min(map(int, re.findall(r"\d+", part.evaluate(BACKGROUND)))) > 180
    desk.click("Light theme")
    assert [it.evaluate(BACKGROUND) for it in parts] == dark
