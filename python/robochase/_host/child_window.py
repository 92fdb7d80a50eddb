"""The link between a notebook and the window that it opens in another process.

A window in the kernel's own process would block it, and on macOS would never close. But a subclass
that was defined in a cell exists only in the kernel. So the window asks the kernel about each move,
and a thread there plays it. A grid game's function is in the kernel too, and is called in the same
way. Both ends send pickles through the child's standard input and output.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar

from robochase._host.following import Correction, Follower, base_class_of
from robochase._maker.server import Commands, ServedGame, failure, served
from robochase._no_display import NoDisplay
from robochase._protocol import Report

KERNEL_GONE = "The notebook has stopped, so this game goes on by the plain rules."
FUNCTION_GONE = "The notebook has stopped, so this game cannot go on."

Result = TypeVar("Result")
Functions = dict[str, Callable[..., object]]
"""What the window may call in the kernel, by name."""


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def start(command: list[str], game: Any) -> None:
    """Runs `command` from the notebook's kernel, and returns once its window is open."""
    plain_game = None
    functions: Functions = {}
    if grid_game := served(game):
        plain_game = grid_game.save
        functions = {"answer": grid_game.server.answer, "news": grid_game.server.news}
    elif game is not None:
        base = base_class_of(game)
        plain_game = base.load(base.save(game))
        if type(game) is not base:
            functions = {"follow": Follower(game.copy()).follow}
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert child.stdin
    assert child.stdout
    try:
        _send(child.stdin, (plain_game, list(functions)))
        cause = pickle.load(child.stdout)
    except (EOFError, OSError):
        cause = "The window could not be opened."
    threading.Thread(target=_answer_calls, args=(child, functions), daemon=True).start()
    if cause:
        raise NoDisplay(cause)


def _answer_calls(child: "subprocess.Popen[bytes]", functions: Functions) -> None:
    assert child.stdin
    assert child.stdout
    # The pipes end when the window is closed.
    with suppress(EOFError, OSError), child:
        while True:
            name, arguments = pickle.load(child.stdout)
            _send(child.stdin, functions[name](*arguments))


class NotebookConnection:
    """The window process's end of the pipes to the notebook's kernel."""

    def __init__(self) -> None:
        self._incoming, self._outgoing = sys.stdin.buffer, sys.stdout.buffer
        # Anything that a library printed would otherwise be taken for a message.
        sys.stdout = sys.stderr
        game, self._functions = pickle.load(self._incoming)
        self.game = ServedGame(self, game) if "answer" in self._functions else game

    def report_opened(self) -> None:
        _send(self._outgoing, None)

    def report_failure(self, cause: str) -> None:
        _send(self._outgoing, cause)

    def follow(self, report: Report) -> Correction | None:
        if "follow" not in self._functions:
            return None
        return self._call("follow", [report], if_gone=Correction(None, KERNEL_GONE))

    def answer(self, number: int, request: str) -> Commands:
        return self._call("answer", [number, request], if_gone=failure(number, FUNCTION_GONE))

    def news(self) -> Commands:
        return self._call("news", [], if_gone=[])

    def _call(self, name: str, arguments: list[object], if_gone: Result) -> Result:
        try:
            _send(self._outgoing, (name, arguments))
            result: Result = pickle.load(self._incoming)
        except (EOFError, OSError):
            self._functions = []
            return if_gone
        return result
