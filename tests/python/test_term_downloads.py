"""A class's work on several lessons, in the shapes that a teacher collects it in."""

from model_answers import answer
from robochase._teach.lessons.bundled import bundled
from robochase._teach.submissions.term import find_class
from teaching import write


def test_a_pupil_is_absent_from_a_lesson_that_they_have_no_work_on(tmp_path):
    texts = {"ann/a.py": answer("chase"), "ann/b.py": answer("field"), "bo/a.py": answer("chase")}
    rosters = find_class(write(tmp_path, texts), [bundled("chase"), bundled("field")])
    files = {name: [it.file for it in roster.entries.values()] for name, roster in rosters.items()}
    assert files == {"chase": ["ann/a.py", "bo/a.py"], "field": ["ann/b.py"]}
