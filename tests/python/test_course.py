"""The chapters between the first steps and `chase`, and the course as a whole."""

import doctest
import gzip
import re
import sys
import textwrap
from pathlib import Path

import pytest
from model_answers import SOURCES, answer, programs
from robochase._language import PSEUDO, speaking
from robochase._teach.authoring.reading import read_bundled, read_lesson
from robochase._teach.catalogue import find_lesson, lesson_defining, lesson_of
from robochase._teach.lessons.bundled import BUNDLED, UNNUMBERED, bundled
from robochase._teach.lessons.packing import pack, unpack
from robochase._teach.lessons.translation import reworded
from robochase._teach.tasks.task import introduction_of, tasks_of
from teaching import failure_of, robochase, rows_of, words_of, write
from transcripts import attempts

CHAPTERS = BUNDLED[1 : BUNDLED.index("chase")]
SAVES = Path(__file__).parents[1] / "saves"
OWN_LESSON = '''from robochase.lessons import exercise, mistake

@exercise({})
def points(n):
    """Return twice n."""
    return 2 * n
'''
CASES = "cases=[(1,), (2,)]"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", UNNUMBERED)
def test_the_packed_lesson_is_fresh(name):
    """If not, run scripts/pack-lessons."""
    fresh = read_bundled(SOURCES, name)
    assert gzip.decompress(pack(fresh)) == gzip.decompress(pack(bundled(name)))


@pytest.mark.parametrize("name", BUNDLED)
def test_every_task_has_a_title_a_chapter_and_three_hints(name):
    for exercise in bundled(name).exercises:
        assert exercise.own_title
        assert exercise.chapter
        assert len(exercise.hints) == 3


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_is_started_checked_and_graded_on_the_desktop(name, folder):
    lesson, file = bundled(name), f"{name}.py"
    assert name in robochase("lesson", "list").stdout
    robochase("lesson", "start", name)
    compile((folder / file).read_text("utf-8"), file, "exec")
    assert "[ok]" not in robochase("lesson", "check", file).stdout
    assert lesson.exercises[0].hints[0] in robochase("lesson", "hint", file).stdout
    write(folder, {"in/ann.py": answer(name), "in/bo.py": (folder / file).read_bytes()})
    following = BUNDLED[BUNDLED.index(name) + 1]
    assert f"to start is {following}." in robochase("lesson", "check", "in/ann.py").stdout
    robochase("grade", name, "in", "--csv", "marks.csv")
    totals = {row["student"]: row["total"] for row in rows_of(folder / "marks.csv")}
    assert totals == {"ann": str(len(lesson.exercises)), "bo": "0"}


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_starter_fails_and_every_mistake_gets_its_own_advice(name):
    advice = {it.name: [wrong.advice for wrong in it.mistakes] for it in bundled(name).exercises}
    told = {exercise: [] for exercise in advice}
    for exercise, version, text in attempts(name, "en"):
        failure = failure_of(name, exercise, text)
        assert failure, (exercise, version)
        if version != "starter":
            told[exercise].append(failure.advice)
    for exercise, sentences in advice.items():
        assert sentences
        for sentence, said in zip(sentences, told[exercise], strict=True):
            assert sentence in said


@pytest.mark.parametrize("name", [it for it in CHAPTERS if not bundled(it).has_sections])
def test_the_examples_in_the_tasks_are_true(name):
    model = {}
    exec(answer(name), model)
    for task in tasks_of(bundled(name)).values():
        examples = doctest.DocTestParser().get_doctest(task.prose, dict(model), name, None, 0)
        failed, attempted = doctest.DocTestRunner().run(examples)
        assert attempted > failed == 0


@pytest.mark.parametrize("name", BUNDLED[: BUNDLED.index("field")])
def test_the_examples_fit_the_classrooms_column(name):
    lesson = bundled(name)
    texts = [introduction_of(lesson), *(task.prose for task in tasks_of(lesson).values())]
    examples = [it for text in texts for it in text.split("\n\n") if it.startswith((" ", ">>>"))]
    lines = [line for it in examples for line in textwrap.dedent(it).splitlines()]
    assert lines
    assert [line for line in lines if len(line) > 38] == []


def test_an_adventure_may_have_any_story_but_must_keep_the_rules():
    model = programs("chatter")["own_adventure"].answer
    own = model.replace("You win", "Free at last! YOU WIN!").replace("robot factory", "moon base")
    own += "\n    elif command == 'dance':\n        print('The robots clap.')"
    own += "\n    else:\n        print('Pardon?')"
    assert not failure_of("chatter", "own_adventure", own)
    no_lock = own.replace("if has_key", "if True")
    assert "has not opened the door" in words_of(failure_of("chatter", "own_adventure", no_lock))
    with speaking(PSEUDO):
        assert "opened" not in words_of(failure_of("chatter", "own_adventure", no_lock))


def test_a_programs_task_is_translated_by_paragraphs_and_its_examples_are_not():
    said = []
    lesson = reworded(bundled("chatter"), lambda text: said.append(text) or text.upper())
    assert (
        "Ask for the player's name, in any words. Then greet them. If they type `Ada`, print exactly:"  # noqa: E501
        in said
    )
    assert not [it for it in said if re.match(r"%%|\s|Hello Ada", it)]
    assert tasks_of(lesson)["who_goes_there"].prose.endswith("EXACTLY:\n\n    Hello Ada")
    assert all(exercise.starter in lesson.task for exercise in lesson.exercises)


def test_the_lessons_keep_their_numbers():
    released = "steps chase field window testing bot search sprites rooms"
    assert " ".join(find_lesson(str(number)).name for number in range(9)) == released
    assert re.search(r"^1\. chase .*\n +gamemaker ", robochase("lesson", "list").stdout, re.M)


def test_no_lesson_hides_a_standard_module():
    assert sys.stdlib_module_names.isdisjoint(BUNDLED)


def test_a_teachers_lesson_may_have_the_names_of_a_chapter_and_its_function(folder):
    write(folder, {"own/scoring.py": OWN_LESSON.format(CASES)})
    assert not find_lesson("scoring", folder / "own").is_bundled
    robochase("lesson", "pack", "own/scoring.py", "--out", "scoring.lesson")
    robochase("lesson", "start", "scoring")
    write(folder, {"mine.py": "def points(n):\n    return n + n\n"})
    assert not lesson_of(folder / "scoring.py").is_bundled
    assert not lesson_defining({"points"}).is_bundled
    assert robochase("lesson", "check", "mine.py").exit_code == 0


def test_a_chapters_function_does_not_take_a_file_from_the_lesson_that_it_was_for(folder):
    helpers = "def closer(a, b): pass\ndef march(): pass\n"
    write(folder, {"a.py": f"{helpers}def toward(robot, player): pass\n", "b.py": helpers})
    assert lesson_of(folder / "a.py").name == "chase"
    assert lesson_of(folder / "b.py").name == "pursuit"
    source = "from robochase.lessons import exercise\n@exercise(program=True)\ndef hi(): print(1)"
    write(folder, {"own/week.py": source.replace("hi():", "hi():\n   ")})
    robochase("lesson", "pack", "own/week.py", "--out", "week.lesson")
    assert lesson_of(folder / "b.py").name == "week"


def test_titles_chapters_and_reasons_are_packed(folder):
    options = 'title="Twice", chapter="Sums", teaches={"*": "Times."}, must_use={"*": "Multiply."}'
    second = OWN_LESSON.format(CASES).replace("points", "again")
    write(folder, {"own.py": OWN_LESSON.format(f"{CASES}, {options}") + second})
    sample = (SAVES / "titles-4.lesson").read_bytes()
    for data in (pack(read_lesson(folder / "own.py")), sample):
        assert [
            (it.title, it.chapter, it.teaches, it.reasons) for it in unpack(data, "").exercises[:2]
        ] == [("Twice", "Sums", {"*": "Times."}, {"*": "Multiply."}), ("again", "Sums", {}, {})]
    write(folder, {"mine.py": "def points(n):\n    return n + n\n"})
    assert "Multiply." in robochase("lesson", "check", "mine.py", "--lesson", "own.py").stdout


def test_a_board_in_a_lesson_of_version_4_is_marked(folder):
    write(folder, {"mine.py": "# %% corridor\nright()\nright()\n"})
    lesson = ("--lesson", SAVES / "titles-4.lesson", "--exercise", "corridor")
    assert "Let it loop." in robochase("lesson", "check", "mine.py", *lesson).stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("title=3", "title must be text"),
        ("chapter='x' * 81", "chapter must be one line, of at most 80 letters"),
        ("teaches=['len']", "teaches must give what each piece of code does"),
        ("teaches={'len': 3}", "teaches must be text"),
        ("must_use={'*': None}", "must_use must be text"),
    ],
)
def test_a_wrong_option_is_explained(folder, options, words):
    write(folder, {"own.py": OWN_LESSON.format(f"{CASES}, {options}")})
    with pytest.raises(ValueError, match=words.replace(" ", r"\s+")):
        read_lesson(folder / "own.py")


def test_same_code_needs_boards(folder):
    wrong = '@mistake(points, "No.", same_code=True)\ndef wrong(n):\n    return n\n'
    write(folder, {"own.py": OWN_LESSON.format(CASES) + wrong})
    with pytest.raises(ValueError, match="same_code is only"):
        read_lesson(folder / "own.py")
