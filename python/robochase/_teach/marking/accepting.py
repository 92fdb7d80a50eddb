"""Asking a teacher's `accept` about an answer. It runs in a sandbox of its own."""

from functools import cached_property

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import ACCEPT, Exercise
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.subject import Function, Outcome

MAX_SENTENCE = 1000


class Acceptor:
    def __init__(self, exercise: Exercise, students_client: SandboxClient) -> None:
        self._exercise, self._students_client = exercise, students_client

    @cached_property
    def _function(self) -> Function:
        """Its process starts only when an answer differs from the model's."""
        exercise = self._exercise
        client = self._students_client.another(Program("accept.py", exercise.accept))
        if exercise.files is not None:
            client.files = exercise.files | exercise.hidden_files
        function = Function(client, ACCEPT, ticks=exercise.most_ticks)
        function.name, function.files = "accept", client.files
        return function

    def ask(self, trial: CallTrial) -> Outcome:
        """The answer is as the student gave it, whatever the exercise's `compare`."""
        arguments = values.dumps((trial.expected, trial.raw_answer, *trial.arguments))
        return next(self._function.outcomes([arguments]))

    def find_fault(self, trial: CallTrial) -> Failure | None:
        """An answer that makes it raise an error, as one of another type may, is a wrong one."""
        verdict = self.ask(trial).value
        if verdict is True:
            return None
        name = self._exercise.name
        if trial.result == "printed":
            headline, details = tr("{name} does not print the right text here.", name=name), ""
        else:
            headline = tr("{name} gives the wrong answer here.", name=name)
            details = tr("yours:    {yours}", yours=values.shown(trial.raw_answer))
        sentence = verdict[:MAX_SENTENCE] if isinstance(verdict, str) else ""
        return Failure(f"{headline} {sentence}".rstrip(), details)
