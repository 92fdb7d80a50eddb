"""What a student is told: progress, and one failure at a time."""

from robochase._language import speaking, spoken, tr
from robochase._teach.lessons.bundled import BUNDLED
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.marking.verdict import Verdict


class Passed(dict[str, bool]):
    """For each exercise, whether it is right. As a whole it is true only if all of them are."""

    def __bool__(self) -> bool:
        return all(self.values())


class Feedback:
    """What `check` found. It is true when every exercise passes."""

    __module__ = "robochase.lessons"

    def __init__(self, lesson: Lesson, verdict: Verdict) -> None:
        self._lesson, self._verdict = lesson, verdict
        self._language = spoken()  # A notebook shows this after the check has ended.

    @property
    def passed(self) -> dict[str, bool]:
        """For each exercise checked, whether it is right. It is true only if all of them are."""
        return Passed({name: not failure for name, failure in self._verdict.results.items()})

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
        return next(((each.label, each.hints) for each in stuck), ("", []))

    def hint(self, level: int = 1) -> None:
        """Print hints for the first failing exercise, from a nudge (1) to nearly the answer."""
        with speaking(self._language):
            self._print_hints(level)

    def _print_hints(self, level: int) -> None:
        name, hints = self._hints
        if not hints:
            print(
                tr("{name} has no hints.", name=name)
                if name
                else tr("Everything passes, so you need no hint.")
            )
            return
        if level not in range(1, len(hints) + 1):
            raise ValueError(
                tr(
                    "level must be from 1 to {most}, not {level}.",
                    most=len(hints),
                    level=repr(level),
                )
            )
        numbered = [f"{number}. {hint}" for number, hint in enumerate(hints[:level], 1)]
        heading = tr("For {name}, hint {level} of {most}:", name=name, level=level, most=len(hints))
        print(heading, *numbered, sep="\n")

    def __bool__(self) -> bool:
        return bool(self.passed)

    def __repr__(self) -> str:
        with speaking(self._language):
            return self._report()

    def _report(self) -> str:
        marks = [self._mark(it) for it in self._lesson.exercises if it.name in self.passed]
        if self._lesson.is_first_steps and not self:  # They are many, and done one at a time.
            passed = list(self.passed.values())
            done = tr("{right} of {all} steps are right.", right=sum(passed), all=len(passed))
            marks = [done, marks[passed.index(False)]]
        parts = ["\n".join(marks), str(self._verdict.first_failure or self._praise())]
        if self and self._verdict.passed_over:
            note = tr("This was passed over, and costs no mark:")
            parts.append(f"{note}\n{self._verdict.passed_over[0]}")
        return "\n\n".join(parts).expandtabs()

    def _mark(self, exercise: Exercise) -> str:
        failure = self._verdict.results[exercise.name]
        if failure and failure.status == "unchecked":
            return f"[  ] {failure.headline}"
        return f"[{'  ' if failure else 'ok'}] {exercise.label}"

    def _praise(self) -> str:
        if len(self.passed) < len(self._lesson.exercises):
            return tr("That is right.")
        praise = tr("All correct. Well done!")
        if not self._lesson.is_bundled:
            return praise
        if later := BUNDLED[BUNDLED.index(self._lesson.name) + 1 :]:
            return praise + " " + tr("The next lesson to start is {name}.", name=later[0])
        return praise + " " + tr("That was the last lesson.")


def slow_notice() -> str:
    return tr("Nothing is wrong so far, but your code is slow. The check goes on.")
