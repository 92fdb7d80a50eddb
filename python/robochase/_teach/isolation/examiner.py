"""The job that checks exercises, in the student's process."""

from dataclasses import asdict

from robochase._teach.isolation.child import Job, Message
from robochase._teach.isolation.quick_pygame import load_pygame
from robochase._teach.lessons import lesson_named


def start(lesson: str) -> Job:
    if lesson == "window":
        load_pygame()
    exercises = {exercise.name: exercise for exercise in lesson_named(lesson).exercises}

    def examine(names: dict[str, object], exercise: str) -> Message:
        failure = exercises[exercise].check(names)
        return {"failure": asdict(failure)} if failure else {"passed": True}

    return examine
