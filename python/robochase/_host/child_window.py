"""The link between a notebook and the window that it opens in another process.

A window in the kernel's own process would block it, and on macOS would never close. But a subclass
that was defined in a cell exists only in the kernel. So the window asks the kernel about each move,
and a thread there plays it. Both ends send pickles through the child's standard input and output.
"""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from robochase._host.following import Correction, Follower, base_class_of
from robochase._no_display import NoDisplay
from robochase._protocol import Report

KERNEL_GONE = "The notebook has stopped, so this game goes on by the plain rules."


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def start(command: list[str], game: Any) -> None:
    """Runs `command` from the notebook's kernel, and returns once its window is open."""
    plain_game = follower = None
    if game is not None:
        base = base_class_of(game)
        plain_game = base.load(base.save(game))
        if type(game) is not base:
            follower = Follower(game.copy())
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert child.stdin
    assert child.stdout
    try:
        _send(child.stdin, (plain_game, follower is not None))
        failure = pickle.load(child.stdout)
    except (EOFError, OSError):
        failure = "The window could not be opened."
    threading.Thread(target=_answer_reports, args=(child, follower), daemon=True).start()
    if failure:
        raise NoDisplay(failure)


def _answer_reports(child: "subprocess.Popen[bytes]", follower: Follower | None) -> None:
    assert child.stdin
    assert child.stdout
    # The pipes end when the window is closed.
    with suppress(EOFError, OSError), child:
        while report := pickle.load(child.stdout):
            _send(child.stdin, follower.follow(report) if follower else None)


class NotebookConnection:
    """The window process's end of the pipes to the notebook's kernel."""

    def __init__(self) -> None:
        self._incoming, self._outgoing = sys.stdin.buffer, sys.stdout.buffer
        # Anything that a library printed would otherwise be taken for a message.
        sys.stdout = sys.stderr
        self.game, self._has_subclass = pickle.load(self._incoming)

    def report_opened(self) -> None:
        _send(self._outgoing, None)

    def report_failure(self, cause: str) -> None:
        _send(self._outgoing, cause)

    def follow(self, report: Report) -> Correction | None:
        if not self._has_subclass:
            return None
        try:
            _send(self._outgoing, report)
            correction: Correction | None = pickle.load(self._incoming)
        except (EOFError, OSError):
            self._has_subclass = False
            return Correction(None, KERNEL_GONE)
        return correction
