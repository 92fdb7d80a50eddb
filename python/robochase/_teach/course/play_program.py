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
from robochase.maker import GameDefinition


def play_program(lesson: Lesson, path: Path, name: str | None) -> GameDefinition | None:
    """Returns the grid game that the program has made, if any, for the caller to play."""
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
    given = [it for it in module.names.values() if isinstance(it, GameDefinition)]
    try:
        script = Script(name, *sections[name])
        module.names["__name__"] = "__main__"
        if error := script.run_among(module.names, module.counter):
            filenames = {*module.filenames, script.filename}
            raise Failed(describe_error(error, filenames, tr("The program")))
    except Failed as failed:
        raise ValueError(str(with_advice_on_error(failed.failure))) from None
    games = [it for it in module.names.values() if isinstance(it, GameDefinition)]
    if not games or games[-1] in given:
        return None
    # A front end reloads a game's file when it is saved, but this file holds other programs too.
    module.names.pop("__file__", None)
    return games[-1]
