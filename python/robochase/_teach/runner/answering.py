"""Answers the checker's requests. `student.Student` makes them."""

import linecache
import random
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from types import FrameType
from typing import Any

from robochase._teach import values
from robochase._teach.failure import Failed, Failure
from robochase._teach.runner.code import Code
from robochase._teach.runner.console import Printed
from robochase._teach.runner.engine_switch import switch_off, switches_fitted
from robochase._teach.runner.errors import explain, quote_line
from robochase._teach.runner.steps import Unit, patched
from robochase._teach.runner.walking import walk_boards

Message = dict[str, Any]
Tell = Callable[[Message], Any]
"""Tells the checker something in the middle of a request, and gives its reply."""

# A reply comes this soon even if calls are left, so that a long silence means one long call.
REPLY_SECONDS = 0.1
# Work is measured in steps. These are the steps that take about as long as each thing.
WORK_OF_A_CALL, WORK_OF_MAKING_AN_EDIT, WORK_OF_COMPILING_A_NODE, LETTERS_IN_A_STEP = 50, 50, 4, 12
WORK_OF_A_STEP_WITH_GAMES = 10
WORK_IN_A_REPLY = 60_000
# An edit of code that uses these could do harm.
OUTSIDE_WORLD = {"open", "os", "shutil", "subprocess", "Path", "pathlib", "time", "sleep"}


class Runner:
    def __init__(self, code: Code | None = None) -> None:
        self._code, self._printed = code or Code(), Printed()
        self._loads = values.loader(callback=lambda _: self._call_back, screen=_surface)
        self._edits: dict[tuple[object, ...], list[Any]] = {}
        self._uses_chance = True

    def answer(self, request: Message, tell: Tell) -> Message:
        self._tell = tell
        jobs: dict[str, Callable[..., Message]] = {
            **{"load": self._load, "find": self._find},
            **{"call": self._call, "edit": self._try_edits, "trace": self._trace},
            "walk": partial(walk_boards, self._printed.take),
        }
        with self._printed.capturing(), switches_fitted(), warnings.catch_warnings():
            warnings.simplefilter("ignore", SyntaxWarning)  # Edits give them.
            switch_off(request["off"])
            return jobs[request["do"]](**request["with"])

    def _load(self, name: str, text: str, steps: float, seconds: float) -> Message:
        def begin(unit: Unit) -> bool:
            self._code.counter.start(steps, seconds)
            return bool(self._tell({"statement": unit.tree.lineno}))

        random.seed(0)
        self._uses_chance = "random" in text
        self._code.load(name, text, begin)
        passed_over = [why for _, why in (*self._code.unreadable, *self._code.stopped)]
        return {"passed_over": [vars(failure) for failure in passed_over]}

    def _find(self, name: str) -> Message:
        try:
            self._code.function(name)
        except Failed as failed:
            return {"failure": vars(failed.failure)}
        uses = [it for unit in self._code.units_behind(name)[1:] for it in sorted(unit.defines)]
        cause = self._code.cause_in_loading(name)
        return {"uses": uses, "cause": cause and vars(cause)}

    def _call(
        self, name: str, cases: list[str], watch: bool, steps: float, seconds: float
    ) -> Message:
        outcomes, counter, began = list[Message](), self._code.counter, time.monotonic()
        first_failure: Failure | None = None
        for case in cases:
            counter.start(steps, seconds)
            outcome, error = self._outcome(name, case, watch)
            if error and not first_failure:
                first_failure = explain(error, self._code.filenames, name)
                outcome["failure"] = vars(first_failure)
            outcomes.append(outcome)
            is_stopped = counter.overrun or isinstance(error, KeyboardInterrupt | MemoryError)
            if is_stopped or time.monotonic() > began + REPLY_SECONDS:
                break
        return {"outcomes": outcomes}

    def _outcome(self, name: str, case: str, watch: bool) -> tuple[Message, BaseException | None]:
        arguments, error = self._loads(case), None
        if self._uses_chance:
            random.seed(case)  # So that the grade is the same every time.
        try:
            outcome = {"answer": values.dumps(self._code.names[name](*arguments))}
            if watch:
                outcome["after"] = values.dumps(arguments)
        except BaseException as raised:
            outcome, error = {}, raised
        if error := self._code.counter.overrun or error:
            outcome = {"error": type(error).__name__}
        return {**outcome, "printed": self._printed.take(), "steps": self._code.counter.used}, error

    def _trace(self, name: str, case: str, steps: float) -> Message:
        """The last line that the function itself runs."""
        last: list[Any] = []

        def watch(frame: FrameType, event: str, _value: object) -> None:
            if event == "return" and frame.f_code is getattr(
                self._code.names[name], "__code__", None
            ):
                last[:] = (
                    frame.f_lineno,
                    linecache.getline(frame.f_code.co_filename, frame.f_lineno),
                )

        self._code.counter.start(steps)
        usual = sys.getprofile()
        sys.setprofile(watch)
        self._outcome(name, case, watch=False)
        sys.setprofile(usual if callable(usual) else None)
        line, text = last or (0, "")
        return {"line": line, "quote": quote_line(line, text)}

    def _try_edits(
        self, name: str, spared: list[str], path: list[int], first: int | None, **calls: Any
    ) -> Message:
        """Makes the edits of `path`, and then each further one from `first` on, or else none."""
        from robochase._teach.runner.edits import Edit, edits_of  # Only a wrong answer needs it.

        units = [it for it in self._code.units_behind(name) if it.is_editable]
        if any(unit.reads & OUTSIDE_WORLD for unit in units):
            return {"trials": [], "work": 0}
        before, trials, self._work = dict(self._code.names), list[Message](), 0
        with ExitStack() as stack:
            stack.callback(self._code.names.update, before)
            edits: list[Edit] = []
            for depth in range(len(path) + (first is not None)):
                if (key := (name, *path[:depth])) not in self._edits:
                    like = edits[path[depth - 1]].kind if depth else ""
                    self._edits[key] = edits_of(units, spared, self._code.names, like)
                    self._work += WORK_OF_MAKING_AN_EDIT * len(self._edits[key])
                edits = self._edits[key]
                if depth < len(path):
                    stack.enter_context(patched(edits[path[depth]].patches))
            codes = {unit: unit.compile() for unit in reversed(units)}
            if first is None:
                trials.append({"outcomes": self._outcomes_of(codes, name, **calls)})
            for edit in edits[first:] if first is not None else []:
                text = linecache.getline(edit.unit.filename, edit.line)
                trial = {"kind": edit.kind, "line": edit.line, "quote": quote_line(edit.line, text)}
                self._work += WORK_OF_COMPILING_A_NODE * edit.unit.size
                try:
                    with patched(edit.patches):
                        edited = codes | {edit.unit: edit.unit.compile()}
                except (SyntaxError, ValueError):
                    trials.append({**trial, "outcomes": []})
                    continue
                trials.append({**trial, "outcomes": self._outcomes_of(edited, name, **calls)})
                if self._work > WORK_IN_A_REPLY:
                    break
        return {"trials": trials, "work": self._work}

    def _outcomes_of(
        self, codes: dict[Unit, Any], name: str, cases: list[str], watch: bool, steps: list[int]
    ) -> list[Message]:
        outcomes, counter = [], self._code.counter
        counter.start_warily(max(steps))
        try:
            for code in codes.values():
                exec(code, self._code.names)
        except BaseException:
            return []
        for case, most in zip(cases, steps, strict=True):
            counter.start_warily(most)
            outcomes.append(outcome := self._outcome(name, case, watch)[0])
            letters = len(case) + len(outcome.get("answer", ""))
            pace = WORK_OF_A_STEP_WITH_GAMES if '{"game":' in case else 1
            self._work += WORK_OF_A_CALL + pace * counter.used + letters // LETTERS_IN_A_STEP
            if counter.overrun:
                break
        return outcomes

    def _call_back(self, *arguments: object) -> Any:
        reply = self._tell({"arguments": values.dumps(arguments)})
        if "error" in reply:
            raise TypeError(reply["error"])
        return values.loads(reply["answer"])


def _surface(parts: list[Any]) -> Any:
    from robochase._display.raster import pygame  # Only now, since it is slow to load.

    pygame.font.init()
    if not pygame.display.get_surface():  # `flip` needs a window, which nobody need see.
        pygame.display.set_mode(parts[0], pygame.HIDDEN)
    return pygame.image.frombytes(parts[1], parts[0], "RGB").convert()
