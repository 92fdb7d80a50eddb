"""No button of the classroom moves, whatever the page is doing."""

import pytest
from playwright.sync_api import expect

pytest_plugins = ["browser", "classroom"]
SCREENS = [(1366, 657), (1024, 657), (1920, 970), (768, 950)]
# A button in the feedback comes and goes with it. The boards' buttons are known by their places.
BOXES = """() => Object.fromEntries(
    [...document.querySelectorAll("header :is(button, select), main button")]
        .filter((it) => !it.closest("#feedback"))
        .filter((it) => it.checkVisibility({ visibilityProperty: true }))
        .map((it) => {
            const { x, y, width, height } = it.getBoundingClientRect();
            const group = it.parentElement.closest("[id], header");
            const place = [...group.querySelectorAll("button")].indexOf(it);
            const name = it.id || `${group.id} ${place}`;
            return [name, [x, y, width, height].map(Math.round)];
        }),
)"""
TOO_SMALL = """() => [...document.querySelectorAll("html, header, #work, #show, main button")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1)
    .map((it) => it.id || it.textContent)"""
# What brings each of these about has a test of its own.
NEWS = """(isShown) => {
    const part = (id) => document.getElementById(id);
    for (const id of ["loading", "unkept", "context"]) part(id).hidden = !isShown;
    part("context").textContent = "def earlier(): pass\\n".repeat(40);
    part("saved").textContent = isShown ? "A long piece of news about the saving. ".repeat(4) : "";
    part("pupil").textContent = isShown ? "W".repeat(80) : "A";
}"""
RIGHT = "for step in range(length):\n    right()\ndown()"
WRONG = "for step in range(length):\n    right()\nup()"
WORDY = "".join(f"a_variable_{n} = print('line\\n' * 9)\n" for n in range(20)) + RIGHT


class Surveyor:
    """Notes where each button is first seen on each screen, and any other place that it takes."""

    def __init__(self, page):
        self.page, self.places, self.faults = page, {}, []

    def look(self, state):
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            for name, box in self.page.evaluate(BOXES).items():
                if (first := self.places.setdefault((width, name), box)) != box:
                    self.faults.append(f"{state}, at {width}: {name} went from {first} to {box}")
                if box[1] + box[3] > height:
                    self.faults.append(f"{state}, at {width}: {name} is below the screen")
            for name in self.page.evaluate(TOO_SMALL):
                self.faults.append(f"{state}, at {width}: {name} is too narrow")


@pytest.mark.parametrize("language", ["en", "ru", "fr", "pl"])
def test_no_button_moves(desk, language):
    desk["#language"].select_option(language)
    desk.editor = desk[".cm-content"]
    surveyor = Surveyor(desk.go("steps/after-the-loop").page)
    surveyor.look("at rest")

    desk.write(WORDY)["#run"].click()
    expect(desk["#film-play"]).to_be_enabled(timeout=60_000)
    surveyor.look("playing")
    desk["#film-end"].click()
    expect(desk.feedback).to_have_attribute("data-tone", "good")
    surveyor.look("right")
    desk["#boards button"].last.click()
    surveyor.look("another board")

    desk.write(WRONG)["#check"].click()
    expect(desk.feedback).to_have_attribute("data-tone", "warning", timeout=60_000)
    expect(desk["#restore"]).to_be_visible()
    for _ in range(3):
        desk["#hint"].click()
    surveyor.look("wrong, with hints")

    desk.page.evaluate(NEWS, True)
    surveyor.look("with news")
    desk.page.evaluate(NEWS, False)

    desk.write("sum(range(10**15))")["#run"].click()
    expect(desk["#busy"]).to_be_visible()
    surveyor.look("running")
    desk["#stop"].click()
    surveyor.look("stopped")
    assert surveyor.faults == []

    for width, _ in SCREENS:
        assert surveyor.places[width, "restart"][1] - surveyor.places[width, "run"][1] > 300


def test_no_button_moves_while_a_program_asks_and_is_stepped_through(sit):
    desk = sit("chase/toward")
    surveyor = Surveyor(desk.page)
    expect(desk["#film"]).to_be_hidden()
    surveyor.look("at rest")
    desk.write("input('Name? ')\nprint('line\\n' * 90)\ninput('More? ')").click("Run")
    for question in ("Name?", "More?"):
        expect(desk["#printed"]).to_contain_text(question, timeout=60_000)
        expect(desk["#busy"]).to_be_hidden()
        surveyor.look(question)
        desk["#typed"].press("Enter")
    desk.words()

    names = "".join(f"    a_variable_{n} = print({n})\n" for n in range(40))
    desk.check(f"def toward(robot, player):\n{names}    return robot")
    surveyor.look("wrong")
    expect(desk.click("Watch it line by line")["#variables"]).to_be_visible(timeout=60_000)
    surveyor.look("at the first line")
    desk.click("To the end")
    surveyor.look("at the last line")
    assert not surveyor.faults


def test_feedback_is_in_view_on_a_laptop(sit):
    desk = sit("steps/after-the-loop")
    for program in (WRONG, RIGHT):
        desk.check(program)
        expect(desk.feedback).to_be_in_viewport(ratio=1)
        assert desk.feedback.evaluate("(it) => it.scrollHeight <= it.clientHeight")
        assert desk.page.evaluate("scrollY") == 0
