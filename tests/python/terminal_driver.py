"""The program in a real pseudo-terminal, whose screen an emulator keeps; or its screens alone."""

import contextlib
import os
import sys

import pexpect
import pyte
from robochase._host.client import Client
from robochase._terminal.frame import Frame
from robochase._terminal.shell import Shell
from x_server import wait_for

LEAVE_FULL_SCREEN, SHOW_CURSOR = "\x1b[?1049l", "\x1b[?25h"


class Screens:
    """With no process to start, this is a hundred times as quick as a `Terminal`."""

    def __init__(self, game=None):
        self.client = Client(is_terminal=True, follows_play=True)
        self.shell = Shell(self.client)
        if game is not None:
            self.client.play(game)

    def press(self, *keys):
        """Returns what is then on the screen."""
        for key in keys:
            self.shell.press(key)
        self.shell.draw(frame := Frame(80, 24))
        return "\n".join("".join(letter for letter, _ in row) for row in frame.rows)


class Terminal:
    def __init__(self, command, **env):
        """`command` is a shell's, in which `robochase` stands for the program."""
        self.screen = pyte.Screen(80, 24)
        self.output = ""
        self._stream = pyte.Stream(self.screen)
        env = {**os.environ, "TERM": "xterm-256color", **env}
        env.pop("NO_COLOR", None)
        command = command.replace("robochase", f"{sys.executable} -m robochase")
        self.process = pexpect.spawn(command, env=env, dimensions=(24, 80), encoding="utf-8")

    @property
    def text(self):
        with contextlib.suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                received = self.process.read_nonblocking(65536, 0.02)
                self.output += received
                self._stream.feed(received)
        return "\n".join(self.screen.display)

    def shows(self, words):
        return wait_for(lambda: words in self.text)

    def send(self, keys):
        self.process.send(keys)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def is_restored(self):
        import termios  # Windows has none, and can still use `Screens`.

        assert "Traceback" not in self.text + self.output
        echoes = termios.tcgetattr(self.process.child_fd)[3] & termios.ECHO
        return echoes and all(code in self.output for code in (LEAVE_FULL_SCREEN, SHOW_CURSOR))
