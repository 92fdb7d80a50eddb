"""The further cases that refute an edit which fits only the teacher's few."""

import gzip
import json
import random

from robochase._teach.authoring.variations import vary_cases
from robochase._teach.common import values
from robochase._teach.lessons.packing import pack
from teaching import practice, verdict_on

LARGEST = "def largest(a):\n best = START\n for x in a:\n  best = max(best, x)\n return best"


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
