"""What a student is told: progress, and one failure at a time."""

from robochase._teach.lesson import Lesson
from robochase._teach.lessons import NAMES
from robochase._teach.verdict import Verdict


class Feedback:
    """What `check` found. It is true when every exercise passes."""

    __module__ = "robochase.lessons"

    def __init__(self, lesson: Lesson, verdict: Verdict) -> None:
        self._lesson, self._verdict = lesson, verdict

    @property
    def passed(self) -> dict[str, bool]:
        """For each exercise checked, whether it is right."""
        return {name: failure is None for name, failure in self._verdict.results.items()}

    @property
    def mistake(self) -> str | None:
        """The name of the first failure's mistake, such as "three-way", if it is a known one."""
        failure = self._verdict.first_failure
        return (failure and failure.mistake) or None

    def hint(self, level: int = 1) -> None:
        """Print hints for the first failing exercise, from a nudge (1) to nearly the answer (3)."""
        stuck = [each for each in self._lesson.exercises if self._verdict.results.get(each.name)]
        if not stuck:
            print("Everything passes, so you need no hint.")
            return
        hints = stuck[0].hints
        if level not in range(1, len(hints) + 1):
            raise ValueError(f"level must be from 1 to {len(hints)}, not {level!r}.")
        numbered = [f"{number}. {hint}" for number, hint in enumerate(hints[:level], 1)]
        print(f"For {stuck[0].name}, hint {level} of {len(hints)}:", *numbered, sep="\n")

    def __bool__(self) -> bool:
        return all(self.passed.values())

    def __repr__(self) -> str:
        marks = [f"[{'ok' if ok else '  '}] {name}" for name, ok in self.passed.items()]
        text = "\n".join([*marks, "", str(self._verdict.first_failure or self._praise())])
        # The student's own text must not act as a terminal's commands.
        return "".join(c if c.isprintable() or c == "\n" else "?" for c in text.expandtabs())

    def _praise(self) -> str:
        if len(self.passed) < len(self._lesson.exercises):
            return "That is right."
        later = NAMES[NAMES.index(self._lesson.name) + 1 :]
        return "All correct. Well done! " + (
            f"The next lesson to start is {later[0]}." if later else "That was the last lesson."
        )
