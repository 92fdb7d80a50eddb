"""The teacher's page of `robochase classroom --work`: who gets it, its marking, and its use."""

import json
import os
import re
import signal
import threading
from types import SimpleNamespace

import psutil
import pytest
from playwright.sync_api import expect
from robochase._teach.classroom.server import live_report, marker, teacher_page
from robochase._teach.classroom.server.live_report import LiveReport
from robochase._teach.classroom.server.work_folder import WorkFolder
from served_classroom import Client, ServedClassroom
from teaching import wait_for, write

pytest_plugins = ["browser"]

LESSON = '''"""Doubling."""
from robochase.lessons import exercise

@exercise(cases=[(1,), (2,)], hidden=[(987654321,)])
def double(n):
    """Return twice n."""
    return n * 2
'''
RIGHT, WRONG = {"steps/first-command": "right()"}, {"steps/first-command": "left()"}
PATIENCE = {"timeout": 60_000}


def doubling(*lines):
    return {"twice.lesson/double": "def double(n):\n" + "".join(f"    {it}\n" for it in lines)}


@pytest.fixture
def served(tmp_path, monkeypatch):
    write(tmp_path, {"lessons/twice.py": LESSON, "library/factor.txt": "2"})
    # The sandbox lets code read the libraries, so this is the worst place for the work.
    options = ["--work", tmp_path / "library/work", "--lesson", tmp_path / "lessons/twice.py"]
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path / "library"), prepend=os.pathsep)
    with ServedClassroom(*options) as served:
        yield served


def report_of(served):
    """Returns the page, and each pupil's marks by task."""
    wait_for(lambda: not served.look()["marking"])
    html = served.teacher.ask("GET", "/teacher/report")[1]["html"]
    data = json.loads(re.search('id="data">(.*?)</script>', html)[1])
    marks = iter(answer[0] for answer in data["answers"])
    return html, {name: {it: next(marks) for it, _ in data["tasks"]} for name in data["students"]}


def test_the_data_needs_the_key_and_this_computers_own_name(served):
    ann, refused = Client(served.port).join("Ann"), (403, {"error": "not-teacher"})
    about_ann = {"id": ann.account["id"], "name": "Changed"}
    requests = [("GET", "class", None), ("GET", "report", None)]
    requests += [("POST", it, about_ann) for it in ("new-code", "rename", "remove")]
    for method, name, body in requests:
        for stranger in (ann, Client(served.port), Client(served.port, "é")):
            assert stranger.ask(method, f"/teacher/{name}", body) == refused
        for headers in ({"Host": "127.0.0.1.example"}, {"X-Forwarded-For": "127.0.0.1"}):
            assert served.teacher.ask(method, f"/teacher/{name}", body, headers) == refused
            assert served.teacher.ask("GET", "/teacher", headers=headers)[0] == 403
    assert ann.load()["name"] == "Ann"
    page = ann.ask("GET", "/teacher")[1].decode()
    assert served.teacher.token not in page
    assert ann.account["code"] not in page
    assert "Set-Cookie" not in ann.headers


@pytest.mark.parametrize(("peer", "is_let_in"), [("127.0.0.1", True), ("192.0.2.7", False)])
def test_another_computer_is_refused_whatever_host_it_names(peer, is_let_in):
    request = SimpleNamespace(remote_ip=peer, headers={"Host": "localhost:8742"})
    assert teacher_page._is_from_this_computer(request) is is_let_in


def test_the_report_uses_hidden_cases_and_keeps_code_from_the_folder(served, tmp_path):
    ann, bo, cy = (Client(served.port).join(name) for name in ("Ann", "Bo", "Cy"))
    allowed = tmp_path / "library/factor.txt"
    ann.save(doubling(f"return n * int(open({str(allowed)!r}).read())") | RIGHT)
    bo.save(doubling("return {1: 2, 2: 4}.get(n)"))
    account = tmp_path / f"library/work/.classroom/pupils/{ann.account['id']}.json"
    cy.save(doubling(f"open({str(account)!r}).read()", "return n * 2"))
    html, marks = report_of(served)
    assert [it["twice/double"] for it in marks.values()] == ["1", "0", "0"]
    assert {task.split("/")[0] for task in marks["Ann"]} == {"steps", "twice"}
    assert "987654321" in html


def test_an_own_lesson_may_have_a_bundled_ones_name(tmp_path):
    write(tmp_path, {"chase.py": LESSON})
    with ServedClassroom("--work", tmp_path / "work", "--lesson", tmp_path / "chase.py") as served:
        work = {"chase.lesson/double": "def double(n): return n + n", "chase/toward": "pass"}
        Client(served.port).join("Ann").save(work)
        marks = report_of(served)[1]["Ann"]
    assert marks.pop("chase.lesson/double") == "1"
    assert set(marks.values()) == {"0"}
    assert all(task.startswith("chase/") for task in marks)


def test_no_text_of_one_pupil_spoils_the_report(served):
    texts = ["\0", "x = '\ud83d'", "(" * 5000, "1" + "+1" * 50_000, "</script><img src=x>"]
    for number, text in enumerate(texts):
        work = dict.fromkeys(["twice.lesson/double", "steps/first-command", "gone/x", ""], text)
        assert Client(served.port).join(f"Pupil {number}").save(work)[0] == 200
    html, marks = report_of(served)
    assert len(marks) == len(texts)
    assert "<img" not in html
    assert served.look()["notices"] == []


@pytest.mark.posix
def test_ctrl_c_ends_code_that_is_being_marked(served):
    stuck = Client(served.port).join("Stuck")
    stuck.save(doubling("return sum(range(10**15))"))
    server = psutil.Process(served.process.pid)
    wait_for(lambda: served.look() and server.children())
    workers = server.children()
    served.process.send_signal(signal.SIGINT)
    assert served.process.wait(30) == 0
    assert not any(it.is_running() for it in workers)


def test_only_changed_work_is_marked_and_only_while_the_teacher_looks(tmp_path, monkeypatch):
    checked, may_end, check_program = [], threading.Event(), marker.check_program

    def check(lesson, program, *limits, **options):
        checked.append(text := program.steps.get("first-command"))
        if text == "slow":
            may_end.wait()
        return check_program(lesson, program, *limits, **options)

    def save(pupil, work, **more):
        folder.save(pupil, pupil.revision, {"version": 3, "work": work, **more})

    monkeypatch.setattr(marker, "check_program", check)
    monkeypatch.setattr(marker, "USUAL_JOBS", 1)
    monkeypatch.setattr(marker, "SLOW_SECONDS", 0.1)
    with WorkFolder(tmp_path, print) as folder, LiveReport(folder, [], print) as report:
        ann, bo = folder.join("Ann"), folder.join("Bo")
        save(ann, {"steps/first-command": "slow"})
        save(bo, WRONG)
        try:
            assert not may_end.wait(10 * live_report.TURN_SECONDS)
            assert checked == []
            wait_for(lambda: report.look() == ["Ann"])
            assert "left()" in report.page.html
        finally:
            may_end.set()
        save(bo, WRONG, passed=["only a tick has changed"])
        wait_for(lambda: not report.look())
        save(bo, RIGHT)
        wait_for(lambda: not report.look())
    assert checked == ["slow", "left()", "right()"]


@pytest.fixture
def page(chromium, served):
    context = chromium.new_context(viewport={"width": 1366, "height": 400})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(served.teacher_url)
    yield page
    context.close()
    assert not errors


def test_the_report_changes_under_the_teacher_without_losing_their_place(page, served):
    expect(page.get_by_text("The report appears here")).to_be_visible()
    for number in range(15):
        Client(served.port).join(f"Pupil {number}")
    zoe = Client(served.port).join("Zoe")
    zoe.save(WRONG)
    report = page.frame_locator("iframe:not(.away)")
    report.locator("#lesson").select_option(label="steps", **PATIENCE)
    report.locator("tr", has_text="Zoe").get_by_role("button", name="wrong").click(**PATIENCE)
    scrolled = report.locator("#grid").evaluate("it => it.scrollTop")
    assert scrolled > 0
    Client(served.port).join("Aaron").save({"chase/toward": "def toward(a, b): pass"})
    zoe.save(RIGHT)
    expect(report.locator("#lesson option")).to_have_count(4, **PATIENCE)
    expect(report.locator("#panes")).to_contain_text("right, 1 of 1", **PATIENCE)
    expect(report.locator("#viewer-title")).to_contain_text("Zoe")
    expect(report.locator("#lesson option:checked")).to_have_text("steps")
    assert report.locator("#grid").evaluate("it => it.scrollTop") == scrolled
    page.keyboard.press("ArrowUp")
    expect(report.locator("#viewer-title")).to_contain_text("Pupil 9")


def test_the_teacher_looks_after_codes_and_names(page, served):
    def click(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    def change(action, confirmation):
        click(action, row)
        click(confirmation, dialog)
        expect(dialog).to_be_hidden()

    ann = Client(served.port).join("<b>Ann</b>")
    ann.save(RIGHT)
    Client(served.port).join("Bo")
    assert served.teacher.token not in page.url
    page.reload()
    click("Pupils and codes")
    row, dialog = page.locator("tr", has_text="Ann"), page.get_by_role("dialog")
    expect(row).to_contain_text(re.compile("<b>Ann</b>.*just now.*•••", re.S))
    click("Show", row)
    assert row.locator(".code").inner_text().replace(" ", "") == ann.account["code"]

    click("Rename", row)
    page.get_by_label("Name", exact=True).fill("BO")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Another pupil has that name.")
    page.get_by_label("Name", exact=True).fill("Anna")
    page.keyboard.press("Enter")
    expect(row.locator("th")).to_have_text("Anna")
    revision = ann.revision
    assert (ann.load()["file"]["pupil"], ann.revision) == ("Anna", revision)

    change("New code", "Give a new code")
    assert ann.save(RIGHT)[0] == 401
    click("Show", row)
    assert ann.login("Anna", row.locator(".code").inner_text())[0] == 200
    click("Remove everyone with no work")
    click("Remove", dialog)
    expect(page.locator("tbody th")).to_have_text(["Anna"])
    change("Remove", "Remove")
    expect(page.get_by_text("Nobody has joined yet.")).to_be_visible()

    served.process.terminate()
    expect(page.get_by_text("The classroom is not running")).to_be_visible(**PATIENCE)
