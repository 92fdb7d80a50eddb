"""The mistakes that a class has made: the well-known ones, and Python's own errors."""

import builtins
import keyword
import re
import types
from collections import defaultdict
from dataclasses import dataclass

from robochase._teach.common.failure import Failure
from robochase._teach.reports.results import Answer, Results, Task
from robochase._teach.sandbox.edits.kinds import KINDS

ENDLESS = "Code that does not end in time"
EXAMPLES_SHOWN = 3
TYPE_NAMES = {
    kind.__name__
    for kind in [*vars(builtins).values(), *vars(types).values()]
    if isinstance(kind, type)
}
SUGGESTION = re.compile(r"\.? Did you (mean|forget)\b.*")
# A key, or a value after a second colon, as in "invalid literal for int() with base 10: 'x'".
FINAL_VALUE = re.compile(r"^(KeyError|\w+: .*?): .*")
QUOTED = re.compile(r"""(?<!\w)(['"])(.*?)\1""")
CALLED = re.compile(r"[\w.]+(?=\(\))")
NUMBER = re.compile(r"\b\d+\b")


@dataclass(frozen=True)
class Mistake:
    name: str
    answers: list[Answer]
    is_well_known: bool

    @property
    def students(self) -> list[str]:
        return list(dict.fromkeys(answer.student for answer in self.answers))

    @property
    def by_task(self) -> dict[Task, list[Answer]]:
        answers = defaultdict(list)
        for answer in self.answers:
            answers[answer.task].append(answer)
        return answers

    @property
    def examples(self) -> list[str]:
        """A few of the lines at which Python raised an error."""
        lines = (_faulty_line(it.failure) for it in self.answers if it.failure)
        return list(dict.fromkeys(filter(None, lines)))[:EXAMPLES_SHOWN]

    def advice(self, answer: Answer) -> str:
        """One name may have other advice in another task."""
        if not (self.is_well_known and answer.failure):
            return ""
        return answer.failure.mistakes[self.name] or KINDS.get(self.name, "")


def commonest_mistakes(results: Results) -> list[Mistake]:
    """Each counts a student once, in however many tasks it was made."""
    named, errors = defaultdict[str, list[Answer]](list), defaultdict[str, list[Answer]](list)
    for answers in results.answers_by_task.values():
        for answer in answers:
            if not (answer.is_stuck and answer.failure):
                continue
            for name in answer.failure.mistakes:
                named[name].append(answer)
            if answer.failure.status == "timeout":
                errors[ENDLESS].append(answer)
            elif answer.failure.error:
                errors[general_form(answer.failure.error)].append(answer)
    mistakes = [Mistake(name, answers, True) for name, answers in named.items()]
    # An error is not listed again if it has a better name for just the same answers.
    listed = {tuple(answers) for answers in named.values()}
    for form, answers in errors.items():
        if tuple(answers) not in listed:
            mistakes.append(Mistake(_shared_message(answers) or form, answers, False))
    return sorted(mistakes, key=lambda it: (-len(it.students), -len(it.answers), it.name))


def general_form(error: str) -> str:
    """Put "…" for the student's own names and values. Python's types and keywords stay."""

    def without_own_word(quoted: re.Match[str]) -> str:
        word = quoted[2]
        is_syntax = keyword.iskeyword(word) or not any(map(str.isalnum, word))
        return quoted[0] if is_syntax or word in TYPE_NAMES else "'…'"

    error = FINAL_VALUE.sub(r"\1: …", SUGGESTION.sub("", error))
    error = CALLED.sub(lambda name: name[0] if hasattr(builtins, name[0]) else "…", error)
    return NUMBER.sub("…", QUOTED.sub(without_own_word, error))


def _shared_message(answers: list[Answer]) -> str:
    messages = {answer.failure.error for answer in answers if answer.failure}
    return messages.pop() if len(messages) == 1 else ""


def _faulty_line(failure: Failure) -> str:
    """The `source` of a syntax error is its whole statement."""
    lines, index = failure.source.rstrip().split("\n"), failure.line - failure.source_line
    return lines[index if 0 <= index < len(lines) else 0].strip()
