"""Several lessons' marks, in Canvas's gradebook and in Moodle's worksheet."""

import pytest
from teaching import robochase, rows_of, write, zipped

LESSON = "from robochase.lessons import exercise\n"
EXERCISE = "@exercise(cases=[(1,)])\ndef {}(x):\n    return x\n"
A, B, C = (f"def {name}(x):\n    return x\n" for name in "abc")
CANVAS = (
    "Student,ID,SIS Login ID,Section,Week 01 (5),Week 2: lists (6),Week 10 (7),Project (8)\n"
    "    Points Possible,,,,10.00,20.00,5.00,30.00\nAnn,11,ann,A,,,,\nBo,12,bo,A,,,,\n"
)
ON_CANVAS = {
    "submissions.zip": zipped({"ann_11_1_x.py": A, "bo_12_2_x.py": A}),
    "submissions (1).zip": zipped({"ann_11_3_x.py": B}),
}
WORKSHEET = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"
    "Participant 21,Ann,Submitted for grading,,6.00,\n"
    "Participant 22,Bo,Submitted for grading - 2 days 3 hours late,,6.00,\n"
)


def on_moodle(**files):
    return zipped({f"{it}_assignsubmission_file/x.py": text for it, text in files.items()})


@pytest.fixture
def grade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    week2 = LESSON + EXERCISE.format("b") + EXERCISE.format("c")
    write(tmp_path, {"week1.py": LESSON + EXERCISE.format("a"), "week2.py": week2})

    def run(book, texts, *columns):
        """Returns the run, and the students' rows of the gradebook that it wrote."""
        write(tmp_path, {"book.csv": book} | {f"in/{name}": it for name, it in texts.items()})
        options = ["--gradebook", "book.csv", "--out", "out.csv", "--csv", "marks.csv"]
        options += [f"--column={it}" for it in columns]
        done = robochase("grade", "week1.py", "week2.py", "in", *options)
        return done, rows_of(tmp_path / "out.csv")[-2:] if done.exit_code == 0 else None

    return run


@pytest.mark.parametrize(
    ("columns", "ann", "bo"),
    [
        ([], "10.00,10.00,,", "10.00,,,"),
        (["week2.py=Week 10"], "10.00,,2.50,", "10.00,,,"),
        (["Project"], ",,,20.00", ",,,10.00"),
        (["week1=Project", "week2=Project"], ",,,20.00", ",,,10.00"),
    ],
)
def test_each_lesson_fills_its_column_on_canvas(grade, columns, ann, bo):
    _, rows = grade(CANVAS, ON_CANVAS, *columns)
    assert [",".join(list(row.values())[4:]) for row in rows] == [ann, bo]


def test_the_teacher_is_told_of_each_column(grade):
    done, _ = grade(CANVAS, ON_CANVAS)
    assert 'Entered 2 marks for week1 in the column "Week 01 (5)".' in done.stdout
    assert 'Entered 1 mark for week2 in the column "Week 2: lists (6)".' in done.stdout
    assert "Bo 12 is in the gradebook, but has no work here." in done.stderr


@pytest.mark.parametrize(
    ("book", "columns", "words"),
    [
        (CANVAS.replace("Week 2", "Lists"), [], "for week2, with --column week2=NAME"),
        (CANVAS.replace("Week 01", "Quiz").replace("lists", "week 1"), [], "fits week1 and"),
        (CANVAS, ["Project", "Week 10"], "--column LESSON=NAME"),
        (CANVAS, ["week3=Project"], "has these assignments"),
        (WORKSHEET, [], "as in --column week1=Grade, or give --column Grade for the total"),
    ],
)
def test_a_column_that_is_in_doubt_is_refused_before_any_grading(grade, book, columns, words):
    done, rows = grade(book, ON_CANVAS, *columns)
    assert (words in done.stderr, "sandbox" in done.stderr, rows) == (True, False, None)


def test_moodles_worksheet_takes_the_lesson_that_has_its_numbers_and_tells_late_work(
    grade, tmp_path
):
    zips = {"a.zip": on_moodle(Ann_11=A, Bo_12=A), "b.zip": on_moodle(Ann_21=B + C, Bo_22=B)}
    done, rows = grade(WORKSHEET, zips)
    assert [row["Grade"] for row in rows] == ["6.00", "3.00"]
    assert 'Entered 2 marks for week2 in the column "Grade".' in done.stdout
    late = {row["student"]: row["late"] for row in rows_of(tmp_path / "marks.csv")}
    assert late == {"Ann": "", "Bo": "week2"}


@pytest.mark.parametrize(
    ("column", "marks"), [("Grade", ["6.00", "2.00"]), ("week2=Grade", ["6.00", "3.00"])]
)
def test_one_moodle_assignment_that_collected_several_lessons(grade, column, marks):
    zips = {"all.zip": on_moodle(Ann_21=A + B + C, Bo_22=B)}
    assert "one assignment" in grade(WORKSHEET, zips)[0].stderr
    _, rows = grade(WORKSHEET, zips, column)
    assert [row["Grade"] for row in rows] == marks
    is_explained = "week1: nothing was handed in" in rows[1]["Feedback comments"]
    assert is_explained == (column == "Grade")


def test_only_moodles_and_canvass_numbers_pick_a_row(grade):
    attempt = "Week 1_bo_attempt_2026-10-05-09-00-00"
    texts = {"anon_00011_1_x.py": A, f"{attempt}_x.py": A, f"{attempt}.txt": "Name: Robert (bo)"}
    done, rows = grade(CANVAS.replace(",11,", ",00011,"), texts)
    assert [row["Week 01 (5)"] for row in rows] == ["", "10.00"]
    assert "anon_00011 is anonymous" in done.stderr


def test_a_total_reaches_whoever_skipped_the_worksheets_own_assignment(grade):
    zips = {"a.zip": on_moodle(Ann_11=A, Bo_12=A), "b.zip": on_moodle(Ann_21=B + C)}
    assert [row["Grade"] for row in grade(WORKSHEET, zips, "Grade")[1]] == ["6.00", "2.00"]
    assert [row["Grade"] for row in grade(WORKSHEET, zips, "week1=Grade")[1]] == ["", ""]


def test_namesakes_get_no_total_of_only_some_of_their_weeks(grade):
    zips = {"a.zip": on_moodle(Bo_11=A, Bo_12=A), "b.zip": on_moodle(Bo_21=B, Bo_22=B)}
    done, rows = grade(WORKSHEET.replace("Ann", "Bo"), zips, "Grade")
    assert [row["Grade"] for row in rows] == ["", ""]
    assert "Bo_21 has a namesake" in done.stderr
