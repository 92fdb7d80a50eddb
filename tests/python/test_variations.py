"""The further cases that refute an edit which fits only the teacher's few."""

import gzip
import json
import random
from pathlib import Path

import pytest
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.authoring.variations import vary_cases
from robochase._teach.common import values
from robochase._teach.lessons.packing import pack
from teaching import practice, verdict_on

LARGEST = "def largest(a):\n best = START\n for x in a:\n  best = max(best, x)\n return best"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_first_value_of_zero_is_not_called_off_by_one():
    found = verdict_on(practice(), LARGEST.replace("START", "0"), "largest").first_failure
    assert (found.mistake, found.line) == ("first-value", 2)


def test_they_never_change_a_mark():
    """This passes the teacher's cases, though it is wrong for a list such as [-5]."""
    (exercise,) = (it for it in practice().exercises if it.name == "largest")
    assert any(int(case.expected) < -1 for case in exercise.variations)
    assert verdict_on(practice(), LARGEST.replace("START", "-1"), "largest").total == 1


def test_a_students_copy_has_nothing_of_a_hidden_case():
    packed = json.loads(gzip.decompress(pack(practice())))
    (place,) = (it for it in packed["exercises"] if it["name"] == "place")
    assert "70" not in json.dumps([place["cases"], place["variations"]])


def test_they_keep_what_all_the_visible_cases_have_in_common():
    cases = [([1, 4, 9], 2), ([2, 3], 0), ([0, 5, 6, 8], 1), ([3, 7, 11], 1)]
    varied = [
        values.loads(it) for it in vary_cases(list(map(values.dumps, cases)), random.Random(1))
    ]
    assert len(varied) > 50
    for items, place in varied:
        assert items == sorted(set(items))
        assert 0 <= place < len(items)


def variations_of(text):
    Path("week.py").write_text(f"from robochase.lessons import exercise\n{text}")
    (exercise,) = read_lesson(Path("week.py")).exercises
    return [values.loads(case.arguments) for case in exercise.variations]


def test_typed_numbers_stay_numbers_and_no_dialogue_runs_out_of_lines():
    varied = variations_of(
        "@exercise(program=True, cases=[['4', 'end'], ['1', '25', 'end']])\n"
        "def add():\n    print(sum(map(int, iter(input, 'end'))))"
    )
    assert {len(lines) for lines in varied} >= {1, 2, 3, 4}
    for lines in varied:
        assert all(line.isdigit() for line in lines[: lines.index("end")])


def test_code_gets_other_literals_and_lines_but_no_new_error():
    varied = variations_of(
        "@exercise(cases=['j = Jar(3)\\nj.eat()\\nj.left', 'Jar(-2).left ** 2'])\n"
        "class Jar:\n"
        "    def __init__(self, left): self.left = left\n"
        "    def eat(self): self.left -= 1 + 0 // self.left"
    )
    assert {"j = Jar(2)\nj.eat()\nj.left", "j = Jar(3)\nj.eat()\nj.eat()\nj.left"} <= set(varied)
    assert not [code for code in varied if "Jar(0)\nj.eat()" in code or code.startswith("j.")]


def test_code_that_could_touch_a_file_is_not_varied():
    case = "import os\\nf(os.path.exists('a.txt'))"
    assert not variations_of(f'@exercise(cases=["{case}"])\ndef f(x): return x')


def test_advice_on_a_program_does_not_fit_only_the_teachers_cases():
    """Putting 8 for 7 would pass the one case."""
    variations_of(
        "@exercise(program=True, cases=[['8']])\ndef double():\n    print(int(input()) * 2)"
    )
    found = verdict_on(read_lesson(Path("week.py")), "print(int(input()) + 7)").first_failure
    assert found.mistake != "off-by-one"
