"""Marking an exercise that is a whole program. Once it is found, it is judged as a function is."""

from robochase._language import tr
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.lessons.sections import Section, is_begun
from robochase._teach.marking.functions import FunctionAttempt
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.subject import WholeProgram


class ProgramAttempt(FunctionAttempt):
    def __init__(
        self, exercise: Exercise, client: SandboxClient, task: str, section: Section | None
    ) -> None:
        super().__init__(exercise, client, task)
        self._section, self._is_begun = section, is_begun(exercise, section, task)

    def find(self) -> WholeProgram:
        name, program = self.exercise.name, self.client.program
        if program.fault:
            raise Failed(Failure(program.fault, status="error"))
        if not self._section:
            headline = tr("The program {name} is not in the file.", name=name)
            advice = tr("Write it under a line that is just: {heading}", heading=f"# %% {name}")
            raise Failed(Failure(headline, advice=advice))
        if not (self._is_begun or self.exercise.starter):
            advice = tr("Write the program under its task, at the left edge, with no def.")
            headline = tr("{name} is not written yet.", name=name)
            raise Failed(Failure(headline, advice=advice))
        return WholeProgram(self.client, self.exercise, self._section)
