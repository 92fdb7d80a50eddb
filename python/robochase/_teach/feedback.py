"""What a student is told: progress, and one failure at a time."""

from robochase._teach.catalogue import BUNDLED
from robochase._teach.lesson import Lesson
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

    @property
    def line(self) -> int | None:
        """The line of your code that the first failure points to, if any."""
        failure = self._verdict.first_failure
        return (failure and failure.line) or None

    @property
    def _hints(self) -> tuple[str, list[str]]:
        stuck = (each for each in self._lesson.exercises if self._verdict.results.get(each.name))
        return next(((each.title, each.hints) for each in stuck), ("", []))

    def hint(self, level: int = 1) -> None:
        """Print hints for the first failing exercise, from a nudge (1) to nearly the answer."""
        name, hints = self._hints
        if not hints:
            print(f"{name} has no hints." if name else "Everything passes, so you need no hint.")
            return
        if level not in range(1, len(hints) + 1):
            raise ValueError(f"level must be from 1 to {len(hints)}, not {level!r}.")
        numbered = [f"{number}. {hint}" for number, hint in enumerate(hints[:level], 1)]
        print(f"For {name}, hint {level} of {len(hints)}:", *numbered, sep="\n")

    def __bool__(self) -> bool:
        return all(self.passed.values())

    def __repr__(self) -> str:
        titles = {exercise.name: exercise.title for exercise in self._lesson.exercises}
        marks = [f"[{'ok' if ok else '  '}] {titles[name]}" for name, ok in self.passed.items()]
        if self._lesson.has_steps and not self:  # They are many, and are done one at a time.
            done = f"{sum(self.passed.values())} of {len(marks)} steps are right."
            marks = [done, marks[[*self.passed.values()].index(False)]]
        parts = ["\n".join(marks), str(self._verdict.first_failure or self._praise())]
        for failure in self._verdict.passed_over[:1] if self else []:
            parts.append(f"This was passed over, and costs no mark:\n{failure}")
        return "\n\n".join(parts).expandtabs()

    def _praise(self) -> str:
        if len(self.passed) < len(self._lesson.exercises):
            return "That is right."
        if not self._lesson.is_bundled:
            return "All correct. Well done!"
        later = BUNDLED[BUNDLED.index(self._lesson.name) + 1 :]
        return "All correct. Well done! " + (
            f"The next lesson to start is {later[0]}." if later else "That was the last lesson."
        )
