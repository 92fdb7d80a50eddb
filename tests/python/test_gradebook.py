"""From a class's download to its marks. The names and columns are those of Moodle and Canvas."""

# ruff: noqa: E501

import codecs
import contextlib
import csv
import io
import json
import re
import sys
from dataclasses import replace

import pytest
from model_answers import answer
from robochase._teach.lessons.bundled import bundled
from robochase._teach.reports.student_page import page_names
from robochase._teach.submissions.term import find_submissions
from teaching import DOCS, RIGHT, commands_in, notebook, robochase, rows_of, toward, write, zipped

CHASE = bundled("chase")
ANSWER, HALF = answer("chase"), toward(RIGHT)
WORKSHEET = """\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 11,Zoë A,za@example.com,Submitted,,10.00,Yes,-,
Participant 12,Bo B,bb@example.com,Submitted,,10.00,Yes,-,
Participant 13,Cy C,cc@example.com,No submission,7.00,10.00,Yes,-,Kept
Participant 14,Di D,dd@example.com,Submitted,,10.00,Yes,-,
"""
EXPORT = """Student,ID,SIS Login ID,Section,Quiz (5),Week 1: chase (6),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"A, Zoë",11,za,One,4.00,,80.00
"B, Bo",12,bb,One,EX,,
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def counted(place):
    return {student: it.file for student, it in find_submissions(place, CHASE).entries.items()}


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["b.py", "x/A.PY"], {"b": "b.py", "x": "x/A.PY"}),
        (["all/all/ann/chase.py", "all/all/bo.py", "grades.csv"], {"ann": "all/all/ann/chase.py", "bo": "all/all/bo.py"}),
        (["all/ann/chase.py", "all/bo/chase.docx"], {"ann": "all/ann/chase.py", "bo": "all/bo/chase.docx"}),
        (["all/ann.py", "all/bo.py", "feedback/ann.html", "report.html"], {"ann": "all/ann.py", "bo": "all/bo.py"}),
        (["ann/chase.py", "ann/chase (1).py", "ann/test.py", "bo/chase-2.py", "bo/chase.py", "bo/helper.py"], {"ann": "ann/chase (1).py", "bo": "bo/chase-2.py"}),
        (["ann/chase.py", "ann/chase (2).py"], {"chase": "ann/chase.py", "chase (2)": "ann/chase (2).py"}),
        (["chase.py", "chase(1).py", "chase(2).py", "chase(3).py"], {"chase": "chase.py", "chase(1)": "chase(1).py", "chase(2)": "chase(2).py", "chase(3)": "chase(3).py"}),
        (["chase.py", "chase.py.txt", "chase-2.py"], {"chase.py": "chase.py", "chase.py.txt": "chase.py.txt", "chase-2": "chase-2.py"}),
        (["g/di.py", "g/di (1).py", "g/ed.py", "bo/bo.py", "bo/bo (1).py"], {"g/di": "g/di.py", "g/di (1)": "g/di (1).py", "g/ed": "g/ed.py", "bo": "bo/bo (1).py"}),
        (["ann.py", "ann (1).py", "test.py", "pupil-1.py", "pupil-2.py"], {"ann": "ann.py", "ann (1)": "ann (1).py", "test": "test.py", "pupil-1": "pupil-1.py", "pupil-2": "pupil-2.py"}),
        (["Bo_7_assignsubmission_file_chase.py", "Bo_7_assignsubmission_file_test.py", "Bo_8_assignsubmission_file_/a.py"], {"Bo_7": "Bo_7_assignsubmission_file_chase.py", "Bo_8": "Bo_8_assignsubmission_file_/a.py"}),
        (["bbo_12_90_chase-1.py", "bbo_12_101_chase.py", "azoe_LATE_11_5_a.py", "cy_13_text.html"], {"azoe_11": "azoe_LATE_11_5_a.py", "bbo_12": "bbo_12_101_chase.py", "cy_13": "cy_13_text.html"}),
        (["Zoe\u0308.py", "__MACOSX/a.py", "._a.py", ".ipynb_checkpoints/a.ipynb"], {"Zoë": "Zoë.py"}),
        (["hw_2026_10_05/amy.py", "hw_2026_10_05/bo.py"], {"amy": "hw_2026_10_05/amy.py", "bo": "hw_2026_10_05/bo.py"}),
        (["cs_101_3_a/amy.py", "cs_101_3_a/bo.py"], {"amy": "cs_101_3_a/amy.py", "bo": "cs_101_3_a/bo.py"}),
        (["cs_101_3_amy.py", "cs_101_3_bo.py"], {"cs_101_3_amy": "cs_101_3_amy.py", "cs_101_3_bo": "cs_101_3_bo.py"}),
        (["pupil.py", "pupil1.py", "pupil2.py"], {"pupil": "pupil.py", "pupil1": "pupil1.py", "pupil2": "pupil2.py"}),
        (["g/ann/chase.py", "g/bo/chase.py", "g/chase.py", "cy.py"], {"cy": "cy.py", "g/ann": "g/ann/chase.py", "g/bo": "g/bo/chase.py", "g/chase": "g/chase.py"}),
        (["ann/chase (1).py", "ann/old/chase.py", "ann/v1/chase.py", "ann/v2/chase.py", "cy.py"], {"ann": "ann/chase (1).py", "cy": "cy.py"}),
        (["Cy/draft.py", "Cy/mine.py", "di.py"], {"Cy": "Cy/mine.py", "di": "di.py"}),
        (["tom_old.py", "Jo Temp.py", "al.py", "al_old.py", "chase_old.py"], {"al": "al.py", "al_old": "al_old.py", "chase_old": "chase_old.py", "Jo Temp": "Jo Temp.py", "tom_old": "tom_old.py"}),
        (["ann.py", "env/pyvenv.cfg", "env/lib/six.py"], {"ann": "ann.py"}),
    ],
)  # fmt: skip
def test_each_student_has_one_row_in_a_folder_or_a_zip(tmp_path, names, students):
    texts = dict.fromkeys(names, HALF)
    assert counted(write(tmp_path / "in", texts)) == students
    assert counted(write(tmp_path, {"in.zip": zipped(texts)}) / "in.zip") == students


def test_work_counts_before_a_later_starter(tmp_path):
    texts = {
        "ann/Untitled.ipynb": notebook(HALF),
        "ann/chase (1).py": CHASE.task,
        "bo/field.py": "x = 1",
        "bo/a.py": HALF,
    }
    assert counted(write(tmp_path, texts)) == {"ann": "ann/Untitled.ipynb", "bo": "bo/a.py"}


def test_a_number_in_a_lessons_name_is_no_version(tmp_path):
    texts = dict.fromkeys(["ann/week3.py", "ann/week3 (1).py", "bo/week3.py"], ANSWER)
    write(tmp_path, texts | {"bo/exercise5.py": HALF})
    entries = find_submissions(tmp_path, replace(CHASE, name="week3")).entries
    assert [it.file for it in entries.values()] == ["ann/week3 (1).py", "bo/week3.py"]


def test_nobody_is_lost_to_a_comment_or_an_empty_file(tmp_path):
    texts = {"g/di/chase.py": "", "g/ed/chase.py": HALF}
    texts["al.py"] = f"from math import sqrt  # for exercise 2\n{HALF}"
    assert list(counted(write(tmp_path, texts))) == ["al", "g/di", "g/ed"]


def test_the_marks_of_another_assignment_are_never_replaced(tmp_path):
    book = "Student,ID,Quiz (5)\n    Points Possible,,5.00\nBo,12,{}\n"
    write(
        tmp_path, {"in/bo_12_1_a.py": HALF, "used.csv": book.format(4), "new.csv": book.format("")}
    )
    grade = ["grade", "chase", "in", "--out", "out.csv", "--gradebook"]
    assert "--column" in robochase(*grade, "used.csv").stderr
    robochase(*grade, "new.csv")
    assert rows_of(tmp_path / "out.csv")[1]["Quiz (5)"] == "2.50"


def test_the_names_in_the_manual(tmp_path):
    page = (DOCS / "grading.md").read_text("utf-8")
    students = dict(re.findall(r"^\| `(.+\.\w+)` \| `(.+)` \|$", page, re.MULTILINE))
    found = counted(write(tmp_path, dict.fromkeys(students, HALF)))
    assert {file: student for student, file in found.items()} == students


def test_a_zip_writes_nothing_and_has_limits(tmp_path, monkeypatch):
    write(
        tmp_path / "a/b",
        {
            "in.zip": zipped(
                {"../../out.py": HALF, "/bo.py": HALF, "cy.zip": zipped({"a.py": "#" * 2_000_000})}
            )
        },
    )
    assert list(counted(tmp_path / "a/b/in.zip")) == ["bo", "cy", "out"]
    assert [path.name for path in tmp_path.rglob("*.*")] == ["in.zip"]
    for limit, words in (
        ("MAX_UNPACKED_MB", "unpacks to over 1 MB"),
        ("MAX_FILES", "over 1 files"),
    ):
        monkeypatch.setattr(f"robochase._teach.submissions.download.{limit}", 1)
        assert words in robochase("grade", "chase", "a/b/in.zip").stderr


def as_excel_saves(text):
    csv.writer(out := io.StringIO(), delimiter=";").writerows(
        csv.reader(io.StringIO(text.lstrip("\ufeff")))
    )
    return out.getvalue().replace(".00", ",00").encode("cp1252")


@pytest.mark.parametrize("saved", [str.encode, as_excel_saves])
def test_moodles_worksheet_is_filled_in(tmp_path, saved):
    work = {
        "Zoë A_11_assignsubmission_file/work.zip": zipped({"work/chase.py": ANSWER}),
        "Bo B_12_assignsubmission_file/chase.py": HALF + "def move_robots(a, b, c): return '<b>=1'",
        "Di D_14_assignsubmission_file/chase.pdf": "",
        "Ed E_15_assignsubmission_file/chase.py": HALF,
    }
    write(tmp_path, {"class.zip": zipped(work), "worksheet.csv": saved(WORKSHEET)})
    done = robochase(*commands_in("grading.md")[2], "--points", "move_robots=3")
    text = (
        (tmp_path / "marked.csv")
        .read_bytes()
        .decode("utf-8-sig" if saved is str.encode else "cp1252")
    )
    zoe, bo, cy, di = csv.DictReader(io.StringIO(text))
    assert [row["Grade"].replace(",", ".") for row in (zoe, bo, cy, di)] == [
        "10.00",
        "2.50",
        "7.00",
        "",
    ]
    assert (zoe["Full name"], cy["Feedback comments"]) == ("Zoë A", "Kept")
    assert "&lt;b&gt;&#61;1" in bo["Feedback comments"]
    for words in (
        "Ed E_15 handed in work",
        "Cy C is in the gradebook",
        "Di D_14 could not be graded",
    ):
        assert words in done.stderr


def test_a_moodle_groups_number_is_no_participants(tmp_path):
    sheet = "Identifiant,Groupe,Note,Note maximale\nParticipant1,Red,,2\nParticipant2,Blue,,2\nParticipant3,Blue,,2\n"
    write(tmp_path, {"in/Blue_1_assignsubmission_file/a.py": HALF, "sheet.csv": sheet})
    robochase("grade", "chase", "in", "--gradebook", "sheet.csv", "--out", "out.csv")
    assert [row["Note"] for row in rows_of(tmp_path / "out.csv")] == ["", "1.00", "1.00"]


@pytest.mark.parametrize(
    "names", [("azoë_11_1_chase.py", "bbo_LATE_12_2_chase-1.py"), ("Zoë A.py", "bb.py")]
)
def test_canvass_export_is_filled_in(tmp_path, names):
    write(
        tmp_path,
        {"in.zip": zipped(dict(zip(names, (ANSWER, HALF), strict=True))), "all.csv": EXPORT},
    )
    robochase("grade", "chase", "in.zip", "--gradebook", "all.csv", "--out", "out.csv")
    filled = EXPORT.replace("4.00,,", "4.00,20.00,").replace("EX,,", "EX,10.00,")
    assert (tmp_path / "out.csv").read_text(encoding="utf-8") == filled


def graded_into(tmp_path, book, *options, lesson="chase", files=("a_11_1_a.py", "b_12_2_a.py")):
    """Returns the run, and the rows of the gradebook that it wrote."""
    write(tmp_path, {"book.csv": book, **{f"in/{name}": answer(lesson) for name in files}})
    done = robochase("grade", lesson, "in", "--gradebook", "book.csv", "--out", "out.csv", *options)
    return done, rows_of(tmp_path / "out.csv") if done.exit_code == 0 else None


def canvas(titles, most, first="", second=""):
    others = "," * titles.count(",")
    return (
        f"Student,ID,SIS Login ID,Section,{titles}\n    Points Possible,,,,{most}{others}\n"
        f"Ann,11,ann,A,{first}{others}\nBo,12,bo,A,{second}{others}\n"
    )


def moodle(most, second=("", "")):
    return (
        "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"
        f'Participant 11,Ann,Submitted,,"{most}",\n'
        f'Participant 12,Bo,Submitted,{second[0]},"{most}",{second[1]}\n'
    )


@pytest.mark.parametrize(
    ("lesson", "title"), [("bot", "Robots essay"), ("chase", "Robochase quiz")]
)
def test_a_lessons_name_inside_a_word_is_no_match(tmp_path, lesson, title):
    done, _ = graded_into(tmp_path, canvas(f"{title} (1),Other (2)", 20), lesson=lesson)
    assert "Say which it is with --column" in done.stderr


@pytest.mark.parametrize(
    ("book", "column", "mark"),
    [
        (moodle("10.000"), "Grade", "10.000"),
        (moodle("10,00000"), "Grade", "10.00000"),
        (moodle("1000"), "Grade", "1000.00"),
        (canvas("Chase (1)", '"1,000.00"'), "Chase (1)", "1000.00"),
        (canvas("Chase (1)", '"1.000,50"'), "Chase (1)", "1000.50"),
    ],
)
def test_marks_are_scaled_to_the_maximum_and_the_column_is_named(tmp_path, book, column, mark):
    done, rows = graded_into(tmp_path, book)
    assert [row[column] for row in rows[-2:]] == [mark, mark]
    assert f'Entered 2 marks in the column "{column}".' in done.stdout


@pytest.mark.parametrize(
    ("book", "words"),
    [
        (moodle(""), "gives no most points for Participant 11 Ann"),
        (canvas("Chase (1)", ""), "gives no most points for Chase (1)"),
        (canvas("Chase (1)", "0.00"), "gives no most points"),
        (canvas("Chase (1)", "10.000"), "could be 10 or 10000"),
        ("Student,ID,Chase (1)\nAnn,11,\n", "gives no most points"),
    ],
)
def test_a_maximum_that_is_missing_or_in_doubt_is_refused(tmp_path, book, words):
    assert words in graded_into(tmp_path, book)[0].stderr


def test_a_teachers_mark_and_comment_are_left_and_listed_unless_overwritten(tmp_path):
    book = moodle("10.000", ("8.500", "Well argued"))
    done, (_, bo) = graded_into(tmp_path, book)
    assert (bo["Grade"], bo["Feedback comments"]) == ("8.500", "Well argued")
    assert "b_12 keeps the mark 8.500. This work earns 10.000." in done.stderr
    done, (_, bo) = graded_into(tmp_path, book, "--overwrite")
    assert (bo["Grade"], "toward: 1 of 1" in bo["Feedback comments"]) == ("10.000", True)
    assert "keeps" not in done.stderr


def test_a_comment_with_no_mark_is_left_and_a_second_run_finds_nothing_new(tmp_path):
    done, (_, bo) = graded_into(tmp_path, moodle("10", ("", "See me")))
    assert (bo["Grade"], bo["Feedback comments"]) == ("10.00", "See me")
    assert "keeps the earlier comment" in done.stderr
    again, _ = graded_into(tmp_path, (tmp_path / "out.csv").read_bytes())
    assert again.stderr.count("keeps") == 1


def test_an_excused_student_stays_excused(tmp_path):
    done, (_, ann, bo) = graded_into(tmp_path, canvas("Chase (1)", 20, 12, "EX"), "--overwrite")
    assert (ann["Chase (1)"], bo["Chase (1)"]) == ("20.00", "EX")
    assert "b_12 has EX, which is never replaced" in done.stderr


def test_a_huge_cell_is_carried_through(tmp_path):
    csv.field_size_limit(131_072)
    _, (_, bo) = graded_into(tmp_path, moodle("10", ("5", "x" * 200_000)))
    assert bo["Feedback comments"] == "x" * 200_000


@pytest.mark.parametrize("second", ["ann (1).py", "ann_v2.py", "ann.py.txt"])
def test_two_loose_files_that_may_be_one_students_fill_no_row(tmp_path, second):
    done, (_, ann, bo) = graded_into(
        tmp_path, canvas("Chase (1)", 20), files=["ann.py", second, "bo (1).py"]
    )
    assert (ann["Chase (1)"], bo["Chase (1)"]) == ("", "20.00")
    assert "matches the same row as another" in done.stderr


def test_an_exercise_called_total_has_a_column_of_its_own(tmp_path):
    lesson = "from robochase.lessons import exercise\n"
    lesson += "".join(f"@exercise(cases=[(1,)])\ndef {it}(x): return x\n" for it in ("total", "f"))
    write(tmp_path, {"week.py": lesson, "in/ann.py": "def f(x): return x"})
    robochase("grade", "week.py", "in", "--csv", "marks.csv")
    (ann,) = rows_of(tmp_path / "marks.csv")
    assert (ann["total (exercise)"], ann["f"], ann["total"]) == ("0", "1", "1")


@pytest.mark.posix  # A file's name holds an escape.
def test_the_manuals_command_grades_a_download(tmp_path):
    texts = {
        "ann/a.py": ANSWER,
        "[bold]bo\x1b[2J.ipynb": notebook(toward("return player")),
        "notes.pdf": "",
    }
    write(tmp_path / "downloads", texts)
    done = robochase(*commands_in("grading.md")[0])
    assert ("runs in a sandbox" in done.stderr, "notes.pdf" in done.stderr) == (True, True)
    assert "[bold]bo\\x1b[2J" in done.stdout
    bo, ann = rows_of(tmp_path / "grades.csv")
    assert (
        ",".join(ann)
        == "student,status,toward,move_robots,total,mistake,first_failure,file,line,late,similar_to"
    )
    assert list(ann.values()) == ["ann", "passed", "1", "1", "2", "", "", "ann/a.py", "", "", ""]
    assert (bo["total"], bo["mistake"]) == ("0", "jumps")
    assert "jumps" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("texts", "score", "words"),
    [
        ({"mine.py": HALF, "scratch.py": "x = 1", "Untitled.ipynb": notebook("1")}, 1, "no function called move_robots"),
        ({"chase.pdf": ""}, 0, "There is only chase.pdf"),
        ({".keep": ""}, 0, "No .py or .ipynb file was handed in"),
    ],
)  # fmt: skip
def test_gradescope_always_gets_its_results(tmp_path, texts, score, words):
    write(tmp_path / "submission", texts)
    (tmp_path / "results").mkdir()
    robochase(*(word.removeprefix("/autograder/") for word in commands_in("grading.md")[3]))
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert (results["score"], [test["max_score"] for test in results["tests"]]) == (score, [1, 1])
    assert words in results["tests"][1]["output"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chse class", "chase"),
        ("chase missing", "does not exist"),
        ("chase all.zip", "not a whole .zip"),
        ("chase class --csv missing/g.csv", "no folder missing"),
        ("chase class --csv class/ann.py", "named like a submission"),
        ("chase class --csv g.xlsx", "cannot write .xlsx"),
        ("chase class --timeout nan", "above 0"),
        ("chase class --points towards=2", "one of toward, move_robots"),
        ("chase class --gradebook all.csv", "go together"),
        ("chase class --gradebook all.csv --out all.csv", "would overwrite"),
        ("rooms class --gradebook all.csv --out g.csv", "'Quiz', 'Week 1: chase'. Say which"),
        ("chase class --gradebook class/bo.py --out g.csv", "no Moodle grading worksheet"),
    ],
)
def test_a_teachers_mistake_gets_one_clear_message(tmp_path, arguments, words):
    write(tmp_path, {"class/ann.py": "", "class/bo.py": "", "all.zip": "", "all.csv": EXPORT})
    done = robochase("grade", *arguments.split())
    assert (done.exit_code > 0, words in done.output) == (True, True)


@pytest.mark.parametrize("encoding", ["utf-8", "cp866"])
def test_a_name_that_a_zip_does_not_mark_is_still_read(tmp_path, encoding):
    def russian_windows(name):
        return codecs.lookup("cp866") if name == "oem" else None

    name = "Женя".encode(encoding)
    data = zipped({"x" * len(name) + ".py": HALF}).replace(b"x" * len(name), name)
    write(tmp_path, {"class.zip": data})
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            codecs.register(russian_windows)
            stack.callback(codecs.unregister, russian_windows)
        expected = name.decode("utf-8" if encoding == "utf-8" else "oem")
        assert list(find_submissions(tmp_path / "class.zip", CHASE).entries) == [expected]


def test_a_path_too_long_for_windows_loses_no_student_in_silence(tmp_path, monkeypatch):
    write(tmp_path, {"ann.py": HALF})
    monkeypatch.setattr("os.walk", lambda top, onerror: [(top, [], ["ann.py", "bo.py"])])
    with pytest.raises(ValueError, match=r"bo\.py is listed, but cannot be reached"):
        find_submissions(tmp_path, CHASE)


@pytest.mark.parametrize("student", ["CON", "Aux", "com1", "LPT²"])
def test_no_page_is_named_after_a_device(student):
    assert page_names([student]) == {student: f"{student}_.html"}
