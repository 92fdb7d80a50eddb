"""`robochase classroom --work`: the pupils' API, its limits, and the folder."""

import errno
import http.client
import json
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from robochase._teach.classroom.server import limits, pupil_api, work_folder
from robochase._teach.classroom.server.limits import Limits
from robochase._teach.classroom.server.work_folder import WorkFolder
from served_classroom import Client, ServedClassroom
from teaching import robochase, rows_of, wait_for
from test_server import only_linux, serving

SAVES = Path(__file__).parents[1] / "saves"
WORK = {"steps/first-command": "right()"}


@pytest.fixture(autouse=True)
def no_wait_after_a_wrong_code(monkeypatch):
    monkeypatch.setattr(pupil_api, "WRONG_CODE_SECONDS", 0)


@contextmanager
def open_room(path):
    """The limits' clock stands still until a test moves `now`."""
    room = SimpleNamespace(now=0.0, warnings=[], path=path)
    room.limits = Limits(lambda: room.now)
    with WorkFolder(path, room.warnings.append) as room.folder:
        routes = pupil_api.pupil_routes(room.folder, room.limits, room.warnings.append)
        with serving({}, routes) as first:
            room.computer = lambda token="", source="127.0.0.1": Client(first.port, token, source)
            yield room


@pytest.fixture
def room(tmp_path):
    with open_room(tmp_path / "work") as room:
        yield room


def test_a_pupil_goes_on_at_another_computer(room):
    first = room.computer().join(" Zoé  Łoś ")
    account = first.account
    assert first.load() == {"revision": 0, "file": None, "name": "Zoé Łoś", "code": account["code"]}
    work = {"steps/first-command": "# \ud83d is half of 😀\r\n"}
    assert first.save(work, versions={"a": [1.5, None]}, id="other", pupil="Other")[0] == 200
    code = account["code"]
    on_azerty = code.translate(str.maketrans("1234567890", "&é\"'(-è_çà"))
    for typed in (code, f" {code[:3]}-{code[3:]} ", on_azerty):
        assert room.computer().login("ZOELOS", typed) == (200, account)
    file = room.computer(account["token"]).load()["file"]
    assert (file["work"], file["versions"]) == (work, {"a": [1.5, None]})
    assert (file["id"], file["pupil"]) == (account["id"], "Zoé Łoś")


def test_of_saves_from_one_revision_only_one_is_taken(room):
    token = room.computer().join("Ann").token
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: room.computer(token).save({"a": str(n)}), range(8)))
    assert sorted(status for status, _ in answers) == [200] + [409] * 7
    current = room.computer(token).load()
    assert current["file"]["work"] == {"a": str([it[0] for it in answers].index(200))}
    stale = {"revision": current["revision"], "file": current["file"]}
    assert all(answer == stale for status, answer in answers if status == 409)


def test_a_name_is_given_once(room):
    names = ["Zoé Ann", "zoe ann", "ZOE\N{COMBINING ACUTE ACCENT}ANN", "Zoe\u200b-Ann"] * 2
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda it: room.computer().ask("POST", "/api/join", {"name": it}), names)
    assert [it for it in answers if it[0] != 200] == [(409, {"error": "name-taken"})] * 7


def test_no_name_reaches_anothers_work_and_grade_reads_them_all(room, tmp_path):
    names = ["../up", "CON", "nul.txt", "C:\\x", ".classroom", "chase", "Иван", "李", "<b>x</b>y"]
    pupils = [room.computer().join(name) for name in names]
    for pupil in pupils:
        own = {"steps/first-command": f"right()  # {pupil.account['name']}"}
        assert pupil.save(own, id=pupils[0].account["id"], pupil=names[0])[0] == 200
    assert [it.load()["file"]["work"]["steps/first-command"][11:] for it in pupils] == names
    assert room.computer("guess").ask("GET", "/api/work") == (401, {"error": "unknown"})
    assert room.computer().save(WORK) == (401, {"error": "unknown"})
    room.folder.remove(room.folder.with_name(names.pop()))
    assert pupils[-1].save(WORK)[0] == 401
    graded = robochase("grade", "steps", "chase", room.path, "--csv", tmp_path / "marks.csv")
    assert sorted(row["student"] for row in rows_of(tmp_path / "marks.csv")) == sorted(names)
    assert "do not count" not in graded.output
    assert len(list(room.folder.set_aside.glob("*-removed/*.robochase"))) == 1


def test_bad_requests_change_nothing(room):
    ann = room.computer().join("Ann")
    ann.save(WORK)
    before, bad = ann.load(), (400, {"error": "bad"})
    for name in ("", " \u200b", "...", "a" * 101, 7, None):
        assert ann.ask("POST", "/api/join", {"name": name}) == bad
    assert ann.login("Ann", 123456) == bad
    assert ann.ask("POST", "/api/join", {"name": "Bo"}, {"Content-Type": "text/plain"}) == bad
    for body in (b"", b"\xff", b"[]", b"[" * 100_000, {"revision": "1", "file": before["file"]}):
        assert ann.ask("PUT", "/api/work", body) == bad
    deep = json.loads("[" * 50 + "]" * 50)
    for wrong in ({"version": 99}, {"passed": 1}, {"more": float("nan")}, {"more": deep}):
        assert ann.save(WORK, **wrong) == bad
    assert ann.save({"a": 1}) == ann.save([]) == bad
    assert ann.load() == before


def test_too_much_is_refused_before_it_is_sent(room):
    ann, too_large = room.computer().join("Ann"), (413, {"error": "too-large"})
    assert ann.ask("PUT", "/api/work", headers={"Content-Length": str(10**6 + 1)}) == too_large
    assert ann.ask("PUT", "/api/work", headers={"Content-Length": str(10**12)}) == too_large
    assert ann.save({"a": "x" * 3 * 10**6}) == too_large
    assert ann.ask("POST", "/api/join", {"name": "x" * 5000}) == too_large
    in_chunks = ann.connect()
    in_chunks.request("PUT", "/api/work", [b" " * 10**5] * 11, {"Authorization": ann.token})
    assert in_chunks.getresponse().status == 413
    in_chunks.close()
    assert ann.save({"a": "x" * 999_000})[0] == 200


def test_a_pupil_may_save_every_second_but_not_flood(room):
    ann, bo = room.computer().join("Ann"), room.computer().join("Bo")
    for room.now in range(40):
        assert ann.save(WORK)[0] == 200
    assert [ann.save(WORK) for _ in range(25)][-1] == (429, {"error": "slow-down", "seconds": 1})
    assert ann.headers["Retry-After"] == "1"
    assert bo.save(WORK)[0] == 200
    room.now += 1
    assert ann.save(WORK)[0] == 200


def test_a_flood_of_refusals_stops_nobody_at_that_address(room):
    ann, prankster = room.computer().join("Ann"), room.computer()
    assert [prankster.login("Nobody", "1")[0] for _ in range(210)][-1] == 429
    assert ann.login("Ann", ann.account["code"])[0] == ann.save(WORK)[0] == 200
    room.computer().join("Bo")


@only_linux
def test_guessing_is_slow_and_locks_nobody_out_for_long(room):
    ann, bo = room.computer().join("Ann"), room.computer().join("Bo")
    code, prankster = ann.account["code"], room.computer()
    assert [prankster.login("Ann", "0")[0] for _ in range(50)] == [403] * 5 + [429] * 45
    assert prankster.login("ann", code) == (429, {"error": "slow-down", "seconds": 30})
    assert room.computer(source="127.0.0.2").login("Ann", code)[0] == 200
    assert ann.save(WORK)[0] == bo.login("Bo", bo.account["code"])[0] == 200
    elsewhere = [room.computer(source=f"127.0.1.{n}").login("Ann", "0")[0] for n in range(1, 41)]
    assert elsewhere.count(403) == 15
    room.now += 30
    assert ann.login("Ann", code)[0] == 200


def test_a_new_code_lets_a_pupil_in_while_someone_guesses(room, monkeypatch):
    monkeypatch.setattr(limits, "FREE_TRIES", 20)
    ann = room.computer().join("Ann")
    assert [ann.login("Ann", "0")[0] for _ in range(6)][-1] == 429
    room.folder.give_new_code(pupil := room.folder.with_name("Ann"))
    room.limits.note_new_code(pupil.identifier)
    assert [ann.login("Ann", "0")[0] for _ in range(10)] == [403] * 10
    assert ann.save(WORK)[0] == 401
    assert ann.login("Ann", pupil.code)[0] == 200
    assert ann.login("Ann", "0")[0] == 429


def test_joins_are_limited(room, monkeypatch):
    def join(name):
        return room.computer().ask("POST", "/api/join", {"name": name})

    assert [join(f"Pupil {n}")[0] for n in range(81)] == [200] * 80 + [429]
    monkeypatch.setattr(work_folder, "MAX_PUPILS", 81)
    room.now += 10
    assert join("Last")[0] == 200
    assert join("One too many") == (403, {"error": "full"})


def test_a_full_disk_is_reported_and_keeps_the_earlier_work(room, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    ann = room.computer().join("Ann")
    ann.save(WORK)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        assert ann.save({"a": "new"}) == (507, {"error": "not-saved"})
        assert ann.ask("POST", "/api/join", {"name": "Bo"})[0] == 507
    assert "No space left" in room.warnings[0]
    assert ann.load()["file"]["work"] == WORK
    room.computer().join("Bo")


@pytest.mark.parametrize("damage", [b"", b'{"work": ', b'{"version": 99}'])
def test_a_damaged_file_is_set_aside_and_the_browsers_copy_is_taken(room, damage):
    ann = room.computer().join("Ann")
    earlier = ann.save(WORK)[1]["revision"]
    (room.path / f"{ann.account['id']}.robochase").write_bytes(damage)
    assert ann.save(WORK) == (409, {"revision": 0, "file": None})
    ann.load()
    assert ann.save(WORK)[1]["revision"] != earlier
    [kept] = room.folder.set_aside.glob("*/*")
    assert kept.read_bytes() == damage
    assert str(kept) in room.warnings[0]


def test_work_whose_account_is_damaged_or_removed_can_come_back(tmp_path):
    with open_room(tmp_path) as room:
        ann, bo = room.computer().join("Ann"), room.computer().join("Bo")
        assert ann.save(WORK)[0] == bo.save(WORK)[0] == 200
        room.folder.remove(room.folder.with_name("Bo"))
        room.computer().join("bo")
    shutil.move(next(room.folder.set_aside.glob("*/*.robochase")), tmp_path)
    (tmp_path / f".classroom/pupils/{ann.account['id']}.json").write_text("{")
    with open_room(tmp_path) as room:
        pupils = {it.name: room.computer(it.token).load()["file"] for it in room.folder.pupils()}
    assert {name: file and file["work"] for name, file in pupils.items()} == {
        "Ann": WORK,
        "bo": None,
        "Bo 2": WORK,
    }


def test_the_first_format_of_the_folder_opens(tmp_path):
    with open_room(shutil.copytree(SAVES / "work-folder-1", tmp_path / "work")) as room:
        status, account = room.computer().login("pupil one", "482913")
        assert (status, account["token"]) == (200, "a-token-for-the-sample")
        saved = room.computer(account["token"]).load()
    assert (saved["revision"], saved["file"]["work"]) == (1799063493835, WORK)
    assert not room.warnings
    assert "Pupil One" in robochase("grade", "steps", room.path).stdout


def test_forty_pupils_lose_nothing_when_the_server_is_killed(tmp_path):
    acknowledged, has_died = [0] * 40, threading.Event()

    def type_until_it_dies(number):
        with suppress(OSError, http.client.HTTPException):
            while True:
                count = acknowledged[number] + 1
                status, _ = pupils[number].save({"a": f"{number} {count}", "b": "x" * 20_000})
                assert status in (200, 429)
                if status == 200:
                    acknowledged[number] = count
                else:
                    has_died.wait(0.3)

    with ThreadPoolExecutor(40) as pool, ServedClassroom("--work", tmp_path) as first:
        pupils = list(pool.map(lambda n: Client(first.port).join(f"Pupil {n}"), range(40)))
        assert pupil_api.MARKER in pupils[0].ask("GET", "/")[1]
        assert "saves its work in" in robochase("classroom", "--work", tmp_path).output
        typing = pool.map(type_until_it_dies, range(40))
        wait_for(lambda: min(acknowledged) >= 3)
        first.process.kill()
        has_died.set()
        list(typing)
    with ServedClassroom("--work", tmp_path, port=first.port) as second:
        for number, pupil in enumerate(pupils):
            count, revision = acknowledged[number], pupil.revision
            text = pupil.load()["file"]["work"]["a"]
            # A save may have reached the disk, and its answer not the pupil.
            assert text == f"{number} {count if pupil.revision == revision else count + 1}"
            assert pupil.login(f"Pupil {number}", pupil.account["code"]) == (200, pupil.account)
            assert pupil.save(WORK)[0] == 200
        assert second.look()["notices"] == []


def test_only_a_classroom_that_saves_says_so(tmp_path, monkeypatch, home):
    pages = []
    monkeypatch.setattr(
        sys.modules["robochase._cli.classroom"],
        "serve",
        lambda _, files, *__, **___: pages.append(files),
    )
    assert robochase("classroom").exit_code == robochase("classroom", "--room").exit_code == 0
    assert [pupil_api.MARKER in it["index.html"] for it in pages] == [False, True]
    assert (home / "classroom-work/.classroom").is_dir()
    refused = robochase("classroom", "--work", tmp_path / "a", "--out", tmp_path / "b")
    assert "leave out --out" in refused.output
