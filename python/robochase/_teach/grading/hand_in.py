"""The file that the classroom's "Hand in" gives: a pupil's name, and all their work."""

import json
from dataclasses import dataclass
from datetime import datetime

from robochase._teach.catalogue import reference
from robochase._teach.lesson import Lesson
from robochase._teach.limits import CODE_MB
from robochase._teach.program import Program

VERSION = 1


@dataclass(frozen=True)
class HandIn:
    pupil: str
    identifier: str
    """Two pupils may have one name."""
    saved: float
    work: dict[str, str]
    """By lesson, or as "steps/step1"."""

    @classmethod
    def read(cls, data: bytes) -> "HandIn":
        try:
            fields = json.loads(data)
            if fields["robochase"] == "work" and fields["version"] > VERSION:
                raise NotImplementedError
            saved = datetime.fromisoformat(fields["saved"].replace("Z", "+00:00")).timestamp()
            work = {task: text + "" for task, text in fields["work"].items()}
            return cls(fields["pupil"].strip(), fields["id"].strip(), saved, work)
        except NotImplementedError:
            raise ValueError("it is from a newer robochase. Upgrade this one.") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ValueError("it is damaged. Ask for it again.") from None

    def program_for(self, lesson: Lesson, file: str) -> Program:
        name = reference(lesson)
        parts = {task: text for task, text in self.work.items() if task.split("/")[0] == name}
        if not parts:
            has = ", ".join(sorted({task.split("/")[0] for task in self.work})) or "nothing"
            return Program(file, fault=f"{file} has no work on {lesson.name}. It has: {has:.200}.")
        if sum(map(len, parts.values())) > CODE_MB * 10**6:
            return Program(file, fault=f"{file} has over {CODE_MB} MB of code.")
        if lesson.has_steps:
            return Program(file, steps={task.partition("/")[2]: it for task, it in parts.items()})
        return Program(f"{lesson.name}.py", parts.get(name, ""))
