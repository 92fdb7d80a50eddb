"""The lessons in other languages. The pseudo-language shows any text that was left out."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from robochase._core import languages
from robochase._host.client import Client
from robochase._language import PSEUDO, speaking, tr
from robochase._teach import catalogue, checker
from robochase._teach.common import keyboards
from robochase._teach.common.program import Program
from robochase._teach.diagnosis import syntax_slips
from robochase._teach.diagnosis.error_meaning import MEANINGS
from robochase._teach.diagnosis.syntax_error import CAUSES
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.lessons.student_file import exercises_begun, starter
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.edits.kinds import KINDS
from robochase.lessons import check
from steps_source import ANSWERS, STEPS
from teaching import robochase

OTHERS = [*(it for it in languages() if it != "en"), PSEUDO]
# The pseudo-language accents every vowel, so none of its texts has these.
ENGLISH = re.compile(r"\b(the|is|it|you|your|to|of|line|program|board|expected)\b", re.IGNORECASE)
CYRILLIC = re.compile("[\u0430-\u044f]")


@pytest.fixture
def pseudo(monkeypatch, tmp_path):
    monkeypatch.setenv("ROBOCHASE_LANG", PSEUDO)
    monkeypatch.chdir(tmp_path)


def code_of(source):
    """Without its comments, and with only the examples of its docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = re.findall(r">>> .*\n.*", node.value.value)
    return ast.dump(tree)


def prose_of(source):
    """Its comments and docstrings. Code and examples stay English, but for notes at their side."""
    parts = re.findall(r"# (?!%%)(.*)", source)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            parts.append(ast.get_docstring(node) or "")
    return re.sub(r"(?m)^ {4,}\S.*?( {4}|$)|`[^`]*`", "", "\n".join(parts))


def verdict(lesson, text, language, explains_all=False):
    with speaking(language):
        client = SandboxClient(Program(f"{lesson}.py", text))
        return checker.check(bundled(lesson), client, explains_all=explains_all)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", BUNDLED)
def test_a_starter_has_the_same_code_in_every_language(name, language):
    lesson = bundled(name)
    with speaking(language):
        text = starter(bundled(name))
    assert code_of(text) == code_of(starter(lesson))
    assert not exercises_begun(lesson, Program("", text))
    if language == PSEUDO:
        assert not ENGLISH.findall(prose_of(text))


@pytest.mark.parametrize("language", OTHERS)
def test_steps_that_are_begun_in_one_language_are_marked_alike_in_another(language):
    with speaking(language):
        text = file_of(bundled("steps"), dict(list(ANSWERS.items())[:18]))
    english = verdict("steps", text, "en")
    assert english.total == 18
    assert english.marks == verdict("steps", text, language).marks
    assert english.results[list(ANSWERS)[-1]].headline == f"Step {len(ANSWERS)} is not begun."


def test_every_known_mistake_in_the_steps_is_named_alike_and_told_in_the_language():
    for number in range(max(len(it["mistake"]) for it in STEPS.values())):
        wrong = {
            name: it["mistake"][number % len(it["mistake"])]["program"]
            for name, it in STEPS.items()
        }
        text = file_of(bundled("steps"), wrong)
        english, other = (verdict("steps", text, it, True).results for it in ("en", PSEUDO))
        for name, failure in other.items():
            assert (failure.mistake, failure.line) == (english[name].mistake, english[name].line)
            assert not ENGLISH.findall(f"{failure.headline} {failure.advice}")


@pytest.mark.parametrize(
    ("body", "pythons_own"),
    [
        ("return player", ""),
        ("return 3", ""),
        ("print(robot)", ""),
        ("while True: pass", ""),
        ("return 1 / 0", "ZeroDivisionError: division by zero"),
        ("if robot\n        pass", "SyntaxError: expected ':'"),
    ],
)
def test_feedback_from_the_students_process_is_translated(pseudo, body, pythons_own):
    Path("chase.py").write_text(f"def toward(robot, player):\n    {body}\n")
    result = robochase("lesson", "check", "chase.py")
    told = " ".join(result.stdout.split())
    assert result.exit_code == 1
    assert pythons_own in told
    assert not ENGLISH.findall(told.replace(pythons_own, ""))


@pytest.mark.parametrize("command", ["list", "start chase", "hint chase 2", "check x", "start x"])
def test_a_pupils_commands_are_translated(pseudo, command):
    robochase("lesson", "start", "chase")
    told = robochase("lesson", *command.split()).output
    assert "é" in told
    assert not ENGLISH.findall(told.replace(str(Path.cwd()), ""))


def test_all_advice_on_errors_is_in_the_catalogues():
    """The pseudo-language cannot tell, since it disguises even a text that nobody marked."""
    tables = (keyboards.OTHER_ALPHABETS, CAUSES, KINDS)
    advice = [it for table in tables for it in table.values()]
    advice += [it.advice for it in (*MEANINGS, *syntax_slips.SLIPS)]
    with speaking("ru"):
        assert [it for it in advice if tr(it) == it] == []


def test_a_lesson_follows_the_setting_and_leaves_the_games_alone(home):
    client = Client()
    for choice in ("settings", "language", "language:ru"):
        client.send("choose", id=choice)
    (damaged := home / "robots.json").write_text("{")
    assert CYRILLIC.search(robochase("lesson", "list").output)
    assert damaged.exists()  # It is for a game to set it aside, and to say so.


def test_a_notebooks_feedback_is_translated_and_its_values_are_not(pseudo, capsys):
    def toward(robot, player):
        return player

    feedback = check(toward)
    feedback.hint()
    assert (feedback.mistake, feedback.passed) == ("jumps", {"toward": False})
    assert not ENGLISH.findall(repr(feedback) + capsys.readouterr().out)


def test_a_teachers_commands_and_own_words_stay_as_they_are(pseudo, monkeypatch):
    assert "Edit it, and then try it" in robochase("lesson", "new", "own").stdout
    robochase("lesson", "pack", "own.py", "--out", "week.lesson")
    robochase("lesson", "start", "week.lesson")
    opening = f"# language: {PSEUDO}\n{catalogue.find_lesson('own.py').task}"
    assert Path("week.py").read_text("utf-8").startswith(opening)
    Path("class").mkdir()
    Path("class/a.py").write_text("def toward(robot, player):\n    return 1 / 0\n")
    robochase("grade", "chase", "class", "--html", "report.html")
    assert "toward stopped at line 2" in Path("report.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["chase", "steps"])
def test_a_file_keeps_the_language_that_was_asked_for(name, tmp_path, monkeypatch):
    def told(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    file, lesson = f"{name}.py", ("-m", "robochase", "lesson")
    told("-m", "robochase", "--lang", "ru", "lesson", "start", name)
    for words in (told(file), told(*lesson, "check", file), told(*lesson, "hint", file)):
        assert CYRILLIC.search(words)
    monkeypatch.setenv("ROBOCHASE_LANG", "en")
    assert ENGLISH.search(words := told(*lesson, "hint", file))
    assert not CYRILLIC.search(words)


def test_lang_in_the_wrong_place_is_explained():
    assert "--lang goes first" in robochase("lesson", "start", "chase", "--lang", "pl").output
