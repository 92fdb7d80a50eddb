"""A class's results, made without a download, for the tests of reports."""

from robochase._teach.common.program import Program
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.grading import grade_class
from robochase._teach.submissions.roster import Entry, Roster
from robochase._teach.submissions.work import Owner

LONG = """def longest(words):
    best = 0
    run, last = 0, None
    for word in words:
        if last is not None and last.lower() == word.lower():
            run += len(word)
        else:
            run = 1
        if run > best:
            best = run
        last = word
    return best
"""
RENAMED = '''def longest(items: list) -> int:
  """My own work."""
  record = 0  # So far.

  (n, previous) = (0,
                   None)
  for x in items:
    if previous is not None and previous.lower()==x.lower(): n += len(x)
    else: n = 1
    if (n > record): record = n
    previous = x
  return record
'''


def partial_verdict(results, points):
    """Each failed exercise has two thirds of its points."""
    return Verdict(results, points, shares=dict.fromkeys(results, 2 / 3))


def rosters_of(texts_by_lesson, late=()):
    """Each text may be a `Program`. `late` has pairs of a student and a lesson."""

    def entry(student, lesson, text):
        program = Program(f"{student}.py", text) if isinstance(text, str) else text
        return Entry(Owner(student), f"{student}.py", program, is_late=(student, lesson) in late)

    return {
        lesson: Roster({name: entry(name, lesson, text) for name, text in texts.items()}, [], [])
        for lesson, texts in texts_by_lesson.items()
    }


def results_of(lesson, verdicts, text=""):
    """Every student has handed in `text`, and has the verdict that is given."""
    rosters = rosters_of({lesson.name: dict.fromkeys(verdicts, text)})
    return grade_class([lesson], rosters, lambda _, it: verdicts[it.name.removesuffix(".py")])
