"""A class's work on several lessons, in the shapes that a teacher collects it in."""

# ruff: noqa: E501

import json
import os
from dataclasses import replace

import pytest
from model_answers import answer
from robochase._teach.checker import check_program
from robochase._teach.lessons import student_file
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.reports.grading import grade_class
from robochase._teach.submissions import download
from robochase._teach.submissions.term import find_class
from teaching import notebook, write, zipped


def lesson(name, *functions):
    task = "".join(f'def {it}(x):\n    """Do it."""\n' for it in functions)
    return Lesson(name, "", task, [Exercise(it, []) for it in functions])


def code(*functions):
    return "".join(f"def {it}(x):\n    return x\n" for it in functions)


def hand_in(pupil, identifier, saved="2027-01-05T09:00:00Z", **work):
    work = {f"{name}.lesson": text for name, text in work.items()}
    return json.dumps(
        {"version": 2, "pupil": pupil, "id": identifier, "saved": saved, "work": work}
    )


WEEK1, WEEK2 = lesson("week1", "area"), lesson("week2", "volume")
WEEK3 = Lesson("week3", "", "# Tell a story.\n", [Exercise("story", [], kind="program")])
ONE, TWO, THREE = code("area"), code("volume"), "print(input())\n"
CHECKED = THREE + 'check_file(__file__, "week3.lesson")\n'
WEEK4 = replace(WEEK3, name="week4")
OTHER = "print(input() * 2)\n"
TASKS = [Exercise(name, [], kind="program") for name in ("task1", "task2")]
PART1, PART2 = (
    Lesson(name, "", "# %% task1\n\n# %% task2\n", TASKS) for name in ("part1", "part2")
)
LAB1, LAB2 = lesson("lab1", "q1"), lesson("lab2", "q1")


@pytest.fixture
def find(tmp_path):
    def grid_and_ignored(texts, lessons=(WEEK1, WEEK2, WEEK3), **options):
        """Returns each student's file for each lesson. A "!" marks one that cannot be graded."""
        rosters = find_class(write(tmp_path / "term", texts), lessons, **options).values()
        grid = {}
        for column, roster in enumerate(rosters):
            for student, entry in roster.entries.items():
                cell = ("" if entry.has_program else "!") + entry.file.rpartition("/")[2]
                grid.setdefault(student, [""] * len(lessons))[column] = cell
        return grid, [line for roster in rosters for line in roster.ignored]

    return grid_and_ignored


def moodle(**files):
    return zipped(
        {f"{student}_assignsubmission_file/{name}": text for student, (name, text) in files.items()}
    )


def test_a_moodle_zip_for_each_week(find):
    grid, ignored = find(
        {
            "CS1-Week 1-501.zip": moodle(Ann_1=("a.py", ONE), Bo_2=("b.py", ONE)),
            "CS1-Week 02-502.zip": moodle(ann_11=("c.py", TWO), Bo_12=("d.docx", "")),
            "CS1-Week 3-503.zip": moodle(Ann_21=("e.py", THREE), Cy_23=("f.py", "")),
        }
    )
    assert grid == {"Ann": ["a.py", "c.py", "e.py"], "Bo": ["b.py", "!d.docx", ""], "Cy": ["", "", "f.py"]}  # fmt: skip
    assert ignored == []


def test_canvas_zips_are_told_apart_by_what_is_in_them(find, tmp_path):
    grid, ignored = find(
        {
            "submissions.zip": zipped({"ann_1_5_a.py": TWO, "bo_LATE_2_6_b.docx": ""}),
            "submissions (1).zip": zipped({"ann_1_7_c.py": THREE, "bo_2_8_d.pdf": ""}),
            "submissions (2).zip": zipped({"ann_LATE_1_3_e.py": ONE, "ann_9_4_f.py": ONE}),
        }
    )
    assert grid == {
        "ann_1": ["ann_LATE_1_3_e.py", "ann_1_5_a.py", "ann_1_7_c.py"],
        "ann_9": ["ann_9_4_f.py", "", ""],
        "bo_2": ["", "!bo_LATE_2_6_b.docx", "!bo_2_8_d.pdf"],
    }
    assert ignored == []
    rosters = find_class(tmp_path / "term", [WEEK1, WEEK2, WEEK3])
    assert [it.entries["ann_1"].is_late for it in rosters.values()] == [True, False, False]


@pytest.mark.parametrize(
    ("texts", "grid"),
    [
        (
            {"ann/week1.py": ONE, "ann/Week 2.ipynb": notebook(TWO), "ann/week3.py": THREE, "bo/week2.py": ""},
            {"ann": ["week1.py", "Week 2.ipynb", "week3.py"], "bo": ["", "week2.py", ""]},
        ),
        (
            {"ann/shapes.py": ONE, "ann/solids.py": TWO, "ann/tale.py": THREE, "bo/tale.py": CHECKED, "bo/week1.docx": ""},
            {"ann": ["shapes.py", "solids.py", "tale.py"], "bo": ["!week1.docx", "", "tale.py"]},
        ),
        (
            {"ann/week1/main.py": ONE, "ann/week3/main.py": THREE, "bo/week2.zip": zipped({"main.py": TWO}), "bo/week3.zip": "cut"},
            {"ann": ["main.py", "", "main.py"], "bo": ["", "main.py", "!week3.zip"]},
        ),
        (
            {"ann_week1.py": ONE, "Ann-week2.ipynb": notebook(TWO), "week3_ann.py": THREE, "BoWeek1.py": ONE, "bo_week2.docx": ""},
            {"Ann": ["ann_week1.py", "Ann-week2.ipynb", "week3_ann.py"], "Bo": ["BoWeek1.py", "!bo_week2.docx", ""]},
        ),
        (
            {"week1/ann.py": ONE, "week1/bo.py": ONE, "week2/ann.ipynb": notebook(TWO), "week2/bo.docx": "", "week3/bo.py": THREE},
            {"ann": ["ann.py", "ann.ipynb", ""], "bo": ["bo.py", "!bo.docx", "bo.py"]},
        ),
        (
            {"Shapes/ann.py": ONE, "Shapes/bo.py": ONE, "Solids/ann.py": TWO, "Tales/ann.py": THREE, "Tales/bo.py": THREE},
            {"ann": ["ann.py", "ann.py", "ann.py"], "bo": ["bo.py", "", "bo.py"]},
        ),
        (
            {"Week 1 shapes/ann/a.py": ONE, "Week 1 shapes/bo/a.py": ONE, "Week 2 solids/ann/b.py": TWO, "Week 2 solids/bo/b.pdf": ""},
            {"ann": ["a.py", "b.py", ""], "bo": ["a.py", "!b.pdf", ""]},
        ),
        (
            {"ann_week1.zip": zipped({"main.py": ONE}), "ann_week3.zip": zipped({"main.py": THREE}), "bo_week1.zip": zipped({"main.py": ONE})},
            {"ann": ["main.py", "", "main.py"], "bo": ["main.py", "", ""]},
        ),
        (
            {"7A week1/ann.py": ONE, "7A week1/bo.py": ONE, "7B week1/ann.py": ONE, "7B week1/cy.py": ONE, "7B week2/ann.py": TWO},
            {"7A/ann": ["ann.py", "", ""], "7A/bo": ["bo.py", "", ""], "7B/ann": ["ann.py", "ann.py", ""], "7B/cy": ["cy.py", "", ""]},
        ),
        (
            {"ann.py": ONE + TWO, "bo.py": TWO},
            {"ann": ["ann.py", "ann.py", ""], "bo": ["", "bo.py", ""]},
        ),
        (
            {"ann/week1.py": ONE + TWO, "bo/week1.py": ONE, "bo/week2.py": ONE + TWO},
            {"ann": ["week1.py", "week1.py", ""], "bo": ["week1.py", "week2.py", ""]},
        ),
        (
            {"week1.py": ONE, "week2.py": TWO},
            {"term": ["week1.py", "week2.py", ""]},
        ),
        (
            {"week1/main.py": ONE, "week1/ann.py": ONE, "week2/main.py": TWO, "week2 (1).py": TWO},
            {"ann": ["ann.py", "", ""], "week1/main": ["main.py", "", ""], "week2/main": ["", "main.py", ""], "week2 (1)": ["", "week2 (1).py", ""]},
        ),
        (
            {"ann/week1.py": ONE, "bo/essay.docx": ""},
            {"ann": ["week1.py", "", ""], "bo": ["!essay.docx"] * 3},
        ),
        (
            {"a.robochase": hand_in("Ann", "1", week1=ONE, week3=THREE), "b.robochase": hand_in("Ann", "2", week2=TWO), "bo/week1.py": ONE, "c.robochase": hand_in("Bo", "3", week2=TWO)},
            {"Ann": ["a.robochase", "", "a.robochase"], "Ann (again)": ["", "b.robochase", ""], "Bo": ["week1.py", "c.robochase", ""]},
        ),
        (
            {"Submitted files/Ann Lee/Shapes/Version 1/a.py": ONE, "Submitted files/Ann Lee/Week 3/Version 1/b.py": THREE, "Submitted files/Bo/Shapes/Version 1/c.docx": ""},
            {"Ann Lee": ["a.py", "", "b.py"], "Bo": ["!c.docx", "", ""]},
        ),
    ],
)  # fmt: skip
def test_each_pupil_has_one_row_and_each_file_its_lessons(find, texts, grid):
    assert find(texts) == (grid, [])


def test_two_pupils_of_one_name_are_never_joined_across_moodles_weeks(find):
    grid, _ = find(
        {
            "week1.zip": moodle(Bo_1=("a.py", ONE), Bo_2=("b.py", ONE)),
            "week2.zip": moodle(Bo_3=("c.py", TWO), Al_4=("d.py", TWO)),
            "both.zip": moodle(Cy_5=("e.py", ONE), Cy_6=("f.py", TWO)),
        }
    )
    assert sorted(grid) == ["Al", "Bo_1", "Bo_2", "Bo_3", "Cy_5", "Cy_6"]


def test_a_file_that_came_by_other_means_joins_its_pupil_if_it_has_no_rival(find):
    grid, _ = find(
        {
            "week1.zip": moodle(Al_1=("a.py", ONE), Bo_2=("b.py", ONE)),
            "week2.zip": moodle(Bo_3=("c.py", TWO)),
            "al_week2.py": TWO,
            "bo_week2.py": TWO,
        }
    )
    assert grid == {
        "Al": ["a.py", "al_week2.py", ""],
        "Bo": ["b.py", "c.py", ""],
        "bo (again)": ["", "bo_week2.py", ""],
    }


def test_last_weeks_file_in_this_weeks_zip(find, tmp_path):
    grid, ignored = find(
        {
            "week1.zip": moodle(Al_1=("first.py", ONE)),
            "week2.zip": moodle(Al_3=("week1.py", ONE), Bo_4=("week1.py", ONE), Cy_5=("week1.py", TWO)),
        }
    )  # fmt: skip
    assert grid == {
        "Al": ["first.py", "!week1.py", ""],
        "Bo": ["week1.py", "!week1.py", ""],
        "Cy": ["", "week1.py", ""],
    }
    entry = find_class(tmp_path / "term", [WEEK1, WEEK2])["week2"].entries["Al"]
    fault = "week1.py was handed in for week2, but is work on week1. If it is for week2, put that in its name."
    assert entry.program.fault == fault
    assert ignored == [f"week2/Al_3_assignsubmission_file/week1.py: {fault}"]


def test_a_program_that_reuses_an_earlier_function_is_graded_where_it_was_handed_in(find):
    texts = {
        "week1.zip": moodle(Al_1=("a.py", ONE)),
        "week3.zip": moodle(Al_2=("b.py", ONE + THREE)),
    }
    assert find(texts) == ({"Al": ["a.py", "", "b.py"]}, [])


def test_a_program_and_its_helper_are_one_pupils(find):
    texts = {
        "ann/week1/a.py": ONE,
        "ann/week3/game.py": CHECKED,
        "ann/week3/helper.py": "x = 1",
        "bo/week1/a.py": ONE,
    }
    assert find(texts) == (
        {"ann": ["a.py", "", "game.py"], "bo": ["a.py", "", ""]},
        ["ann/week3/helper.py: game.py counts"],
    )


def test_a_weeks_zip_may_have_a_folder_round_the_class_or_be_damaged_or_be_unzipped(find):
    texts = {
        "week1.zip": zipped({"ann/a.py": ONE, "bo/a.py": ONE}),
        "week1/ann/a.py": ONE,
        "week2.zip": zipped({"export/ann/b.py": TWO, "export/bo/b.py": TWO}),
        "week3.zip": "cut",
    }
    assert find(texts) == (
        {"ann": ["a.py", "b.py", ""], "bo": ["a.py", "b.py", ""]},
        ["week3.zip: it cannot be unzipped"],
    )


def test_a_week_that_is_not_being_graded_is_no_answer_to_another(find):
    texts = {"ann_week1.py": ONE, "ann_week4.py": THREE, "bo_week10.py": THREE, "cy/week1.py": ONE}
    texts["cy/poem.py"] = CHECKED.replace("week3", "poems")
    assert find(texts) == (
        {"ann": ["ann_week1.py", "", ""], "cy": ["week1.py", "", ""]},
        [
            "ann_week4.py: it is for week4",
            "bo_week10.py: it is for week10",
            "cy/poem.py: it is for poems",
        ],
    )


def test_a_program_that_could_be_for_two_lessons_is_listed(find):
    lessons = [WEEK1, replace(WEEK3, name="week2"), WEEK3]
    texts = {"ann/week1.py": ONE, "ann/tale.py": THREE, "bo/week2.py": CHECKED, "bo/tale.py": THREE}
    assert find(texts, lessons) == (
        {"ann": ["week1.py", "!tale.py", "!tale.py"], "bo": ["", "week2.py", "tale.py"]},
        ["ann/tale.py: Nothing says which lesson tale.py is for. Put the lesson in its name."],
    )


def test_a_function_that_two_lessons_share_is_no_work_on_the_other(find):
    shares = lesson("shares", "area", "volume")
    gives = replace(lesson("gives", "mass"), task=ONE)
    texts = {"ann/week1.py": ONE, "bo/a.py": ONE + code("mass")}
    grid, _ = find(texts, [WEEK1, shares, gives])
    assert grid == {"ann": ["week1.py", "", ""], "bo": ["", "", "a.py"]}


def test_data_beside_the_work_is_passed_over(find):
    lessons = [replace(WEEK1, task="# Read scores.txt.\n" + WEEK1.task), WEEK2]
    texts = {
        "ann/week1.py": ONE,
        "ann/scores (1).txt": "1",
        "ann/notes.txt": "",
        "bo/week2.py": TWO,
    }
    assert find(texts, lessons) == (
        {"ann": ["week1.py", ""], "bo": ["", "week2.py"]},
        ["ann/notes.txt: nothing says which lesson it is for"],
    )


@pytest.mark.parametrize("lessons", [[WEEK3], [WEEK3, WEEK1]])
def test_a_whole_program_is_told_from_a_helper_and_from_its_starter(find, lessons):
    texts = {
        "ann_1_5_tale.py": CHECKED,
        "ann_1_6_helper.py": "print(1)",
        "bo_2_7_mine.py": THREE,
        "bo_2_9_tools.py": "x = 1",
        "bo_2_8_week3.py": student_file.starter(WEEK3),
    }
    grid, _ = find({f"week3/{name}": text for name, text in texts.items()}, lessons)
    assert [row[0] for row in grid.values()] == ["ann_1_5_tale.py", "bo_2_7_mine.py"]


def test_the_latest_hand_in_that_has_a_lesson_counts_for_it(find):
    texts = {
        "a.robochase": hand_in("Ann", "1", "2027-01-05T09:00:00Z", week1=ONE, week2=TWO),
        "b.robochase": hand_in("ann", "1", "2027-01-06T09:00:00Z", week2=TWO),
        "c.robochase": hand_in("Ann", "1", "2027-01-04T09:00:00Z", week1=ONE),
    }
    assert find(texts) == (
        {"Ann": ["a.robochase", "b.robochase", ""]},
        ["c.robochase: a.robochase counts"],
    )


def test_one_students_files_for_gradescope(find):
    grid, _ = find({"a.py": ONE, "b.py": TWO}, is_one_student=True)
    assert grid == {"submission": ["a.py", "b.py", ""]}


def test_the_bundled_lessons_are_told_apart_by_their_content(find):
    names = ["chase", "field", "search", "rooms", "bot"]
    texts = {f"ann/{letter}.py": answer(name) for letter, name in zip("abcde", names, strict=True)}
    texts["bo/a.py"] = answer("field")
    grid, _ = find(texts, list(map(bundled, names)))
    assert grid == {"ann": [f"{it}.py" for it in "abcde"], "bo": ["", "a.py", "", "", ""]}


def test_each_file_is_read_once(find, monkeypatch):
    read, names = download.Program.from_bytes, []
    monkeypatch.setattr(
        download.Program, "from_bytes", lambda name, data: names.append(name) or read(name, data)
    )
    find({"ann.py": ONE + TWO, "bo.py": TWO})
    assert sorted(names) == ["ann.py", "bo.py"]


def canvas(*texts):
    """Returns a zip for each text, which Ann has handed in under a name that says nothing."""
    return {
        f"submissions ({n}).zip": zipped({f"ann_1_{n}_a.py": text}) for n, text in enumerate(texts)
    }


def test_a_notebooks_check_names_its_lesson(find):
    texts = {"ann.ipynb": notebook(f"%%check week4.lesson\n{THREE}")}
    assert find(texts, [WEEK3, WEEK4]) == ({"ann": ["", "ann.ipynb"]}, [])


def test_the_line_that_checks_steps_names_its_lesson(find):
    first, second = (student_file.starter(it) + THREE for it in (PART1, PART2))
    assert find(canvas(second, first), [PART1, PART2]) == (
        {"ann_1": ["ann_1_1_a.py", "ann_1_0_a.py"]},
        [],
    )


@pytest.mark.parametrize(
    ("texts", "lessons"),
    [
        (canvas(THREE, OTHER), [WEEK3, WEEK4]),
        (canvas(THREE, OTHER), [WEEK3]),
        (canvas(code("q1"), code("q1") + "# Mine."), [LAB1, LAB2]),
    ],
)
def test_assignments_that_nothing_tells_apart_are_refused(find, texts, lessons):
    with pytest.raises(ValueError, match="Put the lesson in the name of its zip"):
        find(texts, lessons)


def test_two_assignments_that_could_be_one_lessons_are_not_graded(find):
    texts = {
        "Hello.zip": moodle(Al_1=("a.py", THREE), Bo_2=("a.py", THREE)),
        "Shapes.zip": moodle(Al_3=("b.py", ONE)),
        "Next.zip": moodle(Bo_4=("c.py", OTHER)),
    }
    grid, ignored = find(texts, [WEEK1, WEEK3])
    assert (grid["Al"], grid["Bo"][0], grid["Bo"][1][0]) == (["b.py", "!a.py"], "", "!")
    assert len(ignored) == 3


def test_two_classes_zips_of_one_lesson_are_both_graded(find):
    texts = {"7A.zip": moodle(Al_1=("a.py", THREE)), "7B.zip": moodle(Bo_2=("b.py", OTHER))}
    assert find(texts, [WEEK3]) == ({"Al_1": ["a.py"], "Bo_2": ["b.py"]}, [])


def test_one_stray_file_does_not_name_an_assignment(find):
    texts = {
        "all.zip": moodle(Al_1=("a.py", THREE), Bo_2=("week2.py", OTHER), Cy_3=("c.py", THREE))
    }
    assert find(texts, [WEEK3])[0] == {"Al_1": ["a.py"], "Bo_2": ["!week2.py"], "Cy_3": ["c.py"]}


def test_an_untouched_starter_does_not_shut_out_the_real_program(find):
    texts = {"ann/week3.py": student_file.starter(WEEK3), "ann/tale.py": THREE, "bo/a.py": ONE}
    assert find(texts, [WEEK1, WEEK3]) == (
        {"ann": ["", "tale.py"], "bo": ["a.py", ""]},
        ["ann/week3.py: tale.py counts"],
    )


@pytest.mark.parametrize(
    ("lessons", "text"),
    [([WEEK3, WEEK4], CHECKED), ([WEEK3, WEEK4], THREE), ([PART1, PART2], "# %% task1\n" + THREE), ([LAB1, LAB2], code("q1"))],
)  # fmt: skip
def test_last_weeks_file_is_not_graded_for_a_lesson_that_it_only_fits(find, lessons, text):
    last, this = (it.name for it in lessons)
    texts = {
        f"{last}.zip": moodle(Al_1=(f"{last}.py", text)),
        f"{this}.zip": moodle(Al_2=(f"{last}.py", text), Bo_3=(f"{this}.py", text)),
    }
    assert find(texts, lessons)[0] == {
        "Al": [f"{last}.py", f"!{last}.py"],
        "Bo": ["", f"{this}.py"],
    }


def test_the_assignment_outranks_a_folder_inside_the_upload(find):
    texts = {
        "Week 1.zip": moodle(Al_1=("first.py", ONE)),
        "Week 2.zip": zipped(
            {f"Al_2_assignsubmission_file/{it}": text for it, text in [("b.py", TWO), ("week1/a.py", ONE)]}
        ),
    }  # fmt: skip
    assert find(texts)[0] == {"Al": ["first.py", "b.py", ""]}


@pytest.mark.parametrize(
    ("first", "second"),
    [("Tom Chase", "Tom Field"), ("Chase Lee", "Field Lee"), ("chase_lee", "lee")],
)
def test_a_lessons_name_may_be_a_pupils(find, first, second):
    lessons = [lesson("chase", "toward"), lesson("field", "spread"), WEEK1]
    assert find({f"{first}/a.py": ONE, f"{second}/b.py": ONE}, lessons) == (
        {first: ["", "", "a.py"], second: ["", "", "b.py"]},
        [],
    )


def test_a_lessons_name_that_the_work_bears_out_is_no_pupils(find):
    lessons = [lesson("chase", "toward"), lesson("field", "spread")]
    texts = {"ann_chase.py": code("toward"), "ann_field.zip": zipped({"a.py": code("spread")})}
    assert find(texts, lessons) == ({"ann": ["ann_chase.py", "a.py"]}, [])


@pytest.mark.parametrize("path", ["week{1}/{0}.py", "{0}/week{1}/main.py", "{0}/Week 0{1}.py"])
def test_one_lesson_is_picked_out_of_a_term(find, path):
    texts = {path.format(name, week): THREE for name in ("ann", "bo") for week in (2, 3, 4)}
    grid, ignored = find(texts, [WEEK3])
    assert list(grid) == ["ann", "bo"]
    assert sorted(line[-16:] for line in ignored) == [
        f" it is for week{week}" for week in (2, 2, 4, 4)
    ]
    with pytest.raises(ValueError, match="it is for week2"):
        find(texts, [replace(WEEK3, name="week5")])


def test_one_lesson_may_go_by_another_name_but_not_by_another_weeks_starter(find):
    texts = {"Week 5/ann.py": CHECKED, "Week 5/bo.py": CHECKED}
    assert list(find(texts, [replace(WEEK3, name="stories")])[0]) == ["ann", "bo"]
    with pytest.raises(ValueError, match="it is for week5"):
        find(texts, [WEEK4])
    assert list(find(dict.fromkeys(texts, THREE), [WEEK4])[0]) == ["ann", "bo"]


PRICES = "def show(x):\n    print(x)\n"
SHOP = replace(WEEK3, exercises=[Exercise("shop", [], kind="program", files={"prices.py": PRICES})])


@pytest.mark.parametrize("lessons", [[SHOP], [SHOP, WEEK1]])
@pytest.mark.parametrize(
    ("texts", "files"),
    [
        ({"ann/a.py": THREE, "ann/prices.py": PRICES, "bo/b.py": THREE, "bo/prices.py": PRICES + "x = 1"}, {"ann": "a.py", "bo": "b.py"}),
        ({"ann.py": THREE, "bo.py": THREE, "prices.py": PRICES}, {"ann": "ann.py", "bo": "bo.py"}),
        ({"week3/ann_1_5_a.py": THREE, "week3/ann_1_6_prices-1.py": PRICES, "week3/bo_2_7_prices.py": PRICES}, {"ann_1": "ann_1_5_a.py", "bo_2": "!bo_2_7_prices.py"}),
    ],
)  # fmt: skip
def test_a_module_that_the_lesson_gives_is_no_answer(find, lessons, texts, files):
    grid, _ = find(texts, lessons)
    assert {student: row[0] for student, row in grid.items()} == files


@pytest.mark.parametrize(
    "names",
    [
        ["Cy_1_assignsubmission_file/week3.py", "Cy_1_assignsubmission_file/week3_fixed.py"],
        ["Cy_1_assignsubmission_file/week3.py", "Cy_1_assignsubmission_file/week3 mended.py"],
        ["cy_1_9001_week3.py", "cy_1_9005_tale.py"],
    ],
)
def test_a_later_try_under_another_name_counts(tmp_path, names):
    write(tmp_path, dict(zip(names, [CHECKED, THREE], strict=True)))
    os.utime(tmp_path / names[0], (10**9, 10**9))
    [entry] = find_class(tmp_path, [WEEK3])["week3"].entries.values()
    assert entry.file == names[1]


def test_a_classroom_file_with_no_work_on_the_lesson_is_not_begun(tmp_path):
    texts = {"a.robochase": hand_in("Ann", "1"), "b.robochase": hand_in("Bo", "2", week2=TWO), "c.robochase": "{"}  # fmt: skip
    results = grade_class([WEEK1], find_class(write(tmp_path, texts), [WEEK1]), check_program)
    states = [student.answers[0].state for student in results.students]
    assert states == ["not begun", "not begun", "unreadable"]


@pytest.mark.parametrize("path", ["{}/{}/week{}.py", "{}/{}_week{}.py"])
def test_a_group_whose_pupils_did_different_lessons_is_no_pupil(find, path):
    pupils = [("7A", "ann", 1), ("7A", "bo", 2), ("7B", "cy", 1), ("7B", "di", 1)]
    grid, _ = find({path.format(*it): [ONE, TWO][it[2] - 1] for it in pupils})
    assert sorted(grid) == ["7A/ann", "7A/bo", "7B/cy", "7B/di"]


@pytest.mark.parametrize("lessons", [[WEEK3], [WEEK3, WEEK1]])
@pytest.mark.parametrize(
    ("texts", "files"),
    [
        ({"ann/tale.py": CHECKED, "ann/practice.py": "print(1)", "bo/tale.py": CHECKED}, {"ann": "tale.py", "bo": "tale.py"}),
        ({"ann/tale.py": THREE, "ann/notes.py": "x = 1", "bo/tale.py": THREE, "bo/tools.py": "x = 1"}, {"ann": "tale.py", "bo": "tale.py"}),
        ({"g/di/a.py": THREE, "g/ed/a.py": "", "bo/tale.py": THREE}, {"g/di": "a.py", "g/ed": "a.py", "bo": "tale.py"}),
        ({"g/di.py": CHECKED, "g/ed.py": CHECKED, "bo/tale.py": THREE}, {"g/di": "di.py", "g/ed": "ed.py", "bo": "tale.py"}),
        ({"g/di.py": THREE, "g/ed.py": THREE, "h/al.py": THREE, "h/bo.py": THREE}, {"g/di": "di.py", "g/ed": "ed.py", "h/al": "al.py", "h/bo": "bo.py"}),
    ],
)  # fmt: skip
def test_a_second_file_beside_a_whole_program_is_no_second_pupil(find, lessons, texts, files):
    grid, _ = find(texts, lessons)
    assert {student: row[0] for student, row in grid.items()} == files


def test_one_pupils_two_answers_do_not_split_the_other_pupils(find):
    texts = {
        "week1/ann/a.py": ONE,
        "week1/ann/b.py": ONE,
        "week1/bo/c.py": ONE,
        "week2/bo/d.py": TWO,
    }
    assert find(texts)[0]["bo"] == ["c.py", "d.py", ""]
