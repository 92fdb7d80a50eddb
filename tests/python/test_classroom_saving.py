"""The page saves to the teacher's server, in Chromium, with a real server that is killed."""

import json
import time

import pytest
from classroom import LAPTOP, PYODIDE, Desk
from playwright.sync_api import expect
from served_classroom import ServedClassroom
from test_classroom_work import FIRST, NO_PYTHON, SECOND, choose_file, other_pupils, versions

pytest_plugins = ["browser", "classroom"]
PATIENCE = {"timeout": 60_000}


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        self.served = ServedClassroom("--pyodide", PYODIDE, "--work", self.folder, port=self.port)
        self.url, self.port = self.served.url, self.served.port

    def kill(self):
        self.served.process.kill()
        self.served.process.communicate()

    def work_of(self, name):
        files = [json.loads(path.read_bytes()) for path in self.folder.glob("*.robochase")]
        return next((it["work"] for it in files if it["pupil"] == name), None)

    def expect_work(self, name, work):
        deadline = time.monotonic() + 60
        while self.work_of(name) != work and time.monotonic() < deadline:
            time.sleep(0.05)
        assert self.work_of(name) == work


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not PYODIDE.is_dir():
        pytest.skip("needs npm ci in web/")
    running = Server(tmp_path_factory.mktemp("work"))
    yield running
    running.kill()


@pytest.fixture
def computer(chromium, server):
    desks = []

    def start(task="", beside=None):
        context = beside.page.context if beside else chromium.new_context(**LAPTOP)
        context.add_init_script(NO_PYTHON)
        desks.append(Desk(context, server.url, task))
        return desks[-1]

    yield start
    for desk in desks:
        desk.page.context.close()
    assert not [problem for desk in desks for problem in desk.problems]


def join(desk, name):
    desk.click("Begin as a new pupil")["#name"].fill(name)
    return note_code(desk.click("Join"))


def note_code(desk):
    code = desk["#own-code"].inner_text()
    desk.click("I have written it down")
    return code


def log_in(desk, name, code):
    desk.click("I have a code")["#name"].fill(name)
    return give_code(desk, code)


def give_code(desk, code):
    desk["#code"].fill(code)
    return desk.click("Go on")


def expect_state(desk, state):
    expect(desk["#saved"]).to_have_attribute("data-state", state, **PATIENCE)


def test_a_pupil_goes_on_at_another_computer_with_the_last_keystrokes(computer, server):
    first = computer()
    code = join(first, "Ann Lee")
    expect_state(first, "saved")
    expect_state(first.go(SECOND).write("right()"), "saved")
    first.page.keyboard.type("#end")
    first.page.close()
    server.expect_work("Ann Lee", {SECOND: "right()#end"})

    second = log_in(computer(), "ann lee", "1")
    expect(second[".problem"]).to_contain_text("do not go together", **PATIENCE)
    expect(give_code(second, code).editor).to_have_text("right()#end")
    expect(second.click("Pupil: Ann Lee")["#own-code"]).to_have_text(code)


def test_two_computers_and_two_tabs_lose_nothing(computer, server):
    first = computer()
    code = join(first, "Bo")
    second = log_in(computer(SECOND), "Bo", code)
    expect(second["#pupil"]).to_have_text("Pupil: Bo")
    tab = give_code(computer(FIRST, beside=first).click("Bo"), code)
    first.write("ac").page.keyboard.press("ArrowLeft")
    second.write("there()")
    server.expect_work("Bo", {FIRST: "ac", SECOND: "there()"})
    first.page.wait_for_function("Object.values(localStorage).includes('there()')", **PATIENCE)
    first.page.keyboard.type("b")
    expect(tab.editor).to_have_text("abc")
    expect(second.go(FIRST).editor).to_have_text("abc", **PATIENCE)
    assert versions(second) == []

    second.page.context.set_offline(True)
    expect_state(second.write("cut_off()"), "unreachable")
    expect_state(first.write("online()"), "saved")
    second.page.context.set_offline(False)
    expect_state(second, "saved")
    kept = second.editor.inner_text()
    expect(first.editor).to_have_text(kept, **PATIENCE)
    assert {kept, *versions(first)} == {"cut_off()", "online()"}


def test_with_the_server_killed_work_is_kept_locked_and_sent_later(computer, server):
    desk = computer()
    codes = {"Cy": join(desk, "Cy")}
    cys_file = desk.write("first()").hand_in("Cy")[1]
    codes["Di"] = join(desk.click("Pupil: Cy"), "Di")
    server.kill()
    expect_state(desk.write("dis()"), "unreachable")

    give_code(choose_file(desk, "Cy.robochase", cys_file).click("I am Cy"), codes["Di"])
    expect(desk[".problem"]).to_have_text("That is not the right code.")
    give_code(desk.click("Cancel", "Pupil: Di", "Cy"), codes["Cy"])
    expect(desk.editor).to_have_text("first()")
    desk.write("cys()").click("Pupil: Cy", "Sign out", "Di")
    expect(desk[".cm-content"]).not_to_contain_text("cys")
    for _ in range(5):
        expect(give_code(desk, "1")[".problem"]).to_contain_text("not the right code")
    expect(give_code(desk, codes["Di"])[".problem"]).to_contain_text("too many tries")

    desk.click("Cancel", "Begin as a new pupil")["#name"].fill("Ed")
    desk.click("Join", "Go on without the teacher's computer")
    expect(desk["#pupil"]).to_have_text("Pupil: Ed")
    expect_state(desk.write("before_joining()"), "signedOut")
    server.start()
    server.expect_work("Cy", {FIRST: "cys()"})
    server.expect_work("Di", {FIRST: "dis()"})
    desk.click("Pupil: Ed", "Save this work on the teacher's computer", "Join the class", "Join")
    note_code(desk)
    server.expect_work("Ed", {FIRST: "before_joining()"})
    assert other_pupils(desk) == ["Cy", "Di"]


def test_work_goes_on_into_a_new_folder(computer, server, tmp_path):
    desk = computer()
    join(desk, "Flo")
    expect_state(desk.write("kept()"), "saved")
    server.kill()
    server.folder = tmp_path / "next term"
    server.start()
    expect_state(desk, "signedOut")
    desk.click("Pupil: Flo", "Save this work on the teacher's computer", "Join the class", "Join")
    note_code(desk)
    server.expect_work("Flo", {FIRST: "kept()"})


def test_the_teacher_corrects_a_name_and_gives_a_new_code(computer, server):
    desk, teacher = computer(), server.served.teacher
    join(desk, "Gsu")
    expect_state(desk.write("one()"), "saved")
    pupil = {"id": json.loads(desk.hand_in("Gsu")[1])["id"], "name": "Gus"}
    teacher.ask("POST", "/teacher/rename", pupil)
    expect(desk["#pupil"]).to_have_text("Pupil: Gus", **PATIENCE)
    teacher.ask("POST", "/teacher/new-code", pupil)
    expect_state(desk.write("two()"), "signedOut")
    code = next(it["code"] for it in server.served.look()["pupils"] if it["name"] == "Gus")
    give_code(desk.click("Pupil: Gus", "Sign out", "Gus"), code)
    server.expect_work("Gus", {FIRST: "two()"})
