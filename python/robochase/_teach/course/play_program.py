"""`robochase lesson play` for a whole program: it runs in the terminal, as it would by itself."""

import sys
from pathlib import Path

from robochase._language import tr
from robochase._teach.common.failure import Failed
from robochase._teach.common.program import Program
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import sections_of
from robochase._teach.sandbox.runner.errors import describe_error
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.script import Script


def play_program(lesson: Lesson, path: Path, name: str | None) -> None:
    program = Program.from_file(path)
    sections = sections_of(lesson, program)
    names = [exercise.name for exercise in lesson.exercises if exercise.kind == "program"]
    name = name or (names[0] if len(names) == 1 else "")
    if name not in names:
        raise ValueError(tr("Say which program to run: {names}.", names=", ".join(names)))
    if name not in sections:
        raise ValueError(program.fault or tr("The program {name} is not in the file.", name=name))
    sys.path.insert(0, str(path.absolute().parent))
    module = StudentModule()
    lines = [range(it.first_line, it.last_line + 1) for it in sections.values()]
    module.load(program.name, program.text, lambda _: True, lines)
    try:
        script = Script(name, *sections[name])
        module.names["__name__"] = "__main__"
        if error := script.run_among(module.names, module.counter):
            filenames = {*module.filenames, script.filename}
            raise Failed(describe_error(error, filenames, tr("The program")))
    except Failed as failed:
        raise ValueError(str(with_advice_on_error(failed.failure))) from None
