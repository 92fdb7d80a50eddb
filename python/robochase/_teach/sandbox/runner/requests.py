"""Carries out the requests that `client.SandboxClient` makes."""

import json
import linecache
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import FrameType
from typing import TYPE_CHECKING, Any

from robochase._teach.common import values
from robochase._teach.common.failure import Failed
from robochase._teach.common.step_game import replay
from robochase._teach.common.syntax import MAX_SOURCE
from robochase._teach.lessons.lesson import WalkRules
from robochase._teach.sandbox.runner.console import Keyboard, Printed
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.engine_switch import switched_off, switches
from robochase._teach.sandbox.runner.errors import CASE_FILENAME, error_name
from robochase._teach.sandbox.runner.film import Film
from robochase._teach.sandbox.runner.folder import Folder
from robochase._teach.sandbox.runner.module import CONTEXT, StudentModule
from robochase._teach.sandbox.runner.own_game import walk_on
from robochase._teach.sandbox.runner.repeatable import Repeatable
from robochase._teach.sandbox.runner.script import Script
from robochase._teach.sandbox.runner.subjects import (
    FunctionSubject,
    Observed,
    ProgramSubject,
    StepSubject,
    Subject,
)
from robochase._teach.sandbox.statement import OUTSIDE_WORLD, Statement, first_line_of

if TYPE_CHECKING:
    from robochase._teach.sandbox.runner.editor import Editor

Message = dict[str, Any]
Tell = Callable[[Message], Any]
"""Tells the client something in the middle of a request, and returns its reply."""

# A reply comes this soon even if cases are left, so that a long silence means one long call.
REPLY_SECONDS = 0.1
# Once loading has used up its time, each further statement still has this long.
LEAST_STATEMENT_SECONDS = 0.01


class Runner:
    def __init__(self, module: StudentModule | None = None) -> None:
        self._module, self._printed = module or StudentModule(), Printed()
        self._keyboard, self._folder = Keyboard(self._printed), Folder()
        self._counter = self._module.counter
        self._repeatable = Repeatable()
        self._loads = values.loader(callback=lambda _: self._call_back, screen=_surface)
        self._subjects: dict[str, Subject] = {}
        self._editors: dict[Subject, Editor] = {}

    def adopt_notebook(self) -> None:
        """A notebook imported names such as `sleep` and `stdout` before they had stand-ins."""
        patches = [*self._repeatable.patches, *switches(), (sys, "stdout", self._printed.stream)]
        stand_ins = {id(vars(owner)[name]): stand_in for owner, name, stand_in in patches}
        names = self._module.names
        names.update({name: stand_ins[id(it)] for name, it in names.items() if id(it) in stand_ins})
        with self._printed.capturing():
            self._module.define_again()

    def answer(self, request: Message, tell: Tell) -> Message:
        jobs: dict[str, Callable[..., Message]] = {
            "import": self._import,
            "load": self._load,
            "find": self._find,
            "call": self._call,
            "trace": self._trace,
            "film": self._film,
            "try_edits": self._try_edits,
            "try_path": self._try_path,
            "replay": _replay,
        }
        self._tell, details = tell, dict(request["details"])
        with (
            self._printed.capturing(),
            self._keyboard.connected(),
            self._folder.holding(request["files"]),
            self._repeatable.active(),
            switched_off(request["switched_off"]),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore", SyntaxWarning)  # Edits give them.
            try:
                if "subject" in details:
                    details["subject"] = self._subject(details["subject"])
                return jobs[request["job"]](**details)
            except Failed as failed:
                return {"failure": vars(failed.failure)}

    def _subject(self, address: Message) -> Subject:
        """Each request names its subject in full, since this may be a new process."""
        key = json.dumps(address)
        if key not in self._subjects:
            self._subjects[key] = self._new_subject(address)
        return self._subjects[key]

    def _new_subject(self, address: Message) -> Subject:
        if "function" in address:
            return FunctionSubject(self._module, self._keyboard, self._loads, *address["function"])
        script = Script(*address["script"])
        if "given" not in address:
            return ProgramSubject(self._module, self._keyboard, self._printed, script)
        rules = WalkRules(*address["rules"])
        return StepSubject(script, address["given"], rules, self._counter, self._printed)

    def _import(self, lines: list[str]) -> Message:
        for line in lines:
            with suppress(BaseException):  # It is reported when the student's own line runs.
                exec(line, {})
        return {}

    def _load(
        self,
        name: str,
        text: str,
        context: str,
        is_notebook: bool,
        programs: list[tuple[int, int]],
        exercises: list[str],
        allowance: list[float],
    ) -> Message:
        whole, began = Allowance(*allowance), monotonic()

        def may_run(statement: Statement) -> bool:
            left = max(whole.seconds - (monotonic() - began), LEAST_STATEMENT_SECONDS)
            self._counter.start(whole._replace(seconds=left))
            return bool(self._tell({"statement": statement.first_line}))

        lines = [range(first, last + 1) for first, last in programs]
        self._module = StudentModule(counter=self._counter)
        self._subjects.clear()
        self._editors.clear()
        if context:
            self._module.load(CONTEXT, context, may_run)
        self._module.load(name, text, may_run, lines, exercises)
        if is_notebook:
            self._module.restore_builtins()
        return {"passed_over": [vars(failure) for failure in self._module.passed_over]}

    def _find(self, subject: Subject) -> Message:
        sources = [_source_of(it) for it in subject.statements]
        is_short = sum(len(text) for _, text in sources) <= MAX_SOURCE
        return {
            "uses": [name for it in subject.statements[1:] for name in sorted(it.defines)],
            "cause": vars(subject.cause) if subject.cause else None,
            "sources": sources if is_short else [],
        }

    def _call(
        self, subject: Subject, cases: list[str], watch: bool, allowance: list[float]
    ) -> Message:
        outcomes, began, is_described = list[Observed](), monotonic(), False
        for case in cases:
            self._counter.start(Allowance(*allowance))
            outcome, error = self._observe(subject, case, watch)
            if error and not is_described:  # Describing is slow, and only the first is shown.
                outcome["failure"], is_described = vars(subject.describe(error)), True
            outcomes.append(outcome)
            is_stopped = self._counter.overrun or isinstance(error, KeyboardInterrupt | MemoryError)
            if is_stopped or monotonic() > began + REPLY_SECONDS:
                break
        return {"outcomes": outcomes}

    def _observe(
        self, subject: Subject, case: str, watch: bool
    ) -> tuple[Observed, BaseException | None]:
        self._repeatable.seed(case)
        self._folder.reset()
        observed, error = subject.run(case, watch)
        if self._keyboard.questions:
            observed["questions"] = self._keyboard.questions
        if self._folder.is_in_use:
            observed["files"] = self._folder.changes()
        if error:
            observed["error"] = error_name(type(error))
        return observed | {"printed": self._printed.take(), "ticks": self._counter.used}, error

    def _trace(self, subject: Subject, name: str, case: str, allowance: list[float]) -> Message:
        """Find the last line that the function `name` itself runs."""
        code, last_line = getattr(subject.names[name], "__code__", None), 0

        def note_return(frame: FrameType, event: str, _value: object) -> None:
            nonlocal last_line
            if event == "return" and frame.f_code is code:
                last_line = frame.f_lineno

        self._counter.start(Allowance(*allowance))
        usual = sys.getprofile()
        sys.setprofile(note_return)
        self._observe(subject, case, watch=False)
        sys.setprofile(usual if callable(usual) else None)
        return {"line": last_line}

    def _film(self, subject: Subject, case: str, allowance: list[float]) -> Message:
        """Record a function, a class or a program line by line. A step films itself."""
        filenames = {CASE_FILENAME, *self._module.filenames, subject.statements[0].filename}
        film = Film(filenames, self._keyboard.take_dialogue, self._counter)
        self._counter.start(Allowance(*allowance))
        with film.recording():
            self._observe(subject, case, watch=False)
        return {"frames": film.frames}

    def _try_edits(self, subject: Subject, watch: bool, **details: Any) -> Message:
        touches_files = any(statement.reads & OUTSIDE_WORLD for statement in subject.statements)
        if touches_files and not self._folder.is_in_use:
            return {"edits": [], "work": 0}
        return self._editor(subject, watch).try_further(**details)

    def _try_path(self, subject: Subject, watch: bool, **details: Any) -> Message:
        return self._editor(subject, watch).try_path(**details)

    def _editor(self, subject: Subject, watch: bool) -> "Editor":
        # Only a wrong answer needs the edits, so a right one does not wait for them to load.
        from robochase._teach.sandbox.runner.editor import Editor

        if subject not in self._editors:
            self._editors[subject] = Editor(
                subject, self._counter, lambda case: self._observe(subject, case, watch)[0]
            )
        return self._editors[subject]

    def _call_back(self, *arguments: object) -> Any:
        reply = self._tell({"arguments": values.dumps(arguments)})
        if "error" in reply:
            raise TypeError(reply["error"])
        return values.loads(reply["answer"])


def _replay(rules: list[Any], board: str, ways: list[str], watch: bool) -> Message:
    return {"replay": replay(walk_on(board, WalkRules(*rules)), ways, watch)._asdict()}


def _source_of(statement: Statement) -> tuple[int, str]:
    """Return its first line's number and its text, with its decorators."""
    lines, first = linecache.getlines(statement.filename), first_line_of(statement.tree)
    return first, "".join(lines[first - 1 : statement.last_line])


def _surface(parts: list[Any]) -> Any:
    from robochase._display.raster import pygame  # Only now, since it is slow to load.

    pygame.font.init()
    if not pygame.display.get_surface():  # `flip` needs a window, which nobody need see.
        pygame.display.set_mode(parts[0], pygame.HIDDEN)
    return pygame.image.frombytes(parts[1], parts[0], "RGB").convert()
