"""Trying small edits of a subject. Which of them pass is judged outside the sandbox."""

import ast
import linecache
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import CodeType
from typing import Any

from robochase._teach.common.failure import MAX_LINE
from robochase._teach.sandbox.edits import Edit, edits_of
from robochase._teach.sandbox.runner.counter import TickCounter
from robochase._teach.sandbox.runner.subjects import Observed, Subject
from robochase._teach.sandbox.slips import slips_of
from robochase._teach.sandbox.statement import Statement, patched

# Work is measured in ticks. These are the ticks that take about as long as each thing.
WORK_OF_A_CALL, WORK_OF_MAKING_AN_EDIT, WORK_OF_COMPILING_A_NODE = 50, 50, 4
WORK_OF_A_TICK_WITH_GAMES, WORK_OF_A_BOARD, LETTERS_IN_A_TICK = 10, 250, 12
WORK_OF_A_FOLDER = 2500
WORK_IN_A_REPLY = 60_000
EDITABLE = ast.FunctionDef | ast.ClassDef | ast.Assign | ast.Module

Probe = tuple[str, int]
"""A case, and the ticks that it may take."""


class Editor:
    """A path is a list of edits, each numbered among those of the code that the others left."""

    def __init__(
        self, subject: Subject, counter: TickCounter, observe: Callable[[str], Observed]
    ) -> None:
        self._subject, self._counter, self._observe = subject, counter, observe
        self._statements = [it for it in subject.statements if isinstance(it.tree, EDITABLE)]
        self._edits: dict[tuple[int, ...], list[Edit]] = {}
        self._work = 0

    def try_further(
        self,
        spared: list[str],
        path: list[int],
        first: int,
        probes: list[Probe],
        with_slips: bool = False,
    ) -> dict[str, Any]:
        """Make the edits of `path`, and try some further ones, beginning at number `first`.

        With no probes, this only lists them. A model answer is edited `with_slips` too.
        """
        self._work, tried = 0, list[dict[str, Any]]()
        with self._following(path, spared, with_slips) as further:
            codes = self._compile_all()
            for edit in further()[first:]:
                outcomes = self._run(self._with_edit(codes, edit), probes) if probes else []
                text = linecache.getline(edit.statement.filename, edit.lines[0])[:MAX_LINE]
                described = (edit.kind, edit.lines, text, edit.adds_a_line)
                tried.append({"edit": described, "outcomes": outcomes})
                if self._work > WORK_IN_A_REPLY:
                    break
        return {"edits": tried, "work": self._work}

    def try_path(
        self, spared: list[str], path: list[int], probes: list[Probe], with_slips: bool = False
    ) -> dict[str, Any]:
        """There are no outcomes if the edits do not leave valid Python."""
        self._work = 0
        with self._following(path, spared, with_slips):
            try:
                codes = self._compile_all() if probes else {}
            except (SyntaxError, ValueError):
                codes = {}
            outcomes = self._run(codes, probes)
            code = "\n".join(ast.unparse(statement.tree) for statement in self._statements)
        return {"outcomes": outcomes, "code": code, "work": self._work}

    @contextmanager
    def _following(
        self, path: list[int], spared: list[str], with_slips: bool
    ) -> Iterator[Callable[[], list[Edit]]]:
        """Make the edits of `path`. Yields a function that lists the edits that could come next."""
        with self._subject.editing(), ExitStack() as stack:
            for depth, number in enumerate(path):
                edit = self._edits_after(path[:depth], spared, with_slips)[number]
                stack.enter_context(patched(edit.patches))
            yield lambda: self._edits_after(path, spared, with_slips)

    def _edits_after(self, path: list[int], spared: list[str], with_slips: bool) -> list[Edit]:
        key = (with_slips, *path)
        if key not in self._edits:
            subject = self._subject
            edits = edits_of(self._statements, spared, subject.names, subject.given)
            if with_slips:
                edits += slips_of(self._statements, spared)
            self._edits[key] = edits
            self._work += WORK_OF_MAKING_AN_EDIT * len(edits)
        return self._edits[key]

    def _compile_all(self) -> dict[Statement, CodeType]:
        return {statement: statement.compile() for statement in self._statements}

    def _with_edit(self, codes: dict[Statement, CodeType], edit: Edit) -> dict[Statement, CodeType]:
        """Returns no code at all if the edit is not valid Python."""
        self._work += WORK_OF_COMPILING_A_NODE * edit.statement.size
        try:
            with patched(edit.patches):
                return codes | {edit.statement: edit.statement.compile()}
        except (SyntaxError, ValueError):
            return {}

    def _run(self, codes: dict[Statement, CodeType], probes: list[Probe]) -> list[Observed]:
        """Stops after an outcome that went past its ticks."""
        if not codes:
            return []
        self._counter.start_for_edit(max(ticks for _, ticks in probes))
        try:
            self._subject.replace_code(codes)
        except BaseException:
            return []
        outcomes = []
        for case, ticks in probes:
            self._counter.start_for_edit(ticks)
            outcomes.append(self._observe(case))
            self._work += _work_of(case, outcomes[-1])
            if self._counter.overrun:
                break
        return outcomes


def _work_of(case: str, outcome: Observed) -> int:
    is_board = "frames" in outcome
    pace = WORK_OF_A_TICK_WITH_GAMES if is_board or '{"game":' in case else 1
    letters = len(case) + len(outcome.get("answer", ""))
    files = WORK_OF_A_FOLDER if "files" in outcome else 0
    ticks: int = outcome["ticks"]
    return (
        (WORK_OF_A_BOARD if is_board else WORK_OF_A_CALL)
        + files
        + pace * ticks
        + letters // LETTERS_IN_A_TICK
    )
