"""The file that the classroom's "Hand in" gives: a pupil's name, and all their work."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from robochase._teach.common.limits import CODE_MB
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.step_names import permanent_name
from robochase._teach.tasks.desktop import desktop_file, work_in
from robochase._teach.tasks.task import tasks_of

VERSION = 3


@dataclass(frozen=True)
class HandIn:
    pupil: str
    identifier: str
    """Two pupils may have one name."""
    saved: float
    work: dict[str, str]
    """The program to mark for each task, such as "steps/for-loop", or for a whole lesson."""
    version: int = VERSION
    former_identifiers: tuple[str, ...] = ()
    """Those of the pupil's other work, which the page has merged into this."""

    @classmethod
    def read(cls, data: bytes) -> "HandIn":
        try:
            fields = json.loads(data)
            if fields["version"] <= VERSION:
                saved = datetime.fromisoformat(fields["saved"].replace("Z", "+00:00")).timestamp()
                work = fields["work"] | _last_right_answers(fields)
                if not all(isinstance(text, str) for text in work.values()):
                    raise TypeError
                former = tuple(it.strip() for it in fields.get("formerIds", ()))
                pupil, identifier = fields["pupil"].strip(), fields["id"].strip()
                return cls(pupil, identifier, saved, work, fields["version"], former)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ValueError("it is damaged. Ask for it again.") from None
        raise ValueError("it is from a newer robochase. Upgrade this one.")

    def program_for(self, lesson: Lesson, file: str) -> Program:
        name = lesson.reference
        parts = {task: text for task, text in self.work.items() if task.split("/")[0] == name}
        if not parts:
            has = ", ".join(sorted({task.split("/")[0] for task in self.work})) or "nothing"
            return Program(
                file, fault=f"There is no work on {lesson.name}, but only on: {has:.200}."
            )
        if sum(map(len, parts.values())) > CODE_MB * 10**6:
            return Program(file, fault=f"{file} has over {CODE_MB} MB of code.")
        steps = {task.partition("/")[2]: it for task, it in parts.items() if task != name}
        if lesson.is_first_steps:
            return Program(file, steps={permanent_name(step): it for step, it in steps.items()})
        file, whole = f"{lesson.name}.py", Program(file, parts.get(name, ""))
        boards = {it.name: "" for it in lesson.exercises if it.step}
        if whole.text and steps.keys() <= boards.keys():
            # Earlier pages kept one text for all of a lesson but its boards.
            return Program(file, whole.text, steps=boards | steps)
        work = work_in(lesson, whole) | steps
        begun = {task: text for task, text in work.items() if task in tasks_of(lesson)}
        return Program(file, desktop_file(lesson, begun), steps=boards | begun)


def _last_right_answers(fields: dict[str, Any]) -> dict[str, str]:
    """A pupil who plays with a program once it is right must not lose its mark."""
    histories = fields.get("history", {}).items()
    return {task: it["right"] for task, it in histories if it.get("right") is not None}
