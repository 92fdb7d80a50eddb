"""Downloads from Teams, Blackboard and Canvas, built to the names that those sites are said to give."""

# ruff: noqa: E501

import pytest
from model_answers import answer
from robochase._teach.lessons.bundled import bundled
from robochase._teach.submissions.term import find_class, find_submissions
from teaching import RIGHT, toward, write, zipped

CHASE = bundled("chase")
ANSWER, HALF = answer("chase"), toward(RIGHT)
MONDAY, TUESDAY = "2026-10-05-09-00-00", "2026-10-06-08-00-00"


def counted(place):
    return {student: it.file for student, it in find_submissions(place, CHASE).entries.items()}


def receipt(name):
    return f"Name: {name}\r\nAssignment: Week_1\r\nDate Submitted: Monday\r\n\r\nFiles:\r\n"


TEAMS = {
    "Submitted files/Ann Lee/Robots/Version 2/chase.py": ANSWER,
    "Submitted files/Ann Lee/Robots/Version 10/last try.py": HALF,
    "Submitted files/Ann Lee/Essay/Version 11/essay.docx": "",
    "Working files/Ann Lee/Robots/chase.py": ANSWER,
    "Submitted files/Bo/Robots/chase.py": HALF,
    "Working files/Bo/Robots/chase.py": ANSWER,
    "Working files/Cy/Robots/chase.py": HALF,
}


def test_on_teams_the_last_version_counts_and_a_draft_only_for_want_of_one(tmp_path):
    top = "7A - Student Work"
    write(tmp_path, {"all.zip": zipped({f"{top}/{name}": text for name, text in TEAMS.items()})})
    assert counted(tmp_path / "all.zip") == {
        "Ann Lee": f"{top}/Submitted files/Ann Lee/Robots/Version 10/last try.py",
        "Bo": f"{top}/Submitted files/Bo/Robots/chase.py",
        "Cy": f"{top}/Working files/Cy/Robots/chase.py",
    }


def test_teamss_submitted_files_may_be_given_itself(tmp_path):
    write(tmp_path, TEAMS | {"Submitted files/Bo/Again/Version 1/a.py": ANSWER})
    assert counted(tmp_path / "Submitted files") == {
        "Ann Lee": "Ann Lee/Robots/Version 10/last try.py",
        "Bo": "Bo/Again/Version 1/a.py",
    }


@pytest.mark.parametrize(
    "path",
    ["Gesendete Dateien/{}/Robots/Version {}", "提出済みのファイル/{}/Robots/バージョン{}", "Przesłane/{}/Robots/Wersja {}", "Robots/{}/Version {}"],
)  # fmt: skip
def test_folders_of_versions_are_one_students_in_any_layout(tmp_path, path):
    first, second, other = path.format("Ann", 1), path.format("Ann", 2), path.format("Bo", 1)
    write(tmp_path, {f"{first}/a.py": ANSWER, f"{second}/b.py": HALF, f"{other}/a.py": HALF})
    assert counted(tmp_path) == {"Ann": f"{second}/b.py", "Bo": f"{other}/a.py"}


def test_on_blackboard_the_last_attempt_counts_under_the_name_on_the_receipt(tmp_path):
    texts = {
        f"Week_1_a_lee_attempt_{MONDAY}.txt": receipt("Ann (Annie) Lee (a_lee)"),
        f"Week_1_a_lee_attempt_{MONDAY}_chase.py": ANSWER,
        f"Week_1_a_lee_attempt_{TUESDAY}.txt": receipt("Ann (Annie) Lee (a_lee)"),
        f"Week_1_a_lee_attempt_{TUESDAY}_work.zip": zipped({"mine.py": HALF}),
        f"Week_1_b_lee_attempt_{MONDAY}.txt": receipt("Bo Lee (b_lee)"),
        f"Week_1_b_lee_attempt_{MONDAY}_chase.docx": "",
        f"Week_1_20241_attempt_{MONDAY}.txt": receipt("Bo Lee (20241)"),
        f"Devoir_zoe_Tentative_{MONDAY}.txt": "Nom\xa0: Zoë A (zoe)\n",
        f"Devoir_zoe_Tentative_{MONDAY}_1_2_a.py": HALF,
        f"Robots_Red team_attempt_{MONDAY}_a.py": HALF,
        f"Robots_Red team_attempt_{TUESDAY}_b.py": HALF,
    }
    download = write(tmp_path, {"gradebook.zip": zipped(texts)}) / "gradebook.zip"
    assert counted(download) == {
        "Ann (Annie) Lee_a_lee": f"Week_1_a_lee_attempt_{TUESDAY}_work/mine.py",
        "Bo Lee_20241": f"Week_1_20241_attempt_{MONDAY}.txt",
        "Bo Lee_b_lee": f"Week_1_b_lee_attempt_{MONDAY}_chase.docx",
        "Red team": f"Robots_Red team_attempt_{TUESDAY}_b.py",
        "Zoë A_zoe": f"Devoir_zoe_Tentative_{MONDAY}_1_2_a.py",
    }
    assert [line.partition(":")[0] for line in find_submissions(download, CHASE).ignored] == [
        f"Robots_Red team_attempt_{MONDAY}_a.py",
        f"Week_1_a_lee_attempt_{MONDAY}_chase.py",
    ]


def test_blackboards_username_joins_the_weeks(tmp_path):
    texts = {}
    for title, text in (("Chase", HALF), ("The field", "")):
        texts[f"{title}_alee_attempt_{MONDAY}.txt"] = receipt("Ann Lee (alee)")
        texts[f"{title}_alee_attempt_{MONDAY}_a.py"] = text
    rosters = find_class(write(tmp_path, texts), [CHASE, bundled("field")])
    files = [it.entries["Ann Lee_alee"].file for it in rosters.values()]
    assert files == [f"Chase_alee_attempt_{MONDAY}_a.py", f"The field_alee_attempt_{MONDAY}_a.py"]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["anon_aB3xY_90_chase.py", "anon_aB3xY_91_chase-1.py", "LATE_anon_Ab3xy_92_a.py", "anon_23456_text.html"], {"anon_aB3xY": (1, False), "anon_Ab3xy": (2, True), "anon_23456": (3, False)}),
        (["group1_41_900_chase.py", "group1_41_901_chase-1.py", "group2_LATE_52_902_a.py"], {"group1_41": (1, False), "group2_52": (2, True)}),
        (["team_3_411_900_a.py", "team_3_411_901_b.py", "team_4_LATE_522_902_a.py"], {"team_3_411": (1, False), "team_4_522": (2, True)}),
        (["late_41_900_chase.py", "bo_42_901_LATE_chase.py"], {"late_41": (0, False), "bo_42": (1, False)}),
        (["cs_101_3_a/al_41_900_a.py", "cs_101_3_a/bo_42_901_a.py"], {"al_41": (0, False), "bo_42": (1, False)}),
        (["Bo_7_assignsubmission_file/ann_LATE_41_900_chase.py"], {"Bo_7": (0, False)}),
    ],
)  # fmt: skip
def test_canvass_anonymous_and_group_downloads_and_its_late_work(tmp_path, names, students):
    entries = find_submissions(write(tmp_path, dict.fromkeys(names, HALF)), CHASE).entries
    assert {name: (names.index(it.file), it.is_late) for name, it in entries.items()} == students


def test_canvass_anonymous_students_are_not_joined_across_lessons(tmp_path):
    texts = {"chase/anon_aaaaa_1_a.py": HALF, "field/anon_bbbbb_2_a.py": ""}
    rosters = find_class(write(tmp_path, texts), [CHASE, bundled("field")])
    assert [list(it.entries) for it in rosters.values()] == [["anon_aaaaa"], ["anon_bbbbb"]]


def test_names_that_differ_only_in_case_or_in_how_accents_are_stored_are_one_pupil(tmp_path):
    texts = {"zoe\u0308/chase.py": HALF, "Zoë/chase (1).py": HALF, "bo.py": "", "Bo.py": HALF}
    assert counted(write(tmp_path, {"in.zip": zipped(texts)}) / "in.zip") == {
        "Bo": "Bo.py",
        "Zoë": "Zoë/chase (1).py",
    }
