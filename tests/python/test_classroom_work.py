"""A pupil's work is never lost or mixed, on a static site in Chromium."""

import json
import re

import pytest
from classroom import ROOT
from model_answers import answer
from playwright.sync_api import expect
from teaching import robochase, write

pytest_plugins = ["browser", "classroom"]
FIRST, SECOND, LOOP = "steps/first-command", "steps/one-after-another", "steps/for-loop"
SAVES = ROOT / "tests/saves"
# Most of these tests need no Python, which takes seconds to start.
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} };"
YEAR_MS = 365 * 24 * 3600 * 1000


def storing(stored):
    """A script that fills the storage, if it is empty, as an earlier release left it."""
    keys = json.dumps({f"robochase-classroom.{key}": text for key, text in stored.items()})
    return f"if (!localStorage.length) Object.assign(localStorage, {keys});"


def old_file(work, *, passed=(), pupil="Ann", id="1", saved="2020-01-01T00:00:00Z"):
    fields = {"robochase": "work", "version": 2, "saved": saved, "pupil": pupil, "id": id}
    return json.dumps(fields | {"passed": list(passed), "work": work}).encode()


def choose_file(desk, name, data):
    with desk.page.expect_file_chooser() as chooser:
        desk.click("Open")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    return desk


def versions(desk):
    desk.click("Earlier versions")
    texts = desk["#version-list pre"].all_text_contents()
    desk.click("Close")
    return texts


def other_pupils(desk):
    desk["#pupil"].click()
    labels = desk["#pupil-list button"].all_text_contents()
    desk.click("Close")
    return labels


def handed_in(desk, name="Ann"):
    return json.loads(desk.hand_in(name)[1])


@pytest.fixture
def computer(sit):
    def start(task=FIRST, script="", **options):
        return sit(task, script=NO_PYTHON + script, **options)

    return start


def test_starting_again_is_undone_after_another_task_and_a_reload(computer):
    desk = computer().write("mine()").click("Start again", "Start again")
    desk.go(SECOND).page.reload()
    desk.go(FIRST).write("later()").click("Earlier versions", "Bring it back")
    expect(desk.editor).to_have_text("mine()")
    assert versions(desk) == ["later()"]


def test_versions_are_bounded_and_the_right_one_stays(computer):
    desk = computer()
    desk.open("a.robochase", old_file({FIRST: "right()"}, passed=[FIRST]))
    for number in range(12):
        desk.write(f"try{number}()").click("Start again")
    assert versions(desk) == [*(f"try{n}()" for n in range(11, 1, -1)), "right()"]


def test_the_page_asks_who_is_there_but_not_after_a_reload(computer):
    desk = computer().write("secret()")
    desk.page.reload()
    expect(desk.editor).to_have_text("secret()")
    expect(desk["dialog[open]"]).to_have_count(0)

    other = computer(beside=desk)
    for _ in range(3):
        other.page.keyboard.press("Escape")
        expect(other["dialog[open] h2"]).to_have_text("Who is there?")
    other.page.keyboard.press("Enter")
    other.page.reload()
    expect(other[".cm-content"]).not_to_contain_text("secret")
    other.click("Begin as a new pupil")["#name"].fill("Bo")
    other.click("Begin")
    expect(other["#pupil"]).to_have_text("Pupil: Bo")
    assert handed_in(other.write("up()"), "Bo")["work"] == {FIRST: "up()"}
    assert other_pupils(other) == ["Someone's work with no name on it (0 done)"]
    expect(desk.editor).to_have_text("secret()")


def test_another_name_at_hand_in_takes_nothing_over(computer):
    desk = computer().write("right()")
    desk.hand_in("Ann")
    desk.click("Hand in")["#name"].fill("Bo")
    desk.page.keyboard.press("Enter")
    expect(desk["dialog[open]"]).to_contain_text("cannot be handed in as the work of Bo")
    expect(desk["#pupil"]).to_have_text("Pupil: Ann")
    desk.click("Change pupil", "Correct my name")["#name"].fill("Anne")
    desk.click("Keep")
    assert handed_in(desk, " ANNE")["pupil"] == "Anne"


def test_history_tells_which_is_newer_when_a_clock_is_wrong(computer):
    school = computer().write("one()")
    monday = school.go(SECOND).write("both()").hand_in("Ann")[1]
    home = computer(script=f"const now = Date.now; Date.now = () => now() - {YEAR_MS};")
    home.open("monday.robochase", monday)
    tuesday = home.go(FIRST).write("two()").hand_in("Ann")[1]
    assert json.loads(tuesday)["saved"] > json.loads(monday)["saved"]

    school.go(LOOP).write("only_here()")
    assert "now have the file's program" in school.open("tuesday.robochase", tuesday)
    assert "keep the program that was here" in school.open("monday.robochase", monday)
    assert handed_in(school)["work"] == {FIRST: "two()", SECOND: "both()", LOOP: "only_here()"}
    assert versions(school.go(FIRST)) == ["one()"]
    assert other_pupils(school) == []


def test_an_old_file_is_known_as_older_whatever_its_date(computer):
    stored = {"last": "1", "name.1": "Ann", f"work.1.{FIRST}": "one()"}
    desk = computer(script=storing(stored)).click("Ann (0 done)").write("two()")
    desk.open("a.robochase", old_file({FIRST: "one()"}, saved="2099-01-01T00:00:00Z"))
    expect(desk.editor).to_have_text("two()")
    assert handed_in(desk)["saved"] > "2099-01-01T00:00:00.000Z"


def test_no_file_lowers_the_next_mark(computer, tmp_path):
    school, home = computer(), computer()
    for desk in (school, home):
        desk.open("a.robochase", old_file({FIRST: "right()"}, passed=[FIRST]))
    broken = home.write("oops(").hand_in("Ann")[1]
    assert "keep your right answer" in school.open("home.robochase", broken)
    assert versions(school) == ["oops("]
    school.open("b.robochase", old_file({SECOND: "right()\n" * 3}, passed=[SECOND]))
    write(tmp_path, {"home.robochase": broken, "school.robochase": school.hand_in("Ann")[1]})
    assert re.search(r"Ann .* 2/\d+", robochase("grade", "steps", tmp_path).stdout)


def test_a_namesake_is_asked_about_and_then_known(computer):
    desk = computer().write("here()")
    desk.hand_in("Zoë Li")
    own = old_file({SECOND: "there()"}, pupil="zoe  li", id="7")
    choose_file(desk, "own.robochase", own).click("Yes, it is mine: keep it all together")
    expect(desk.feedback).to_contain_text("These tasks came from the file")
    assert "already here" in desk.open("own.robochase", own)
    merged = handed_in(desk, "Zoë Li")
    assert (merged["id"], merged["work"]) == ("7", {FIRST: "here()", SECOND: "there()"})
    assert other_pupils(desk) == []

    short = old_file({LOOP: "short()"}, pupil="Zoë", id="9")
    choose_file(desk, "short.robochase", short).click(
        "I am Zoë", "Yes, it is mine: keep it all together"
    )
    expect(desk.go(LOOP).editor).to_have_text("short()")

    namesakes = old_file({FIRST: "other()"}, pupil="Zoë Li", id="8")
    choose_file(desk, "other.robochase", namesakes).click("No, it is someone else's")
    expect(desk.editor).to_have_text("other()")
    assert other_pupils(desk) == ["Zoë Li (0 done)"]


def test_a_file_that_took_over_an_id_is_not_mixed_with_its_first_owner(computer):
    desk = computer()
    desk.open("ann.robochase", old_file({FIRST: "anns()"}))
    choose_file(desk, "bo.robochase", old_file({FIRST: "bos()"}, pupil="Bo"))
    expect(desk.click("I am Bo", "No, it is someone else's")["#pupil"]).to_have_text("Pupil: Bo")
    choose_file(desk, "ann.robochase", old_file({FIRST: "anns()"})).click("Cancel")
    expect(desk["#pupil"]).to_have_text("Pupil: Bo")
    choose_file(desk, "ann.robochase", old_file({FIRST: "anns()"})).click("I am Ann")
    expect(desk.feedback).to_contain_text("already here")
    expect(desk.editor).to_have_text("anns()")


def test_a_file_of_version_3_opens_with_its_versions(computer):
    desk, sample = computer(), (SAVES / "work-3.robochase").read_bytes()
    desk.open("one.robochase", sample)
    assert versions(desk.go(FIRST)) == ["left()"]
    assert versions(desk.go(SECOND)) == ["right()\nright()\nright()"]
    again, fields = handed_in(desk, "Pupil One"), json.loads(sample)
    assert all(again[it] == fields[it] for it in ("id", "work", "passed", "history"))

    damaged = json.dumps(fields | {"id": "2", "pupil": "Bo", "history": {FIRST: {"seen": 3}}})
    choose_file(desk, "damaged.robochase", damaged.encode()).click("I am Bo")
    expect(desk["#pupil"]).to_have_text("Pupil: Bo")
    assert handed_in(desk, "Bo")["work"] == fields["work"]
    assert "newer" in desk.open("new.robochase", json.dumps(fields | {"version": 4}).encode())


def test_whole_lessons_become_tasks_and_desktop_files_keep_what_they_replace(sit):
    whole = answer("chase")
    stored = {"last": "1", "name.1": "Ann", "work.1.chase": whole, "passed.1.chase": whole}
    desk = sit("chase/toward", script=storing(stored | {"work.1.gone.lesson": "x = 1"}))
    desk.click("Ann (1 done)")
    expect(desk["#editor"]).not_to_have_attribute("inert", "", timeout=60_000)
    expect(desk.editor).to_contain_text("def toward")
    split = handed_in(desk)
    assert "chase" not in split["work"]
    assert "chase/toward" in split["passed"]
    assert split["work"]["gone.lesson"] == "x = 1"

    sample = (SAVES / "work.robochase").read_bytes()
    choose_file(desk, "one.robochase", sample).click("I am Pupil One")
    expect(desk["#pupil"]).to_have_text("Pupil: Pupil One", timeout=60_000)
    work = handed_in(desk, "Pupil One")["work"]
    assert sorted(work) == ["chase/toward", FIRST, SECOND]
    assert work["chase/toward"].strip() == json.loads(sample)["work"]["chase"].strip()

    name, data = desk.go(FIRST).downloaded(lambda: desk.click("Download"))
    assert "keep the program that was here" in desk.write("up()").open(name, data)
    expect(desk.editor).to_have_text("up()")
    edited = data.replace(b"\nright()\n", b"\nright()  # At home.\n", 1)
    assert "now have the file's program" in desk.open(name, edited)
    expect(desk.editor).to_have_text("right()  # At home.")
    assert "up()" in versions(desk)
